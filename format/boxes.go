package format

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// This file finds the shape of a grid's boxes, which its cells do not tell: a 6x6 may have them upright.

// A boxShape is what an input says of the boxes. A side of which it says nothing is 0.
type boxShape struct {
	height, width int
	// either is set if the two may be meant the other way round, as in "3x2".
	either bool
	// keyed is set if a program's key said so, which may speak of one puzzle or of all.
	keyed bool
}

// inherited returns what the statement tells of the puzzles after the first.
func (s boxShape) inherited() boxShape {
	s.either = s.either || s.keyed
	return s
}

// then returns what is known after a later statement.
func (s boxShape) then(later boxShape) boxShape {
	if later.either == s.either && later.keyed == s.keyed {
		later.height, later.width = cmp.Or(later.height, s.height), cmp.Or(later.width, s.width)
	}
	return cmp.Or(later, s)
}

// fitted returns both sides, and whether such boxes divide a grid.
func (s boxShape) fitted(side int) (_ boxShape, ok bool) {
	s.height = cmp.Or(s.height, side/max(1, s.width))
	s.width = cmp.Or(s.width, side/max(1, s.height))
	return s, s.height*s.width == side && min(s.height, s.width) > 1
}

const (
	boxNoun  = `(?:box|block|region|sub ?grid|sector|dimension)(?:e?s)?`
	boxLead  = `\b` + boxNoun + `(?: size| shape| dims?| dimensions?| of| are)* `
	oneSide  = `(h|height|w|width|rows|cols|columns)`
	twoSides = `(\d)(?: rows)? ?(?:x|by| ) ?(\d)\b`
)

var (
	boxWords = []string{"box", "block", "region", "sub", "sector", "dimension"}
	// These match the words of a name and its value.
	boxSide  = notation.Lazily(boxLead + oneSide + ` (\d)\b(?: ` + oneSide + ` (\d)\b)?|\b` + oneSide + ` per ` + boxNoun + ` (\d)\b`)
	boxSides = notation.Lazily(boxLead + twoSides + `|\b` + twoSides + ` ` + boxNoun + `\b`)
	// bareSides matches a line of only the two sides, perhaps after their product.
	bareSides = notation.Lazily(`^(?:(\d\d?)[ \t,]+)?(\d)[ \t,x]+(\d)$`)
)

// boxes returns the shape that a field or a line of text states.
func (f field) boxes() (s boxShape) {
	const longest = 80
	if len(f.name)+len(f.text) > longest || !strings.ContainsAny(f.text, "2345678") {
		return s
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // 0 if there are none
		return n
	}
	if f.name == "" && len(f.text) <= len("12, 3, 4") && strings.ContainsAny(f.text, " \t,x") {
		if found := bareSides().FindStringSubmatch(f.text); found != nil && number(found[1])%max(1, number(found[2])*number(found[3])) == 0 {
			return oblong(number(found[2]), number(found[3]))
		}
	}
	name, text := strings.ToLower(f.name), strings.ToLower(f.text)
	if !slices.ContainsFunc(boxWords, func(word string) bool { return strings.Contains(name, word) || strings.Contains(text, word) }) {
		return s
	}
	words := wordsOf(f.name + " " + f.text)
	for _, found := range boxSide().FindAllStringSubmatch(words, -1) {
		for pair := range slices.Chunk(found[1:], 2) {
			switch {
			case pair[0] == "":
				continue
			case pair[0][0] == 'h' || pair[0] == "rows":
				s.height = number(pair[1])
			default:
				s.width = number(pair[1])
			}
			// "Rows" may also count the boxes.
			s.either, s.keyed = strings.HasSuffix(pair[0], "s"), f.name != "" && !strings.Contains(f.name, " ")
		}
	}
	for _, found := range boxSides().FindAllStringSubmatch(words, -1) {
		s = cmp.Or(s, oblong(number(found[1]+found[3]), number(found[2]+found[4])))
	}
	return s
}

