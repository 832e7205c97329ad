package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// A label is a value that some programs write as a string and others as a number.
type label string

func (l *label) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		return json.Unmarshal(text, (*string)(l))
	}
	if string(text) != "null" {
		*l = label(text)
	}
	return nil
}

func (l label) number() (int, error) { return number(strings.TrimSpace(string(l))) }

// An importer builds a puzzle from the members of another program's JSON.
type importer struct {
	*variant.Puzzle
	members map[string]json.RawMessage
	// unread is what may hold rules that cannot be read.
	unread informal
	err    error
}

func newImporter(text []byte) *importer {
	in := &importer{Puzzle: &variant.Puzzle{}}
	in.err = plainJSONError(json.Unmarshal(text, &in.members))
	return in
}

// fail keeps the first error.
func (in *importer) fail(err error) { in.err = cmp.Or(in.err, err) }

// take decodes a member, if there is one, and crosses it off.
func (in *importer) take(key string, into any) {
	if text, ok := in.members[key]; ok {
		delete(in.members, key)
		if err := json.Unmarshal(text, into); err != nil {
			in.fail(fmt.Errorf("in %.40q: %w", key, plainJSONError(err)))
		}
	}
}

// takeFlag adds a rule if a member is true.
func (in *importer) takeFlag(key string, rule variant.Rule) {
	set := false
	if in.take(key, &set); set {
		in.add(rule)
	}
}

func (in *importer) add(rule variant.Rule) { in.Rules = append(in.Rules, rule) }

// finish refuses the members that are left, but for the harmless ones.
func (in *importer) finish(ignoreDrawings bool, harmless string) (*variant.Puzzle, error) {
	for _, key := range sortedKeys(in.members) {
		empty := slices.Contains([]string{"", "false", "null"}, strings.Trim(string(in.members[key]), "[]{}\" \t\r\n"))
		if !empty && !slices.Contains(strings.Fields(harmless), key) {
			in.fail(unknownRule(key))
		}
	}
	if dropRepeats(in.Puzzle); in.err == nil {
		in.err = in.Validate()
	}
	if in.err == nil && !ignoreDrawings {
		in.err = in.unread.refuse(in.Puzzle)
	}
	if in.err != nil {
		return nil, in.err
	}
	return in.Puzzle, nil
}

// setSize starts a square grid, and reports whether it is one.
func (in *importer) setSize(rows int, widths func(row int) int) bool {
	in.Layout = variant.Square(rows)
	in.fail(in.Layout.Validate())
	for row := range rows {
		if widths(row) != rows {
			in.fail(fmt.Errorf("row %d has %d cells where %d are needed", row+1, widths(row), rows))
		}
	}
	return in.err == nil
}

func (in *importer) give(cell variant.Cell, value label) {
	digit, err := value.number()
	if err != nil || digit < 1 || digit > in.Size {
		in.fail(fmt.Errorf("%.20q at %v is out of range for a %dx%[3]d grid (1 to %[3]d)", value, cell, in.Size))
		return
	}
	in.Give(cell, uint8(digit))
}

// setRegions takes a region for each cell, or -1 for none.
func (in *importer) setRegions(regions []int) {
	boxes := make([]int, len(regions))
	for index, cell := range in.Cells() {
		boxes[index] = in.Region(cell)
	}
	_, numbered := partition(&in.Layout, regions)
	switch {
	case slices.Equal(numbered, boxes) && slices.Min(regions) >= 0:
	case slices.Max(regions) < 0 || isRows(regions, in.Size):
		in.BoxHeight, in.BoxWidth = 0, 0
	case slices.Min(regions) < 0:
		in.fail(errors.New("only some of the cells lie in regions"))
	default:
		in.BoxHeight, in.BoxWidth, in.Regions = 0, 0, numbered
	}
}

func isRows(regions []int, size int) bool {
	for index, region := range regions {
		if region != index/size {
			return false
		}
	}
	return true
}

// hasRule reports whether the puzzle has a rule of the same type.
func hasRule(p *variant.Puzzle, like variant.Rule) bool {
	return slices.ContainsFunc(p.Rules, func(rule variant.Rule) bool { return reflect.TypeOf(rule) == reflect.TypeOf(like) })
}

// readMetadata reads the notes that SudokuPad keeps beside a puzzle.
func (in *importer) readMetadata(notes map[string]any) {
	for _, key := range sortedKeys(notes) {
		switch value := notes[key]; {
		case value == false || value == nil:
		case key == "rules":
			in.unread.prose += "\n" + fmt.Sprint(value)
		case key == "antiknight" && !hasRule(in.Puzzle, variant.AntiKnight{}):
			in.add(variant.AntiKnight{})
		case key == "antiking" && !hasRule(in.Puzzle, variant.AntiKing{}):
			in.add(variant.AntiKing{})
		case key == "norowcol":
			in.fail(unknownRule(key))
		case key == "bgimage":
			in.unread.draw("a background image")
		}
	}
}
