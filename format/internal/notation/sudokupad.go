package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// A padPicture is all that SudokuPad shows.
type padPicture struct {
	Cells     [][]padCell `json:"cells"`
	Regions   []padGroup  `json:"regions,omitempty"`
	Cages     []padCage   `json:"cages,omitempty"`
	Underlays []padMark   `json:"underlays,omitempty"`
	Lines     []padMark   `json:"lines,omitempty"`
	Arrows    []padMark   `json:"arrows,omitempty"`
	Overlays  []padMark   `json:"overlays,omitempty"`
}

// A padGroup lists cells by row and column.
type padGroup [][2]int

// UnmarshalJSON also takes the empty objects that the shorthand makes of an empty list.
func (g *padGroup) UnmarshalJSON(text []byte) error {
	if isEmpty(text) {
		return nil
	}
	return json.Unmarshal(text, (*[][2]int)(g))
}

type padCell struct {
	Value       label           `json:"value,omitempty"`
	Centremarks json.RawMessage `json:"centremarks,omitempty"`
	PencilMarks json.RawMessage `json:"pencilMarks,omitempty"`
}

type padCage struct {
	Cells   padGroup `json:"cells,omitempty"`
	Value   label    `json:"value,omitempty"`
	Sum     measure  `json:"sum,omitempty"`
	Unique  *bool    `json:"unique,omitempty"`
	Hidden  bool     `json:"hidden,omitempty"`
	Type    string   `json:"type,omitempty"`
	Style   string   `json:"style,omitempty"`
	Outline label    `json:"outlineC,omitempty"`
	Border  label    `json:"borderColor,omitempty"`
}

// ParseSudokuPad reads SudokuPad's own JSON. That describes a picture: only
// givens, regions, cages and a few global rules have a meaning in it.
func ParseSudokuPad(text []byte) (*Reading, error) {
	in := newImporter(text)
	var pad padPicture
	in.take("cells", &pad.Cells)
	in.take("regions", &pad.Regions)
	in.take("cages", &pad.Cages)
	in.take("underlays", &pad.Underlays)
	in.take("lines", &pad.Lines)
	in.take("arrows", &pad.Arrows)
	in.take("overlays", &pad.Overlays)
	if in.err == nil && len(pad.Cells) == 0 {
		in.fail(errors.New("the grid has no cells"))
	}
	if in.err != nil || !in.setSize(len(pad.Cells), len(pad.Cells[0]), func(row int) int { return len(pad.Cells[row]) }) {
		return nil, in.err
	}
	in.takeNotes("title", "author", "rules", "solution", "norowcol")
	in.takeMetadata("metadata")
	in.takeMetadata("metaData")
	if own := in.unseal(&pad); own != nil {
		return own, nil
	}
	pad.Cages = slices.DeleteFunc(pad.Cages, func(cage padCage) bool { return in.readCageNote(cage.Value) || len(cage.Cells) == 0 })
	in.cutMargin(&pad)
	in.takeDigitsFromSolution()
	in.readPadCells(pad.Cells)
	in.readPadRegions(pad.Regions)
	in.drawPadMarks(&pad)
	for _, cage := range pad.Cages {
		in.readPadCage(cage)
	}
	in.readPadGlobals(len(pad.Overlays) > 0)
	in.guessing = true
	return in.finish("id cellSize settings videos duration source foglight fogofwar triggereffect")
}

// cutMargin finds the grid in a board that is padded for outside clues: the block that its
// regions fill, or else its solution. No cell outside that block may be one to fill in.
func (in *importer) cutMargin(pad *padPicture) {
	var inside, solved []variant.Cell
	for index, cell := range in.Cells() {
		if len(in.solution) == in.Area() && !strings.Contains(".?0 ", string(in.solution[index])) {
			solved = append(solved, cell)
		}
	}
	for _, region := range pad.Regions {
		if len(region) == len(pad.Regions[len(pad.Regions)/2]) {
			inside = append(inside, in.padCells(region)...)
		}
	}
	if inside = inReadingOrder(withoutRepeats(inside)); len(inside) == 0 {
		inside = solved
	}
	if len(inside) < variant.MinSize*variant.MinSize || len(inside) == in.Area() {
		return
	}
	first, last := inside[0], inside[len(inside)-1]
	side := last.Row - first.Row + 1
	isBlock := in.InGrid(first) && in.InGrid(last) && last.Column-first.Column+1 == side && slices.Equal(inside, block(first, last))
	if !isBlock || len(pad.Regions) > 0 && len(pad.Regions[len(pad.Regions)/2]) != side ||
		slices.ContainsFunc(solved, func(cell variant.Cell) bool { return !slices.Contains(inside, cell) }) {
		return
	}
	var solution []label
	if len(in.solution) == in.Area() {
		for _, cell := range inside {
			solution = append(solution, in.solution[in.Index(cell)])
		}
		in.solution = solution
	}
	in.origin, in.Layout = first, variant.Layout{Height: side, Width: side, Digits: variant.Range{Low: 1, High: side}, Free: in.Free}
	in.BoxHeight, in.BoxWidth = in.UsualBox(side)
	in.draw("the margin")
}

