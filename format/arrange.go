package format

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// An arrangement is rows sorted into grids.
type arrangement struct {
	side int
	// pieces holds the rows of each grid, be they too few or too many.
	pieces [][]row
	// all holds the rows without their margins.
	all []row
	// lines is set if each row is a puzzle of its own.
	lines bool
	// guess is set if it is in doubt which empty rows belong to a grid.
	guess   *Error
	spacing spacing
}

// A spacing tells how many empty rows stood above the last grids that had no empty row at either end.
type spacing struct {
	// underGrid is set if the next rows follow a grid, and not a title.
	underGrid bool
	// These count from 1, and are 0 until there has been such a grid.
	belowTitle, belowGrid int
}

// next returns the count that holds for the next grid.
func (s *spacing) next() *int {
	if s.underGrid {
		return &s.belowGrid
	}
	return &s.belowTitle
}

// short reports whether more rows could make this a grid. Rows with spaces or
// bars are more often that than whole puzzles.
func (a arrangement) short() bool {
	return len(a.pieces) == 1 && len(a.pieces[0]) < a.side && (!a.lines || a.pieces[0][0].word == "")
}

// midway reports whether these are whole grids and the first bands of another.
func (a arrangement) midway() bool {
	return len(a.pieces) == 1 && a.endsBand() && !a.complete() && a.banded()
}

// banded reports whether the rows are in several paragraphs.
func (a arrangement) banded() bool {
	return slices.ContainsFunc(a.pieces[0][1:], func(r row) bool { return r.gap != gap{} })
}

// endsBand reports whether the rows make whole bands of boxes.
func (a arrangement) endsBand() bool {
	band := variant.Square(a.side).BoxHeight
	return band > 0 && a.rows()%band == 0 && (!a.lines || a.short())
}

func (a arrangement) rows() (n int) {
	for _, rows := range a.pieces {
		n += len(rows)
	}
	return n
}

func (a arrangement) single() bool { return len(a.pieces) == 1 && a.complete() }

func (a arrangement) complete() bool {
	return len(a.pieces) > 0 && !slices.ContainsFunc(a.pieces, func(rows []row) bool { return len(rows) != a.side })
}

func (b *block) arrange(rows []row) arrangement {
	rows = trimColumns(dropLabels(slices.Clone(rows)))
	if b.isEmptyGrid(rows) {
		return arrangement{side: classicSide, pieces: [][]row{rows}}
	}
	a := arrangement{side: commonWidth(rows), spacing: b.spacing}
	rows = dropStrays(rows, a.side)
	// A first row that counts up is a ruler if it is one too many, or stands apart.
	if len(rows) > 2 && isRuler(rows[0].cells) && (len(rows) == a.side+1 ||
		rows[1].gap.lines() > 0 && rows[2].gap.lines() == 0 && (len(rows) != a.side || !isSound(rows, a.side))) {
		rows = rows[1:]
	}
	a.all = rows
	solid := rows
	if slices.ContainsFunc(rows, row.optional) {
		solid = slices.DeleteFunc(slices.Clone(rows), row.optional)
	}
	whole := 0
	for _, r := range solid {
		if r.isWholePuzzle() {
			whole++
		}
	}
	switch {
	case len(solid) == 0 || a.side == 0:
	case len(rows) == a.side && a.side >= 16 && solid[0].word == "":
		a.addRun(rows)
	case whole == len(solid), 2*whole+b.offered > len(solid) && len(solid) != a.side && !b.sawWide:
		a.lines, a.pieces = true, [][]row{solid}
	case !solid[0].inSheet && cannotBeSpacing(rows, len(solid), a.side):
		a.addRun(rows)
	case len(solid) == len(rows) || len(solid) == a.side && isSpacing(rows, a.side):
		*a.spacing.next() = 1 + slices.IndexFunc(rows, func(r row) bool { return !r.optional() })
		a.addRun(solid)
	default:
		a.carve(rows, b.titled)
		// The grids may have no spacing, so that every empty row is theirs.
		if len(rows)-a.rows() < len(a.pieces)-1 || !a.complete() && (len(rows)%a.side == 0 && soundGrids(rows, a.side) == len(rows)/a.side ||
			slices.ContainsFunc(a.pieces, func(piece []row) bool { return len(piece) > a.side+1 })) {
			unspaced := arrangement{side: a.side, all: rows}
			unspaced.addRun(rows)
			if spaced := countSound(a.pieces, a.side); countSound(unspaced.pieces, a.side) >= spaced || countSound(cutEndless(rows, a.side), a.side) >= spaced {
				a = unspaced
			}
		}
	}
	return a
}

