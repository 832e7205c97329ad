package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// An fpuzzlesCell is a cell of the grid in f-puzzles JSON.
type fpuzzlesCell struct {
	Value      json.RawMessage `json:"value,omitempty"`
	Given      bool            `json:"given,omitempty"`
	Candidates []int           `json:"givenPencilMarks,omitempty"`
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
	Values    []int      `json:"values,omitempty"`
	// These are for drawings.
	Color  string  `json:"outlineC,omitempty"`
	Width  float64 `json:"width,omitempty"`
	IsCopy bool    `json:"isNewConstraint,omitempty"`
}

// ParseFPuzzles reads the JSON of f-puzzles. Unless drawings are to be ignored,
// it refuses a puzzle that may have rules only in them or in its prose.
func ParseFPuzzles(text []byte, ignoreDrawings bool) (*variant.Puzzle, error) {
	in := newImporter(text)
	var grid [][]fpuzzlesCell
	size := 0
	in.take("grid", &grid)
	if in.take("size", &size); size > variant.MaxSize {
		return nil, (&variant.Layout{Size: size}).Validate()
	}
	if !in.setSize(len(grid), func(row int) int { return len(grid[row]) }) {
		return nil, in.err
	}
	if size != 0 && size != in.Size {
		return nil, fmt.Errorf("the size is %d, but the grid has %d rows", size, in.Size)
	}
	in.readFPuzzlesGrid(grid)
	in.takeFlag("diagonal-", variant.Diagonal{})
	in.takeFlag("diagonal+", variant.Diagonal{Rising: true})
	in.takeFlag("antiking", variant.AntiKing{})
	in.takeFlag("antiknight", variant.AntiKnight{})
	var drawn [][]string // the lines of rules, which scripts for f-puzzles also add as drawings
	for _, key := range fpuzzlesKeys() {
		var items []fpuzzlesItem
		in.take(key, &items)
		for _, item := range items {
			drawn = append(drawn, item.Lines...)
			if err := in.readFPuzzlesItem(key, item); err != nil {
				in.fail(fmt.Errorf("in %q: %w", key, err))
			}
		}
	}
	in.findWindoku()
	in.readNegatives()
	in.readFPuzzlesDrawings(drawn)
	return in.finish(ignoreDrawings, "title author solution disabledlogic truecandidatesoptions highlightConflicts "+
		"fogofwar foglight triggereffect successMessage id")
}

func fpuzzlesKeys() []string {
	return strings.Fields("extraregion killercage odd even thermometer arrow betweenline palindrome renban whispers " +
		"regionsumline difference ratio xv quadruple sandwichsum littlekillersum")
}

