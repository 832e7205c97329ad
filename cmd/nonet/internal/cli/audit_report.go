package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/audit"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/base/prose"
)

func (a *app) printReport(out io.Writer, report *audit.Report) (err error) {
	var text []byte
	switch a.format {
	case format.JSON:
		if text, err = json.Marshal(report); err != nil {
			return err
		}
		text = append(text, '\n')
	case format.CSV:
		text = auditCSV(report)
	default:
		text = auditText(report)
	}
	_, err = out.Write(text)
	return err
}

// An auditRow is a line of the report.
type auditRow struct {
	name  string
	count int64
	first []audit.Place
}

func totalRows(r *audit.Report) []auditRow {
	rows := []auditRow{
		{"puzzles", r.Puzzles, nil},
		{"unique", r.Unique, nil},
		{"multiple", r.Multiple, r.First.Multiple},
		{"none", r.None, r.First.None},
		{"invalid", r.Invalid, r.First.Invalid},
	}
	if r.Timeouts > 0 {
		rows = append(rows, auditRow{"timeouts", r.Timeouts, r.First.Timeouts})
	}
	rows = append(rows,
		auditRow{"solutions checked", r.Solutions, nil},
		auditRow{"wrong solutions", r.WrongSolutions, r.First.WrongSolutions},
		auditRow{"duplicates", r.Duplicates, r.First.Duplicates},
		auditRow{"of those, disguised", r.Disguised, nil})
	if r.InTestSet != nil {
		rows = append(rows, auditRow{"in a test set", *r.InTestSet, r.First.InTestSet})
	}
	if r.Kept != nil {
		rows = append(rows, auditRow{"kept", *r.Kept, nil})
	}
	return rows
}

func histogram[K cmp.Ordered](counts map[K]int64) (rows []auditRow) {
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		rows = append(rows, auditRow{name: fmt.Sprint(key), count: counts[key]})
	}
	return rows
}

// places lists where a row's faults are, naming each file once in a row.
func (row auditRow) places() string {
	var list []string
	file := ""
	for _, place := range row.first {
		text := strconv.Itoa(place.Line)
		if place.File != file {
			file, text = place.File, place.File+":"+text
		}
		if of := place.Of; of != nil && of.File == file {
			text += fmt.Sprintf(" (= %d)", of.Line)
		} else if of != nil {
			text += fmt.Sprintf(" (= %s:%d)", of.File, of.Line)
		}
		list = append(list, text)
	}
	if len(list) > 0 && row.count > int64(len(list)) {
		list = append(list, "...")
	}
	return strings.Join(list, ", ")
}

func auditText(r *audit.Report) (text []byte) {
	const barWidth = 40
	width := len(prose.Grouped(r.Puzzles))
	line := func(row auditRow, rest string) {
		text = fmt.Appendln(text, strings.TrimRight(fmt.Sprintf("%-20s %*s  %s", row.name, width, prose.Grouped(row.count), rest), " "))
	}
	for _, row := range totalRows(r) {
		line(row, row.places())
	}
	if r.Overlaps != nil {
		text = append(text, "\noverlap\n"...)
	}
	for _, overlap := range r.Overlaps {
		text = fmt.Appendf(text, "  %s has %s also in %s\n", overlap.File, plural(overlap.Puzzles, "puzzle"), overlap.Other)
	}
	chart := func(title string, rows []auditRow) {
		if rows == nil {
			return
		}
		text = fmt.Appendf(text, "\n%s\n", title)
		most := slices.MaxFunc(rows, func(a, b auditRow) int { return cmp.Compare(a.count, b.count) }).count
		for _, row := range rows {
			row.name = "  " + row.name
			line(row, strings.Repeat("#", int((row.count*barWidth+most-1)/most)))
		}
	}
	chart("givens", histogram(r.Givens))
	chart("levels", histogram(r.Levels))
	return text
}

func auditCSV(r *audit.Report) []byte {
	text := format.AppendCSV(nil, "measure", "count", "first")
	add := func(prefix string, rows ...auditRow) {
		for _, row := range rows {
			text = format.AppendCSV(text, prefix+row.name, strconv.FormatInt(row.count, 10), row.places())
		}
	}
	add("", totalRows(r)...)
	for _, overlap := range r.Overlaps {
		add("overlap ", auditRow{name: overlap.File + " in " + overlap.Other, count: overlap.Puzzles})
	}
	add("givens ", histogram(r.Givens)...)
	add("level ", histogram(r.Levels)...)
	return text
}
