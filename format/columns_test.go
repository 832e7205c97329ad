package format

import (
	"encoding/json"
	"strings"
	"testing"
)

const (
	columnsPuzzle   = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"
	columnsSolution = "874592136369871254215364798426937581938145627157286943642753819781429365593618472"
)

func TestJSONKeepsTypesAndTheFirstLine(t *testing.T) {
	const values = `"n":1.50,"big":12345678901234567890,"s":"7","ok":false,"no":null,"empty":"","meta":{"a":[1,null,"x y"]}`
	text := `{"line": 41, "puzzle": "` + columnsPuzzle + `",` + strings.ReplaceAll(values, ",", ",\n ") + `}`
	for range 3 {
		record, err := Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		line, err := JSON.Append(nil, record)
		if text = string(line); text != `{"line":41,"puzzle":"`+columnsPuzzle+`","columns":{`+values+"}}\n" {
			t.Fatalf("got %s, %v", text, err)
		}
	}
}

func TestAFieldSetAsideHasNoSayInThePuzzle(t *testing.T) {
	answers := []string{
		"", "no", columnsSolution, columnsSolution[:50], strings.Repeat("1", 81), ".AntiKnight", "# one", "% two", "[Puzzle]",
		"<answer>" + columnsSolution + "</answer>", "[[1,2],\n[3,4]]", "{\n\n" + columnsPuzzle + "\n" + columnsSolution + "\n", "r1c1=8",
		"111222333111222333111222333444555666444555666444555666777888999777888999777889899",
	}
	for _, name := range []string{"prediction", "answer", "state", "rules"} {
		first, last, objects := AppendCSV(nil, name, "puzzle"), AppendCSV(nil, "puzzle", name), []byte{}
		for range 3 { // enough for the fast path to start
			for _, answer := range answers {
				first = append(first, strings.Replace(string(AppendCSV(nil, "", answer, columnsPuzzle)), ",", "", 1)...)
				last = AppendCSV(last, columnsPuzzle, answer)
				object, _ := json.Marshal(map[string]string{"puzzle": columnsPuzzle, name: answer})
				objects = append(append(objects, object...), '\n')
			}
		}
		for _, text := range [][]byte{first, last, objects} {
			reader, n := NewReader(strings.NewReader(string(text))), 0
			reader.Aside = name
			for record, err := range reader.Records() {
				want := Column{Name: name, Value: answers[n%len(answers)]}
				if err != nil || record.Kind != Classic || record.Solution != nil || len(record.Columns) != 1 || record.Columns[0] != want {
					t.Fatalf("%.20q: got %+v, %v; want %v", text, record, err, want)
				}
				n++
			}
			if n != 3*len(answers) {
				t.Errorf("%.20q: got %d records", text, n)
			}
		}
	}
}
