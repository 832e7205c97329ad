package api

import (
	"encoding/json"
	"strings"
	"testing"
)

// The first row of its solution is 874592136.
const usualPuzzle = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"

func TestRequests(t *testing.T) {
	for _, c := range []struct {
		command, body string
		status        int
		phrase        string
	}{
		{"solve", `{"puzzle": "$P"}`, 200, `{"line":1,"puzzle":"$P","verdict":"unique","solution":"874592136`},
		{"solve", `{"puzzle": "\ufeffA title\r\n$P\r\n"}`, 200, `"unique"`},
		{"solve", `{"puzzle": [[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]}`, 200, `"verdict":"multiple"`},
		{"solve", `{"puzzle": "1...............", "any": true}`, 200, `"verdict":"solved"`},
		{"count", `{"puzzle": "1...............", "limit": 5}`, 200, `"count":5,"at_limit":true`},
		{"count", `{"puzzle": {"nonet": 1, "size": 4}, "limit": 0}`, 200, `"count":288,"at_limit":false`},
		{"check", `{"puzzle": "$P", "state": "84` + usualPuzzle[2:] + `"}`, 200, `"verdict":"mistake"`},
		{"check", `{"puzzle": "1...............", "state": "11..............", "rules": true}`, 200, `"verdict":"conflict"`},
		{"rate", `{"puzzle": "` + strings.Repeat(".", 81) + `"}`, 200, `"verdict":"multiple"`},
		{"hint", `{"puzzle": "$P", "detail": 2}`, 200, `"technique":"Hidden Single"`},
		{"explain", `{"puzzle": "$P"}`, 200, `"steps":[{`},
		{"convert", `{"puzzle": "$P", "format": "sdk"}`, 200, `8....2136\n`},
		{"generate", ``, 200, `"solution"`},
		{"generate", `{"level": "hard", "seed": 1}`, 200, `"level":"hard"`},
		{"generate", `{"rating": "3.0-4.4", "seed": 1}`, 200, `"level":"hard"`},
		{"generate", `{"size": 4, "givens": 7, "seed": 1}`, 200, `"solution"`},
		{"solve", "\ufeff" + `{"puzzle": "$P"}`, 200, `"unique"`},
		{"generate", `{"technique": "xwing", "seed": 1}`, 200, `"solution"`},
		{"generate", `{"level": "hard", "seed": 1, "rate": true}`, 200, `"er":`},
		{"score", `{"puzzle": "12.43..2........", "answer": "So: <answer>1234 3412 2143 4321</answer>"}`, 200, `"verdict":"right","filled":1`},
		{"score", `{"puzzle": "1234341221434...", "answer": [[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,4,4,4]]}`, 200, `"verdict":"wrong","filled":0`},
		{"score", `{"puzzle": "$P", "answer": null}`, 200, `"verdict":"unreadable"`},
		{"minimize", `{"puzzle": "1234341221434321", "seed": 3, "symmetry": "rotate180"}`, 200, `..`},
		{"minimize", `{"puzzle": "1..............."}`, 200, `"puzzle":"1...............","verdict":"multiple"`},
		{"canon", `{"puzzle": "$P"}`, 200, `"puzzle":"$P","canonical":"`},
		{"shuffle", `{"puzzle": "$P", "seed": 1, "solutions": true}`, 200, `"solution":"`},
		{"draw", `{"puzzle": "$P", "solution": true}`, 200, `"svg":"<svg`},
		{"draw", `{"puzzle": "$P", "hint": true}`, 200, `"text":"`},
		{"draw", `{"puzzle": "1...............", "solution": true}`, 200, `"verdict":"multiple"`},

		{"canon", `{"puzzle": "1..............."}`, 400, "only classic"},
		{"draw", `{"puzzle": "$P", "hint": true, "solution": true}`, 400, "not both"},
		{"draw", `{"puzzle": "$P", "theme": "pink"}`, 400, "pink"},
		{"solve", ``, 400, `no \"puzzle\"`},
		{"solve", `{"puzzle": null}`, 400, `no \"puzzle\"`},
		{"solve", `$P`, 400, "cannot be read"},
		{"solve", `["$P"]`, 400, "must be a JSON object"},
		{"solve", `{"puzzle": "$P"} {}`, 400, "nothing after it"},
		{"solve", `{"puzzle": "$P", "anny": true}`, 400, "anny"},
		{"solve", `{"puzzle": "$P", "any": 1}`, 400, `\"any\" cannot be a JSON number`},
		{"solve", `{"puzzle": "$P\n$P"}`, 400, "second puzzle"},
		{"solve", `{"puzzle": "` + usualPuzzle[1:] + `"}`, 400, "80"},
		{"solve", `{"puzzle": ` + strings.Repeat("[", 100) + strings.Repeat("]", 100) + `}`, 400, "invalid"},
		{"count", `{"puzzle": "$P", "limit": -1}`, 400, "negative"},
		{"rate", `{"puzzle": "42.....2.1.....3"}`, 200, `"estimated":true`},
		{"convert", `{"puzzle": "$P", "format": "docx"}`, 400, "docx"},
		{"generate", `{"givens": "many"}`, 400, `givens: \"many\"`},
		{"generate", `{"size": 7}`, 400, "prime"},
		{"count", `{"puzzle": "................", "rule": ["anti-knight"]}`, 200, `"count":24,`},
		{"count", `{"puzzle": "................", "rule": "anti-knight"}`, 200, `"count":24,`},
		{"count", `{"puzzle": "$P", "rule": "anti-rook"}`, 400, "anti-rook"},
		{"count", `{"puzzle": "$P", "rule": 1}`, 400, "cannot be a JSON number"},
		{"check", `{"puzzle": "$P", "rules": true}`, 200, `"puzzle":"$P","verdict":"valid"}`},
		{"check", `{"puzzle": "11.............."}`, 200, `"verdict":"conflict","solutions":0,"conflicts"`},
		{"unsolve", `{}`, 404, "choose from"},
	} {
		body, phrase := strings.ReplaceAll(c.body, "$P", usualPuzzle), strings.ReplaceAll(c.phrase, "$P", usualPuzzle)
		got := NewDispatcher(Operations()...).Answer(t.Context(), c.command, []byte(body))
		if got.Status != c.status || !strings.Contains(string(got.Body), phrase) || !json.Valid(got.Body) {
			t.Errorf("%s %.100s: got %d %.300s, want %d and %s", c.command, c.body, got.Status, got.Body, c.status, c.phrase)
		}
	}
}

func TestALinkGetsTheSolutionAsFromTheCommand(t *testing.T) {
	answer := func(command string, request map[string]string) (result struct{ Text, Solution string }) {
		body, _ := json.Marshal(request)
		if err := json.Unmarshal(NewDispatcher(Operations()...).Answer(t.Context(), command, body).Body, &result); err != nil {
			t.Fatal(err)
		}
		return result
	}
	for _, format := range []string{"fpuzzles", "sudokupad"} {
		link := answer("convert", map[string]string{"puzzle": usualPuzzle, "format": format}).Text
		if read := answer("convert", map[string]string{"puzzle": link}); !strings.HasPrefix(read.Solution, "874592136") {
			t.Errorf("%s: the link has the solution %q", format, read.Solution)
		}
	}
}
