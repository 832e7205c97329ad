package notation

import (
	"github.com/nonet-sudoku/nonet/variant"
)

// A meaning is what a figure may stand for.
type meaning struct {
	figure figure
	// words is a pattern for the setter's text that speaks for it.
	words string
	// usual is a colour in which it needs no words, or "*" for any.
	usual string
	rules func(l *variant.Layout, clues []clue) []variant.Rule
}

// meanings lists those of one figure from the most particular words to the least.
func meanings(l *variant.Layout) []meaning {
	half := (l.Digits.Len() + 1) / 2
	return []meaning{
		{bulbLine, `slow|or stay|or remain|not decrease`, "", onEach(variant.SlowThermo{})},
		{bulbLine, `thermo|increas`, "*", onEach(variant.Thermo{})},
		{ringedLine, `lockout`, "", onEach(variant.Lockout{Difference: 4})},
		{ringedLine, `double arrow|sum of[^.]*circles`, "", onEach(variant.DoubleArrow{})},
		{ringedLine, `between`, "grey", onEach(variant.Between{})},
		{plainLine, `dutch|at least (4|four)|(4|four) or more`, "", onEach(variant.Whisper{Difference: half - 1})},
		{plainLine, `german|whisper|at least (5|five)|(5|five) or more`, "green", onEach(variant.Whisper{Difference: half})},
		{plainLine, `nabner|no two digits[^.]*consecutive`, "", unlooped(variant.Nabner{})},
		{plainLine, `renban|consecutive[^.]*any order|(set|sequence) of[^.]*consecutive`, "purple", unlooped(variant.Renban{})},
		{plainLine, `region.sum|(same|equal) (sum|total)[^.]*(box|region)|(box|region)[^.]*(same|equal) (sum|total)`, "blue", each(regionLine)},
		{plainLine, `palindrom|same (forwards?|backwards?)`, "grey", onEach(variant.Palindrome{})},
		{plainLine, `zipper|equal distance|same distance|equidistant`, "", onEach(variant.Zipper{})},
		{plainLine, `entrop|low[^.]*(mid|medium)[^.]*high`, "", onEach(variant.Entropic{})},
		{plainLine, `modular|1,? ?4,? ?7`, "", onEach(variant.Modular{Modulus: 3})},
		{plainLine, `parity|alternat[^.]*(odd|even)`, "", onEach(variant.Modular{Modulus: 2})},
		{diagonalLine, `diagonal`, "*", each(func(_ *variant.Layout, c clue) variant.Rule { return variant.Diagonal{Rising: c.text != ""} })},
		{arrowLine, `arrow`, "*", onEach(variant.Arrow{})},
		{slantNumber, `diagonal|little killer`, "*", onEach(variant.LittleKiller{})},
		{besideNumber, `x.?sum|first (x|n) `, "", onEach(variant.XSum{})},
		{besideNumber, `skyscraper`, "", onEach(variant.Skyscraper{})},
		{besideNumber, `numbered room`, "", onEach(variant.NumberedRoom{})},
		{besideNumber, `sandwich|between (the )?1 and`, "*", onEach(variant.Sandwich{})},
		{whiteDot, `consecutive|differ|kropki`, "*", dots(variant.White)},
		{blackDot, `ratio|double|twice|kropki`, "*", dots(variant.Black)},
		{edgeText, `\b(x|v|xv)s?\b`, "*", each(sign)},
		{chevron, `inequalit|greater|smaller|lower|larger`, "*", onEach(variant.GreaterThan{})},
		{cornerRing, `quad|surrounding|four cells|4 cells`, "*", onEach(variant.Quad{})},
		{greyDisc, `odd`, "*", onEach(variant.Odd{})},
		{greyTile, `even`, "*", onEach(variant.Even{})},
		{outwardDarts, `max|greater|larger|higher`, "*", together(variant.Extreme{})},
		{inwardDarts, `min|less|smaller|lower`, "*", together(variant.Extreme{Minimum: true})},
		{shadedCells, `fortress|(greater|larger|higher) than[^.]*(adjacent|neighbo)`, "", together(variant.Extreme{})},
		{shadedCells, `windoku|extra region|(grey|gray|shaded|colou?red) (region|area|box)`, "*", extraRegions},
		{shadedCells, `index|1-?5-?9|indicates? the column`, "", together(variant.Indexer{Of: variant.ColumnIndex})},
		{shadedCells, `clone`, "", clones},
		{dashedCage, `index|1-?5-?9`, "", together(variant.Indexer{Of: variant.ColumnIndex})},
		{dashedCage, `(may|can) repeat (in|within|inside) (a |the )?cage`, "", each(looseCage)},
		{dashedCage, `killer|cage`, "*", onEach(variant.Cage{})},
	}
}

