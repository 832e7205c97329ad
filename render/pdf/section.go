package pdf

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/internal/typeface"
)

// A Section is puzzles that follow a heading page, which states their rules.
type Section struct {
	// Title is, unless set, the kind and level that the puzzles share.
	Title string
	// Text stands under the title. A blank line starts a paragraph.
	Text string
	// PerPage is 0 to follow the book.
	PerPage int
	// Example is worked after the rules, unless it is nil. [Book.AddExamples] makes it.
	Example *Example
	Puzzles []Puzzle
}

// Divide sorts a section's puzzles into one section for each kind, each level or
// both. Kinds keep the order in which they first appear, and levels rise.
func (s Section) Divide(byKind, byLevel bool) (sections []Section) {
	type group struct{ kind, level string }
	var groups []group
	members, kindOrder := map[group][]Puzzle{}, map[string]int{}
	for _, puzzle := range s.Puzzles {
		var g group
		if byKind {
			g.kind = render.Kind(puzzle.Puzzle)
		}
		if byLevel {
			g.level = puzzle.Level
		}
		if members[g] = append(members[g], puzzle); len(members[g]) == 1 {
			groups = append(groups, g)
			kindOrder[g.kind] = cmp.Or(kindOrder[g.kind], len(groups))
		}
	}
	if len(groups) < 2 {
		return []Section{s}
	}
	slices.SortStableFunc(groups, func(a, b group) int {
		first, _ := nonet.ParseLevel(a.level)
		second, _ := nonet.ParseLevel(b.level)
		return cmp.Or(kindOrder[a.kind]-kindOrder[b.kind], cmp.Compare(first, second))
	})
	for i, g := range groups {
		section := Section{PerPage: s.PerPage, Puzzles: members[g]}
		if s.Title != "" {
			section.Title = s.Title + ": " + sharedLabel(section.Puzzles)
		}
		if i == 0 {
			section.Text = s.Text
		}
		sections = append(sections, section)
	}
	return sections
}

// sharedLabel names what the puzzles have in common: "Killer, hard", "Killer" or "Hard".
func sharedLabel(puzzles []Puzzle) string {
	kind, level := render.Kind(puzzles[0].Puzzle), puzzles[0].Level
	for _, puzzle := range puzzles[1:] {
		if kind != "" && render.Kind(puzzle.Puzzle) != kind {
			kind = ""
		}
		if puzzle.Level != level {
			level = ""
		}
	}
	label := []rune(cmp.Or(strings.Trim(typeface.Settable(kind+", "+level), ", "), "Puzzles"))
	return strings.ToUpper(string(label[0])) + string(label[1:])
}

// A part is a section, or the puzzles before the sections, as far as it does not depend on the paper.
type part struct {
	Section
	headed           bool
	keys             []render.Key
	puzzles, answers []*exhibit
}

func (b *Book) parts(ctx context.Context) (parts []*part, _ error) {
	if len(b.Puzzles) > 0 {
		parts = append(parts, &part{Section: Section{Title: "Puzzles", Puzzles: b.Puzzles}})
	}
	for i, section := range b.Sections {
		if len(section.Puzzles) == 0 {
			return nil, fmt.Errorf("section %d has no puzzles", i+1)
		}
		section.Title = cmp.Or(typeface.Tidy(section.Title), sharedLabel(section.Puzzles))
		parts = append(parts, &part{Section: section, headed: true})
	}
	if parts == nil {
		return nil, errors.New("a book needs at least one puzzle")
	}
	number := b.NumberOffset
	for _, p := range parts {
		var known []string
		if p.headed {
			p.keys, known = b.keysOf(p.Puzzles)
		}
		for i, puzzle := range p.Puzzles {
			if err := cmp.Or(ctx.Err(), checkTitle("level", puzzle.Level)); err != nil {
				return nil, err
			}
			number++
			asked, answer := b.exhibits(puzzle)
			asked.name, asked.label, asked.caption = strconv.Itoa(number), sharedLabel(p.Puzzles[i:i+1]), asked.drawing.Caption(known...)
			p.puzzles = append(p.puzzles, asked)
			if puzzle.Solution != nil {
				answer.name, answer.partner, asked.partner = asked.name, asked, answer
				p.answers = append(p.answers, answer)
			}
		}
	}
	return parts, nil
}

func (b *Book) exhibits(puzzle Puzzle) (asked, answer *exhibit) {
	drawing := b.inked(puzzle.Drawing)
	drawing.Instructions = false // the book sets them, in its own type
	asked, answer = &exhibit{drawing: drawing}, &exhibit{drawing: drawing, isAnswer: true}
	answer.drawing.Entries, answer.drawing.Highlights = puzzle.Solution, nil
	return asked, answer
}

func (b *Book) inked(drawing render.Drawing) render.Drawing {
	drawing.Black = drawing.Black || b.Black
	return drawing
}

// keysOf returns what a heading page states: each rule that all the puzzles
// share, which they then need not repeat, and each other one that has a sample.
func (b *Book) keysOf(puzzles []Puzzle) (keys []render.Key, shared []string) {
	uses := map[string]int{}
	for _, puzzle := range puzzles {
		drawing := b.inked(puzzle.Drawing)
		for _, key := range drawing.Keys() {
			if uses[key.Sentence]++; uses[key.Sentence] == 1 {
				keys = append(keys, key)
			}
			if uses[key.Sentence] == len(puzzles) {
				shared = append(shared, key.Sentence)
			}
		}
	}
	return slices.DeleteFunc(keys, func(key render.Key) bool { return key.Sample == nil && uses[key.Sentence] < len(puzzles) }), shared
}
