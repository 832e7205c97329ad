package notation

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// ISS writes a valid puzzle as a constraint string of the Interactive Sudoku
// Solver, or says what such a string cannot express.
func ISS(p *variant.Puzzle) (string, error) {
	w := issWriter{puzzle: p.Clone(), clues: issClues{}}
	if err := w.writeBoard(); err != nil {
		return "", err
	}
	for _, rule := range p.Rules {
		if err := w.writeRule(rule); err != nil {
			return "", err
		}
	}
	w.writeGivens()
	if w.text.Len() == 0 {
		w.write("Shape", "9x9")
	}
	return w.text.String(), nil
}

type issWriter struct {
	puzzle *variant.Puzzle // a copy, to which odd and even cells are added as candidates
	text   strings.Builder
	clues  issClues
	inside string // the name of the composite being written

	last string   // the name of the last constraint
	head []string // its arguments before the cells, if more lines may join it
}

func (w *issWriter) write(name string, arguments ...string) {
	w.last, w.head = name, nil
	w.text.WriteString("." + name)
	for _, argument := range arguments {
		w.text.WriteByte('~')
		w.text.WriteString(argument)
	}
}

func (w *issWriter) cell(cell variant.Cell) string {
	for _, extra := range w.puzzle.Extras {
		if at := slices.Index(extra.Cells(), cell); at >= 0 {
			return issExtraName(extra, at)
		}
	}
	return "R" + issSymbol(cell.Row+1) + "C" + issSymbol(cell.Column+1)
}

// appendCells appends lists of cells, with a dash between them.
func (w *issWriter) appendCells(arguments []string, lists ...[]variant.Cell) []string {
	for i, list := range lists {
		if i > 0 {
			arguments = append(arguments, "-")
		}
		for _, cell := range list {
			arguments = append(arguments, w.cell(cell))
		}
	}
	return arguments
}

func issSymbol(n int) string { return strconv.FormatInt(int64(n), issMaxSize+1) }

func (w *issWriter) writeRule(rule variant.Rule) error {
	p := w.puzzle
	switch r := rule.(type) {
	case variant.Odd:
		return w.restrict(r.Cell, p.Digits.Odd())
	case variant.Even:
		return w.restrict(r.Cell, p.Digits.All()&^p.Digits.Odd())
	case variant.LittleKiller:
		rule = issLittleKiller(r, &p.Layout)
	}
	if isGeneral, err := w.writeGeneral(rule); isGeneral {
		return err
	}
	if w.writeRegionRule(rule) {
		return nil
	}
	d := p.Describe(rule)
	if d.ISS == "" {
		return fmt.Errorf("an ISS string cannot express the %v", rule)
	}
	if earlier, taken := w.clues.claim(d.Rule(), d, &p.Layout, 0); taken && !reflect.DeepEqual(earlier.rule, d.Rule()) {
		return fmt.Errorf("an ISS string cannot express the puzzle: the %v shares its place with another, and ISS would keep only the last", earlier.rule)
	}
	spelling, _, _ := strings.Cut(d.ISS, " | ")
	parts := strings.Split(spelling, "~")
	var arguments []string
	for i, part := range parts[1:] {
		start := len(arguments)
		arguments = w.appendArgument(arguments, d, part)
		if _, isList := d.Field(part).(*variant.Values); isList && i < len(parts)-2 {
			arguments = append(arguments[:start], strings.Join(arguments[start:], "_"))
		}
	}
	if backwards, hasEnds := d.Field("backwards").(*bool); hasEnds && *backwards {
		arguments = slices.Insert(arguments, 1, "")
	} else if hasEnds {
		arguments = append(arguments, "")
	}
	w.write(parts[0], arguments...)
	return nil
}

// restrict adds to the candidates, which inside a composite are a rule.
func (w *issWriter) restrict(cell variant.Cell, digits variant.Digits) error {
	switch {
	case w.inside == "":
		w.puzzle.Restrict(cell, digits)
		return nil
	case digits == 0:
		return w.writeRule(variant.Or{})
	}
	return w.writeRule(variant.Among{Cell: cell, Digits: valuesOf(w.puzzle.Digits.Values(digits))})
}

func (w *issWriter) appendArgument(arguments []string, d variant.Description, part string) []string {
	switch field := d.Field(part).(type) {
	case *int:
		return append(arguments, strconv.Itoa(*field))
	case *int64:
		return append(arguments, strconv.FormatInt(*field, 10))
	case *string:
		return append(arguments, *field)
	case *variant.Cell:
		return append(arguments, w.cell(*field))
	case *[]variant.Cell:
		return w.appendCells(arguments, *field)
	case *[][]variant.Cell:
		return w.appendCells(arguments, *field...)
	case *variant.Values:
		for _, value := range *field {
			arguments = append(arguments, strconv.Itoa(int(value)))
		}
		return arguments
	case *variant.Ordinal:
		if get[bool](d, "vertical") {
			return append(arguments, fmt.Sprint("C", *field+1))
		}
		return append(arguments, fmt.Sprint("R", *field+1))
	case encoding.TextMarshaler:
		word, _ := field.MarshalText() // the rule is valid
		return append(arguments, string(word))
	}
	if list, isLength := strings.CutPrefix(part, "#"); isLength {
		part = strconv.Itoa(len(get[[]variant.Cell](d, list)))
	}
	return append(arguments, part)
}

// issLittleKiller starts the diagonal at whichever end ISS names it by. A part of
// a diagonal, or a single corner, becomes a plain sum.
func issLittleKiller(r variant.LittleKiller, l *variant.Layout) variant.Rule {
	cells := r.Cells(l)
	if r.Up { // on an oblong both ends may fit, and then ISS knows only the upper
		slices.Reverse(cells)
	}
	for range 2 {
		named := variant.LittleKiller{Start: cells[0], Sum: r.Sum}.Describe(l)
		if len(cells) > 1 && issSlant(named, l) && slices.Equal(slantOf(named, l), cells) {
			return named.Rule()
		}
		slices.Reverse(cells)
	}
	return variant.KenKen{Cells: cells, Operation: variant.Add, Target: int64(r.Sum)}
}

func (w *issWriter) writeGivens() {
	p := w.puzzle
	var lists []byte
	list := func(cell variant.Cell, digits variant.Digits) {
		lists = append(append(lists, '~'), w.cell(cell)...)
		for digit := range digits.All() {
			lists = strconv.AppendInt(append(lists, '_'), int64(p.Digits.Value(digit)), 10)
		}
	}
	for _, cell := range p.Cells() {
		if given := p.Given(cell); given != 0 {
			list(cell, variant.DigitsOf(given))
		}
		if allowed := p.Allowed(cell); allowed == 0 {
			list(cell, variant.DigitsOf(1))
			list(cell, variant.DigitsOf(2))
		} else if allowed != p.Digits.All() {
			list(cell, allowed)
		}
	}
	if lists != nil {
		w.write("", string(lists[1:]))
	}
}
