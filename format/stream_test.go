package format_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
)

// gzipped returns a gzip member for each text.
func gzipped(texts ...string) []byte {
	var packed bytes.Buffer
	for _, text := range texts {
		member, _ := gzip.NewWriterLevel(&packed, gzip.HuffmanOnly)
		_, _ = io.WriteString(member, text)
		_ = member.Close()
	}
	return packed.Bytes()
}

func zstdOf(text string) []byte { return zstd.EncodeTo(nil, []byte(text)) }

// A conversation sends one message at a time, and fails the test if the reader
// asks for the next before it has answered.
type conversation struct {
	t       *testing.T
	message string
}

func (c *conversation) Read(p []byte) (int, error) {
	if c.message == "" {
		c.t.Fatal("the reader waits for more input instead of answering")
	}
	n := copy(p, c.message)
	c.message = c.message[n:]
	return n, nil
}

func TestAnswersWithoutWaiting(t *testing.T) {
	in := &conversation{t: t}
	reader := format.NewReader(in)
	var batch format.Batch
	for _, message := range []string{
		join(puzzle), puzzle + "\r", "\n" + puzzle + "\r\n", join(puzzle[1:]), join(small), join(six), join(big), join(puzzle + " ED=1.2"),
		join(".AntiKing.~R1C1_1"), join(`{"puzzle":"` + puzzle + `"}`), join(matrix(puzzle, "[", "#", "0", "]")), grid(puzzle, spaced, ".") + "\n",
		join("puzzle,solution", puzzle+","+solution), join(puzzle) + other[:20], join(other[20:]),
	} {
		in.message = message
		if err := reader.ReadBatch(&batch, 100); err != nil || batch.Len() != 1 {
			t.Fatalf("%q: %d records, %v", message, batch.Len(), err)
		}
	}
}

// endless repeats a text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (n int, _ error) {
	for n < len(p) {
		copied := copy(p[n:], e.text[e.at:])
		n, e.at = n+copied, (e.at+copied)%len(e.text)
	}
	return n, nil
}

func repeated(start, text string) io.Reader {
	return io.MultiReader(strings.NewReader(start), &endless{text: strings.Repeat(text, 1+512/len(text))})
}

func TestLimitsEndTheReading(t *testing.T) {
	row := strings.Repeat("0 ", 65) + "\n"
	for name, c := range map[string]struct {
		in   io.Reader
		want string
	}{
		"line":          {repeated(puzzle+"\n", "0"), "line 2: .* 1 MiB"},
		"comment":       {repeated("#", " "), "line 1: .* 1 MiB"},
		"string":        {repeated(`["`, "0"), "1 MiB"},
		"JSON string":   {repeated(`{"note":"`, "0"), "1 MiB"},
		"JSON record":   {repeated(`{"puzzle":"`+puzzle+`"`, `,"a":1`), "1 MiB"},
		"XML attribute": {repeated(`<game data="`, "0"), "1 MiB"},
		"brackets":      {repeated("", "["), "nesting .* 64"},
		"objects":       {repeated("", `{"a":`), "nesting .* 64"},
		"elements":      {repeated("<opensudoku>", "<a>"), "nesting .* 64"},
		"list":          {repeated("[", "0,"), "64x64"},
		"rows":          {strings.NewReader(strings.Repeat(row, 65)), "65x65 .* 64x64"},
		"cells":         {strings.NewReader(strings.Repeat("0 ", 65*65)), "65x65 .* 64x64"},
		"size":          {strings.NewReader(`{"nonet":1,"size":65}`), "65x65 .* 64x64"},
		"rules":         {strings.NewReader(strings.Repeat(".Cage~3~R1C1~R1C2", 10_001)), "10000"},
	} {
		t.Run(name, func(t *testing.T) {
			_, _, err := readAll(c.in)
			var fault *format.Error
			if !errors.As(err, &fault) {
				t.Fatalf("got %v", err)
			}
			checkTranscript(t, "fatal: "+err.Error(), []string{c.want})
		})
	}
}

func TestEndlessInputStreams(t *testing.T) {
	record := `{"puzzle":"` + puzzle + `"},`
	for name, in := range map[string]io.Reader{
		"lines":    repeated("", puzzle+"\n"),
		"table":    repeated("puzzle,solution\n", puzzle+","+solution+"\n"),
		"grids":    repeated("", grid(puzzle, compact, "0")),
		"strings":  repeated("[", `"`+puzzle+`",`),
		"matrices": repeated("[", matrix(puzzle, "[", "#", "0", "]")+","),
		"objects":  repeated(`{"name":"a","puzzles":[`, record),
		"XML":      repeated("<opensudoku>", `<game data="`+puzzle+`"/>`),
	} {
		reader := format.NewReader(in)
		var batch format.Batch
		for read := 0; read < 12_000; read += batch.Len() {
			if err := reader.ReadBatch(&batch, 1000); err != nil || len(batch.Others()) > 0 || batch.Grids[0].String() != puzzle {
				t.Fatalf("%s: after %d records: %v, %v", name, read, err, batch.Others())
			}
		}
		var memory runtime.MemStats
		runtime.GC()
		if runtime.ReadMemStats(&memory); memory.HeapAlloc > 32<<20 {
			t.Errorf("%s: %d MiB are held", name, memory.HeapAlloc>>20)
		}
		runtime.KeepAlive(reader)
	}
}

