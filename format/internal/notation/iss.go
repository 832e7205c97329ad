package notation

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// ParseISS reads a constraint string of the Interactive Sudoku Solver, such as
// ".AntiKnight.Cage~10~R1C1~R1C2.~R5C5_3". A constraint that Nonet does not know
// is an error.
func ParseISS(text string) (*variant.Puzzle, error) {
	text, ok := strings.CutPrefix(Compact(text), ".")
	if !ok {
		return nil, errors.New("an ISS string starts with a full stop")
	}
	r := issReader{puzzle: &variant.Puzzle{Layout: variant.Square(9)}, spellings: map[string][]issSpelling{}, clues: issClues{}, machines: map[string]*variant.Machine{}}
	// The board may be stated anywhere, but everything else depends on it.
	for stage := range issRuleStage + 1 {
		for constraint := range strings.SplitSeq(text, ".") {
			name, arguments, hasArguments := strings.Cut(constraint, "~")
			if !r.admit(name) {
				return nil, fmt.Errorf("ISS constraint %.40q: %w", "."+constraint, r.err)
			}
			if issStage(name) != stage {
				continue
			}
			if r.arguments = r.room[:0]; hasArguments {
				r.room = slices.AppendSeq(r.room[:0], strings.SplitSeq(arguments, "~"))
				r.arguments = r.room
			}
			if !r.read(name) {
				return nil, fmt.Errorf("the ISS constraint %.40q is not supported", name)
			}
			if r.end(); r.err != nil {
				return nil, fmt.Errorf("ISS constraint %.40q: %w", "."+constraint, r.err)
			}
			if r.endBranch(); len(r.puzzle.Rules) > variant.MaxRules {
				return nil, fmt.Errorf("the puzzle is %w of %d rules", variant.ErrLimit, variant.MaxRules)
			}
		}
		if stage == issRuleStage-1 {
			r.finishLayout(text)
		}
	}
	if err := issRegionNumbers(r.puzzle); err != nil {
		return nil, err
	}
	if len(r.open) > 0 {
		return nil, fmt.Errorf("the ISS constraint %q has no \".End\"", r.open[len(r.open)-1].name)
	}
	return validated(r.puzzle)
}

// An issReader takes arguments off the front of one constraint at a time, and
// keeps the first error.
type issReader struct {
	puzzle          *variant.Puzzle
	arguments, room []string
	err             error

	board     issBoard
	spellings map[string][]issSpelling // of the names met so far
	clues     issClues
	machines  map[string]*variant.Machine // by their text
	open      []issComposite
}

// read adds a constraint to the puzzle. It returns false if the name is unknown.
func (r *issReader) read(name string) bool {
	switch {
	case issStage(name) < issRuleStage:
		r.readBoard(name)
	case name == "" || name == "Given":
		r.readGivens()
	case r.readGeneral(name):
	default:
		return r.readRegionRule(name) || r.readRule(name)
	}
	return true
}

// An issSpelling is one way to write a kind of rule: see [variant.Description].
type issSpelling struct {
	blank variant.Described
	parts []string // after the name
}

func issSpellings(name string) (spellings []issSpelling) {
	kinds := variant.Kinds()
	for i := range kinds {
		if !strings.Contains(kinds[i].ISS, name) {
			continue
		}
		for spelling := range strings.SplitSeq(kinds[i].ISS, " | ") {
			if parts := strings.Split(spelling, "~"); parts[0] == name {
				spellings = append(spellings, issSpelling{kinds[i].Blank, parts[1:]})
			}
		}
	}
	return spellings
}

// readRule takes the first spelling that the arguments fit.
func (r *issReader) readRule(name string) (known bool) {
	if r.spellings[name] == nil {
		r.spellings[name] = issSpellings(name)
	}
	var first error
	arguments, rules := r.arguments, r.puzzle.Rules
	for _, spelling := range r.spellings[name] {
		r.arguments, r.puzzle.Rules, r.err = arguments, rules, nil
		r.readSpelling(spelling.blank.Describe(&r.puzzle.Layout), spelling.parts)
		if r.end(); r.err == nil {
			return true
		}
		first = cmp.Or(first, r.err)
	}
	r.err = first
	return first != nil
}

func (r *issReader) readSpelling(d variant.Description, parts []string) {
	if d.Shape == variant.OnEdge && parts[0] == "a" {
		r.readEdges(d)
		return
	}
	if d.Field("backwards") != nil {
		r.readBothEnds(d, parts)
		return
	}
	r.readArguments(d, parts)
	if d.Shape == variant.OnSlant && !issSlant(d, &r.puzzle.Layout) {
		r.fail("no diagonal starts at %v", d.Cells()[0])
	}
	r.add(d)
}

