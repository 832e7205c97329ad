package clues

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/variant"
)

func at(names string) []variant.Cell {
	return each(strings.Fields(names), func(name string) variant.Cell {
		cell, _ := variant.ParseCell(name)
		return cell
	})
}

// puzzleOf has rules, and marks such as "r1c1=12": with one digit, a given.
func puzzleOf(layout variant.Layout, marks string, rules ...variant.Rule) *variant.Puzzle {
	p := &variant.Puzzle{Layout: layout, Rules: rules}
	for mark := range strings.FieldsSeq(marks) {
		name, values, _ := strings.Cut(mark, "=")
		digits := variant.DigitsOf(each([]byte(values), func(value byte) uint8 { return p.Digits.Digit(int(value - '0')) })...)
		if cell := at(name)[0]; digits.Len() == 1 {
			p.Give(cell, digits.Min())
		} else {
			p.Restrict(cell, digits)
		}
	}
	return p
}

func technique(name string) Technique {
	return Techniques()[slices.IndexFunc(Techniques(), func(t Technique) bool { return t.Name == name })]
}

// square is a user's own rule, which has no description.
type square struct{ root, square variant.Cell }

func (square) String() string { return "rule of squares" }

func (r square) Holds(p *variant.Puzzle, g variant.Grid) bool {
	return p.Value(g, r.root)*p.Value(g, r.root) == p.Value(g, r.square)
}

func (r square) Constrain(m *variant.Model) error {
	m.Relate(r.root, r.square, func(a, b int) bool { return a*a == b })
	return nil
}

