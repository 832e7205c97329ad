package variant_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/variant"
)

// filledRow is a row in which digits may repeat, filled with these values from 0 to 9.
func filledRow(values string, rules ...variant.Rule) *variant.Puzzle {
	p := &variant.Puzzle{Layout: variant.Layout{Height: 1, Width: len(values), Digits: variant.Range{High: 9}, Free: true}, Rules: rules}
	for column, value := range values {
		p.Give(variant.Cell{Column: column}, p.Digits.Digit(int(value-'0')))
	}
	return p
}

// expectVerdict checks that the definition and the search agree on a filled grid.
func expectVerdict(t *testing.T, p *variant.Puzzle, holds bool) {
	t.Helper()
	count, err := p.Count(t.Context(), 0)
	if fault := p.Check(p.Givens); err != nil || (count == 1) != holds || (fault == nil) != holds {
		t.Errorf("%+v on %v: %d solutions, %v, %v; want it to hold: %t", p.Rules, p.Givens, count, err, fault, holds)
	}
}

func TestLinesAndCagesOnKnownDigits(t *testing.T) {
	c := cells("r1c1 r1c2 r1c3 r1c4")
	halves := [][]variant.Cell{c[:2], c[2:]}
	for _, test := range []struct {
		rule      variant.Rule
		good, bad string
	}{
		{variant.Modular{Cells: c, Modulus: 3}, "1534 0189", "1535 1423"},
		{variant.Entropic{Cells: c}, "2370 7629", "2373 0127"},
		{variant.GroupLine{Cells: c, Groups: []variant.Values{{1, 2}, {7}}}, "1727 7271", "1272 1737"},
		{variant.Lockout{Cells: c, Difference: 4}, "3287 7003", "3286 3387 3587"},
		{variant.Zipper{Cells: c}, "1458", "1459"},
		{variant.Zipper{Cells: c[:3]}, "1540", "1440"},
		{variant.DoubleArrow{Cells: c}, "1458", "1459"},
		{variant.EqualSum{Groups: [][]variant.Cell{c[:1], c[1:]}}, "6222", "6223"},
		{variant.SumLine{Cells: c, Sum: 10}, "1234 4655 0190", "4556 1235"},
		{variant.SumLine{Cells: c, Sum: 10, Loop: true}, "4556 4655", "4565 0000"},
		{variant.Sequence{Cells: c}, "9630 3333 1234", "1235 1212"},
		{variant.SlowThermo{Cells: c}, "1124 0000", "1132"},
		{variant.ValueIndex{Cells: c}, "7172 7227", "7127 7077 7377"},
		{variant.Nabner{Cells: c}, "9027", "1352 1351"},
		{variant.Lunchbox{Cells: c, Sum: 5}, "1239 7526", "1529 1559"},
		{variant.Lunchbox{Cells: c}, "3194", "1349"},
		{variant.Rellik{Cells: c, Sum: 7}, "1238", "1248 7890 1138"},
		{variant.Equality{Cells: c}, "1278 0459", "1378 1238 1188"},
		{variant.Contain{Cells: c, Digits: variant.Values{2, 2, 0}}, "2092 2202", "2099"},
		{variant.Contain{Cells: c, Digits: variant.Values{2, 2, 0}, Exact: true}, "2092", "2202"},
		{variant.LookAndSay{Cells: c, Clue: "1203"}, "2444", "2244 2344 4444"},
		{variant.Clone{Groups: halves}, "1212", "1221"},
		{variant.SameValues{Cells: c, Sets: 2}, "1212 1221", "1422 1112"},
		{variant.CountingCircles{Cells: c}, "3133 4444", "2222 0333"},
		{variant.LookAndSay{Cells: c, Clue: "120312"}, "2000", "2200 2300"},
		{variant.LookAndSay{Cells: c, Clue: "0313"}, "", "0000 3000"},
		{variant.Renban{Cells: append(c[:2:2], c[0])}, "", "1200 1100"},
		{variant.Lunchbox{Cells: append(c[:2:2], c[0])}, "", "1200 1100"},
		{variant.CountDistinct{Cells: c}, "2070 1555", "3070 0000"},
		{variant.Extreme{Cells: c[1:3]}, "4576 4554", "5576 4577"},
		{variant.Extreme{Cells: c[1:3], Minimum: true}, "5401", "4401"},
		{variant.NumberedDot{A: c[0], B: c[1], Color: variant.White, Number: 3}, "5200", "5300"},
		{variant.NumberedDot{A: c[0], B: c[1], Color: variant.Black, Number: 3}, "2600 0000", "2400"},
		{variant.Whisper{Cells: c}, "1111", ""},
	} {
		for values := range strings.FieldsSeq(test.good) {
			expectVerdict(t, filledRow(values, test.rule), true)
		}
		for values := range strings.FieldsSeq(test.bad) {
			expectVerdict(t, filledRow(values, test.rule), false)
		}
	}
}

