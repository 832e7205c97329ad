package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file removes what stands around a grid's rows: labels, rulers, captions and empty columns.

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
		// A tie goes to the likelier width.
		if votes *= 2; votes > 0 && len(r.cells) == classicSide {
			votes += 2
		} else if votes > 0 && isUsualSide(len(r.cells)) {
			votes++
		}
		if votes > most {
			most, width = votes, len(r.cells)
		}
	}
	return width
}

// dropStrays removes the borders that looked like rows of blanks, and a number below.
func dropStrays(rows []row, side int) []row {
	rows = slices.DeleteFunc(rows, func(r row) bool {
		return r.filler != 0 && len(r.cells) != side || r.optional() && r.filler != emptyField && !usesBlank(rows, r.filler)
	})
	if last := len(rows) - 1; last > 0 && isShort(rows[last], side) {
		rows = rows[:last]
	}
	return rows
}

// isShort reports whether a row has too few cells to be a damaged row of this side.
func isShort(r row, side int) bool {
	return !r.inSheet && len(r.cells) < min(side-2, classicSide)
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
	case right-left == classicSide && right <= width && (!isUsualSide(width) || len(rows) < width && rows[0].inSheet):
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
	if bullets := strings.Join(labels, ""); !isRuler(labels) && (body[0].inSheet || bullets != strings.Repeat("-", side) && bullets != strings.Repeat("*", side)) {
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