func (in *importer) readFPuzzlesGrid(grid [][]fpuzzlesCell) {
	regions := make([]int, in.Area())
	for index, cell := range in.Cells() {
		from := grid[cell.Row][cell.Column]
		if from.Given && from.Value != nil {
			in.give(cell, label(strings.Trim(string(from.Value), `"`)))
		}
		if len(from.Candidates) > 0 {
			digits, err := digitsUpTo(from.Candidates, 1, in.Size)
			in.fail(err)
			in.Restrict(cell, variant.DigitsOf(digits...))
		}
		if slices.ContainsFunc(append(from.Colors, from.Color), func(c label) bool { return c != "" && !strings.EqualFold(string(c), "#FFFFFF") }) {
			in.unread.draw("coloured cells")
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

func parseCells(names []string) (cells []variant.Cell, err error) {
	cells = make([]variant.Cell, len(names))
	for i, name := range names {
		if cells[i], err = variant.ParseCell(name); err != nil {
			return nil, err
		}
	}
	return cells, nil
}

func (in *importer) readFPuzzlesItem(key string, item fpuzzlesItem) error {
	if key == "sandwichsum" || key == "littlekillersum" {
		return in.readOutsideClue(key, item)
	}
	if item.Cell != "" {
		item.Cells = []string{item.Cell}
	}
	cells, err := parseCells(item.Cells)
	if err != nil {
		return err
	}
	value, err := item.Value.number()
	switch {
	case key == "xv":
		value = map[string]int{"X": 10, "V": 5}[strings.ToUpper(string(item.Value))]
	case item.Value != "" && err != nil:
		in.unread.draw(fmt.Sprintf("the clue %.20q", item.Value))
		return nil
	}
	if len(item.Lines) > 0 {
		return in.readLines(key, item.Lines, cells, value)
	}
	switch {
	case key == "killercage" && item.Value != "" && value == 0:
		return errors.New("a cage cannot add up to 0")
	case key == "killercage" || key == "extraregion":
		in.add(variant.Cage{Cells: cells, Sum: value})
	case key == "odd" && len(cells) == 1:
		in.add(variant.Odd{Cell: cells[0]})
	case key == "even" && len(cells) == 1:
		in.add(variant.Even{Cell: cells[0]})
	case key == "difference" && value != 0 && value != 1, key == "ratio" && value != 0 && value != 2:
		return unknownRule(key + " of " + strconv.Itoa(value))
	case key == "difference" && len(cells) == 2:
		in.add(variant.Dot{A: cells[0], B: cells[1], Color: variant.White})
	case key == "ratio" && len(cells) == 2:
		in.add(variant.Dot{A: cells[0], B: cells[1], Color: variant.Black})
	case key == "xv" && len(cells) == 2 && value != 0:
		in.add(variant.XV{A: cells[0], B: cells[1], Sum: value})
	case key == "xv" && item.Value == "": // an empty place, which f-puzzles does not draw
	case key == "quadruple":
		return in.readQuad(cells, item.Values)
	case key == "arrow":
		in.unread.draw("a circle without an arrow")
	default:
		return errors.New("its cells or its value are not what the rule needs")
	}
	return nil
}

func (in *importer) readLines(key string, lines [][]string, bulb []variant.Cell, value int) error {
	for _, line := range lines {
		cells, err := parseCells(line)
		if err != nil {
			return err
		}
		if len(cells) < 2 {
			continue // a click that drew nothing
		}
		switch key {
		case "thermometer":
			in.add(variant.Thermo{Cells: cells})
		case "arrow":
			// A pill is read from the left or the top, however it was drawn.
			in.add(variant.Arrow{Bulb: slices.SortedFunc(slices.Values(bulb), compareCells), Shaft: cells[1:]})
		case "betweenline":
			in.add(variant.Between{Cells: cells})
		case "palindrome":
			in.add(variant.Palindrome{Cells: cells})
		case "renban":
			in.add(variant.Renban{Cells: cells})
		case "whispers":
			in.add(variant.Whisper{Cells: cells, Difference: cmp.Or(value, (in.Size+1)/2)})
		case "regionsumline":
			in.add(variant.RegionSum{Cells: cells})
		default:
			return errors.New("the rule has no lines")
		}
	}
	return nil
}

func compareCells(a, b variant.Cell) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Column, b.Column))
}

func (in *importer) readQuad(cells []variant.Cell, values []int) error {
	slices.SortFunc(cells, compareCells)
	if len(cells) == 0 || !slices.Equal(cells, quadCells(cells[0])) {
		return errors.New("its cells are not a 2x2 square")
	}
	digits, err := digitsUpTo(values, 1, in.Size)
	if len(digits) > 0 {
		in.add(variant.Quad{Corner: cells[0], Digits: digits})
	}
	return err
}

func quadCells(corner variant.Cell) []variant.Cell {
	row, column := corner.Row, corner.Column
	return []variant.Cell{corner, {Row: row, Column: column + 1}, {Row: row + 1, Column: column}, {Row: row + 1, Column: column + 1}}
}

