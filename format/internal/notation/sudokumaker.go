package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/nonet-sudoku/nonet/variant"
)

// The types of Sudoku Maker's constraints that no [variant.Description] spells.
const (
	makerGivens         = 0
	makerRegions        = 1
	makerNonConsecutive = 15
	makerGlobalEntropy  = 16
	makerDifference     = 200
	makerRatio          = 201
	makerXV             = 202
	makerThermo         = 300
	makerClone          = 302
	makerRenban         = 400
	makerRegionSum      = 404
	makerEntropy        = 406
	makerArrow          = 408
	makerCustom         = 1000
	makerLine           = 2000
	makerCage           = 2001
	makerSymbol         = 2002
	makerRowsAndColumns = 2003
	makerFog            = 4000
	makerFogTriggers    = 4001
)

const maxMakerConstraints = 1000

// A makerConstraint uses a few of the fields, by its type. Its places are numbers.
type makerConstraint struct {
	Type                     int
	Name                     string
	Disabled, SolverIgnored  bool
	Cells, Regions, Negative []int
	Groups                   []uint64 `json:"-"` // sets of digits
	Clones, Lines            [][]int  `json:"-"`
	Thermometers             [][]int
	Cages, Clues             []makerClue
	BulbsWithArrows          []struct {
		BulbCells []int
		Arrows    [][]int
	}
	Areas         []struct{ X, Y, Width, Height int }
	MinDifference label
	Definition    struct{ Name string }

	Slow, SingleRegionTotals, OverrideNegativeDifferences bool
	OverrideNegativeRatios                                *bool
}

type makerClue struct {
	Cells, Digits                     []int
	Edge, Corner, OuterCell, Diagonal int
	Value                             label
}

type makerCell struct {
	Given      bool
	Value      label
	Candidates uint64
}

// ParseSudokuMaker reads the JSON of Sudoku Maker.
func ParseSudokuMaker(text []byte) (*Reading, error) {
	var file struct{ Puzzle json.RawMessage }
	_ = json.Unmarshal(text, &file) // the importer says if there is no object
	in := newImporter(file.Puzzle)
	var cells []makerCell
	var constraints []json.RawMessage
	in.take("cells", &cells)
	in.take("constraints", &constraints)
	in.take("name", &in.Title)
	in.take("author", &in.Author)
	in.take("comment", &in.Text)
	if in.readMakerLayout(len(cells)); in.err != nil {
		return nil, in.err
	}
	for index, cell := range in.Cells() {
		switch from := cells[index]; {
		case from.Value != "" && from.Given:
			in.Give(cell, in.digit(cell, from.Value))
		case from.Value != "":
			in.play(cell, in.digit(cell, from.Value), 0)
		case from.Candidates != 0:
			in.play(cell, 0, variant.Digits(from.Candidates>>in.Digits.Low)&in.Digits.All())
		}
	}
	if len(constraints) > maxMakerConstraints {
		return nil, fmt.Errorf("the constraints are %w of %d", variant.ErrLimit, maxMakerConstraints)
	}
	var active []makerConstraint
	for _, text := range constraints {
		if c := in.decodeMakerConstraint(text); c.Disabled {
			continue
		} else if active = append(active, c); makerLine <= c.Type && c.Type <= makerSymbol {
			in.drawMakerCosmetic(c, text)
		}
	}
	slices.SortStableFunc(active, func(a, b makerConstraint) int { return cmp.Compare(a.Type, b.Type) }) // regions first
	for _, c := range active {
		if in.err == nil {
			in.readMakerConstraint(c)
		}
	}
	in.readMakerNegatives(active)
	in.takeSolutionFromPlay()
	return in.finish("id creationTimestamp exportSettings messages")
}

func (in *importer) readMakerLayout(cells int) {
	size, kind := 9, "sudoku"
	in.take("size", &size)
	in.take("type", &kind)
	height, width := size, size
	in.take("width", &width)
	in.take("height", &height)
	in.Layout = variant.Layout{Height: height, Width: width, Digits: variant.Range{Low: 1, High: max(height, width)}, Free: kind != "sudoku"}
	if in.Free {
		in.Digits.High = 9
	}
	in.take("minDigit", &in.Digits.Low)
	in.take("maxDigit", &in.Digits.High)
	if in.fail(in.Layout.Validate()); cells != height*width {
		in.fail(fmt.Errorf("the puzzle has %d cells where %d are needed", cells, height*width))
	}
}

