package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// maxHeldRows bounds the rows that wait for the end of their paragraph.
const maxHeldRows = 256

// A block collects rows until it is clear which grids they make. Blank lines
// and borders cut it into paragraphs. A grid is a paragraph, or several that
// add up to it exactly, so a short grid never borrows from the next one.
type block struct {
	emit func(Record)
	warn func(*Error)

	rows []row
	gap  int // the blank lines and borders since the last row
	// titled is set if a title or a grid stands above, to which the first empty row may belong.
	titled bool
	// sawWide is set once lines of 16 have been the rows of a 16x16 grid.
	sawWide bool
}

func (b *block) add(r row) {
	r.gap, b.gap = b.gap, 0
	// A lone short row above a much longer one is a title, such as a number.
	if last := len(b.rows) - 1; last >= 0 && !r.optional() && isShort(b.rows[last], len(r.cells)) &&
		(last == 0 || len(b.rows[last-1].cells) != len(b.rows[last].cells)) {
		r.gap += b.rows[last].gap + 1
		b.rows = b.rows[:last]
	}
	if b.rows = append(b.rows, r); len(b.rows) >= maxHeldRows {
		b.shed()
	}
}

// pause notes a blank line or a border.
func (b *block) pause() {
	b.gap++
	for more := b.gap == 1; more && len(b.rows) > 0 && len(b.rows[0].cells) <= variant.MaxSize; {
		more = b.take(false)
	}
}

// end notes that no more rows belong with those so far.
func (b *block) end() {
	for len(b.rows) > 0 {
		b.take(true)
	}
	b.gap = 0
}

// offer emits what is certainly complete, without waiting to see the next line.
func (b *block) offer() {
	if len(b.rows) == 0 || slices.ContainsFunc(b.rows, row.optional) || isRuler(b.rows[0].cells) || isCaption(b.rows[0]) {
		return
	}
	lines := !b.sawWide && !slices.ContainsFunc(b.rows, func(r row) bool { return r.word == "" || !r.isWholePuzzle() })
	if lines || b.arrange(b.rows).complete() {
		b.end()
	}
}

// shed emits all but the last grid of a paragraph that seems to have no end.
func (b *block) shed() {
	a := b.arrange(b.rows)
	if len(a.pieces) == 1 && !a.lines && a.side <= variant.MaxSize {
		a.pieces = slices.Collect(slices.Chunk(a.pieces[0], a.side))
	}
	b.rows = nil
	if last := len(a.pieces) - 1; last > 0 {
		b.rows, a.pieces = slices.Clone(a.pieces[last]), a.pieces[:last]
	}
	b.release(a)
}

