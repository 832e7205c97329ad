package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/lzstring"
	"github.com/nonet-sudoku/nonet/variant"
)

// fpuzzlesMaxSize is the largest grid that f-puzzles offers.
const fpuzzlesMaxSize = 16

// FPuzzlesLink writes a valid position, and a solution unless that is nil, as a
// link to f-puzzles. Or it says what such a link cannot express.
func FPuzzlesLink(game variant.Position, solution variant.Grid) (string, error) {
	p := game.Puzzle
	if side := p.Side(); side == 0 || side > fpuzzlesMaxSize || p.Area() != side*side {
		return "", errors.New("an f-puzzles link holds a single square grid of at most 16x16, with the usual digits")
	}
	for _, cell := range p.Cells() {
		if given := p.Given(cell); p.Allowed(cell) == 0 || given != 0 && !p.Allowed(cell).Has(given) {
			return "", fmt.Errorf("an f-puzzles link cannot express that %v can take no digit", cell)
		}
	}
	w := fpuzzlesWriter{p, map[string]any{"size": p.Side(), "grid": fpuzzlesGrid(game)}}
	for key, words := range map[string]string{"title": p.Title, "author": p.Author, "ruleset": p.Text} {
		if words != "" {
			w.members[key] = words
		}
	}
	if solution != nil {
		w.members["solution"] = variant.Values(solution)
	}
	for _, d := range p.Drawings {
		w.writeDrawing(d)
	}
	for _, rule := range p.Rules {
		// An inequality is only a drawing there, which the solution vouches for.
		if sign, ok := rule.(variant.GreaterThan); ok && solution != nil {
			turn := math.Atan2(float64(sign.B.Row-sign.A.Row), float64(sign.B.Column-sign.A.Column)) * 180 / math.Pi
			appendMember(w, "text", fpuzzlesDrawing{Cells: cellNames(sign.A, sign.B), Value: ">", TextColor: "#000000", Size: 0.6, Angle: measure(turn)})
		} else if !w.writeIrregular(rule) && !w.writeRule(p.Describe(rule)) {
			return "", fmt.Errorf("an f-puzzles link cannot express the %v", rule)
		}
	}
	for _, key := range []string{"line", "circle", "cage", "text"} {
		copies, _ := w.members[key].([]fpuzzlesDrawing)
		slices.SortStableFunc(copies, func(a, b fpuzzlesDrawing) int { return strings.Compare(a.Script, b.Script) })
	}
	_, classic := p.Classic()
	if classic && p.Text == "" && p.Drawings == nil {
		w.members["ruleset"] = wording(p, "")
	}
	text, err := json.Marshal(w.members)
	if w.members["ruleset"] == nil {
		// f-puzzles puts some rules in other terms, and our words must be those for its terms to count as read.
		if there, err := ParseFPuzzles(text); err == nil {
			w.members["ruleset"] = wording(there.Puzzle, "")
		}
		text, err = json.Marshal(w.members)
	}
	return "https://www.f-puzzles.com/?load=" + lzstring.Compress(string(text)), err
}

func fpuzzlesGrid(game variant.Position) [][]fpuzzlesCell {
	p, filled := game.Puzzle, game.Grid()
	grid, usual := make([][]fpuzzlesCell, p.Height), variant.Square(p.Side())
	for index, cell := range p.Cells() {
		to := fpuzzlesCell{Given: p.Given(cell) != 0}
		if filled[index] != 0 {
			to.Value = strconv.AppendInt(nil, int64(filled[index]), 10)
		} else if game.Marks != nil {
			to.Marks = p.Digits.Values(game.Marks[index])
		}
		if allowed := p.Allowed(cell); allowed != p.Digits.All() && !to.Given {
			to.Candidates = p.Digits.Values(allowed)
		}
		if region := p.Region(cell); region < 0 {
			to.Region = json.RawMessage("null")
		} else if region != usual.Region(cell) {
			to.Region = strconv.AppendInt(nil, int64(region), 10)
		}
		grid[cell.Row] = append(slices.Grow(grid[cell.Row], p.Width-cell.Column), to)
	}
	return grid
}

