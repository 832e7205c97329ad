package format_test

import (
	"slices"
	"testing"

	"github.com/nonet-sudoku/nonet/format"
)

func TestJSONColumnsKeepBadBytes(t *testing.T) {
	for escaped, want := range map[string]string{
		"caf\xe9\\n":                           "caf\xe9\n",
		"\xff\\ud83d\\ude00\\\\\xfe":           "\xff\U0001f600\\\xfe",
		`\ufffd\t`:                             "\ufffd\t",
		`\"\/\b\f\r\u00e9\u0000`:               "\"/\b\f\r\u00e9\x00",
		`\ud83d\u0041\ud83d\ud83d\ude00\ud83d`: "\\ud83dA\\ud83d\U0001f600\\ud83d",
		`a\udce9\t`:                            "a\\udce9\t",
	} {
		record, err := format.Parse(`{"puzzle":"` + puzzle + `", "` + escaped + `":"` + escaped + `"}`)
		if err != nil || !slices.Equal(record.Columns, []format.Column{{Name: want, Value: want}}) {
			t.Errorf("%q: got %q, %v", escaped, record.Columns, err)
		}
	}
}

func TestQuadrupleOfStrings(t *testing.T) {
	const row = `[{},{},{},{}]`
	text := `{"size":4,"grid":[` + row + "," + row + "," + row + "," + row + `],"quadruple":[{"cells":["R2C2","R2C3","R3C2","R3C3"],"values":["1",2]}]}`
	if got, want := written(text), written(".Shape~4x4.Quad~R2C2~1~2"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
