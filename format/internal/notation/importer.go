package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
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

// numerals are numbers, which some programs write as strings.
type numerals []int

func (n *numerals) UnmarshalJSON(text []byte) error {
	var labels []label
	err := json.Unmarshal(text, &labels)
	for _, label := range labels {
		value, fault := label.number()
		*n, err = append(*n, value), cmp.Or(err, fault)
	}
	return err
}

// An importer builds a reading from the members of another program's JSON.
type importer struct {
	*variant.Puzzle
	reading Reading
	members map[string]json.RawMessage
	// solution is the link's own, as it is written.
	solution []label
	// origin is where the grid starts on a board with a margin.
	origin variant.Cell
	// guessing says that drawings and words may stand for rules. The lifted
	// rules hold only if the marks that lift them are guessed too.
	guessing bool
	lifted   []variant.Rule
	sealed   string // see sealedNote
	err      error
}

func newImporter(text []byte) *importer {
	in := &importer{Puzzle: &variant.Puzzle{}}
	in.reading.Puzzle = in.Puzzle
	if json.Unmarshal(text, &in.members) != nil {
		in.fail(errors.New("the puzzle is not a JSON object"))
	}
	return in
}

// fail keeps the first error.
func (in *importer) fail(err error) { in.err = cmp.Or(in.err, err) }

// take decodes a member, if there is one, and crosses it off.
func (in *importer) take(key string, into any) {
	in.decode(key, in.members[key], into)
	delete(in.members, key)
}

func (in *importer) decode(key string, text json.RawMessage, into any) {
	if text == nil {
		return
	}
	err := json.Unmarshal(text, into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		in.fail(fmt.Errorf("in %.40q: %.40q cannot be a JSON %.40s", key, mismatch.Field, mismatch.Value))
	}
	in.fail(err)
}

func (in *importer) add(rules ...variant.Rule) { in.Rules = append(in.Rules, rules...) }

// draw notes a drawing that may stand for a rule.
func (in *importer) draw(what string) { in.reading.drawing = cmp.Or(in.reading.drawing, what) }

// drawClue notes a clue that suits no rule.
func (in *importer) drawClue(value label) { in.draw(fmt.Sprintf("the clue %.20q", value)) }

// keep adds a drawing to the puzzle, unless it is invisible. One that is malformed is only noted.
func (in *importer) keep(d variant.Drawing) {
	if d.Text = strings.TrimSpace(d.Text); d.Text == "" {
		d.TextSize, d.TextColor = 0, 0
	}
	if d.Stroke == 0 {
		d.Thickness = 0
	}
	if d.Angle = math.Mod(d.Angle, 360); d.Stroke == 0 && d.Fill == 0 && d.Text == "" {
		return
	}
	what := map[variant.DrawingKind]string{variant.DrawnArrow: "an arrow", variant.DrawnOval: "a circle", variant.DrawnBox: "a rectangle"}[d.Kind]
	if isBare(&d) && d.Text != "" {
		what = fmt.Sprintf("the text %.20q", d.Text)
	}
	if in.draw(cmp.Or(what, "a "+string(d.Kind))); d.Validate() == nil {
		in.Drawings = append(in.Drawings, d)
	}
}

func cageDrawing(cells []variant.Cell, text label, stroke variant.Tint) variant.Drawing {
	return variant.Drawing{Kind: variant.DrawnCage, Points: middles(cells), Text: string(text), Stroke: stroke}
}

// shade keeps the colour of a cell.
func (in *importer) shade(cell variant.Cell, tint variant.Tint) {
	in.draw("coloured cells")
	in.keep(variant.Drawing{Kind: variant.DrawnBox, Points: []variant.Point{cell.Middle()}, Width: 1, Height: 1, Fill: tint})
}

func middles(cells []variant.Cell) (points []variant.Point) {
	for _, cell := range cells {
		points = append(points, cell.Middle())
	}
	return points
}

// finish refuses the members that are left, but for the harmless ones.
func (in *importer) finish(harmless string) (*Reading, error) {
	for _, key := range sortedKeys(in.members) {
		if !isEmpty(in.members[key]) && !slices.Contains(strings.Fields(harmless), key) {
			in.fail(variant.UnknownRule(key))
		}
	}
	if in.err != nil {
		return nil, in.err
	}
	in.Rules = in.withWindoku(in.Rules)
	if err := in.Validate(); err != nil {
		return nil, err
	}
	in.DropRepeats()
	if in.setSolution(); in.guessing {
		if guess := guessRules(in.Puzzle, in.reading.Solution, in.lifted); guess != nil {
			guess.Rules, in.reading.guessed = in.withWindoku(guess.Rules), guess
		}
	}
	return &in.reading, nil
}

// isEmpty reports whether a JSON value says nothing.
func isEmpty(value json.RawMessage) bool {
	return slices.Contains([]string{"", "false", "null"}, strings.Trim(string(value), "[]{}\", \t\r\n"))
}