func TestEachTechniqueGivesItsReason(t *testing.T) {
	nine := func(marks string, rules ...variant.Rule) *variant.Puzzle {
		return puzzleOf(variant.Square(9), marks, rules...)
	}
	cage := func(sum int, cells string) variant.Rule { return variant.Cage{Cells: at(cells), Sum: sum} }
	dot := func(color variant.Color, cells string) variant.Rule {
		return variant.Dot{A: at(cells)[0], B: at(cells)[1], Color: color}
	}
	fromZero, jigsaw := variant.Square(9), variant.Latin(4)
	fromZero.Digits, jigsaw.Regions = variant.Range{Low: 0, High: 8}, []int{0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3}
	covered := map[string]bool{}
	for _, test := range []struct {
		technique string
		puzzle    *variant.Puzzle
		want      string
	}{
		{"Last Cell", nine("r1c1=2 r1c2=6", cage(15, "r1c1 r1c2 r1c3")),
			"The 15 cage at r1c1 has 2+6 = 8 so far, so r1c3 is 7."},
		{"XV", nine("r1c1=1278", variant.XV{A: at("r1c1")[0], B: at("r1c2")[0], Sum: 5}),
			"The V between r1c1 and r1c2 can only be 1+4 or 2+3. r1c1 cannot be 3 or 4, so r1c1 can only be 1 or 2, and r1c2 can only be 3 or 4."},
		{"Kropki Dot", nine("r1c1=34", dot(variant.Black, "r1c1 r1c2")),
			"Of digits joined by a black dot, one is twice the other. At the black dot between r1c1 and r1c2, r1c1 is 3 or 4, so r1c2 can only be 2, 6 or 8."},
		{"Thermometer", nine("r1c1=56", variant.Thermo{Cells: at("r1c1 r1c2 r1c3")}),
			"Digits rise along the thermometer at r1c1, where r1c1 is at least 5 and r1c3 is at most 9, so r1c2 can only be 6, 7 or 8, and r1c3 can only be 7, 8 or 9."},
		{"Quadruple", nine("r1c9=5 r9c1=5", variant.Quad{Corner: at("r1c1")[0], Digits: []uint8{5, 6}}),
			"The quadruple at r1c1 needs 5 and 6 in its four cells. There 5 fits only in r2c2, so r2c2 is 5."},
		{"Rule of 45", nine("", cage(10, "r1c1 r1c2 r1c3 r1c4"), cage(26, "r1c5 r1c6 r1c7 r1c8")),
			"Row 1 adds up to 45. Inside, the cages at r1c1 and r1c5 make 36, which leaves 9 for r1c9, so r1c9 is 9."},
		{"Rule of 45", nine("", cage(10, "r1c1 r1c2 r1c3 r1c4"), cage(38, "r1c5 r1c6 r1c7 r1c8 r1c9 r2c9")),
			"Row 1 adds up to 45. Covering that, the cages at r1c1 and r1c5 make 48, which leaves 3 for r2c9 outside, so r2c9 is 3."},
		{"Factors", puzzleOf(variant.Latin(6), "", variant.KenKen{Cells: at("r1c1 r1c2 r2c1"), Operation: variant.Multiply, Target: 20}),
			"The 20× cage at r1c1 can only be 1×4×5 or 2×2×5, so r1c1, r1c2 and r2c1 can only be 1, 2, 4 or 5."},
		{"Cage Combinations", nine("", cage(16, "r1c1 r1c2")),
			"The 16 cage at r1c1 can only be 7+9, so r1c1 and r1c2 can only be 7 or 9."},
		{"Cage Combinations", puzzleOf(fromZero, "", cage(1, "r1c1 r1c2")),
			"The 1 cage at r1c1 can only be 0+1, so r1c1 and r1c2 can only be 0 or 1."},
		{"Cage Combinations", puzzleOf(variant.Square(16), "", cage(30, "r1c1 r1c2")),
			"The 30 cage at r1c1 can only be E+G, so r1c1 and r1c2 can only be E or G."},
		{"Whisper", nine("", variant.Whisper{Cells: at("r1c1 r1c2 r1c3"), Difference: 5}),
			"Neighbours on the whisper line at r1c1 differ by at least 5, and no digit is that far from 5, so 5 can be removed from r1c1, r1c2 and r1c3."},
		{"Whisper", nine("r1c1=3", variant.Whisper{Cells: at("r1c1 r1c2 r1c3"), Difference: 5}),
			"Neighbours on the whisper line at r1c1 differ by at least 5, which makes low and high digits take turns. r1c1 is 3, so r1c2 can only be 8 or 9, and r1c3 can only be 1, 2 or 4."},
		{"Arrow", nine("", variant.Arrow{Bulb: at("r1c1"), Shaft: at("r1c2 r1c3 r1c4")}),
			"By the arrow at r1c1, r1c2 + r1c3 + r1c4 = r1c1. The left side is at least 6; r1c1 is at most 9; and with r1c2, r1c3 or r1c4 left out the rest make at least 3, so r1c1 can only be 6 to 9, and r1c2, r1c3 and r1c4 can only be 1 to 6."},
		{"Renban", nine("r1c1=8", variant.Renban{Cells: at("r1c1 r1c2 r1c3")}),
			"The renban line at r1c1 holds a run of 3 digits. As r1c1 is 8, that is 6–8 or 7–9, so r1c2 and r1c3 can only be 6, 7 or 9."},
		{"Single Clue", nine("", square{at("r1c1")[0], at("r1c2")[0]}),
			"Not every digit can meet the rule of squares, so r1c1 can only be 2 or 3, and r1c2 can only be 4 or 9."},
		{"Single Clue", nine("r1c1=45", variant.NonConsecutive{}),
			"Cells that share a side never hold consecutive digits. r1c1 is 4 or 5, so 4 and 5 can be removed from r1c2 and r2c1."},
		{"Single Clue", nine("r5c5=3 r1c1=9", variant.Extreme{Cells: at("r1c1 r5c5")}),
			`A digit marked "max" is greater than its neighbours across the signs. For the maximum at r5c5, r5c5 is 3, so r4c5, r5c4, r5c6 and r6c5 can only be 1 or 2.`},
		{"Sandwich", nine("", variant.Sandwich{Sum: 35}),
			"The sandwich sum 35 on row 1 needs 7 cells between the 1 and 9, which can only stand in r1c1 and r1c9. Its filling is 2+3+4+5+6+7+8, so 2, 3, 4, 5, 6, 7 and 8 can be removed from r1c1 and r1c9, and 1 and 9 from r1c2, r1c3, r1c4, r1c5, r1c6, r1c7 and r1c8."},
		{"Needed Digit", nine("", cage(22, "r1c1 r1c2 r2c1")),
			"The 22 cage at r1c1 can only be 5+8+9 or 6+7+9. That puts 9 in r1c1, r1c2 or r2c1, so 9 can be removed from r1c3, r2c2, r2c3, r3c1, r3c2 and r3c3."},
		{"Linked Clues", nine("", dot(variant.Black, "r1c1 r1c2"), dot(variant.Black, "r1c2 r1c3")),
			"Together, the black dot between r1c1 and r1c2 and the black dot between r1c2 and r1c3 let r1c1, r1c2 and r1c3 be only (1, 2, 4), (2, 4, 8), (4, 2, 1) or (8, 4, 2), so r1c1 and r1c3 can only be 1, 2, 4 or 8, and r1c2 can only be 2 or 4."},
		{"Innies and Outies", nine("", cage(20, "r1c1 r1c2 r1c3 r1c4"), cage(21, "r1c5 r1c6 r1c7")),
			"Row 1 adds up to 45. Inside, the cages at r1c1 and r1c5 make 41, which leaves 4 for r1c8 and r1c9. They can only be 1+3, so r1c8 and r1c9 can only be 1 or 3."},
		{"Law of Leftovers", puzzleOf(jigsaw, "r1c4=2"),
			"Row 1 holds the same digits as region 1. Leaving out the cells that they share, r1c4 must match r2c1. The 2 in r1c4 can be matched only in r2c1, so r2c1 is 2."},
		{"Forbidden Everywhere", nine("r1c9=1 r2c9=5 r3c4=5 r4c3=5", variant.NonConsecutive{}),
			"Row 1 has its 5 in r1c1 or r1c2. Either way rules out 4 in r1c1, among others (5 in r1c1 does so directly; 5 in r1c2 does so by the non-consecutive rule), so 4 and 6 can be removed from r1c1 and r1c2."},
		{"Clue Fillings", nine("r1c1=1289 r1c2=12346789 r1c3=1289", variant.Whisper{Cells: at("r1c1 r1c2 r1c3"), Difference: 5}),
			"Neighbours on the whisper line at r1c1 differ by at least 5. A digit with only one partner cannot stand between two cells that see each other, so 4 and 6 can be removed from r1c2."},
		{"Competing Cages", nine("r1c1=1234 r1c2=1234 r1c5=123456 r1c6=123456", cage(5, "r1c1 r1c2"), cage(7, "r1c5 r1c6")),
			"The 5 cage at r1c1 and the 7 cage at r1c5 compete for digits. The first needs 1+4 or 2+3, and 3+4 in the second would leave it no way to be filled, so r1c5 and r1c6 can only be 1, 2, 5 or 6."},
		{"Large Innies and Outies", nine("", cage(14, "r1c1 r1c2"), cage(10, "r2c1 r2c2 r2c3 r2c4"), cage(29, "r1c3 r1c4 r1c5 r1c6"), cage(26, "r2c5 r2c6 r2c7 r2c8")),
			"Box 2 adds up to 45. The 29 cage at r1c3 makes 29, with r1c3 outside and without r2c4, r2c5, r2c6, r3c4, r3c5 and r3c6 inside: r2c4 + r2c5 + r2c6 + r3c4 + r3c5 + r3c6 = r1c3 + 16. The left side is at least 21, so r1c3 can only be 5 to 9."},
		{"Set Equivalence", nine("", variant.KenKen{Cells: at("r1c1 r2c2 r3c3"), Operation: variant.Add, Target: 22}, variant.KenKen{Cells: at("r1c3 r2c2 r3c1"), Operation: variant.Add, Target: 22}),
			"Add the cages at r1c1 and r1c3: 44. Now count the same box by box, where no digit repeats. That gives at most 44 in box 1, which leaves no margin. With 4 in r1c1, for one, box 1 would give at most 43, so r2c2 is 9; r1c1, r1c3, r3c1 and r3c3 can only be 5 to 8; and r1c2, r2c1, r2c3 and r3c2 can only be 1 to 4."},
		{"Two Clues", nine("r1c1=12 r1c2=23 r1c5=14 r1c6=25", variant.Thermo{Cells: at("r1c1 r1c2")}, dot(variant.White, "r1c5 r1c6")),
			"Together, the thermometer at r1c1 and the white dot between r1c5 and r1c6 let r1c1, r1c2, r1c5 and r1c6 be only (1, 2, 4, 5), (1, 3, 4, 5) or (2, 3, 4, 5), so r1c5 is 4 and r1c6 is 5."},
		{"Clue and House", nine("r1c1=1234 r1c2=1234 r1c9=14", cage(5, "r1c1 r1c2")),
			"The 5 cage at r1c1 must leave a way to fill the rest of row 1, which 1+4 would not. r1c9 is 1 or 4, so 1 and 4 can be removed from r1c1 and r1c2, and 2 and 3 from r1c3, r1c4, r1c5, r1c6, r1c7 and r1c8."},
		{"Set Equivalence", nine("", cage(7, "r1c1 r1c2"), cage(7, "r1c4 r1c5"), cage(7, "r1c7 r1c8")),
			"Add the cages at r1c1, r1c4 and r1c7: 21. Add how far the digits of row 1 fall short of 7: 21. That makes 42. Now count the same box by box, where no digit repeats: a high digit raises the count in r1c1, r1c2, r1c4, r1c5, r1c7 and r1c8, and lowers it in r1c3, r1c6 and r1c9. That gives at least 14 in box 1, 14 in box 2 and 14 in box 3: 42 in all, which leaves no margin. With 8 in r1c1, for one, box 1 would give at least 15, so 8 and 9 can be removed from r1c1, r1c2, r1c4, r1c5, r1c7 and r1c8, and 1, 2, 3, 4, 5 and 6 from r1c3, r1c6 and r1c9."},
		// Trying 2 in r7c7 fails sooner, but opens up nothing.
		{"Trial", nine("r1c1=12 r1c5=13 r5c5=34 r5c1=14 r9c9=12 r9c8=24", dot(variant.Black, "r9c8 r9c9")),
			"Trying 1 in r1c1 leads to a contradiction, so r1c1 is 2.\n1. Suppose that r1c1 is 1.\n2. r1c5 has only 3 left.\n3. r5c1 has only 4 left.\n4. But then r5c5 has no digit left."},
		{"Trial", nine("r1c7=56789 r1c8=56789 r2c7=56789", cage(22, "r1c7 r1c8 r2c7")),
			"Trying 9 in r1c9 leads to a contradiction, and the same reasoning refutes 5 more candidates, so 9 can be removed from r1c9, r2c8, r2c9, r3c7, r3c8 and r3c9.\n1. Suppose that r1c9 is 9.\n2. But then the 22 cage at r1c7 cannot be met without 9 in r1c7, r1c8 or r2c7."},
		{"Clue Fillings", nine("r1c2=12356789 r1c3=12356789 r1c4=12356789 r1c5=12356789", variant.Renban{Cells: at("r1c1 r1c2 r1c3 r1c4 r1c5")}),
			"The renban line at r1c1 holds a run of 5 digits. Any run with 1 in r1c1 would have no cell left for 4, so r1c1 can only be 4 to 9."},
		{"Single Clue", nine("", variant.Odd{Cell: at("r1c1")[0]}, variant.Odd{Cell: at("r5c5")[0]}),
			"A grey disc holds an odd digit, so r1c1 and r5c5 can only be 1, 3, 5, 7 or 9."},
		{"Cage Combinations", puzzleOf(variant.Latin(6), "", variant.KenKen{Cells: at("r1c1 r2c1 r2c2"), Operation: variant.Add, Target: 7}),
			"The 7+ cage at r1c1 can only be 1+1+5, 1+2+4, 1+3+3 or 2+2+3. The other cells cannot take 1+1 beside 5 in r1c1 or r2c2, so 5 and 6 can be removed from r1c1 and r2c2, and 6 from r2c1."},
		{"Arrow", nine("r1c1=3456789 r2c1=12345678 r3c1=12345678", variant.Arrow{Bulb: at("r1c1"), Shaft: at("r1c2 r1c3")}, variant.Arrow{Bulb: at("r1c1"), Shaft: at("r2c1 r3c1")}),
			"By the arrow from r1c1 to r1c3, r1c2 + r1c3 = r1c1. r1c1 is at most 9, r1c3 is at least 1 and r1c2 is at least 1, so 9 can be removed from r1c2 and r1c3."},
		{"Rule of 45", nine("r1c1=9 r1c2=8 r2c1=7 r2c2=5 r3c1=6 r3c2=3", variant.RegionSum{Cells: at("r1c3 r2c3 r3c3 r4c3 r5c3 r5c4")}),
			"Box 1 adds up to 45, of which 38 is placed. Allowing for the region-sum line at r1c3 leaves r5c4 = 7, so r5c4 is 7."},
		{"Two Clues", nine("r1c1=1 r1c2=2 r1c3=3 r1c4=4", cage(11, "r1c5 r1c6"), variant.Thermo{Cells: at("r1c7 r1c8 r1c9")}),
			"Row 1 adds up to 45, of which 10 is placed. Inside, the 11 cage at r1c5 makes 11, which leaves 24 for r1c7, r1c8 and r1c9. Together, the thermometer at r1c7 and that sum let r1c7, r1c8 and r1c9 be only (7, 8, 9), so r1c7 is 7, r1c8 is 8 and r1c9 is 9."},
	} {
		covered[test.technique] = true
		if d, _ := newPlayer(t, test.puzzle, nil).find(technique(test.technique)); d.Text != test.want {
			t.Errorf("%s:\n got %q\nwant %q", test.technique, d.Text, test.want)
		}
	}
	if len(covered) != len(Techniques()) {
		t.Errorf("only %d of %d techniques have a case", len(covered), len(Techniques()))
	}
}

