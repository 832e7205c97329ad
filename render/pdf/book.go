// Package pdf sets puzzles as a book, ready to print. It stands apart from
// package render so that a program which makes no books links no fonts.
package pdf

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Paper is a size of page, named in either letter case.
type Paper string

// The papers.
const (
	A4     Paper = "A4"
	Letter Paper = "Letter"
)

// A Book is numbered puzzles, followed by their answers.
type Book struct {
	// Title heads every page. It may be in any alphabet of Europe.
	Title string
	// Paper is A4 unless set.
	Paper Paper
	// PerPage is 1, 2, 4 or 6, or 0 for what suits the largest board.
	PerPage int
	Puzzles []Puzzle
}

// A Puzzle is one of a book's.
type Puzzle struct {
	render.Drawing
	// Level stands beside the puzzle's number.
	Level string
	// Solution goes among the answers, unless it is nil.
	Solution variant.Grid
}

// Validate reports a paper, a number to a page or a title that cannot be printed.
func (b *Book) Validate() error {
	switch {
	case !slices.ContainsFunc([]Paper{"", A4, Letter}, func(p Paper) bool { return strings.EqualFold(string(p), string(b.Paper)) }):
		return fmt.Errorf("%q is not a paper: choose A4 or Letter", b.Paper)
	case !slices.Contains([]int{0, 1, 2, 4, 6}, b.PerPage):
		return fmt.Errorf("a page takes 1, 2, 4 or 6 puzzles, not %d", b.PerPage)
	}
	return checkTitle(tidy(b.Title))
}

// Write writes the book as a PDF with its fonts embedded. The same book always
// gives the same bytes.
func (b *Book) Write(ctx context.Context, w io.Writer) error {
	if err := b.Validate(); err != nil {
		return err
	}
	if len(b.Puzzles) == 0 {
		return errors.New("a book needs at least one puzzle")
	}
	var puzzles, answers []exhibit
	largest := 0
	for i, puzzle := range b.Puzzles {
		largest = max(largest, puzzle.Puzzle.Rows(), puzzle.Puzzle.Columns())
		number := strconv.Itoa(i + 1)
		asked, answered := puzzle.Drawing, puzzle.Drawing
		asked.Instructions = true
		puzzles = append(puzzles, exhibit{number, tidy(puzzle.Level), &asked})
		if puzzle.Solution != nil {
			answered.Entries, answered.Instructions = puzzle.Solution, false
			answers = append(answers, exhibit{number, "", &answered})
		}
	}
	puzzlesPerPage, answersPerPage := suiting(largest)
	doc := newDocument(cmp.Or(b.Paper, A4), tidy(b.Title))
	if err := doc.section(ctx, "", puzzles, cmp.Or(b.PerPage, puzzlesPerPage)); err != nil {
		return err
	}
	if err := doc.section(ctx, "Answers", answers, answersPerPage); err != nil {
		return err
	}
	return doc.Output(w)
}

// suiting returns how many boards of a side fit a page, to write in and to read.
func suiting(side int) (puzzles, answers int) {
	switch {
	case side <= 9:
		return 4, 12
	case side <= 12:
		return 2, 6
	case side <= 25:
		return 1, 4
	}
	return 1, 1
}
