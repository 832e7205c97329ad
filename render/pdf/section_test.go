package pdf_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/pdf"
	"github.com/nonet-sudoku/nonet/variant"
)

func ExampleSection_Divide() {
	all := pdf.Section{Title: "Volume 1", Puzzles: puzzles(3)}
	all.Puzzles[1].Level = "easy"
	book := pdf.Book{Title: "Sudoku", Paper: "6x9in", Black: true, Sections: all.Divide(true, true)}
	if err := book.AddExamples(context.Background()); err != nil {
		log.Fatal(err)
	}
	if err := book.Write(context.Background(), io.Discard); err != nil {
		log.Fatal(err)
	}
	for _, section := range book.Sections {
		fmt.Println(section.Title, len(section.Puzzles))
	}
	// Output:
	// Volume 1: Classic, easy 1
	// Volume 1: Classic, hard 2
}

func TestAnExampleIsAnotherProperPuzzleOfItsKind(t *testing.T) {
	var models []pdf.Puzzle
	for _, kind := range generate.Variants() {
		size := 6
		if kind == generate.Samurai || kind == generate.Windoku {
			size = 9
		}
		models = append(models, made(t, kind, size))
	}
	// The generator makes no such rule.
	zipper := variant.Zipper{Cells: []variant.Cell{{}, {Column: 1}, {Column: 2}}}
	models = append(models, pdf.Puzzle{Drawing: render.Drawing{Puzzle: &variant.Puzzle{Layout: variant.Square(6), Rules: []variant.Rule{zipper}}}})
	for i, model := range models {
		if i == len(models)-1 {
			model.Solution, _ = model.Puzzle.Any(t.Context())
		}
		kind, book := render.Kind(model.Puzzle), pdf.Book{Sections: []pdf.Section{{Puzzles: []pdf.Puzzle{model}}}}
		if err := book.AddExamples(t.Context()); err != nil {
			t.Fatalf("%s: %v", kind, err)
		}
		got := book.Sections[0].Example
		solution, err := got.Puzzle.Puzzle.Solve(t.Context())
		if err != nil || !slices.Equal(solution, got.Solution) || slices.Equal(solution, model.Solution) || render.Kind(got.Puzzle.Puzzle) != kind || got.Steps == nil {
			t.Errorf("%s: got %+v, %v", kind, got, err)
		}
	}
}

func TestAnExampleUsesItsRule(t *testing.T) {
	for kind, word := range map[generate.Variant]string{
		generate.Killer: "cage", generate.X: "diagonal", generate.Windoku: "window", generate.AntiKing: "corner", generate.AntiKnight: "knight",
		generate.Thermo: "thermometer", generate.Arrow: "arrow", generate.Sandwich: "sandwich", generate.LittleKiller: "little killer",
	} {
		book := pdf.Book{Sections: []pdf.Section{{Puzzles: []pdf.Puzzle{made(t, kind, 9)}}}}
		if err := book.AddExamples(t.Context()); err != nil {
			t.Fatal(err)
		}
		got := book.Sections[0].Example
		p, cell := got.Puzzle.Puzzle, got.Highlights[0].Cell
		if claim := fmt.Sprintf("%v is %d", cell, got.Solution[p.Index(cell)]); !strings.Contains(got.Steps[1], word) || !strings.Contains(got.Steps[1], claim) || p.Givens[p.Index(cell)] != 0 {
			t.Errorf("%s: got %q, want the words %q and %q", kind, got.Steps[1], word, claim)
		}
	}
}

func TestAnExampleIsNotInTheBook(t *testing.T) {
	book := pdf.Book{Sections: []pdf.Section{{Puzzles: puzzles(1)}}}
	for range 3 {
		if err := book.AddExamples(t.Context()); err != nil {
			t.Fatal(err)
		}
		s := &book.Sections[0]
		if slices.ContainsFunc(s.Puzzles, func(p pdf.Puzzle) bool { return slices.Equal(p.Puzzle.Givens, s.Example.Puzzle.Puzzle.Givens) }) {
			t.Fatal("the example is one of the book's puzzles")
		}
		s.Puzzles, s.Example = append(s.Puzzles, pdf.Puzzle{Drawing: s.Example.Drawing}), nil
	}
}

func TestRulesStandOnceIfAllOfASectionShareThem(t *testing.T) {
	killer := made(t, generate.Killer, 9)
	for want, section := range map[int][]pdf.Puzzle{1: {killer, killer}, 3: append(puzzles(1), killer, killer)} {
		pages := read(t, write(t, pdf.Book{Sections: []pdf.Section{{Puzzles: section}}}))
		if got := strings.Count(fmt.Sprint(pages), "dashed cage"); got != want {
			t.Errorf("the rule stands %d times, want %d", got, want)
		}
	}
}