func TestWhatLiftsANegativeRule(t *testing.T) {
	a, b, c := variant.Cell{}, variant.Cell{Column: 1}, variant.Cell{Column: 2}
	white, black := variant.Dot{A: b, B: a, Color: variant.White}, variant.Dot{A: a, B: b, Color: variant.Black}
	apart := variant.Negative{Differences: variant.Values{1, 4}}
	for _, test := range []struct {
		p     *variant.Puzzle
		holds bool
	}{
		{filledRow("13", apart), true},
		{filledRow("15", apart), false},
		{filledRow("12", apart, white), true},
		{filledRow("12", apart, black), false},
		{filledRow("12", variant.Negative{Differences: variant.Values{1}, AnyDot: true}, black), true},
		{filledRow("12", variant.Negative{Ratios: variant.Values{2}}, white), false},
		{filledRow("24", variant.StrictKropki{}, variant.NumberedDot{A: a, B: b, Color: variant.White, Number: 2}), true},
		{filledRow("14", variant.Negative{Sums: variant.Values{10}}), true},
		{filledRow("19", variant.Negative{Sums: variant.Values{10}}), false},
		{filledRow("19", variant.Negative{Sums: variant.Values{10}}, variant.XV{A: a, B: b, Sum: 10}), true},
		{filledRow("12", apart, variant.And{Rules: variant.Rules{white}}), true},
		{filledRow("8123", apart, variant.Replicate{Origin: a, Targets: []variant.Cell{b, c}, Rules: variant.Rules{white}}), true},
		{filledRow("0123", apart, variant.Replicate{Origin: a, Targets: []variant.Cell{b, c}, Rules: variant.Rules{white}}), false},
	} {
		expectVerdict(t, test.p, test.holds)
	}
}

func TestRegionSumOnASecondVisit(t *testing.T) {
	line := cells("r1c2 r1c3 r2c2") // 1, 3, 2
	for _, oneTotal := range []bool{false, true} {
		p := &variant.Puzzle{Layout: variant.Square(4), Rules: []variant.Rule{variant.RegionSum{Cells: line, OneTotal: oneTotal}}}
		p.Givens = variant.Grid{4, 1, 3, 2, 3, 2, 4, 1, 1, 3, 2, 4, 2, 4, 1, 3}
		expectVerdict(t, p, oneTotal)
	}
}

func TestSandwichOnOtherBoards(t *testing.T) {
	for _, test := range []struct {
		digits variant.Range
		sum    int
		want   int64
	}{
		{variant.Range{Low: 0, High: 3}, 1, 4}, // 013 or 310, and the 2 at either end
		{variant.Range{Low: 1, High: 5}, 7, 8}, // 3 and 4, between 5 and either 1 or 2
	} {
		p := variant.Puzzle{Layout: variant.Layout{Height: 1, Width: 4, Digits: test.digits}, Rules: []variant.Rule{variant.Sandwich{Sum: test.sum}}}
		if got, err := p.Count(t.Context(), 0); got != test.want || err != nil {
			t.Errorf("%v: %d, %v, want %d", test.digits, got, err, test.want)
		}
	}
}

