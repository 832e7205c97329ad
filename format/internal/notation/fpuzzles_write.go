package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/lzstring"
	"github.com/nonet-sudoku/nonet/variant"
)

// fpuzzlesMaxSize is the largest grid that f-puzzles offers.
const fpuzzlesMaxSize = 16

// FPuzzlesLink writes a valid puzzle as a link to f-puzzles, or says what such a link cannot express.
func FPuzzlesLink(p *variant.Puzzle) (string, error) {
	if p.Size > fpuzzlesMaxSize || p.Area() != p.Size*p.Size {
		return "", errors.New("an f-puzzles link holds a single grid of at most 16x16")
	}
	if slices.Contains(p.Candidates, 0) {
		return "", errors.New("an f-puzzles link cannot express a cell without candidates")
	}
	w := fpuzzlesWriter{puzzle: p, members: map[string]any{"size": p.Size, "grid": fpuzzlesGrid(p)}}
	for _, rule := range p.Rules {
		if !w.writeLine(rule) && !w.writeClue(rule) && !w.writeGlobal(rule) {
			return "", fmt.Errorf("an f-puzzles link cannot express the %v", rule)
		}
	}
	text, err := json.Marshal(w.members)
	return "https://www.f-puzzles.com/?load=" + lzstring.Compress(string(text)), err
}

func fpuzzlesGrid(p *variant.Puzzle) [][]fpuzzlesCell {
	grid, usual := make([][]fpuzzlesCell, p.Size), variant.Square(p.Size)
	for _, cell := range p.Cells() {
		var to fpuzzlesCell
		if digit := p.Given(cell); digit != 0 {
			to.Value, to.Given = strconv.AppendInt(nil, int64(digit), 10), true
		}
		if allowed := p.Allowed(cell); allowed != variant.DigitsUpTo(p.Size) {
			to.Candidates = widen(slices.Collect(allowed.All()))
		}
		if region := p.Region(cell); region < 0 {
			to.Region = json.RawMessage("null")
		} else if region != usual.Region(cell) {
			to.Region = strconv.AppendInt(nil, int64(region), 10)
		}
		grid[cell.Row] = append(grid[cell.Row], to)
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

func numberLabel(n int) label { return label(strconv.Itoa(n)) }

func (w fpuzzlesWriter) writeLine(rule variant.Rule) bool {
	var key, color string
	var cells []variant.Cell
	var item fpuzzlesItem
	switch r := rule.(type) {
	case variant.Thermo:
		key, cells = "thermometer", r.Cells
	case variant.Between:
		key, cells = "betweenline", r.Cells
	case variant.Palindrome:
		key, cells = "palindrome", r.Cells
	case variant.Renban:
		key, cells, color = "renban", r.Cells, "#F067F0"
	case variant.Whisper:
		key, cells, color, item.Value = "whispers", r.Cells, "#67F067", numberLabel(r.Difference)
	case variant.RegionSum:
		key, cells, color = "regionsumline", r.Cells, "#2ECBFF"
	case variant.Arrow:
		if !slices.IsSortedFunc(r.Bulb, compareCells) {
			return false
		}
		from := r.Bulb[0]
		for _, cell := range r.Bulb {
			if cell.Adjacent(r.Shaft[0]) {
				from = cell
			}
		}
		key, cells, item.Cells = "arrow", append([]variant.Cell{from}, r.Shaft...), cellNames(r.Bulb...)
	default:
		return false
	}
	item.Lines = [][]string{cellNames(cells...)}
	appendMember(w, key, item)
	// f-puzzles knows these rules only through a script, and shows the drawing without it.
	if color != "" {
		appendMember(w, "line", fpuzzlesItem{Lines: item.Lines, Color: color, Width: 0.25, IsCopy: true})
	}
	return true
}

func (w fpuzzlesWriter) writeClue(rule variant.Rule) bool {
	switch r := rule.(type) {
	case variant.Cage:
		item := fpuzzlesItem{Cells: cellNames(r.Cells...)}
		if r.Sum != 0 {
			item.Value = numberLabel(r.Sum)
		}
		appendMember(w, "killercage", item)
	case variant.Odd:
		appendMember(w, "odd", fpuzzlesItem{Cell: cellNames(r.Cell)[0]})
	case variant.Even:
		appendMember(w, "even", fpuzzlesItem{Cell: cellNames(r.Cell)[0]})
	case variant.Dot:
		key := map[variant.Color]string{variant.White: "difference", variant.Black: "ratio"}[r.Color]
		appendMember(w, key, fpuzzlesItem{Cells: cellNames(r.A, r.B)})
	case variant.XV:
		letter := map[int]label{10: "X", 5: "V"}[r.Sum]
		appendMember(w, "xv", fpuzzlesItem{Cells: cellNames(r.A, r.B), Value: letter})
		return letter != ""
	case variant.Quad:
		appendMember(w, "quadruple", fpuzzlesItem{Cells: cellNames(quadCells(r.Corner)...), Values: widen(r.Digits)})
	case variant.Sandwich:
		beside := variant.Cell{Row: r.Index, Column: -1}
		if r.Vertical {
			beside = variant.Cell{Row: -1, Column: r.Index}
		}
		appendMember(w, "sandwichsum", fpuzzlesItem{Cell: cellNames(beside)[0], Value: numberLabel(r.Sum)})
	case variant.LittleKiller:
		beside := variant.Cell{Row: r.Start.Row - step(r.Up), Column: r.Start.Column - step(r.Left)}
		direction := string([]byte{"U D"[1+step(r.Up)], "L R"[1+step(r.Left)]})
		cells := cellNames(r.Cells(&w.puzzle.Layout)...)
		appendMember(w, "littlekillersum", fpuzzlesItem{Cell: cellNames(beside)[0], Cells: cells, Direction: direction, Value: numberLabel(r.Sum)})
		return !w.puzzle.Contains(beside)
	default:
		return false
	}
	return true
}

func (w fpuzzlesWriter) writeGlobal(rule variant.Rule) bool {
	switch r := rule.(type) {
	case variant.Diagonal:
		w.members[map[bool]string{false: "diagonal-", true: "diagonal+"}[r.Rising]] = true
	case variant.Windoku:
		for _, window := range r.Groups(&w.puzzle.Layout) {
			appendMember(w, "extraregion", fpuzzlesItem{Cells: cellNames(window...)})
		}
	case variant.AntiKing:
		w.members["antiking"] = true
	case variant.AntiKnight:
		w.members["antiknight"] = true
	case variant.NonConsecutive:
		w.members["nonconsecutive"] = true
		return !hasRule(w.puzzle, variant.Dot{}) // there, a dot lifts the rule
	case variant.StrictKropki:
		if r.Only != variant.Black {
			w.members["nonconsecutive"] = true
		}
		if r.Only != variant.White {
			appendMember(w, "negative", "ratio")
		}
	case variant.StrictXV:
		appendMember(w, "negative", "xv")
	default:
		return false
	}
	if negatives, ok := w.members["negative"].([]string); ok {
		w.members["negative"] = slices.Compact(slices.Sorted(slices.Values(negatives)))
	}
	return true
}
