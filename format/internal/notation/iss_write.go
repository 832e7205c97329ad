package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// ISS writes a valid puzzle as a constraint string of the Interactive Sudoku
// Solver, or says what such a string cannot express.
func ISS(p *variant.Puzzle) (string, error) {
	w := issWriter{puzzle: p}
	if err := w.writeLayout(); err != nil {
		return "", err
	}
	for _, rule := range p.Rules {
		if !w.writeRule(rule) {
			return "", fmt.Errorf("an ISS string cannot express the %v", rule)
		}
	}
	w.writeGivens()
	if w.text.Len() == 0 {
		w.write("Shape", "9x9")
	}
	return w.text.String(), nil
}

type issWriter struct {
	puzzle *variant.Puzzle
	text   strings.Builder
}

// write adds a constraint. An argument is a cell, a list of cells, or anything that prints.
func (w *issWriter) write(name string, arguments ...any) {
	w.text.WriteString("." + name)
	for _, argument := range arguments {
		switch argument := argument.(type) {
		case variant.Cell:
			w.text.WriteString("~" + issCell(argument))
		case []variant.Cell:
			for _, cell := range argument {
				w.text.WriteString("~" + issCell(cell))
			}
		default:
			fmt.Fprint(&w.text, "~", argument)
		}
	}
}

func issCell(cell variant.Cell) string {
	return "R" + issSymbol(cell.Row+1) + "C" + issSymbol(cell.Column+1)
}

func issSymbol(n int) string { return strconv.FormatInt(int64(n), issMaxSize+1) }

func (w *issWriter) writeLayout() error {
	p := w.puzzle
	if p.Size > issMaxSize || p.Area() != p.Size*p.Size {
		return errors.New("an ISS string holds a single grid of at most 16x16")
	}
	if p.Size != 9 {
		w.write("Shape", fmt.Sprintf("%dx%[1]d", p.Size))
	}
	if p.BoxHeight != 0 && p.BoxHeight == variant.Square(p.Size).BoxHeight {
		return nil
	}
	w.write("NoBoxes")
	if p.Region(variant.Cell{}) < 0 {
		return nil
	}
	labels := make([]int, p.Area())
	for index, cell := range p.Cells() {
		labels[index] = p.Region(cell)
	}
	_, regions := partition(&p.Layout, labels)
	w.write("Jigsaw", "")
	for _, region := range regions {
		w.text.WriteString(issSymbol(region))
	}
	return nil
}

// writeRule returns false if ISS has no way to state the rule.
func (w *issWriter) writeRule(rule variant.Rule) bool {
	switch r := rule.(type) {
	case variant.Odd, variant.Even: // written with the givens
	case variant.AntiKing:
		w.write("AntiKing")
	case variant.AntiKnight:
		w.write("AntiKnight")
	case variant.NonConsecutive:
		w.write("AntiConsecutive")
	case variant.Windoku:
		w.write("Windoku")
		return w.puzzle.BoxHeight == 0 || w.puzzle.BoxHeight == variant.Square(w.puzzle.Size).BoxHeight
	case variant.StrictKropki:
		w.write("StrictKropki")
		return r.Only == 0
	case variant.StrictXV:
		w.write("StrictXV")
	case variant.Diagonal:
		w.write("Diagonal", either(r.Rising, "1", "-1"))
	case variant.Cage:
		w.write("Cage", r.Sum, r.Cells)
	case variant.KenKen:
		w.write("Sum", r.Target, r.Cells)
		return r.Operation == variant.Add
	case variant.Thermo:
		w.write("Thermo", r.Cells)
	case variant.Arrow:
		if len(r.Bulb) > 1 {
			w.write("PillArrow", len(r.Bulb), r.Bulb, r.Shaft)
			return isPill(r.Bulb)
		}
		w.write("Arrow", r.Bulb, r.Shaft)
	case variant.Between:
		w.write("Between", r.Cells)
	case variant.Palindrome:
		w.write("Palindrome", r.Cells)
	case variant.Renban:
		w.write("Renban", r.Cells)
	case variant.Whisper:
		w.write("Whisper", r.Difference, r.Cells)
	case variant.RegionSum:
		w.write("RegionSumLine", r.Cells)
	case variant.Dot:
		w.write(either(r.Color == variant.White, "WhiteDot", "BlackDot"), r.A, r.B)
	case variant.XV:
		w.write(either(r.Sum == 10, "X", "V"), r.A, r.B)
	case variant.Quad:
		w.write("Quad", r.Corner)
		for _, digit := range r.Digits {
			fmt.Fprint(&w.text, "~", digit)
		}
	case variant.Sandwich:
		w.write("Sandwich", r.Sum, either(r.Vertical, "C", "R")+strconv.Itoa(r.Index+1))
	case variant.LittleKiller:
		w.writeLittleKiller(r)
	default:
		return false
	}
	return true
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// isPill reports whether each cell is just right of or below the one before, or both.
func isPill(cells []variant.Cell) bool {
	for i, cell := range cells[1:] {
		if down, right := cell.Row-cells[i].Row, cell.Column-cells[i].Column; down|right != 1 {
			return false
		}
	}
	return true
}

// writeLittleKiller names the diagonal by whichever end ISS names it by. A part
// of a diagonal, or a single corner, becomes a plain sum.
func (w *issWriter) writeLittleKiller(r variant.LittleKiller) {
	l := &w.puzzle.Layout
	cells := r.Cells(l)
	for range 2 {
		if named, ok := littleKillerAt(cells[0], l.Size); ok && slices.Equal(named.Cells(l), cells) {
			w.write("LittleKiller", r.Sum, cells[0])
			return
		}
		slices.Reverse(cells)
	}
	w.write("Sum", r.Sum, cells)
}

func (w *issWriter) writeGivens() {
	const odd variant.Digits = 0x5555
	p := w.puzzle.Clone()
	for _, rule := range p.Rules {
		switch r := rule.(type) {
		case variant.Odd:
			p.Restrict(r.Cell, odd)
		case variant.Even:
			p.Restrict(r.Cell, ^odd)
		}
	}
	var lists []any
	for _, cell := range p.Cells() {
		if given := p.Given(cell); given != 0 {
			lists = append(lists, fmt.Sprint(issCell(cell), "_", given))
		}
		if allowed := p.Allowed(cell); allowed == 0 {
			lists = append(lists, issCell(cell)+"_1", issCell(cell)+"_2")
		} else if allowed.Len() < p.Size {
			lists = append(lists, issCell(cell)+"_"+strings.ReplaceAll(allowed.String(), ", ", "_"))
		}
	}
	if lists != nil {
		w.write("", lists...)
	}
}
