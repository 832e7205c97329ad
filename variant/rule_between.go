package variant

// Between is a line whose inner digits lie strictly between those at its ends,
// either of which may be the larger.
type Between struct{ Cells []Cell }

func init() { Register(Between{}) }

// Describe implements [Described].
func (r Between) Describe(*Layout) Description {
	return Description{
		Name: "between", Title: "Between", Shape: OnLine, Scope: OwnCells,
		Arguments:   Bind(&r, Arg("cells", &r.Cells)),
		Sentence:    "Digits on a line that joins two circles lie strictly between those in the circles.",
		Look:        []Mark{{Form: Stroke, Cells: r.Cells, Ink: PencilInk, Width: 5}, {Form: Ring, Cells: head(r.Cells)}, {Form: Ring, Cells: tail(r.Cells)}},
		ISS:         "Between~cells",
		FPuzzles:    FPuzzles{Key: "betweenline"},
		SudokuMaker: 403,
	}
}

// String implements [Rule].
func (r Between) String() string { return located("between line", r.Cells) }

// Holds implements [Rule].
func (r Between) Holds(p *Puzzle, g Grid) bool {
	digits := p.Read(g, r.Cells...)
	first, last := digits[0], digits[len(digits)-1]
	for _, digit := range inner(digits) {
		if digit <= min(first, last) || digit >= max(first, last) {
			return false
		}
	}
	return true
}

// Constrain implements [Rule].
func (r Between) Constrain(m *Model) error {
	if last := len(r.Cells) - 1; last > 1 && m.touch(r.Cells) {
		for _, cell := range inner(r.Cells) {
			m.Distinct(r.Cells[0], cell, r.Cells[last])
		}
		room := m.Puzzle.fewestDigits(inner(r.Cells))
		m.Relate(r.Cells[0], r.Cells[last], func(a, b int) bool { return distance(a, b) > room })
		m.narrowBy(m.variables(r.Cells), filterBetween)
	}
	m.touch(r.Cells)
	return needCells(r.Cells, 1)
}

// filterBetween keeps what is possible with either end as the lower one.
func filterBetween(line []Digits) {
	last := len(line) - 1
	inner := line[1:last]
	lowA, betweenA, highA := ascending(line[0], inner, line[last])
	lowB, betweenB, highB := ascending(line[last], inner, line[0])
	line[0], line[last] = lowA|highB, highA|lowB
	for i := range inner {
		inner[i] &= betweenA | betweenB
	}
}

// ascending returns the digits that can stand at the low end, inside and at the high end.
func ascending(low Digits, inner []Digits, high Digits) (lows, between, highs Digits) {
	between = DigitsUpTo(int(high.Max())-1) &^ DigitsUpTo(int(low.Min()))
	for _, digits := range inner {
		digits &= between
		low &= DigitsUpTo(int(digits.Max()) - 1)
		high &^= DigitsUpTo(int(digits.Min()))
	}
	if low == 0 || high == 0 {
		return 0, 0, 0
	}
	return low, between, high
}
