package format

import (
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// maxHeldRows bounds the rows that wait for the end of their paragraph.
const maxHeldRows = 256

// A block collects rows until it is clear which grids they make. Blank lines
// and borders cut it into paragraphs. A grid is a paragraph, or several that
// add up to it exactly, so a short grid never borrows from the next one.
type block struct {
	parts *joiner

	rows []row
	gap  gap // since the last row
	// titled is set if a title or a grid stands above, to which the first empty row may belong.
	titled  bool
	spacing spacing
	// sawWide is set once lines of 16 have been the rows of a 16x16 grid.
	sawWide bool
	// side is that of the last grid.
	side int
	// slipped is set while a grid with the wrong number of rows may have put the next out of step.
	slipped bool
	// offered counts the lines just above the rows that were emitted early.
	offered int
	// stub is the fault of a short line that is no title, unless a grid takes it as a row.
	stub *Error
	// walls holds a border that is not one of boxes.
	walls []notation.Clue
	// above is the text of the last row, and shifts counts the rows that had more or fewer bars than the one before.
	above  string
	shifts int
	// remark is what stands to the right of the rows.
	remark remark
}

// A gap is the lines between two rows.
type gap struct{ blanks, borders int }

// widestGap is the most blank lines that are told from more.
const widestGap = 4

func (g gap) lines() int { return g.blanks + g.borders }

func (b *block) add(r row) {
	r.gap, b.gap = b.gap, gap{}
	// A lone short row above a much longer one is a title, such as a number.
	last := len(b.rows) - 1
	for last > 0 && b.rows[last].optional() && len(b.rows[last].cells) == len(r.cells) { // the grid may start with empty rows
		last--
	}
	if b.rows = append(b.rows, r); last >= 0 && !r.optional() && isShort(b.rows[last], len(r.cells)) &&
		(last == 0 || len(b.rows[last-1].cells) != len(b.rows[last].cells)) {
		above, below := b.rows[last].gap, &b.rows[last+1].gap
		*below = gap{blanks: above.blanks + 1 + below.blanks, borders: above.borders + below.borders}
		b.rows = slices.Delete(b.rows, last, last+1)
	}
	if len(b.rows) >= maxHeldRows {
		b.shed()
	}
}

// expects reports whether a line that is mostly cells stands where a small grid
// needs a row. Anywhere else, so short a line with a stray symbol is a title.
func (b *block) expects(r row) bool {
	side := len(r.cells)
	return len(b.rows) > 0 && len(b.rows) != side && side == len(b.rows[len(b.rows)-1].cells) &&
		hasBoxes(side) && strayCells(r.cells) <= side/3 && !isCaption(r.cells)
}

// awaitsRow reports whether a small grid is in hand, so that three numbers are a damaged row.
func (b *block) awaitsRow() bool {
	return b.side == variant.MinSize && b.parts.clues == nil || len(b.rows) > 0 && len(b.rows[0].cells) >= variant.MinSize && len(b.rows)%len(b.rows[0].cells) != 0 && len(b.rows[0].cells) <= 6
}

// pause notes blank lines or a border.
func (b *block) pause(lines gap) {
	first := b.gap == gap{}
	b.gap = gap{blanks: min(b.gap.blanks+lines.blanks, widestGap), borders: b.gap.borders + lines.borders}
	for more := first; more && len(b.rows) > 0 && len(b.rows[0].cells) <= variant.MaxSize; {
		more = b.take(false)
	}
	b.offered = 0
}

// end notes that no more rows belong with those so far.
func (b *block) end() {
	for len(b.rows) > 0 {
		b.take(true)
	}
	b.releaseWalls()
	b.gap, b.offered, b.spacing.underGrid = gap{}, 0, false
}

// offer emits lines of 16 cells without waiting to see the next, if the last
// looks like a proper 4x4 puzzle. Other rows wait, since more may belong with them.
func (b *block) offer() {
	if len(b.rows) == 0 {
		b.releaseWalls()
	}
	if len(b.rows) > 0 && b.rows[len(b.rows)-1].mayBeProper() &&
		!slices.ContainsFunc(b.rows, func(r row) bool { return r.word == "" || !r.isWholePuzzle() }) {
		offered := b.offered + len(b.rows)
		b.end()
		b.offered = offered
	}
}

// salvage emits what is complete when the input breaks off.
func (b *block) salvage() {
	if b.offer(); b.arrange(b.rows).complete() {
		b.end()
	}
}

// shed emits all but the last grids of a paragraph that seems to have no end.
func (b *block) shed() {
	for i := range b.rows {
		b.rows[i].index = i
	}
	a := b.arrange(b.rows)
	if len(a.pieces) > 0 && !a.lines && a.side <= variant.MaxSize && (len(a.pieces) == 1 || !slices.ContainsFunc(b.rows, row.optional)) {
		a.pieces = cutEndless(a.all, a.side)
	}
	done := len(b.rows)
	if len(a.pieces) > 1 {
		last := a.pieces[max(0, len(a.pieces)-7)] // a slip may show only some grids later
		done = last[len(last)-1].index + 1
		a.pieces = slices.DeleteFunc(a.pieces, func(rows []row) bool { return rows[0].index >= done })
	}
	b.rows = slices.Delete(b.rows, 0, done) // the rest keeps its spacing and margins
	b.release(a)
}

// take emits the first grid or paragraph, and reports whether it could tell where that ends.
func (b *block) take(final bool) bool {
	if !final && b.betweenBands() {
		return false
	}
	if filled := fillGaps(b.rows); len(filled) == samuraiSide {
		b.parts.addGrid(gridRecord(filled, samuraiSide), true)
		b.rows = slices.Delete(b.rows, 0, samuraiSide)
		return true
	} else if filled != nil && !final {
		return false
	}
	var taken arrangement
	n := 0
	for n < len(b.rows) {
		end := n + 1
		for end < len(b.rows) && b.rows[end].gap == (gap{}) {
			end++
		}
		a := b.arrange(b.rows[:end])
		if len(taken.pieces) > 0 && !b.continues(n, taken, a) {
			break
		}
		emptyTop := len(a.pieces) == 0 && end < classicSide && (b.rows[0].filler == emptyField || end > 1)
		// Under a ruler, the last row may be still to come.
		ruled := a.single() && isRuler(a.pieces[0][0].cells) && end == a.side
		if taken, n = a, end; !a.short() && !a.midway() && !emptyTop && !ruled {
			break
		}
		if n == len(b.rows) && !final {
			return false
		}
	}
	b.release(taken)
	b.rows = slices.Delete(b.rows, 0, n)
	return true
}

// betweenBands reports whether the rows are the start of a classic grid, or of one like the last.
func (b *block) betweenBands() bool {
	side := len(b.rows[0].cells)
	return len(b.rows) < side && (side == classicSide || side == b.side && b.rows[0].word == "") &&
		!slices.ContainsFunc(b.rows, func(r row) bool { return len(r.cells) != side })
}

// continues reports whether the paragraph at row n belongs with the rows above it.
func (b *block) continues(n int, above, joined arrangement) bool {
	switch {
	case joined.side != above.side && above.rows() > 1 || b.breaksAt(n, above):
		return false
	case joined.short() || joined.single():
		return true
	case above.endsBand() && joined.endsBand():
		// Grids in bands follow each other with nothing between, unless a whole one starts here.
		return joined.rows()-above.rows() < above.side
	}
	// The surplus is this grid's fault, or else its last band would borrow from the next grid.
	return joined.rows() == joined.side+1 && (above.rows() < above.side-1 || b.hasLongBand(n, above.side)) && (above.rows() > 1 || b.rows[n].gap.blanks == 0 && above.side == joined.side)
}

// hasLongBand reports whether a paragraph above row n has one row more than a band.
func (b *block) hasLongBand(n, side int) bool {
	for start, end := 0, 1; end <= n; end++ {
		if b.rows[end].gap != (gap{}) {
			if end-start == variant.Square(side).BoxHeight+1 {
				return true
			}
			start = end
		}
	}
	return false
}

// breaksAt reports whether the gap above row n is unlike a grid's own.
func (b *block) breaksAt(n int, above arrangement) bool {
	next := b.rows[n].gap
	if above.endsBand() && above.rows() != above.side {
		var last gap // between the two bands above
		if band := variant.Square(above.side).BoxHeight; above.rows() > band {
			last = b.rows[n-band].gap
		}
		return last != (gap{}) && (next.borders != last.borders || next.borders == 0 && next.blanks > last.blanks)
	}
	inner, spaced, bordered := 1, false, false
	for _, r := range b.rows[1:n] {
		inner, spaced, bordered = max(inner, r.gap.lines()), spaced || r.gap.blanks > 0, bordered || r.gap.borders > 0
	}
	after := b.gap
	if n+1 < len(b.rows) {
		after = b.rows[n+1].gap
	}
	// A row with a border below it heads the next table.
	return next.lines() > inner && n > 1 || (bordered || after.borders > 0 && n > 1) && !spaced && next.blanks > 0
}

// release emits the grids and faults of an arrangement.
func (b *block) release(a arrangement) {
	if a.guess != nil {
		b.parts.r.warn(a.guess)
	}
	for _, rows := range a.pieces {
		switch {
		case a.side > variant.MaxSize && len(rows) > variant.MaxSize && len(rows) <= a.side:
			b.parts.addWhole(invalid(tooWide(rows[0].line, a.side)))
		case a.lines || a.side > variant.MaxSize || len(rows) == 1 && a.side >= classicSide && !isTitle(rows, a.side):
			for _, r := range rows {
				if !b.releaseMap([]row{r}) {
					b.parts.addGrid(r.record(), false)
				}
			}
		case b.releaseMap(rows):
		case isList(rows, a.side):
			b.parts.addClues(notation.Unknown(strings.Join(rows[0].cells, " "), rows[0].line))
		case len(rows) == a.side || !isTitle(rows, a.side) || a.side == b.side && len(rows) > 1:
			b.releaseGrid(rows, a.side)
			b.sawWide = b.sawWide || isUsualSide(sideOf(a.side))
		case b.stub != nil && b.stub.Line == rows[0].line:
			b.parts.addWhole(invalid(b.stub))
		}
		b.titled, b.spacing = true, a.spacing
		b.spacing.underGrid = true
	}
}

func (b *block) releaseGrid(rows []row, side int) {
	record := gridRecord(rows, side)
	inBands := slices.ContainsFunc(rows[1:], func(r row) bool { return r.gap.blanks > 0 })
	if b.slipped = len(rows) != side || b.slipped && inBands && !isSound(rows, side); b.slipped && record.Err == nil {
		record = invalid(errorAt(record.Line, "these rows repeat a digit and may be from two grids, as one above has the wrong number of rows"))
	}
	b.side, record.remark, b.remark = side, b.remark, remark{}
	if record.Kind == General && record.side() == side && side != classicSide {
		drawn := drawnBoxes(rows)
		if record.remark.boxes = record.remark.boxes.then(drawn); drawn.height > 0 && !drawn.either {
			record = record.withBoxes(drawn.height, drawn.width)
		}
	}
	b.parts.addGrid(record, true)
	b.releaseWalls()
}

func (b *block) releaseWalls() {
	b.parts.addClues(b.walls...)
	b.walls, b.above, b.shifts = nil, "", 0
}

// releaseMap passes on rows that are a map of regions, and reports whether they are.
func (b *block) releaseMap(rows []row) bool {
	if slices.Contains(rows[0].cells, ".") {
		return false
	}
	cells := make([]string, 0, len(rows)*len(rows[0].cells))
	for _, r := range rows {
		cells = append(cells, r.cells...)
	}
	regions := regionsOf(cells)
	if regions != nil {
		b.parts.addMap(regions, rows[0].line)
	}
	return regions != nil
}

// isList reports whether rows are too uneven for a damaged grid, as the numbers of cages are.
func isList(rows []row, side int) bool {
	uneven, high := 0, 0
	for _, r := range rows {
		if len(r.cells) != side {
			uneven++
		}
		if slices.ContainsFunc(r.cells, func(cell string) bool { return len(cell) == 2 && allDigits(cell) }) {
			high++
		}
	}
	return side < classicSide && len(rows) > side+2 && (3*uneven > len(rows) || 2*high > len(rows))
}

// isTitle reports whether rows too few for a grid are rather a number, a date or dots.
func isTitle(rows []row, side int) bool {
	if !slices.ContainsFunc(rows, func(r row) bool { return r.filler == 0 }) {
		return len(rows) < max(4, side/2)
	}
	if len(rows) == 1 {
		count := countSymbols(strings.Join(rows[0].cells, ""))
		return count.plain() <= classicArea/2 && (side < classicSide || count.letters > 0 && count.dots < 3 || isRuler(rows[0].cells))
	}
	return side < classicSide && len(rows) <= side/2 || side < variant.MinSize
}

func gridRecord(rows []row, side int) Record {
	first, last := rows[0].line, rows[len(rows)-1].line
	if len(rows) != side {
		return invalid(errorAt(first, "the grid that starts here has %d rows where %d are needed (it ends at line %d)", len(rows), side, last))
	}
	grid := square{side: side, cells: make([]string, 0, side*side), lines: make([]int, side)}
	for i, r := range rows {
		if len(r.cells) != side {
			fault := invalid(errorAt(r.line, "row %d has %d cells where %d are needed", i+1, len(r.cells), side))
			fault.Line = first
			return fault
		}
		grid.cells, grid.lines[i] = append(grid.cells, r.cells...), r.line
	}
	if side < variant.MinSize {
		return invalid(errorAt(first, "a %dx%[1]d grid cannot be cut into boxes", side))
	}
	record := grid.record()
	// Ten rows of ten cells may as well be a 9x9 grid whose labels have a slip.
	if side == classicSide+1 && record.Kind == General && int(slices.Max(record.givens())) < side {
		return invalid(errorAt(first, "the grid that starts here has 10 rows of 10 cells, but no digit above 9"))
	}
	return record
}
