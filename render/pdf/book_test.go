package pdf_test

import (
	"bytes"
	"compress/zlib"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/pdf"
	"github.com/nonet-sudoku/nonet/variant"
)

const example = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"

func ExampleBook_Write() {
	givens, _ := nonet.Parse(example)
	solution, _ := givens.Solve()
	book := pdf.Book{
		Title:   "Sudoku for the train",
		Puzzles: []pdf.Puzzle{{Drawing: render.Drawing{Puzzle: variant.FromGrid(givens)}, Solution: solution[:]}},
	}
	var file bytes.Buffer
	if err := book.Write(context.Background(), &file); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.4s\n", file.Bytes())
	// Output: %PDF
}

func puzzles(n int) []pdf.Puzzle {
	givens, _ := nonet.Parse(example)
	solution, _ := givens.Solve()
	return slices.Repeat([]pdf.Puzzle{{Drawing: render.Drawing{Puzzle: variant.FromGrid(givens)}, Level: "hard", Solution: solution[:]}}, n)
}

func write(tb testing.TB, book pdf.Book) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := book.Write(tb.Context(), &file); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

// pages returns the pieces of text on each page.
func pages(t *testing.T, file []byte) (texts [][]string) {
	t.Helper()
	shown := regexp.MustCompile(`(?s)Td \(((?:[^\\)]|\\.)*)\) Tj`)
	unescape := strings.NewReplacer(`\\`, `\`, `\(`, `(`, `\)`, `)`, `\r`, "\r")
	for _, page := range bytes.Split(file, []byte("<</Type /Page\n"))[1:] {
		_, stream, _ := bytes.Cut(page, []byte("stream\n"))
		inflater, err := zlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			t.Fatal(err)
		}
		content, err := io.ReadAll(inflater)
		if err != nil {
			t.Fatal(err)
		}
		var pieces []string
		for _, match := range shown.FindAllSubmatch(content, -1) {
			text, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(unescape.Replace(string(match[1])))
			pieces = append(pieces, text)
		}
		texts = append(texts, pieces)
	}
	return texts
}

func TestPuzzlesComeFirstAndAnswersLast(t *testing.T) {
	for perPage, want := range map[int]int{0: 4 + 2, 1: 13 + 2, 2: 7 + 2, 4: 4 + 2, 6: 3 + 2} {
		got := pages(t, write(t, pdf.Book{Title: "Week 1", Paper: pdf.Letter, PerPage: perPage, Puzzles: puzzles(13)}))
		if len(got) != want {
			t.Fatalf("%d to a page: %d pages, want %d", perPage, len(got), want)
		}
		if first := strings.Join(got[0], " "); !strings.HasPrefix(first, "Week 1 1 1 hard 8 2 1 3 6 8 7") {
			t.Errorf("the first page reads %q", first)
		}
		if last := got[want-1]; !slices.Equal(last[:4], []string{"Answers", "Week 1", fmt.Sprint(want), "13"}) || len(last) != 4+81 {
			t.Errorf("the last page reads %q", last)
		}
	}
}

func TestTitlesOfEurope(t *testing.T) {
	for _, title := range []string{
		"Zażółć gęślą jaźń, příliš žluťoučký kůň, árvíztűrő tükörfúrógép, GROẞE Rätsel, þraut, ŵŷ, ħġż, șț, ıİğ, əƏ, ǥǩǯŋŧ",
		"Σουντόκου για όλους, ᾠδή; Головоломки, пʼять ґудзиків, ђћџ, ѓќѕ, ў, әғқңөұүһ, җӂ",
		"სუდოკუ, Սուդոկու", `€5 (a \ b) Tj "quoted" {nb}`,
	} {
		if got := pages(t, write(t, pdf.Book{Title: title, Puzzles: puzzles(1)}))[0][0]; got != title {
			t.Errorf("got %q, want %q", got, title)
		}
	}
	if got := pages(t, write(t, pdf.Book{Title: " Ra\u0308t\u00adsel\n\u202ebuch", Puzzles: puzzles(1)}))[0][0]; got != "Rätsel buch" {
		t.Errorf("got %q", got)
	}
}

func TestRefusals(t *testing.T) {
	for want, book := range map[string]pdf.Book{
		"not a paper":  {Paper: "A5"},
		"not 3":        {PerPage: 3},
		"'数'":          {Title: "数独"},
		"'ס'":          {Title: "סודוקו"},
		"'😀'":          {Title: "😀"},
		"'\uFFFD'":     {Title: "R\xe4tsel"},
		"limit of 120": {Title: strings.Repeat("a", 121)},
		"at least one": {},
	} {
		if err := book.Write(t.Context(), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestSameBookSameBytes(t *testing.T) {
	book := pdf.Book{Title: "Σουντόκου", Puzzles: puzzles(3)}
	if first := write(t, book); !bytes.Equal(first, write(t, book)) {
		t.Error("two writings differ")
	}
}

func TestWriteStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := (&pdf.Book{Puzzles: puzzles(1)}).Write(ctx, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkBookOf1000(b *testing.B) {
	book := pdf.Book{Title: "Sudoku", Puzzles: puzzles(1000)}
	for b.Loop() {
		if n := bytes.Count(write(b, book), []byte("<</Type /Page\n")); n != 250+84 {
			b.Fatalf("%d pages", n)
		}
	}
}
