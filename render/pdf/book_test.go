package pdf_test

import (
	"bytes"
	"compress/zlib"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"slices"
	"strings"
	"testing"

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

func TestLooseSheetsHavePuzzlesFirstAndAnswersLast(t *testing.T) {
	for perPage, want := range map[int]int{0: 4 + 2, 1: 13 + 2, 2: 7 + 2, 4: 4 + 2, 6: 3 + 2} {
		got := read(t, write(t, pdf.Book{Title: "Week 1", Paper: pdf.Letter, PerPage: perPage, Puzzles: puzzles(13)}))
		if len(got) != want {
			t.Fatalf("%d to a page: %d pages, want %d", perPage, len(got), want)
		}
		if first := got[0].String(); !strings.HasPrefix(first, "1 Week 1 1 Classic, hard 8 2 1 3 6 8 7") {
			t.Errorf("the first page reads %q", first)
		}
		if last := got[want-1]; !strings.HasPrefix(last.String(), fmt.Sprint(want, " Week 1 Answers 13")) || len(last.texts) != 5+81 {
			t.Errorf("the last page reads %q", last)
		}
	}
}

func TestALoneAnswerFillsItsPage(t *testing.T) {
	pages := read(t, write(t, pdf.Book{Puzzles: puzzles(1)}))
	if width := pages[1].texts[30].size / 0.62 * 9; width < 450 {
		t.Errorf("the answer is %.0f points wide", width)
	}
}

func TestALargePuzzleLeavesTheOthersFourToAPage(t *testing.T) {
	large := pdf.Puzzle{Drawing: render.Drawing{Puzzle: &variant.Puzzle{Layout: variant.Square(16)}}}
	if pages := read(t, write(t, pdf.Book{Puzzles: append(puzzles(8), large, large)})); len(pages) != 2+2+1 {
		t.Errorf("%d pages", len(pages))
	}
}

func TestPapers(t *testing.T) {
	for paper, want := range map[pdf.Paper]string{
		"": "595.28 841.89", "a5": "419.53 595.28", "148x210mm": "419.53 595.28", "14.8 × 21 CM": "419.53 595.28", "LEGAL": "612.00 1008.00",
		"6x9in": "432.00 648.00", "6in x 9in": "432.00 648.00", "6x9": "432.00 648.00", "11x8.5in": "792.00 612.00",
	} {
		if !bytes.Contains(write(t, pdf.Book{Paper: paper, Puzzles: puzzles(1)}), []byte("/MediaBox [0 0 "+want+"]")) {
			t.Errorf("%q is not %s", paper, want)
		}
	}
	for _, paper := range []pdf.Paper{"A9", "148x210", "6x9mm", "6x", "-6x9in", "NaNx9in", "1e1x9in", "6x9x2in", "6mmx9in", "600x900in"} {
		if (&pdf.Book{Paper: paper}).Validate() == nil {
			t.Errorf("%q is accepted", paper)
		}
	}
}

func TestTitlesOfEurope(t *testing.T) {
	for _, title := range []string{
		"Zażółć gęślą jaźń, příliš žluťoučký kůň, árvíztűrő tükörfúrógép, GROẞE Rätsel, þraut, ŵŷ, ħġż, șț, ıİğ, əƏ, ǥǩǯŋŧ",
		"Σουντόκου για όλους, ᾠδή; Головоломки, пʼять ґудзиків, ђћџ, ѓќѕ, ў, әғқңөұүһ, җӂ",
		"სუდოკუ, Սուդոկու", `€5 (a \ b) Tj "quoted" {nb}`,
	} {
		if got := read(t, write(t, pdf.Book{Title: title, Puzzles: puzzles(1)}))[0].String(); !strings.Contains(got, title) {
			t.Errorf("got %q, want %q", got, title)
		}
	}
	if got := read(t, write(t, pdf.Book{Title: " Ra\u0308t\u00adsel\n\u202ebuch", Puzzles: puzzles(1)}))[0].texts[1].text; got != "Rätsel buch" {
		t.Errorf("got %q", got)
	}
}

func TestRefusals(t *testing.T) {
	for want, book := range map[string]pdf.Book{
		"not a paper":                           {Paper: "A9"},
		"not a gutter":                          {Gutter: "0.5"},
		"a quarter of the page":                 {Gutter: "4in"},
		"from 0 to":                             {NumberOffset: -2},
		`'\a' in the author`:                    {Author: "\a"},
		"section 1: cannot print":               {Sections: []pdf.Section{{Text: "数独"}}},
		"section 1 has no puzzles":              {Sections: []pdf.Section{{}}},
		"at 6 to a page: 2 to a page would fit": {Paper: "6x9in", LargePrint: true, PerPage: 6, Puzzles: puzzles(1)},
		"on this paper: 6x9in paper would fit":  {Paper: "3x4in", LargePrint: true, Puzzles: puzzles(1)},
		"not 3":                                 {PerPage: 3},
		"'数'":                                   {Title: "数独"},
		"'ס'":                                   {Title: "סודוקו"},
		"'😀'":                                   {Title: "😀"},
		"'\uFFFD'":                              {Title: "R\xe4tsel"},
		"limit of 120":                          {Title: strings.Repeat("a", 121)},
		"at least one":                          {},
	} {
		if err := book.Write(t.Context(), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestSameBookSameBytes(t *testing.T) {
	book := pdf.Book{Title: "Σουντόκου", Author: "Α", Links: true, Puzzles: puzzles(3)}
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

// Most digits go past the library, which embeds only what it has seen.
func TestBothFontsHoldEveryDigit(t *testing.T) {
	fonts := 0
	for stream := range bytes.SplitSeq(write(t, pdf.Book{Title: "0", Puzzles: puzzles(10)}), []byte("stream\n")) {
		inflater, err := zlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			continue
		}
		if glyphs, _ := io.ReadAll(inflater); len(glyphs) == 2<<16 { // two bytes for each character
			fonts++
			for digit := '0'; digit <= '9'; digit++ {
				if glyphs[2*digit]|glyphs[2*digit+1] == 0 {
					t.Errorf("font %d lacks %c", fonts, digit)
				}
			}
		}
	}
	if fonts != 2 {
		t.Errorf("%d fonts, want 2", fonts)
	}
}

func BenchmarkBookOf1000(b *testing.B) {
	book := pdf.Book{Title: "Sudoku", Puzzles: puzzles(1000)}
	for b.Loop() {
		if n := bytes.Count(write(b, book), []byte("<</Type /Page\n")); n != 4+250+84 {
			b.Fatalf("%d pages", n)
		}
	}
}