func (in *importer) decodeMakerConstraint(text json.RawMessage) (c makerConstraint) {
	var varying struct{ Groups, Lines json.RawMessage }
	in.decode("constraints", text, &c)
	in.decode("constraints", text, &varying)
	if c.Disabled || c.Type >= makerCustom {
		return c
	}
	if in.decode("lines", varying.Lines, &c.Lines); c.Type == makerClone {
		in.decode("groups", varying.Groups, &c.Clones)
	} else {
		in.decode("groups", varying.Groups, &c.Groups)
	}
	return c
}

func (in *importer) makerCells(places []int) (cells []variant.Cell) {
	for _, place := range places {
		if place < 0 || place >= in.Area() {
			in.fail(fmt.Errorf("cell %d is outside the grid", place))
			return nil
		}
		cells = append(cells, in.Cell(place))
	}
	return cells
}

// makerLines leaves out the clicks that drew nothing.
func (in *importer) makerLines(lists [][]int) (lines [][]variant.Cell) {
	for _, list := range lists {
		if cells := in.makerCells(list); len(cells) > 1 {
			lines = append(lines, cells)
		}
	}
	return lines
}

func (in *importer) makerEdge(edge int) []variant.Cell {
	row, k := edge/(2*in.Width), edge%(2*in.Width)
	if k < in.Width {
		return []variant.Cell{{Row: row, Column: k - 1}, {Row: row, Column: k}}
	}
	return []variant.Cell{{Row: row, Column: k - in.Width}, {Row: row + 1, Column: k - in.Width}}
}

func (in *importer) makerGroups(masks []uint64) (groups []variant.Values) {
	for _, mask := range masks {
		groups = append(groups, valuesOf(in.Digits.Values(variant.Digits(mask>>in.Digits.Low)&in.Digits.All())))
	}
	return groups
}

func (in *importer) readMakerConstraint(c makerConstraint) {
	lines := in.makerLines(slices.Concat(c.Lines, c.Thermometers, c.Clones))
	if c.SolverIgnored { // its setter may give it another meaning
		in.draw("a constraint that Sudoku Maker's solver is told to ignore")
	}
	switch c.Type {
	case makerGivens, makerNonConsecutive, makerLine, makerCage, makerSymbol, makerFog, makerFogTriggers:
	case makerCustom:
		in.draw(fmt.Sprintf("the custom constraint %.40q", cmp.Or(c.Name, c.Definition.Name)))
	case makerRegions:
		in.readMakerRegions(c.Regions)
	case makerRowsAndColumns:
		in.readMakerAreas(c)
	case makerGlobalEntropy:
		in.add(variant.GlobalGroups{Groups: in.makerGroups(c.Groups)})
	case makerDifference, makerRatio, makerXV:
		for _, from := range c.Clues {
			in.addClue(makerMark(c.Type, in.makerEdge(from.Edge), from.Value), from.Value)
		}
	case makerClone: // each group is a cell and its copies
		for _, group := range lines {
			in.add(variant.Clone{Groups: slices.Collect(slices.Chunk(group, 1))})
		}
	case makerRenban, makerRegionSum:
		for _, joined := range touching(lines) {
			switch cells := withoutRepeats(slices.Concat(joined...)); {
			case c.Type == makerRenban:
				in.add(variant.Renban{Cells: cells})
			case c.SingleRegionTotals:
				in.add(variant.RegionSum{Cells: cells, OneTotal: true})
			default:
				in.add(regionSum(&in.Layout, joined))
			}
		}
	case makerEntropy:
		in.placeMakerConstraint(variant.GroupLine{Groups: in.makerGroups(c.Groups)}, c, lines)
	case makerThermo:
		in.placeMakerConstraint(map[bool]variant.Described{false: variant.Thermo{}, true: variant.SlowThermo{}}[c.Slow], c, lines)
	case makerArrow:
		for _, from := range c.BulbsWithArrows {
			bulb := inReadingOrder(in.makerCells(from.BulbCells))
			for _, arrow := range from.Arrows {
				shaft := in.makerCells(arrow)
				if len(shaft) > 0 && slices.Contains(bulb, shaft[0]) {
					shaft = shaft[1:]
				}
				if len(shaft) > 0 {
					in.add(variant.Arrow{Bulb: bulb, Shaft: shaft})
				}
			}
			if len(from.Arrows) == 0 {
				in.draw("a circle without an arrow")
			}
		}
	default:
		if at := slices.IndexFunc(variant.Kinds(), func(kind variant.Kind) bool { return kind.SudokuMaker == c.Type }); at >= 0 {
			in.placeMakerConstraint(variant.Kinds()[at].Blank, c, lines)
		} else {
			in.fail(variant.UnknownRule("type " + strconv.Itoa(c.Type)))
		}
	}
}