// take emits the first grid or paragraph, and reports whether it could tell where that ends.
func (b *block) take(final bool) bool {
	var taken arrangement
	n := 0
	for n < len(b.rows) {
		end := n + 1
		for end < len(b.rows) && b.rows[end].gap == 0 {
			end++
		}
		a := b.arrange(b.rows[:end])
		if len(taken.pieces) > 0 && (a.side != taken.side && len(taken.pieces[0]) > 1 || !a.short() && !a.single() || b.breaksAt(n, taken)) {
			break
		}
		emptyTop := len(a.pieces) == 0 && b.rows[0].filler == emptyField && end < classicSide
		// Under a ruler, the last row may be still to come.
		ruled := a.single() && isRuler(a.pieces[0][0].cells) && end == a.side
		if taken, n = a, end; !a.short() && !emptyTop && !ruled {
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

// breaksAt reports whether the gap above row n is wider than a grid's own.
func (b *block) breaksAt(n int, above arrangement) bool {
	if band := variant.Square(above.side).BoxHeight; band > 0 && len(above.pieces[0])%band == 0 && above.short() {
		return false
	}
	inner := 0
	for _, r := range b.rows[1:n] {
		inner = max(inner, r.gap)
	}
	return b.rows[n].gap > max(inner, 1) && n > 1
}

// An arrangement is rows sorted into grids.
type arrangement struct {
	side int
	// pieces holds the rows of each grid, be they too few or too many.
	pieces [][]row
	// lines is set if each row is a puzzle of its own.
	lines bool
	// guess is set if it is in doubt which empty rows belong to a grid.
	guess *Error
}

// short reports whether more rows could make this a grid. Rows with spaces or
// bars are more often that than whole puzzles.
func (a arrangement) short() bool {
	return len(a.pieces) == 1 && len(a.pieces[0]) < a.side && (!a.lines || a.pieces[0][0].word == "")
}

func (a arrangement) single() bool { return len(a.pieces) == 1 && a.complete() }

func (a arrangement) complete() bool {
	return len(a.pieces) > 0 && !slices.ContainsFunc(a.pieces, func(rows []row) bool { return len(rows) != a.side })
}

func (b *block) arrange(rows []row) arrangement {
	rows = trimColumns(dropLabels(slices.Clone(rows)))
	a := arrangement{side: commonWidth(rows)}
	rows = dropStrays(rows, a.side)
	// A first row that counts up is a ruler if it is one too many, or stands apart.
	if len(rows) > 2 && (len(rows) == a.side+1 || rows[1].gap > 0 && rows[2].gap == 0) && isRuler(rows[0].cells) {
		rows = rows[1:]
	}
	solid := slices.DeleteFunc(slices.Clone(rows), row.optional)
	whole := 0
	for _, r := range solid {
		if r.isWholePuzzle() {
			whole++
		}
	}
	switch {
	case len(solid) == 0 || a.side == 0:
	case whole == len(solid), 2*whole > len(solid) && len(solid) != a.side && !b.sawWide:
		a.lines, a.pieces = true, [][]row{solid}
	case len(solid) == a.side || len(solid) == len(rows):
		a.addRun(solid)
	default:
		a.carve(rows, b.titled)
	}
	return a
}

// addRun adds rows that nothing separates. Unless they make whole grids, there
// is no telling which one is at fault.
func (a *arrangement) addRun(rows []row) {
	if len(rows)%a.side != 0 {
		a.pieces = append(a.pieces, rows)
		return
	}
	a.pieces = slices.AppendSeq(a.pieces, slices.Chunk(rows, a.side))
}

// carve finds the grids among rows of which the empty ones may be spacing.
func (a *arrangement) carve(rows []row, titled bool) {
	for {
		first := slices.IndexFunc(rows, func(r row) bool { return !r.optional() })
		if first < 0 {
			return
		}
		var starts []int
		for start := max(0, first-a.side+1); start <= first; start++ {
			if end := start + a.side; end == len(rows) || end < len(rows) && rows[end].optional() {
				starts = append(starts, start)
			}
		}
		start, end := first, min(first+a.side, len(rows))
		if len(starts) > 0 && (end-first < a.side || rows[end-1].optional() || !slices.Contains(starts, first)) {
			if start = starts[0]; start == 0 && titled && len(starts) > 1 {
				start = starts[1]
			}
			if end = start + a.side; len(starts) > 1 {
				a.guess = errorAt(rows[start].line, "empty rows stand both above and below this grid; it was taken to start here")
			}
		}
		for end < len(rows) && !rows[end].optional() {
			end++
		}
		a.addRun(rows[start:end])
		rows, titled = rows[end:], true
	}
}

// release emits the grids and faults of an arrangement.
func (b *block) release(a arrangement) {
	if a.guess != nil {
		b.warn(a.guess)
	}
	for _, rows := range a.pieces {
		switch {
		case a.side > variant.MaxSize && len(rows) > variant.MaxSize && len(rows) <= a.side:
			b.emit(invalid(tooWide(rows[0].line, a.side)))
		case a.lines || a.side > variant.MaxSize || len(rows) == 1 && a.side >= classicSide && !isTitle(rows, a.side):
			for _, r := range rows {
				b.emit(r.record())
			}
		case len(rows) == a.side || !isTitle(rows, a.side):
			b.emit(gridRecord(rows, a.side))
			b.sawWide = b.sawWide || isUsualSide(sideOf(a.side))
		}
		b.titled = true
	}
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
			return Record{Line: first, Kind: Invalid, Err: errorAt(r.line, "row %d has %d cells where %d are needed", i+1, len(r.cells), side)}
		}
		grid.cells, grid.lines[i] = append(grid.cells, r.cells...), r.line
	}
	if !hasBoxes(side) {
		return invalid(errorAt(first, "a %dx%[1]d grid cannot be cut into boxes", side))
	}
	record := grid.record()
	// Ten rows of ten cells may as well be a 9x9 grid whose labels have a slip.
	if side == classicSide+1 && record.Kind == Variant && int(slices.Max(record.givens())) < side {
		return invalid(errorAt(first, "the grid that starts here has 10 rows of 10 cells, but no digit above 9"))
	}
	return record
}

// commonWidth returns the number of cells that most rows have.
func commonWidth(rows []row) (width int) {
	most := 0
	for i, r := range rows {
		if len(r.cells) == width && most > 0 {
			continue
		}
		votes := 0
		for _, other := range rows[i:] {
			if len(other.cells) == len(r.cells) && !other.optional() {
				votes += 2
			}
		}
		if len(r.cells) == classicSide && votes > 0 {
			votes++
		}
		if votes > most {
			most, width = votes, len(r.cells)
		}
	}
	return width
}

// dropStrays removes the borders that looked like rows of blanks, and a caption
// above or a number below.
func dropStrays(rows []row, side int) []row {
	rows = slices.DeleteFunc(rows, func(r row) bool {
		return r.filler != 0 && len(r.cells) != side || r.optional() && r.filler != emptyField && !usesBlank(rows, r.filler)
	})
	if len(rows) > side && isCaption(rows[0]) {
		rows = rows[1:]
	}
	if last := len(rows) - 1; last > 0 && isShort(rows[last], side) {
		rows = rows[:last]
	}
	return rows
}

// isShort reports whether a row has too few cells to be a damaged row of this side.
func isShort(r row, side int) bool {
	return !r.inSheet && len(r.cells) < min(side-2, classicSide)
}

// isCaption reports whether a spreadsheet's row is a word and a number, such as "Puzzle" and "7".
func isCaption(r row) bool {
	used := trimEmpty(r.cells)
	return len(used) == 2 && countSymbols(used[0]).letters > 2
}

// usesBlank reports whether a row with digits has this blank.
func usesBlank(rows []row, blank byte) bool {
	return slices.ContainsFunc(rows, func(r row) bool { return r.filler == 0 && slices.Contains(r.cells, string(blank)) })
}

// trimColumns removes a spreadsheet's empty columns on either side of the grid.
func trimColumns(rows []row) []row {
	if !slices.ContainsFunc(rows, func(r row) bool { return r.filler == 0 && slices.Contains(r.cells, "") }) {
		return rows
	}
	width := commonWidth(rows)
	left, right, explicit, holes := width, 0, false, false
	for _, r := range rows {
		if used := trimEmpty(r.cells); len(used) > 0 && len(r.cells) <= width+1 {
			start := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
			left, right = min(left, start), max(right, start+len(used))
			explicit = explicit || slices.Contains(used, "0") || slices.Contains(used, ".")
			holes = holes || slices.Contains(used, "")
		}
	}
	from, to := 0, width
	switch {
	case explicit && !holes: // so an empty field is not a blank
		for i := range rows {
			rows[i].cells = trimEmpty(rows[i].cells)
		}
	case right-left == classicSide && right <= width && (!isUsualSide(width) || len(rows) < width):
		from, to = left, right
	case isUsualSide(width):
	case left == 0 && right <= classicSide && width > classicSide:
		to = classicSide
	case right < width && isUsualSide(width-1): // a separator ends each row
		to = width - 1
	}
	for i, r := range rows {
		if len(r.cells) == width && to-from < width {
			rows[i].cells = r.cells[from:to]
		}
	}
	return rows
}

func trimEmpty(cells []string) []string {
	for len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// dropLabels removes the numbers or letters that name the rows.
func dropLabels(rows []row) []row {
	side := commonWidth(rows) - 1
	if !isUsualSide(side) || len(rows) < side || len(rows) > side+1 {
		return rows
	}
	body := rows[len(rows)-side:]
	if len(rows) > side && !isRuler(trimEmpty(rows[0].cells)) {
		return rows
	}
	labels := make([]string, side)
	for i, r := range body {
		if len(r.cells) != side+1 {
			return rows
		}
		labels[i] = r.cells[0]
	}
	if !isRuler(labels) {
		return rows
	}
	for i := range body {
		body[i].cells, body[i].filler = body[i].cells[1:], 0
	}
	return body
}

// isRuler reports whether the cells count up, as the names of rows or columns do.
func isRuler(cells []string) bool {
	if len(cells) < variant.MinSize {
		return false
	}
	from := 1
	if cells[0] == "0" {
		from = 0
	}
	for i, cell := range cells {
		lettered := len(cell) == 1 && isLetter(cell[0]) && (int(cell[0]&0x1f) == i+1 || i == 8 && cell[0]|0x20 == 'j')
		if !lettered && strings.TrimLeft(cell, "rRcC") != strconv.Itoa(from+i) {
			return false
		}
	}
	return true
}