// setSize starts a grid, and reports whether it is one.
func (in *importer) setSize(rows, columns int, widths func(row int) int) bool {
	in.Layout = variant.Oblong(rows, columns)
	in.fail(in.Layout.Validate())
	for row := range rows {
		if widths(row) != columns {
			in.fail(fmt.Errorf("row %d has %d cells where %d are needed", row+1, widths(row), columns))
		}
	}
	return in.err == nil
}

func (in *importer) digit(cell variant.Cell, value label) uint8 {
	number, err := value.number()
	if err != nil || in.Digits.Digit(number) == 0 {
		in.fail(fmt.Errorf("%.20q at %v is out of range for a %dx%d grid (%v)", value, cell, in.Height, in.Width, in.Digits))
	}
	return in.Digits.Digit(number)
}

func (in *importer) digits(values []int) variant.Digits {
	set, err := in.Digits.Set(values...)
	in.fail(err)
	return set
}

// setDigits gives a rule its digits, and reports whether it has any.
func (in *importer) setDigits(d variant.Description, values []int) bool {
	set(d, "digits", valuesOf(values))
	return in.digits(values) != 0
}

// play notes a player's digit or pencil marks.
func (in *importer) play(cell variant.Cell, entry uint8, marks variant.Digits) {
	game := &in.reading.Position
	if game.Entries == nil {
		game.Entries = make(variant.Grid, in.Area())
	}
	if marks != 0 && game.Marks == nil {
		game.Marks = make([]variant.Digits, in.Area())
	}
	if game.Entries[in.Index(cell)] = entry; marks != 0 {
		game.Marks[in.Index(cell)] = marks
	}
}

// takeSolutionFromPlay is for setters who leave the solution in the grid, as if they had played it.
func (in *importer) takeSolutionFromPlay() {
	if filled := in.reading.Grid(); in.reading.Entries != nil && !slices.Contains(filled, 0) {
		in.reading.Solution = filled
	}
}

// setSolution reads a value for each cell. One that is no digit agrees with no solution.
func (in *importer) setSolution() {
	const noDigit = variant.MaxSize + 1
	values := in.solution
	if len(values) != in.Area() || !slices.ContainsFunc(values, func(value label) bool { return value != "0" }) {
		return
	}
	in.reading.Solution = make(variant.Grid, len(values))
	for index, value := range values {
		base := 10
		if len(value) == 1 {
			base = 36 // A is 10
		}
		if number, err := strconv.ParseUint(string(value), base, 8); err == nil {
			in.reading.Solution[index] = cmp.Or(in.Digits.Digit(int(number)), noDigit)
		}
	}
}

// setRegions takes a region for each cell, or -1 for none.
func (in *importer) setRegions(regions []int) {
	groups, numbered := partition(&in.Layout, regions)
	switch {
	case slices.Equal(numbered, regionsOf(&in.Layout)) && slices.Min(regions) >= 0:
	case isRows(regions, in.Width):
		in.BoxHeight, in.BoxWidth = 0, 0
	case slices.Min(regions) >= 0:
		in.BoxHeight, in.BoxWidth, in.Regions = 0, 0, numbered
	default: // the regions leave cells out, so they are no jigsaw
		in.BoxHeight, in.BoxWidth = 0, 0
		in.addGroups(groups, regions)
	}
}

// addGroups forbids repeats in each of the regions.
func (in *importer) addGroups(groups [][]variant.Cell, regions []int) {
	for _, cells := range groups {
		if regions[in.Index(cells[0])] >= 0 {
			in.add(variant.ExtraRegion{Cells: cells})
		}
	}
}

func isRows(regions []int, width int) bool {
	for index, region := range regions {
		if region != index/width {
			return false
		}
	}
	return true
}

// withWindoku replaces the extra regions that are the windows with that rule.
func (in *importer) withWindoku(rules []variant.Rule) []variant.Rule {
	windows := variant.Windoku{}.Groups(&in.Layout)
	if windows == nil {
		return rules
	}
	rest := slices.Clone(rules)
	for _, window := range windows {
		at := slices.IndexFunc(rest, func(rule variant.Rule) bool {
			region, ok := rule.(variant.ExtraRegion)
			return ok && slices.Equal(inReadingOrder(region.Cells), window)
		})
		if at < 0 {
			return rules
		}
		rest = slices.Delete(rest, at, at+1)
	}
	return slices.Insert(rest, 0, variant.Rule(variant.Windoku{}))
}

func hasRule[R variant.Rule](p *variant.Puzzle) bool {
	return slices.ContainsFunc(p.Rules, func(rule variant.Rule) bool { _, is := rule.(R); return is })
}

func sortedKeys[V any](members map[string]V) []string { return slices.Sorted(maps.Keys(members)) }
