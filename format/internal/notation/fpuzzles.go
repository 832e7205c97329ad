package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// An fpuzzlesCell is a cell of the grid in f-puzzles JSON.
type fpuzzlesCell struct {
	Value      json.RawMessage `json:"value,omitempty"`
	Given      bool            `json:"given,omitempty"`
	Candidates []int           `json:"givenPencilMarks,omitempty"`
	Marks      []int           `json:"centerPencilMarks,omitempty"`
	Region     json.RawMessage `json:"region,omitempty"` // absent for the usual box, and null for none
	Color      label           `json:"c,omitempty"`
	Colors     []label         `json:"cArray,omitempty"`
}

// An fpuzzlesItem is one constraint or drawing. Each kind uses a few of the fields.
type fpuzzlesItem struct {
	Cell      string     `json:"cell,omitempty"`
	Cells     []string   `json:"cells,omitempty"`
	Lines     [][]string `json:"lines,omitempty"`
	Direction string     `json:"direction,omitempty"`
	Value     label      `json:"value,omitempty"`
	Values    numerals   `json:"values,omitempty"`
	Clones    []string   `json:"cloneCells,omitempty"`
}

// ParseFPuzzles reads the JSON of f-puzzles.
func ParseFPuzzles(text []byte) (*Reading, error) {
	in := newImporter(text)
	var grid [][]fpuzzlesCell
	size := 0
	in.take("grid", &grid)
	if in.take("size", &size); size > variant.MaxSize {
		return nil, new(variant.Square(size)).Validate()
	}
	if !in.setSize(len(grid), len(grid), func(row int) int { return len(grid[row]) }) {
		return nil, in.err
	}
	if size != 0 && size != len(grid) {
		return nil, fmt.Errorf("the size is %d, but the grid has %d rows", size, len(grid))
	}
	in.readFPuzzlesGrid(grid)
	for old, key := range map[string]string{"germanwhispers": "whispers", "regionsum": "regionsumline"} {
		if in.members[key] == nil && in.members[old] != nil {
			in.members[key] = in.members[old]
			delete(in.members, old)
		}
	}
	drawn := map[string]bool{} // the lines and kinds of the rules, which scripts also add as drawings
	for _, kind := range variant.Kinds() {
		in.readFPuzzlesKind(kind, drawn)
	}
	in.readFPuzzlesGroups()
	in.readNegatives()
	in.takeNotes("title", "author", "ruleset", "solution")
	in.readFPuzzlesDrawings(drawn)
	in.takeMetadata("metadata")
	in.takeSolutionFromPlay()
	in.guessing = true
	return in.finish("disabledlogic truecandidatesoptions highlightConflicts fogofwar foglight triggereffect successMessage id")
}

func (in *importer) readFPuzzlesGrid(grid [][]fpuzzlesCell) {
	regions := make([]int, in.Area())
	for index, cell := range in.Cells() {
		from := grid[cell.Row][cell.Column]
		switch value := label(strings.Trim(string(from.Value), `"`)); {
		case value == "" || value == "null" || value == "0" && !from.Given:
			if len(from.Marks) > 0 {
				in.play(cell, 0, in.digits(from.Marks))
			}
		case from.Given:
			in.Give(cell, in.digit(cell, value))
		default:
			in.play(cell, in.digit(cell, value), 0)
		}
		// f-puzzles keeps the marks that a given hides.
		if len(from.Candidates) > 0 && in.Given(cell) == 0 {
			in.Restrict(cell, in.digits(from.Candidates))
		}
		if at := slices.IndexFunc(append(from.Colors, from.Color), func(c label) bool { return !isPaper(tintOf(c)) }); at >= 0 {
			in.shade(cell, tintOf(append(from.Colors, from.Color)[at])&^0xff|0xa0)
		}
		switch {
		case string(from.Region) == "null":
			regions[index] = -1
		case from.Region != nil:
			var err error
			regions[index], err = label(strings.Trim(string(from.Region), `"`)).number()
			in.fail(err)
		case in.BoxHeight == 0:
			regions[index] = cell.Row
		default:
			regions[index] = in.Region(cell)
		}
	}
	in.setRegions(regions)
}

