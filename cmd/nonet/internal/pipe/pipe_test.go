package pipe

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/api"
)

const (
	puzzle   = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"
	endless  = `{"puzzle": "1................................................................................", "limit": 0}`
	solveOne = `solve {"puzzle": "` + puzzle + `"}` + "\n"
)

var operations = api.NewDispatcher(append(api.Operations(),
	api.Define("file", "", func(context.Context, struct{}) (api.File, error) {
		return api.File{ContentType: "text/plain", Content: []byte("a\nb")}, nil
	}))...)

func TestEachRequestGetsOneReplyInOrder(t *testing.T) {
	exchanges := [][2]string{
		{solveOne, `200 {"line":1,"puzzle":"` + puzzle + `","verdict":"unique"`},
		{"\n \r\ncount 0.001 " + endless + "\r\n", `504 {"verdict":"timeout"`},
		{"count 1e300 {\"puzzle\": \"1...\\n....\\n....\\n....\"}\n", `200 {"line":1,"puzzle":"1...............","count":72`},
		{"solve-digits 0\n", `200 {"grids":0}`},
		{"solve 1x {}\n", `400 {"verdict":"invalid","error":"\"1x\" is not a number of seconds"}`},
		{"solve {\n", "400 "},
		{"dissolve {}\n", "404 "},
		{"file", `200 {"content":"YQpi","content_type":"text/plain"}`},
	}
	var requests string
	for _, exchange := range exchanges {
		requests += exchange[0]
	}
	for _, in := range []io.Reader{strings.NewReader(requests), iotest.OneByteReader(strings.NewReader(requests))} {
		replies := serveAll(t, in)
		if len(replies) != len(exchanges) {
			t.Fatalf("the replies are %q", replies)
		}
		for i, exchange := range exchanges {
			if !strings.HasPrefix(replies[i], exchange[1]) {
				t.Errorf("%q got %q", exchange[0], replies[i])
			}
		}
	}
}

func serveAll(t *testing.T, in io.Reader) []string {
	t.Helper()
	var out strings.Builder
	if err := Serve(t.Context(), in, &out, operations); err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(out.String(), func(r rune) bool { return r == '\n' })
}

func TestLongLineIsRefusedAlone(t *testing.T) {
	replies := serveAll(t, strings.NewReader(strings.Repeat("x", maxLine+1)+"\n"+solveOne))
	if len(replies) != 2 || replies[0][:3] != "413" || replies[1][:3] != "200" {
		t.Errorf("the replies are %q", replies)
	}
}

func TestFramesAgreeWithSolve(t *testing.T) {
	proper, _ := nonet.Parse(puzzle)
	const count = 2*chunkSize + 3
	grids, want := map[string][]byte{}, map[string][]byte{}
	for i := range uint64(count) {
		grid := proper.Disguise(i)
		if i%5 == 0 {
			grid[i%81] = uint8(i % 12) // most often no longer proper, and sometimes no digit
		}
		solution, err := grid.Solve()
		text, solved := grid.String(), solution.String()
		if err != nil {
			solved = string(solution[:])
		}
		if grid[i%81] > 9 {
			text = strings.Repeat("\n", gridSize)
		}
		grids["digits"], want["digits"] = append(grids["digits"], grid[:]...), append(want["digits"], solution[:]...)
		grids["lines"], want["lines"] = append(grids["lines"], text...), append(want["lines"], solved...)
	}
	for form := range grids {
		var out bytes.Buffer
		in := fmt.Sprintf("solve-%s %d\n%s", form, count, grids[form])
		err := Serve(t.Context(), strings.NewReader(in), &out, operations)
		if err != nil || out.String() != fmt.Sprintf("200 {\"grids\":%d}\n%s", count, want[form]) {
			t.Errorf("%s: wrong solutions, or %v", form, err)
		}
		if err := Serve(t.Context(), strings.NewReader(in[:len(in)-1]), io.Discard, operations); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("%s: a frame cut short gave %v", form, err)
		}
	}
}

func TestWorkEndsWithItsReader(t *testing.T) {
	reader, out := io.Pipe()
	reader.Close()
	if err := Serve(t.Context(), strings.NewReader("count "+endless), out, operations); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