func TestDamagedStreams(t *testing.T) {
	text := strings.Repeat(puzzle+"\n", 50)
	flipped := gzipped(text)
	flipped[len(flipped)-6] ^= 1
	for want, data := range map[string][]byte{
		"the gzip data ends early": gzipped(text)[:500],
		"the gzip data is corrupt": flipped,
		"the zstd data ends early": zstdOf(text)[:40],
	} {
		records, _, err := readAll(bytes.NewReader(data))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		for _, record := range records {
			if record.Grid.String() != puzzle {
				t.Errorf("%s: read %+v", want, record)
			}
		}
	}
	failure := errors.New("the disk is on fire")
	for _, start := range []string{"", puzzle + "\n" + puzzle[:64], string(gzipped(text)[:500]), `[{"puzzle":`, "<opensudoku><ga"} {
		if _, _, err := readAll(io.MultiReader(strings.NewReader(start), iotest.ErrReader(failure))); !errors.Is(err, failure) {
			t.Errorf("after %.20q: got %v", start, err)
		}
	}
}

// commonLines are the inputs that the bulk path takes: a start, and a line to repeat.
func commonLines() map[string][2]string {
	return map[string][2]string{
		"LF":     {"", puzzle + "\n"},
		"CRLF":   {"", zeros(puzzle) + "\r\n"},
		"CSV":    {"quizzes,solutions\n", zeros(puzzle) + "," + solution + "\n"},
		"CSV5":   {"id,puzzle,solution,clues,difficulty\n", "1234567," + puzzle + "," + solution + ",24,2.2\r\n"},
		"typed":  {"puzzle,type\n", puzzle + ",daily\n"},
		"quoted": {"\"puzzle\",\"solution\"\n", `"` + puzzle + `","` + solution + "\"\n"},
		"pairs":  {"", puzzle + "," + solution + "\n"},
		"rated":  {"", puzzle + " ED=7.1/1.2/1.2\n"},
		"JSON":   {"", `{"id": 1, "puzzle": "` + puzzle + `", "solution": "` + solution + `", "columns": {"level": "easy"}}` + "\n"},
		"bank":   {"", "457d14b48e66 " + zeros(puzzle) + "  1.2\n"},
	}
}

func TestBulkReadingDoesNotAllocate(t *testing.T) {
	want, _ := nonet.Parse(puzzle)
	for name, text := range commonLines() {
		reader := format.NewReader(repeated(text[0], text[1]))
		var batch format.Batch
		read := func() {
			if err := reader.ReadBatch(&batch, 1000); err != nil || batch.Grids[0] != want {
				t.Fatal(name, err, batch.Grids[0])
			}
			batch.Solution(0)
		}
		for range 10 {
			read()
		}
		if allocations := testing.AllocsPerRun(20, read); allocations > 0 {
			t.Errorf("%s: %v allocations a batch", name, allocations)
		}
	}
}

// BenchmarkRead times one record of each form.
func BenchmarkRead(b *testing.B) {
	forms := commonLines()
	forms["dashes"] = [2]string{"", strings.ReplaceAll(puzzle, ".", "-") + "\n"}
	forms["grid"] = [2]string{"", "Grid 01\n" + grid(puzzle, compact, "0")}
	forms["boxes"] = [2]string{"", banded(puzzle, barred, ".", border) + "\n"}
	forms["matrix"] = [2]string{"[", matrix(puzzle, "[", "#", "0", "]") + ","}
	forms["XML"] = [2]string{"<opensudoku>", `<game data="` + puzzle + "\"/>\n"}
	for name, text := range forms {
		b.Run(name, func(b *testing.B) {
			reader := format.NewReader(io.MultiReader(strings.NewReader(text[0]), &endless{text: strings.Repeat(text[1], 500)}))
			var batch format.Batch
			b.ReportAllocs()
			for read := 0; read < b.N; read += batch.Len() {
				if err := reader.ReadBatch(&batch, min(4096, b.N-read)); err != nil || batch.Grids[batch.Len()-1].String() != puzzle {
					b.Fatal(err, batch.Grids)
				}
			}
		})
	}
}