// With so many digits, a cage's sets are too many to list.
func TestCagesOfManyDigitsAgainstTheirDefinitions(t *testing.T) {
	c := cells("r1c1 r1c2 r1c3 r1c4")
	layout := variant.Layout{Height: 1, Width: 4, Digits: variant.Range{Low: 1, High: 13}, Free: true}
	for _, rule := range []variant.Rule{variant.Nabner{Cells: c}, variant.Rellik{Cells: c, Sum: 15}, variant.Equality{Cells: c}, variant.Lunchbox{Cells: c, Sum: 12}} {
		p := &variant.Puzzle{Layout: layout, Rules: []variant.Rule{rule}}
		if got, want := solutionsOf(t, p), bruteForce(p); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%v: %d solutions, want %d", rule, len(got), len(want))
		}
	}
}

// Each of these rules has one filter for the usual numbers, and an automaton for the rest.
func TestSumsOfEverySizeAgainstTheirDefinitions(t *testing.T) {
	c := cells("r1c1 r1c2 r1c3 r1c4")
	for _, digits := range []variant.Range{{Low: 0, High: 5}, {Low: 1, High: 6}, {Low: 2, High: 12}, {Low: 29, High: 35}} {
		for _, sum := range []int{1, 4, 7, 15, 63, 64, 66} {
			for _, rule := range []variant.Rule{variant.XSum{Sum: sum}, variant.SumLine{Cells: c, Sum: sum}, variant.SumLine{Cells: c, Sum: sum, Loop: true}} {
				p := &variant.Puzzle{Layout: variant.Layout{Height: 1, Width: 4, Digits: digits}, Rules: []variant.Rule{rule}}
				if got, want := solutionsOf(t, p), bruteForce(p); fmt.Sprint(got) != fmt.Sprint(want) {
					t.Errorf("%+v on %v: %d solutions, want %d", rule, digits, len(got), len(want))
				}
			}
		}
	}
}

func TestRulesOfTooManyCellsForAHelper(t *testing.T) {
	row := variant.Extra{Count: 64, Width: 64}.Cells()
	for values, holds := range map[string]bool{strings.Repeat("1", 16): true, "2" + strings.Repeat("1", 15): false} {
		expectVerdict(t, filledRow(values, variant.SumLine{Cells: row[:16], Sum: 2, Loop: true}), holds)
	}
	expectVerdict(t, filledRow(strings.Repeat("1", 64), variant.SumLine{Cells: row, Sum: 1, Loop: true}), true)
	// The second set is the first with each even cell in the place of the odd one after it.
	same := variant.SameValues{Cells: row, Sets: 2}
	for i := range row {
		same.Cells = append(same.Cells, row[i&^1])
	}
	for start, holds := range map[string]bool{"1221": true, "1524": false, "1322": false} {
		expectVerdict(t, filledRow(start+strings.Repeat("7", 60), same), holds)
	}
}

func TestMalformedLinesAndCagesAreRefused(t *testing.T) {
	c := cells("r1c1 r1c2 r1c3")
	for want, rule := range map[string]variant.Rule{
		"at least 1":          variant.Modular{Cells: c},
		"even number":         variant.Equality{Cells: c},
		"pairs of a count":    variant.LookAndSay{Cells: c, Clue: "123"},
		"lists a digit twice": variant.GroupLine{Cells: c, Groups: []variant.Values{{1, 2}, {2}}},
		"sets of one size":    variant.SameValues{Cells: c, Sets: 2},
		"differ in size":      variant.Clone{Groups: [][]variant.Cell{c[:1], c[1:]}},
		"it lists 10":         variant.Contain{Cells: c, Digits: variant.Values{10}},
		"to forbid":           variant.Negative{},
	} {
		if err := puzzle("", rule).Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%#v: %v, want %q", rule, err, want)
		}
	}
	if err := puzzle("", variant.Thermo{Cells: make([]variant.Cell, 5000)}).Validate(); !errors.Is(err, variant.ErrLimit) {
		t.Errorf("a line of 5000 cells: %v", err)
	}
}
