package api

import (
	"bytes"
	"testing"

	"github.com/nonet-sudoku/nonet/format"
)

func TestGenerateTellsSeedZeroFromNone(t *testing.T) {
	const ofZero = ".34..7..67..........95....8...93.......68..79.......5.9.....6...87.42.9..5....3.7"
	for body, want := range map[string]bool{`{"seed":0}`: true, `{}`: false} {
		response, err := NewDispatcher(Operations()...)["generate"](t.Context(), []byte(body))
		if err != nil || bytes.Contains(response.Body, []byte(ofZero)) != want {
			t.Errorf("%s: got %s, %v", body, response.Body, err)
		}
	}
}

func TestJSONRefusesAColumnThatIsNotUTF8(t *testing.T) {
	for _, kind := range []format.Kind{format.Classic, format.Invalid} {
		for _, column := range []format.Column{{Name: "who", Value: "Ren\xe9"}, {Name: "ann\xe9e", Value: "1999"}} {
			if text, err := AppendJSON(nil, format.Record{Kind: kind, Columns: []format.Column{column}}, Failure{}, false); err == nil {
				t.Errorf("%q became %s", column, text)
			}
		}
	}
}