// readOutsideClue reads a clue that stands beside the grid, in row or column 0 or size+1.
func (in *importer) readOutsideClue(key string, item fpuzzlesItem) error {
	var row, column int
	if _, err := fmt.Sscanf(strings.ToUpper(item.Cell), "R%dC%d", &row, &column); err != nil {
		return fmt.Errorf("%.20q is not a cell", item.Cell)
	}
	sum, err := item.Value.number()
	besideRow, besideColumn := column == 0 || column == in.Size+1, row == 0 || row == in.Size+1
	switch {
	case err != nil:
		in.unread.draw(fmt.Sprintf("the clue %.20q", item.Value))
	case key == "sandwichsum" && besideRow != besideColumn:
		clue := variant.Sandwich{Vertical: besideColumn, Index: row - 1, Sum: sum}
		if clue.Vertical {
			clue.Index = column - 1
		}
		in.add(clue)
	case key == "littlekillersum" && (besideRow || besideColumn) && slices.Contains([]string{"UL", "UR", "DL", "DR"}, item.Direction):
		clue := variant.LittleKiller{Up: item.Direction[0] == 'U', Left: item.Direction[1] == 'L', Sum: sum}
		clue.Start = variant.Cell{Row: row - 1 + step(clue.Up), Column: column - 1 + step(clue.Left)}
		in.add(clue)
	default:
		return fmt.Errorf("the clue at %.20q is not beside the grid, or has no direction", item.Cell)
	}
	return nil
}

func step(backwards bool) int {
	if backwards {
		return -1
	}
	return 1
}

// findWindoku replaces the extra regions that are the windows with that rule.
func (in *importer) findWindoku() {
	if in.BoxHeight == 0 {
		return
	}
	windows := variant.Windoku{}.Groups(&in.Layout)
	rest := slices.Clone(in.Rules)
	for _, window := range windows {
		at := slices.IndexFunc(rest, func(rule variant.Rule) bool {
			cage, ok := rule.(variant.Cage)
			return ok && cage.Sum == 0 && slices.Equal(slices.SortedFunc(slices.Values(cage.Cells), compareCells), window)
		})
		if at < 0 {
			return
		}
		rest = slices.Delete(rest, at, at+1)
	}
	if len(windows) > 0 {
		in.Rules = slices.Insert(rest, 0, variant.Rule(variant.Windoku{}))
	}
}

// readNegatives reads the rules for cells with no dot, X or V between them.
func (in *importer) readNegatives() {
	var negatives []string
	var white, black bool
	in.take("negative", &negatives)
	in.take("nonconsecutive", &white)
	for _, name := range negatives {
		switch name {
		case "ratio":
			black = true
		case "difference":
			white = true
		case "xv":
			in.add(variant.StrictXV{})
		case "foglight":
		default:
			in.fail(unknownRule("negative " + name))
		}
	}
	switch {
	case white && black:
		in.add(variant.StrictKropki{})
	case black:
		in.add(variant.StrictKropki{Only: variant.Black})
	case white && hasRule(in.Puzzle, variant.Dot{}):
		in.add(variant.StrictKropki{Only: variant.White})
	case white:
		in.add(variant.NonConsecutive{})
	}
}

func (in *importer) readFPuzzlesDrawings(ruleLines [][]string) {
	isRule := map[string]bool{}
	for _, line := range ruleLines {
		isRule[strings.Join(line, "")] = true
	}
	for _, key := range []string{"line", "rectangle", "circle", "text", "cage"} {
		var items []struct {
			Lines [][]string
			Value label
		}
		in.take(key, &items)
		for _, item := range items {
			copied := len(item.Lines) > 0 && !slices.ContainsFunc(item.Lines, func(line []string) bool { return !isRule[strings.Join(line, "")] })
			if !copied && (key != "cage" || !in.unread.readNote(string(item.Value))) {
				in.unread.draw("a " + key)
			}
		}
	}
	var prose string
	var notes map[string]any
	in.take("ruleset", &prose)
	in.take("metadata", &notes)
	in.unread.prose += "\n" + prose
	in.readMetadata(notes)
}