// takeDigitsFromSolution is for a puzzle whose digits start at 0 or outnumber its side.
func (in *importer) takeDigitsFromSolution() {
	if len(in.solution) != in.Area() {
		return
	}
	var values []int
	for _, text := range in.solution {
		value, err := text.number()
		if err != nil {
			return
		}
		values = append(values, value)
	}
	shown := variant.Range{Low: min(slices.Min(values), 1), High: slices.Max(values)}
	// A 0 beside all the usual digits marks a cell that stays empty.
	if shown != in.Digits && shown.Len() >= in.Digits.Len() && (shown.Low == 1 || shown.High != in.Digits.High) {
		in.Digits = shown
		in.draw("the digits of its solution")
	}
}

func (in *importer) readPadCells(grid [][]padCell) {
	for row := range grid {
		for column, from := range grid[row] {
			switch cell := in.padCells([][2]int{{row, column}})[0]; {
			case from.Value != "" && in.InGrid(cell):
				in.Give(cell, in.digit(cell, from.Value))
			case from.Value != "":
				in.keep(variant.Drawing{Kind: variant.DrawnBox, Points: []variant.Point{cell.Middle()}, Text: string(from.Value), TextSize: 0.6})
			case !isEmpty(from.Centremarks) || !isEmpty(from.PencilMarks):
				in.draw("the setter's pencil marks")
				marks := strings.NewReplacer("[", "", "]", "", `"`, "", ",", "", "null", "").Replace(string(from.Centremarks) + string(from.PencilMarks))
				in.keep(variant.Drawing{Kind: variant.DrawnBox, Points: []variant.Point{cell.Middle()}, Text: marks, TextSize: 0.25})
			}
		}
	}
}

// padCells returns cells that may lie in the margin.
func (in *importer) padCells(places [][2]int) (cells []variant.Cell) {
	for _, place := range places {
		cells = append(cells, variant.Cell{Row: place[0] - in.origin.Row, Column: place[1] - in.origin.Column})
	}
	return cells
}

func (in *importer) holdsAll(cells []variant.Cell) bool {
	return !slices.ContainsFunc(cells, func(cell variant.Cell) bool { return !in.InGrid(cell) })
}

// readPadRegions takes the full regions as the grid's, as far as they do not
// overlap. Each of the others is a group of its own.
func (in *importer) readPadRegions(regions []padGroup) {
	labels := slices.Repeat([]int{-1}, in.Area())
	var others []variant.Rule
	for number, region := range regions {
		switch cells := withoutRepeats(in.padCells(region)); {
		case !in.holdsAll(cells):
			in.draw("a region outside the grid")
		case len(cells) > in.Digits.Len():
			in.draw("a region with more cells than there are digits")
		case len(cells) >= max(in.Height, in.Width) && !slices.ContainsFunc(cells, func(cell variant.Cell) bool { return labels[in.Index(cell)] >= 0 }):
			for _, cell := range cells {
				labels[in.Index(cell)] = number
			}
		case len(cells) > 0:
			others = append(others, variant.ExtraRegion{Cells: cells})
		}
	}
	in.setRegions(labels)
	in.add(others...)
}

// readPadCage is sure only of what a cage states in "unique" and "sum". Its
// "value" is a label, though in a killer that is the sum.
func (in *importer) readPadCage(cage padCage) {
	cells := withoutRepeats(in.padCells(cage.Cells))
	drawing := cageDrawing(cells, cage.Value, tintOf(cmp.Or(cage.Outline, cage.Border, "black")))
	if cage.Sum != 0 && cage.Value == "" {
		drawing.Text = strconv.Itoa(int(cage.Sum))
	}
	switch unique := cage.Unique != nil && *cage.Unique && in.holdsAll(cells); {
	case cage.Type == "rowcol" && !in.Free, cage.Type == "disjoint" && strings.Contains(string(in.members["global"]), "disjoint"):
	case cage.Type == "rowcol" && in.holdsAll(cells), unique && cage.Style == "extraregion":
		in.add(variant.ExtraRegion{Cells: cells})
	case unique && (cage.Sum > 0 || cage.Value == "" || cage.Value == "0"):
		in.add(variant.Cage{Cells: cells, Sum: int(cage.Sum)})
	case unique:
		in.add(variant.Cage{Cells: cells})
		in.drawClue(cage.Value)
		drawing.Stroke = 0
		in.keep(drawing)
	case !cage.Hidden:
		in.keep(drawing)
	}
}

// readPadGlobals reads the rules on the whole grid.
func (in *importer) readPadGlobals(hasOverlays bool) {
	var names, negatives []string
	in.take("global", &names)
	for _, name := range names {
		rules, unknown := variant.BoardRules(name)
		switch negative, isNegative := strings.CutPrefix(name, "anti"); {
		case name == "nonconsecutive":
			negatives = append(negatives, "difference")
		case unknown == nil:
			in.add(rules...)
		case isNegative:
			negatives = append(negatives, negative)
		default:
			in.fail(variant.UnknownRule(name))
		}
	}
	// A dot or a letter lifts these, so they cannot be read unless the drawings are.
	if rules := in.negatives(negatives, hasOverlays); hasOverlays {
		in.lifted = rules
	} else {
		in.add(rules...)
	}
}
