package api

import (
	"bytes"
	"context"

	"github.com/nonet-sudoku/nonet"
)

// withShortcut answers the commonest request, to solve a proper puzzle given as
// a clean line, without the JSON decoder and the reader. Together they take
// several times as long as the search. Any other request goes to the handler.
func withShortcut(general Handler) Handler {
	return func(ctx context.Context, body []byte) (Response, error) {
		var puzzle nonet.Grid
		if line := loneLine(body); line == nil || puzzle.UnmarshalText(line) != nil {
			return general(ctx, body)
		}
		solution, err := puzzle.Solve()
		if err != nil {
			return general(ctx, body)
		}
		text := append(make([]byte, 0, 256), `{"line":1,"puzzle":"`...)
		text, _ = puzzle.AppendText(text) // it never fails
		text, _ = solution.AppendText(append(text, `","verdict":"unique","solution":"`...))
		return Response{statusOK, jsonType, append(text, "\"}\n"...)}, nil
	}
}

// loneLine returns the 81 bytes of the puzzle, if the request holds nothing else.
func loneLine(body []byte) []byte {
	const space = " \t\r\n"
	for _, token := range [...]string{"{", `"puzzle"`, ":", `"`} {
		var found bool
		if body, found = bytes.CutPrefix(bytes.TrimLeft(body, space), []byte(token)); !found {
			return nil
		}
	}
	line, rest, _ := bytes.Cut(body, []byte(`"`))
	if len(line) != len(nonet.Grid{}) || string(bytes.Trim(rest, space)) != "}" {
		return nil
	}
	return line
}
