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

	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/internal/typeface"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Book is numbered puzzles, followed by their answers.
//
// One that has a subtitle, an author, a gutter, sections or at least 24 pages is
// set for binding: it gets a title page, contents, facing pages and an even
// number of them. Any other is loose sheets.
type Book struct {
	// Title heads the pages. Like all the book's texts, it may be in any alphabet of Europe.
	Title, Subtitle, Author string
	// Paper is A4 unless set.
	Paper Paper
	// Gutter widens the inner margin. Unless set, it grows with the number of pages.
	Gutter Length
	// PerPage is 1, 2, 4 or 6, or 0 for what suits each puzzle.
	PerPage int
	// NumberOffset is added to each puzzle's number: with 100, the first is 101.
	NumberOffset int
	// FirstPage is the number of the first page, or 0 for 1. Odd pages lie on the right.
	FirstPage int
	// LargePrint keeps all text and every digit at 16 points or more.
	LargePrint bool
	// Black uses no colour.
	Black bool
	// Links adds bookmarks, links and the file's title and author, for reading on
	// a screen. Some print shops refuse a file that has them.
	Links bool
	// Puzzles come before any Sections, and have no heading page.
	Puzzles  []Puzzle
	Sections []Section
}

// A Puzzle is one of a book's.
type Puzzle struct {
	render.Drawing
	// Level stands beside the puzzle's number and kind.
	Level string
	// Solution goes among the answers, unless it is nil.
	Solution variant.Grid
}

const (
	maxNumber = 999_999
	maxText   = 5000 // characters in a section's text
)

// Validate reports a size, a number or a text that cannot be printed.
func (b *Book) Validate() error {
	switch {
	case b.NumberOffset < -1 || b.NumberOffset >= maxNumber:
		return fmt.Errorf("the first puzzle's number is from 0 to %d, not %d", maxNumber, b.NumberOffset+1)
	case b.FirstPage < 0 || b.FirstPage > maxNumber:
		return fmt.Errorf("the first page's number is from 1 to %d, not %d", maxNumber, b.FirstPage)
	}
	_, _, err := b.measures()
	err = cmp.Or(err, checkPerPage(b.PerPage), checkTitle("title", b.Title), checkTitle("subtitle", b.Subtitle), checkTitle("author", b.Author))
	for i, s := range b.Sections {
		if fault := cmp.Or(checkPerPage(s.PerPage), checkTitle("title", s.Title), typeface.Check("text", s.Text, maxText)); fault != nil {
			err = cmp.Or(err, fmt.Errorf("section %d: %w", i+1, fault))
		}
	}
	return err
}

func checkTitle(what, text string) error { return typeface.Check(what, text, typeface.MaxTitle) }

func checkPerPage(n int) error {
	if n != 0 && !slices.Contains(puzzleCounts, n) {
		return fmt.Errorf("a page takes 1, 2, 4 or 6 puzzles, not %d", n)
	}
	return nil
}

// Write writes the book as a PDF with its fonts embedded. The same book always
// gives the same bytes. If a puzzle would be too small to read, it writes
// nothing, and the error says what would fit.
func (b *Book) Write(ctx context.Context, w io.Writer) error {
	if err := b.Validate(); err != nil {
		return err
	}
	parts, err := b.parts(ctx)
	if err != nil {
		return err
	}
	l, err := b.layOut(parts)
	if errors.Is(err, errNoRoom) {
		return fmt.Errorf("%w: %s", err, b.advisePaper(parts))
	} else if err != nil {
		return err
	}
	doc := newDocument(l)
	for _, page := range l.pages {
		if err := ctx.Err(); err != nil {
			return err
		}
		doc.addPage(page)
	}
	return doc.Output(w)
}

// advisePaper names the smallest usual paper that has room for the book.
func (b *Book) advisePaper(parts []*part) string {
	other := *b
	for _, other.Paper = range []Paper{"6x9in", "7x10in", "8x10in", A4, Letter, "A3"} {
		if _, err := other.layOut(parts); !errors.Is(err, errNoRoom) {
			return fmt.Sprintf("%s paper would fit", other.Paper)
		}
	}
	return "it needs paper larger than A3"
}