// oblong returns the shape with these sides in either order, unless they are the same, as a grid's are.
func oblong(a, b int) boxShape {
	if a == b {
		return boxShape{}
	}
	return boxShape{height: a, width: b, either: true}
}

// groupWidth returns the number of cells between two bars, or else spaces, if that is always the same.
func (r row) groupWidth() int {
	text, cells := plainSymbols(r.text), len(r.cells)
	groups := strings.Fields(text)
	if strings.ContainsAny(text, bars) {
		groups = strings.FieldsFunc(strings.TrimSpace(text), func(r rune) bool { return strings.ContainsRune(bars, r) })
	}
	width := cells / max(1, len(groups))
	isOther := func(group string) bool {
		words := strings.Fields(group)
		return len(words) != width && (len(words) != 1 || len(words[0]) != width)
	}
	if width < 2 || width == cells || width*len(groups) != cells || slices.ContainsFunc(groups, isOther) {
		return 0
	}
	return width
}

// drawnBoxes returns the shape that the gaps between a grid's rows and the groups within them show.
// One of the two alone must fit the usual boxes either way up, and is in doubt unless lines make it.
func drawnBoxes(rows []row) boxShape {
	s := boxShape{height: 1 + slices.IndexFunc(rows[1:], func(r row) bool { return r.gap != gap{} })}
	if width := rows[0].groupWidth(); width == rows[len(rows)-1].groupWidth() {
		s.width = width
	}
	for i, r := range rows {
		if s.height < 2 || i > 0 && (r.gap != gap{}) != (i%s.height == 0) {
			s.height = 0
		}
	}
	shape, ok := s.fitted(len(rows))
	usual, alone := variant.Square(len(rows)).BoxHeight, s.height*s.width == 0
	ruled := s.height > 0 && rows[s.height].gap.borders > 0 || s.width > 0 && strings.ContainsAny(plainSymbols(rows[0].text), bars)
	if shape.either = alone && !ruled; !ok || alone && min(shape.height, shape.width) != usual || shape.either && shape.height == usual {
		return boxShape{}
	}
	return shape
}

// withBoxes returns the record of a square grid with other boxes.
func (r Record) withBoxes(height, width int) Record {
	position := r.Position()
	if position.Puzzle.BoxHeight == height {
		return r
	}
	position.Puzzle = position.Puzzle.Clone()
	position.Puzzle.BoxHeight, position.Puzzle.BoxWidth = height, width
	return r.WithPosition(position)
}

// settleBoxes gives a grid the boxes that are stated beside it. If they could lie
// either way, it takes the way that leaves one solution, or else the way that leaves any.
func (o *Options) settleBoxes(record Record, stated boxShape) Record {
	l, side := record.layout(), record.side()
	s, ok := stated.fitted(side)
	switch {
	case !ok || record.Kind != General || record.unsettled != nil || l.Area() != side*side:
		return record
	case l.BoxHeight != variant.Square(side).BoxHeight || l.BoxHeight == s.height || s.either && o.IgnoreDrawings:
		return record
	case !s.either:
		return record.withBoxes(s.height, s.width)
	}
	ways, fits := [2]Record{record.withBoxes(s.height, s.width), record.withBoxes(s.width, s.height)}, [2]int{}
	for i, way := range ways {
		puzzle := way.Puzzle().Clone()
		puzzle.Rules = append(puzzle.Rules, o.Rules...)
		switch _, err := o.solve(puzzle); {
		case err == nil:
			fits[i] = 2
		case errors.Is(err, nonet.ErrMultiple):
			fits[i] = 1
		case !errors.Is(err, nonet.ErrNoSolution):
			return record.refused(faultAt(record.Line, err))
		}
	}
	if fits[0] == fits[1] {
		return record.refused(errorAt(record.Line, "boxes of %dx%d may be upright or flat, and the givens do not tell; "+
			`write "box height: %[1]d" or "box height: %d" instead`, s.height, s.width))
	}
	return ways[slices.Index(fits[:], max(fits[0], fits[1]))]
}