type fpuzzlesWriter struct {
	puzzle  *variant.Puzzle
	members map[string]any
}

func appendMember[T any](w fpuzzlesWriter, key string, item T) {
	items, _ := w.members[key].([]T)
	w.members[key] = append(items, item)
}

func cellNames(cells ...variant.Cell) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = strings.ToUpper(cell.String())
	}
	return names
}

// writeRule reports whether f-puzzles has the rule.
func (w fpuzzlesWriter) writeRule(d variant.Description) bool {
	spelt, layout, cells := d.FPuzzles, &w.puzzle.Layout, d.Cells()
	if spelt.Key == "" {
		return false
	}
	item := fpuzzlesItem{Value: label(spelt.Value)}
	if number, isNumber := d.Field(spelt.Value).(*int); isNumber {
		if item.Value = ""; *number != 0 || d.Shape != variant.InCage {
			item.Value = label(strconv.Itoa(*number))
		}
	}
	switch d.Shape {
	case variant.WholeBoard:
		w.members[spelt.Key] = true
		return true
	case variant.OnLine:
		if lists := cellLists(d); len(lists) > 1 {
			item.Cells, cells = cellNames(*lists[0]...), d.Look[0].Cells
		}
		item.Lines = [][]string{cellNames(cells...)}
	case variant.InCell:
		item.Cell = cellNames(cells...)[0]
	case variant.OnCorner:
		item.Cells = cellNames(square(cells[0])...)
		for _, value := range get[variant.Values](d, "digits") {
			item.Values = append(item.Values, int(value))
		}
	case variant.Beside:
		item.Cell = cellNames(marginOf(d, layout))[0]
	case variant.OnSlant:
		if layout.Contains(marginOf(d, layout)) {
			return false
		}
		item.Cell, item.Cells = cellNames(marginOf(d, layout))[0], cellNames(slantOf(d, layout)...)
		item.Direction = string([]byte{"U D"[1+step(get[bool](d, "up"))], "L R"[1+step(get[bool](d, "left"))]})
	default:
		item.Cells = cellNames(cells...)
	}
	appendMember(w, spelt.Key, item)
	if spelt.Script != "" {
		w.drawCopy(d, item)
	}
	return true
}

// writeIrregular reports whether it wrote a rule that is no item of its own in f-puzzles.
func (w fpuzzlesWriter) writeIrregular(rule variant.Rule) bool {
	forbid := func(negative string) {
		if negatives, _ := w.members["negative"].([]string); !slices.Contains(negatives, negative) {
			appendMember(w, "negative", negative)
		}
	}
	switch r := rule.(type) {
	case variant.Windoku:
		for _, window := range r.Groups(&w.puzzle.Layout) {
			w.writeRule(w.puzzle.Describe(variant.ExtraRegion{Cells: window}))
		}
	case variant.NonConsecutive:
		w.members["nonconsecutive"] = true
		return !hasDots(w.puzzle) // there, a dot lifts the rule
	case variant.StrictKropki:
		if r.Only != variant.Black {
			w.members["nonconsecutive"] = true
		}
		if r.Only != variant.White {
			forbid("ratio")
			return slices.Equal(blackRatios(w.puzzle), variant.Values{2})
		}
	case variant.Negative:
		if r.Differences != nil {
			w.members["nonconsecutive"] = true
		}
		forbid("ratio")
		return r.AnyDot && r.Sums == nil && (r.Differences == nil || slices.Equal(r.Differences, variant.Values{1})) && slices.Equal(r.Ratios, blackRatios(w.puzzle))
	case variant.Clone:
		for _, group := range r.Groups[1:] {
			appendMember(w, "clone", fpuzzlesItem{Cells: cellNames(r.Groups[0]...), Clones: cellNames(group...)})
		}
	case variant.Extreme:
		key := map[bool]string{false: "maximum", true: "minimum"}[r.Minimum]
		first := w.members[key] == nil // there, all such cells form one set
		for _, name := range cellNames(r.Cells...) {
			appendMember(w, key, fpuzzlesItem{Cell: name})
		}
		return first
	case variant.StrictXV:
		forbid("xv")
	default:
		return false
	}
	return true
}
