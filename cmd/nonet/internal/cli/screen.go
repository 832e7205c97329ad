package cli

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/variant"
)

// screenWidth is where sentences wrap.
const screenWidth = 79

// A screen gathers one result as a person reads it: grids and sentences.
type screen struct {
	text   []byte
	record format.Record
	colour bool
}

// draw adds a grid, and the legend of its highlights.
func (s *screen) draw(d *render.Drawing) {
	s.text = append(s.text, d.Text(s.colour)...)
	s.text = append(s.text, d.Legend(s.colour)...)
}

// drawPuzzle draws the record as it is.
func (s *screen) drawPuzzle() { s.draw(api.Drawing(s.record)) }

// drawSolution draws a solution over the givens or, if it is nil, just those.
func (s *screen) drawSolution(solution variant.Grid) {
	d := api.Drawing(s.record)
	d.Entries, d.Marks = solution, nil
	if solution != nil && !s.colour {
		// Plain digits read better than marked ones, and read back as a grid.
		d.Puzzle = &variant.Puzzle{Layout: d.Puzzle.Layout, Givens: solution}
	}
	s.draw(d)
}

// sayf adds a paragraph.
func (s *screen) sayf(message string, args ...any) { s.sayIndented("", fmt.Sprintf(message, args...)) }

// sayIndented adds a paragraph, each line of which starts with the indent.
func (s *screen) sayIndented(indent, paragraph string) {
	s.text = append(s.text, indent...)
	column := 0
	for word := range strings.FieldsSeq(paragraph) {
		width := utf8.RuneCountInString(word)
		switch {
		case column == 0:
		case len(indent)+column+1+width > screenWidth:
			s.text, column = append(s.text, "\n"+indent...), 0
		default:
			s.text, column = append(s.text, ' '), column+1
		}
		s.text, column = append(s.text, word...), column+width
	}
	s.text = append(s.text, '\n')
}

// plural writes a count with its noun: "1 puzzle", "2,048 puzzles".
func plural[N int | int64](count N, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return prose.Grouped(count) + " " + noun
}