// readFPuzzlesKind reads the member that holds a kind of rule, and any others that share its key.
func (in *importer) readFPuzzlesKind(kind variant.Kind, drawn map[string]bool) {
	key := kind.FPuzzles.Key
	if key == "" || in.members[key] == nil {
		return
	}
	if kind.Shape == variant.WholeBoard {
		set := false
		if in.take(key, &set); set {
			in.add(kind.Blank)
		}
		return
	}
	var items []fpuzzlesItem
	in.take(key, &items)
	for _, item := range items {
		if err := in.readFPuzzlesItem(key, item); err != nil {
			in.fail(fmt.Errorf("in %q: %w", key, err))
		}
		drawn[key] = true
		for _, line := range item.Lines {
			drawn[strings.Join(line, "")] = true
		}
	}
}

// fpuzzlesKind returns the kind of rule that a key and a value spell.
func fpuzzlesKind(key string, value label) (variant.Kind, bool) {
	var found variant.Kind
	for _, kind := range variant.Kinds() {
		switch spelt := kind.FPuzzles; {
		case spelt.Key != key:
		case strings.EqualFold(spelt.Value, string(value)), (value == "" || value == "0") && kind.Field(spelt.Value) == nil:
			return kind, true
		case spelt.Value == "" || kind.Field(spelt.Value) != nil:
			found = kind
		}
	}
	return found, found.Blank != nil
}

func (in *importer) readFPuzzlesItem(key string, item fpuzzlesItem) error {
	switch {
	case key == "xv" && item.Value == "": // an empty place, which f-puzzles does not draw
		return nil
	case key == "arrow" && len(item.Lines) == 0:
		in.draw("a circle without an arrow")
	}
	kind, known := fpuzzlesKind(key, item.Value)
	if !known {
		return variant.UnknownRule(key + " of " + string(item.Value))
	}
	d := kind.Blank.Describe(&in.Layout)
	if field, isNumber := d.Field(kind.FPuzzles.Value).(*int); isNumber {
		switch number, err := item.Value.number(); {
		case err == nil || item.Value == "" && d.Shape == variant.InCage:
			*field = number
		case item.Value == "" && key == "whispers":
			*field = (in.Digits.Len() + 1) / 2
		default:
			if in.drawClue(item.Value); d.Shape != variant.InCage {
				return nil
			}
		}
	}
	clues, err := in.fpuzzlesClues(d, item)
	for _, c := range clues {
		if !put(d, &in.Layout, c) {
			return errors.New("its cells or its value are not what the rule needs")
		}
		if d.Shape != variant.OnCorner || in.setDigits(d, item.Values) {
			in.add(d.Rule())
		}
	}
	return err
}

// fpuzzlesClues returns where an item has a rule: on its cells, or on each of its lines.
func (in *importer) fpuzzlesClues(d variant.Description, item fpuzzlesItem) (clues []clue, _ error) {
	if item.Cell != "" {
		item.Cells = []string{item.Cell}
	}
	cells, err := fpuzzlesCells(item.Cells)
	if err != nil {
		return nil, err
	}
	for _, names := range item.Lines {
		switch line, err := fpuzzlesCells(names); {
		case err != nil:
			return nil, err
		case len(line) < 2: // a click that drew nothing
		case d.Field("cells") == nil: // it starts inside its head
			clues = append(clues, clue{head: cells, cells: line[1:]})
		default:
			clues = append(clues, clue{cells: line})
		}
	}
	switch way := item.Direction; {
	case d.Shape == variant.OnLine:
		return clues, nil
	case d.Shape != variant.OnSlant:
	case len(cells) == 1 && !in.Contains(cells[0]) && slices.Contains([]string{"UL", "UR", "DL", "DR"}, way):
		cells = append(cells, diagonallyFrom(cells[0], way[0] == 'U', way[1] == 'L'))
	default:
		cells = nil
	}
	return []clue{{cells: cells}}, nil
}

// readFPuzzlesGroups reads the rules whose items are not rules of their own.
func (in *importer) readFPuzzlesGroups() {
	cellsOf := func(names ...string) []variant.Cell {
		cells, err := fpuzzlesCells(names)
		in.fail(err)
		return cells
	}
	for _, key := range []string{"maximum", "minimum", "clone"} {
		var items []fpuzzlesItem
		var marked []variant.Cell
		in.take(key, &items)
		for _, item := range items {
			if key == "clone" {
				in.add(variant.Clone{Groups: [][]variant.Cell{cellsOf(item.Cells...), cellsOf(item.Clones...)}})
			} else {
				marked = append(marked, cellsOf(item.Cell)...)
			}
		}
		if marked != nil {
			in.add(variant.Extreme{Cells: withoutRepeats(marked), Minimum: key == "minimum"})
		}
	}
}