func TestGroupsOfOneRuleAreNamedApart(t *testing.T) {
	groups := NamedApart(puzzleOf(variant.Square(4), "", variant.Disjoint{}).Groups())
	if first, last := groups[0].Name, groups[len(groups)-1].Name; first != "row 1" || last != "the disjoint group at r2c2" {
		t.Errorf("got %q and %q", first, last)
	}
}

func TestLinksComeFromRulesAlone(t *testing.T) {
	p := newPlayer(t, puzzleOf(variant.Square(9), "r1c1=12 r1c2=23", variant.Thermo{Cells: at("r1c1 r1c2")}, variant.Dot{A: at("r1c1")[0], B: at("r1c2")[0], Color: variant.White}), nil)
	one, three := Candidate{at("r1c1")[0], 1}, Candidate{at("r1c2")[0], 3}
	const dot = "the white dot between r1c1 and r1c2"
	if got, want := slices.Collect(p.Links(t.Context(), p.grid, p.marks)), []Link{{one, three, dot}, {three, one, dot}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNothingIsFoundOnceTheContextHasEnded(t *testing.T) {
	p := newPlayer(t, puzzleOf(variant.Square(9), "", variant.Cage{Cells: at("r1c1 r1c2"), Sum: 3}), nil)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, technique := range Techniques() {
		if d, found := p.Find(ctx, technique, unlimited, p.grid, p.marks); found {
			t.Errorf("found %+v", d)
		}
	}
}