// readBothEnds reads a line, and a clue for each of its ends. Either may be empty.
func (r *issReader) readBothEnds(d variant.Description, parts []string) {
	r.readLine(d)
	for _, backwards := range []bool{false, true} {
		if len(r.arguments) > 0 && r.arguments[0] == "" {
			r.next()
		} else if len(r.arguments) > 0 {
			set(d, "backwards", backwards)
			r.readArguments(d, parts[1:])
			r.add(d)
		}
	}
}

func (r *issReader) readArguments(d variant.Description, parts []string) {
	length := 1 // of a list of cells that another follows
	for i, part := range parts {
		isLast := i == len(parts)-1 || !slices.ContainsFunc(parts[i+1:], func(later string) bool { return d.Field(later) != nil })
		rest := len(r.arguments) - len(parts[i+1:])
		switch field := d.Field(part).(type) {
		case *int:
			*field = r.number()
		case *int64:
			*field = int64(r.number())
		case *string:
			*field = r.next()
		case *variant.Cell:
			*field = r.cell(r.next())
		case *[]variant.Cell:
			if isLast {
				*field = r.cells(rest)
			} else { // a pill is read from the left or the top
				*field = inReadingOrder(r.cells(length))
			}
		case *[][]variant.Cell:
			*field = r.segments()
		case *variant.Values:
			*field = r.values(isLast)
		case *variant.Ordinal:
			r.readLine(d)
		case encoding.TextUnmarshaler:
			r.err = cmp.Or(r.err, field.UnmarshalText([]byte(r.next())))
		default:
			if part[0] == '#' {
				length = r.number()
			} else if text := r.next(); text != part {
				r.fail("unexpected %.20q", text)
			}
		}
	}
}

// segments reads lists of cells with a dash between them.
func (r *issReader) segments() (segments [][]variant.Cell) {
	for r.err == nil {
		length := slices.Index(r.arguments, "-")
		if length < 0 {
			return append(segments, r.cells(len(r.arguments)))
		}
		segments = append(segments, r.cells(length))
		r.next()
	}
	return nil
}

// values reads all the arguments that are left, or else one with underscores between its values.
func (r *issReader) values(allLeft bool) (values variant.Values) {
	list := r.arguments
	if allLeft {
		r.arguments = nil
	} else {
		list = strings.Split(r.next(), "_")
	}
	for _, text := range list {
		values = append(values, uint8(r.puzzle.Digits.Value(r.digit(text))))
	}
	return values
}

func (r *issReader) add(d variant.Description) {
	if r.err != nil {
		return
	}
	p, rule := r.puzzle, d.Rule()
	if cage, isCage := rule.(variant.Cage); isCage {
		p.Rules = appendISSCage(p.Rules, cage)
	} else if earlier, taken := r.clues.claim(rule, d, &p.Layout, len(p.Rules)); taken {
		p.Rules[earlier.index] = rule
	} else {
		p.Rules = append(p.Rules, rule)
	}
}

// appendISSCage adds a cage as ISS means it: a cell that is listed twice counts
// twice towards the sum, but need not differ from itself.
func appendISSCage(rules []variant.Rule, cage variant.Cage) []variant.Rule {
	cells := append(make([]variant.Cell, 0, issMaxSize), cage.Cells...)
	slices.SortFunc(cells, variant.Cell.Compare)
	if cells = slices.Compact(cells); len(cells) == len(cage.Cells) {
		return append(rules, cage)
	}
	if cage.Sum != 0 {
		rules = append(rules, variant.WeightedSum{Cells: cage.Cells, Weights: slices.Repeat([]int{1}, len(cage.Cells)), Total: cage.Sum})
	}
	return append(rules, variant.Cage{Cells: slices.Clone(cells)})
}

// readEdges adds the rule for every two of the cells that share a side.
func (r *issReader) readEdges(d variant.Description) {
	cells := r.cells(len(r.arguments))
	if len(cells) < 2 || len(cells) > r.puzzle.Area() {
		r.fail("it needs cells that share a side")
		return
	}
	cells = withoutRepeats(cells) // a cell comes where it is first listed
	for i, a := range cells {
		if !slices.ContainsFunc(cells, a.Adjacent) {
			r.fail("%v shares a side with none of the other cells", a)
		}
		for _, b := range cells[i+1:] {
			if a.Adjacent(b) {
				set(d, "a", a)
				set(d, "b", b)
				r.add(d)
			}
		}
	}
}