// cannotBeSpacing reports whether a drawn grid's rows of blanks are surely rows:
// one lies between the others, or they help to fill whole bands.
func cannotBeSpacing(rows []row, solid, side int) bool {
	if solid == side {
		return len(rows) == side+1 && !rows[0].optional() && (!rows[side].optional() || rows[side].filler == emptyField)
	}
	band := variant.Square(side).BoxHeight
	return band > 0 && len(rows)%band == 0
}

// isSpacing reports whether the empty rows of one grid stand around its bands, or between all its rows.
func isSpacing(rows []row, side int) bool {
	solid, band := 0, max(1, variant.Square(side).BoxHeight)
	for _, r := range rows {
		if !r.optional() {
			solid++
		} else if solid%band != 0 {
			return len(rows) >= 2*side-1
		}
	}
	return true
}

// isEmptyGrid reports whether rows that could each be spacing are nine of nine blanks.
func (b *block) isEmptyGrid(rows []row) bool {
	return len(rows) == classicSide && !slices.ContainsFunc(rows, func(r row) bool {
		return !r.optional() || r.filler != rows[0].filler || len(r.cells) != classicSide || r.inSheet && b.titled
	})
}

// addRun adds rows that nothing separates.
func (a *arrangement) addRun(rows []row) {
	if len(rows)%a.side == 0 {
		a.pieces = slices.AppendSeq(a.pieces, slices.Chunk(rows, a.side))
		return
	}
	a.pieces = append(a.pieces, cutAroundSlip(rows, a.side)...)
}

// cutAroundSlip cuts rows of which one is missing or surplus. Grids cut in the wrong
// place repeat digits, so the sound ones at either end tell where the slip is.
// Each grid that could be the faulty one is a piece of all the rows in doubt.
func cutAroundSlip(rows []row, side int) (pieces [][]row) {
	grids, over := (len(rows)+1)/side, (len(rows)+1)%side-1
	if over > 1 || grids < 2 || !hasBoxes(side) {
		return [][]row{rows}
	}
	last := min(soundGrids(rows, side), grids-1)
	first := grids - 1
	for first > 0 && isSound(rows[first*side+over:][:side], side) {
		first--
	}
	if first > last {
		first, last = last, first
	}
	pieces = slices.Collect(slices.Chunk(rows[:first*side], side))
	end := (last+1)*side + over
	for range last - first + 1 {
		pieces = append(pieces, rows[first*side:end])
	}
	return slices.AppendSeq(pieces, slices.Chunk(rows[end:], side))
}

// cutEndless cuts rows of which more will come, so the last piece may be short.
func cutEndless(rows []row, side int) [][]row {
	if sound := soundGrids(rows, side); (sound+4)*side < len(rows) {
		for _, over := range []int{-1, 1} {
			if at := (sound+1)*side + over; soundGrids(rows[at:], side) >= 3 {
				return slices.AppendSeq(cutAroundSlip(rows[:at+side], side), slices.Chunk(rows[at+side:], side))
			}
		}
	}
	return slices.Collect(slices.Chunk(rows, side))
}

// soundGrids counts the grids at the start of the rows that repeat no digit.
func soundGrids(rows []row, side int) (n int) {
	for (n+1)*side <= len(rows) && isSound(rows[n*side:][:side], side) {
		n++
	}
	return n
}

// countSound counts the pieces that are such grids.
func countSound(pieces [][]row, side int) (n int) {
	for _, rows := range pieces {
		if isSound(rows, side) {
			n++
		}
	}
	return n
}

// isSound reports whether rows make a grid that repeats no digit.
func isSound(rows []row, side int) bool {
	grid := gridRecord(rows, side)
	if grid.Kind != General {
		return grid.Err == nil && grid.Grid.Validate() == nil
	}
	puzzle := grid.Puzzle()
	return puzzle.Givens == nil || len(puzzle.Conflicts(puzzle.Givens)) == 0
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
			usual := *a.spacing.next() - 1
			if slices.Contains(starts, usual) {
				start = usual
			} else if start = starts[0]; start == 0 && titled && len(starts) > 1 {
				start = starts[1]
			}
			if end = start + a.side; start == 0 && first > 0 && end < len(rows) && usual > 0 && a.spacing.underGrid {
				start = first // it would take all the spacing that the others have, so it has lost a row
			} else if len(starts) > 1 || start < usual {
				a.guess = errorAt(rows[start].line, "empty rows stand both above and below this grid; it was taken to start here")
			}
		} else if len(starts) > 0 {
			*a.spacing.next() = 1 + start
		}
		for end < len(rows) && !rows[end].optional() {
			end++
		}
		a.addRun(rows[start:end])
		rows, titled, a.spacing.underGrid = rows[end:], true, true
	}
}