// A saying is a rule that has no drawing, and a pattern for the words that state it.
type saying struct {
	words string
	rule  variant.Rule
}

var sayings = []saying{
	{`anti.?knight|knight.{0,3} move[^.]*(same|identical|different|repeat)|(same|identical|repeat)[^.]*knight.{0,3} move`, variant.AntiKnight{}},
	{`anti.?king|\bking.{0,3} move[^.]*(same|identical|different|repeat)|(same|identical|repeat)[^.]*\bking.{0,3} move`, variant.AntiKing{}},
	{`disjoint|same (relative )?position[^.]*box`, variant.Disjoint{}},
	{`(adjacent|neighbouring|neighboring) (cells|digits) (cannot|can't|may not|must not) (contain|be) consecutive`, variant.NonConsecutive{}},
	{`(^|[.(:;] ?)all (possible |such )?(kropki )?dots (are|have been) (given|shown|marked)`, variant.StrictKropki{}},
	{`(^|[.(:;] ?)all (possible |such )?(x|v)\S* ((and|or|&) (x|v)\S* )?(are|have been) (given|shown|marked)`, variant.StrictXV{}},
}

// each makes a rule of each clue, or none at all if one of them makes none.
func each(rule func(*variant.Layout, clue) variant.Rule) func(*variant.Layout, []clue) []variant.Rule {
	return func(l *variant.Layout, clues []clue) (rules []variant.Rule) {
		for _, c := range clues {
			if rules = append(rules, rule(l, c)); rules[len(rules)-1] == nil {
				return nil
			}
		}
		return rules
	}
}

// onEach puts a copy of a rule on each clue.
func onEach(blank variant.Described) func(*variant.Layout, []clue) []variant.Rule {
	return each(func(l *variant.Layout, c clue) variant.Rule { return place(blank, l, c) })
}

// unlooped is for a rule on the set of a line's cells.
func unlooped(blank variant.Described) func(*variant.Layout, []clue) []variant.Rule {
	return each(func(l *variant.Layout, c clue) variant.Rule {
		return place(blank, l, clue{cells: withoutRepeats(c.cells)})
	})
}

func regionLine(l *variant.Layout, c clue) variant.Rule {
	return regionSum(l, [][]variant.Cell{c.cells})
}

// together puts one rule on the cells of all the clues.
func together(blank variant.Described) func(*variant.Layout, []clue) []variant.Rule {
	return func(l *variant.Layout, clues []clue) []variant.Rule {
		return []variant.Rule{place(blank, l, clue{cells: cellsOf(clues)})}
	}
}

func cellsOf(clues []clue) (cells []variant.Cell) {
	for _, c := range clues {
		cells = append(cells, c.cells...)
	}
	return withoutRepeats(cells)
}

// extraRegions takes shaded cells for a region that holds every digit, or else each patch of them.
func extraRegions(l *variant.Layout, clues []clue) (rules []variant.Rule) {
	cells := cellsOf(clues)
	if len(cells) == l.Digits.Len() {
		return []variant.Rule{variant.ExtraRegion{Cells: cells}}
	}
	for _, region := range patches(cells) {
		if len(region) != l.Digits.Len() {
			return nil
		}
		rules = append(rules, variant.ExtraRegion{Cells: region})
	}
	return rules
}

func clones(_ *variant.Layout, clues []clue) []variant.Rule {
	return []variant.Rule{variant.Clone{Groups: patches(cellsOf(clues))}}
}

func dots(color variant.Color) func(*variant.Layout, []clue) []variant.Rule {
	return each(func(_ *variant.Layout, c clue) variant.Rule { return dot(color, c.cells, label(c.text)) })
}

// dot returns a dot with its number, or nil if that is none.
func dot(color variant.Color, cells []variant.Cell, value label) variant.Rule {
	switch number, err := value.number(); {
	case value == "" || color == variant.White && number == 1 || color == variant.Black && number == 2:
		return variant.Dot{A: cells[0], B: cells[1], Color: color}
	case err == nil:
		return variant.NumberedDot{A: cells[0], B: cells[1], Color: color, Number: number}
	}
	return nil
}

func sign(_ *variant.Layout, c clue) variant.Rule {
	switch a, b := c.cells[0], c.cells[1]; c.text {
	case "X", "x":
		return variant.XV{A: a, B: b, Sum: 10}
	case "V":
		return variant.XV{A: a, B: b, Sum: 5}
	}
	return nil
}

func looseCage(_ *variant.Layout, c clue) variant.Rule {
	sum, err := label(c.text).number()
	if err != nil {
		return nil
	}
	return variant.KenKen{Cells: c.cells, Operation: variant.Add, Target: int64(sum)}
}