// readLine reads the name of a row or column.
func (r *issReader) readLine(d variant.Description) {
	line := strings.ToUpper(r.next())
	n, _ := number(line[min(len(line), 1):])
	vertical := strings.HasPrefix(line, "C")
	if n < 1 || vertical && n > r.puzzle.Width || !vertical && (n > r.puzzle.Height || line[0] != 'R') {
		r.fail("%.20q is not a row or column, such as R4 or C4", line)
	}
	set(d, "vertical", vertical)
	set(d, "index", variant.Ordinal(n-1))
}

func (r *issReader) readGivens() {
	for len(r.arguments) > 0 && r.err == nil {
		name, list, _ := strings.Cut(r.next(), "_")
		cell := r.cell(name)
		var digits variant.Digits
		for text := range strings.SplitSeq(list, "_") {
			digits |= variant.DigitsOf(r.digit(text))
		}
		if len(r.open) > 0 {
			r.puzzle.Rules = append(r.puzzle.Rules, variant.Among{Cell: cell, Digits: valuesOf(r.puzzle.Digits.Values(digits))})
		} else if digits.Len() == 1 && r.puzzle.Given(cell) == 0 {
			r.puzzle.Give(cell, digits.Min())
		} else if digits.Len() != 1 || !digits.Has(r.puzzle.Given(cell)) {
			r.puzzle.Restrict(cell, digits)
		}
	}
}

func (r *issReader) fail(format string, values ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, values...)
	}
}

// end fails if an argument is left over.
func (r *issReader) end() {
	if len(r.arguments) > 0 {
		r.fail("unexpected %.20q", r.arguments[0])
	}
}

func (r *issReader) next() string {
	if len(r.arguments) == 0 {
		r.fail("an argument is missing")
		return ""
	}
	argument := r.arguments[0]
	r.arguments = r.arguments[1:]
	return argument
}

// number reads a number, which as in JavaScript is 0 if it is empty.
func (r *issReader) number() int {
	n, err := number(cmp.Or(r.next(), "0"))
	r.err = cmp.Or(r.err, err)
	return n
}

func (r *issReader) digit(text string) uint8 {
	n, err := number(text)
	if err != nil || r.puzzle.Digits.Digit(n) == 0 {
		r.fail("%.20q is not a digit from %v", text, r.puzzle.Digits)
	}
	return r.puzzle.Digits.Digit(n)
}

// cell reads a name such as R1C2, in which 10 to 16 are written a to g, or that of an extra cell.
func (r *issReader) cell(name string) variant.Cell {
	if len(name) == 4 && name[0]|lowerCase == 'r' && name[2]|lowerCase == 'c' {
		if cell := (variant.Cell{Row: issPlaceOf(name[1]), Column: issPlaceOf(name[3])}); r.puzzle.InGrid(cell) {
			return cell
		}
	}
	cell, isExtra := r.board.extras[name]
	if !isExtra {
		r.fail("%.20q is not a cell of a %dx%d grid", name, r.puzzle.Height, r.puzzle.Width)
	}
	return cell
}

// issPlaceOf returns the row or column, from 0, that a figure or letter names. It is negative for none.
func issPlaceOf(symbol byte) int {
	if letter := symbol | lowerCase; letter >= 'a' {
		return int(letter-'a') + 9
	}
	return strings.IndexByte("123456789", symbol)
}

func (r *issReader) cells(n int) []variant.Cell {
	cells := make([]variant.Cell, 0, min(n, len(r.arguments)))
	for len(cells) < n && r.err == nil {
		cells = append(cells, r.cell(r.next()))
	}
	return cells
}

// issSlant turns a diagonal clue the way that ISS does from its start, and
// reports whether ISS has a diagonal there.
func issSlant(d variant.Description, l *variant.Layout) bool {
	start, lastRow, lastColumn := get[variant.Cell](d, "start"), l.Height-1, l.Width-1
	set(d, "up", start.Column > 0 && start.Row > 0)
	set(d, "left", start.Column > 0 && (start.Row == 0 || start.Column == lastColumn))
	onBorder := start.Row == 0 || start.Column == 0 || start.Row == lastRow || start.Column == lastColumn
	return onBorder && l.InGrid(start) && (start.Row != lastRow || start.Column != 0 && start.Column != lastColumn)
}