// addClue adds a rule or, if its clue made none, notes that.
func (in *importer) addClue(rule variant.Rule, value label) {
	if rule == nil {
		in.drawClue(value)
		return
	}
	in.add(rule)
}

func makerMark(kind int, cells []variant.Cell, value label) variant.Rule {
	if kind == makerXV {
		sum, _ := value.number()
		return variant.XV{A: cells[0], B: cells[1], Sum: sum}
	}
	return dot(map[int]variant.Color{makerDifference: variant.White, makerRatio: variant.Black}[kind], cells, value)
}

// placeMakerConstraint adds a copy of the rule wherever the constraint has one of its shape.
func (in *importer) placeMakerConstraint(blank variant.Described, c makerConstraint, lines [][]variant.Cell) {
	add := func(value label, cells ...variant.Cell) {
		in.addClue(place(blank, &in.Layout, clue{cells: cells, text: string(value)}), value)
	}
	switch d := blank.Describe(&in.Layout); d.Shape {
	case variant.WholeBoard:
		in.add(blank)
	case variant.InCell:
		for _, cell := range in.makerCells(c.Cells) {
			add("", cell)
		}
	case variant.OnLine:
		if c.MinDifference == "0" {
			c.MinDifference = "" // the usual one
		}
		for _, line := range lines {
			add(c.MinDifference, line...)
		}
	case variant.InCage:
		for _, cage := range append(c.Cages, makerClue{Cells: c.Cells}) {
			if len(cage.Cells) > 0 && (cage.Value != "" || d.Field("clue") == nil) {
				add(cage.Value, in.makerCells(cage.Cells)...)
			}
		}
	case variant.OnCorner:
		for _, from := range c.Clues {
			if set(d, "corner", makerPlace(from.Corner, in.Width+1)); in.setDigits(d, from.Digits) {
				in.add(d.Rule())
			}
		}
	case variant.Beside, variant.OnSlant:
		for _, from := range c.Clues {
			cells := []variant.Cell{makerPlace(from.OuterCell, in.Width+2)}
			if d.Shape == variant.OnSlant {
				// A slope of -1 falls to the right; of its two ways, one leads into the grid.
				rises := from.Diagonal > 0
				up := !in.InGrid(diagonallyFrom(cells[0], false, rises))
				cells = append(cells, diagonallyFrom(cells[0], up, rises != up))
			}
			if from.Value != "" {
				add(from.Value, cells...)
			}
		}
	}
}

// makerPlace returns the cell with a number, on a board of some width that starts in the margin.
func makerPlace(number, width int) variant.Cell {
	return variant.Cell{Row: number/width - 1, Column: number%width - 1}
}

// readMakerRegions makes groups of a second set of regions, and of those that are no houses.
func (in *importer) readMakerRegions(regions []int) {
	if len(regions) != in.Area() {
		in.fail(fmt.Errorf("regions are given for %d cells, but the board has %d", len(regions), in.Area()))
		return
	}
	groups, _ := partition(&in.Layout, regions)
	if in.BoxHeight == 0 && in.Regions == nil && !slices.ContainsFunc(groups, func(cells []variant.Cell) bool { return len(cells) != len(groups[0]) }) &&
		(len(groups[0]) >= min(in.Height, in.Width) || in.Free) {
		in.BoxHeight, in.BoxWidth = in.UsualBox(len(groups[0]))
		in.setRegions(regions)
		return
	}
	in.addGroups(groups, regions)
}

// readMakerAreas makes houses of the rows and columns of the grid, or of parts of it.
func (in *importer) readMakerAreas(c makerConstraint) {
	if len(c.Areas) == 0 {
		in.Free = false
	}
	for _, area := range c.Areas {
		first, last := variant.Cell{Row: area.Y, Column: area.X}, variant.Cell{Row: area.Y + area.Height - 1, Column: area.X + area.Width - 1}
		switch {
		case !in.InGrid(first) || !in.InGrid(last) || len(in.Rules) > variant.MaxRules:
			in.fail(errors.New("an area of rows and columns is outside the grid, or one too many"))
		case area.Height == in.Height && area.Width == in.Width:
			in.Free = false
		default:
			for row := first.Row; row <= last.Row; row++ {
				in.add(variant.ExtraRegion{Cells: block(variant.Cell{Row: row, Column: first.Column}, variant.Cell{Row: row, Column: last.Column})})
			}
			for column := first.Column; column <= last.Column; column++ {
				in.add(variant.ExtraRegion{Cells: block(variant.Cell{Row: first.Row, Column: column}, variant.Cell{Row: last.Row, Column: column})})
			}
		}
	}
}
