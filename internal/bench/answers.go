//go:build unix

package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/audit"
	"github.com/nonet-sudoku/nonet/internal/oracle"
)

// answers is the output of a run, as far as it is not checked yet.
type answers struct {
	rest string
	pick picker
}

func (a *answers) next() string {
	var line string
	line, a.rest, _ = strings.Cut(a.rest, "\n")
	return a.pick(a, line)
}

// A picker finds the answer in a line. These know only the forms of our own
// answers, as a real parser would take longer than the runs that it checks.
type picker func(a *answers, line string) string

func pickField(field int) picker {
	return func(_ *answers, line string) string { return fieldOf(line, "\t", field) }
}

func fieldOf(line, separator string, field int) string {
	for range field {
		_, line, _ = strings.Cut(line, separator)
	}
	return firstValue(line, separator)
}

// firstValue returns a quoted text, or all up to the first of the ends.
func firstValue(text, ends string) string {
	if strings.HasPrefix(text, `"`) {
		text, ends = text[1:], `"`
	}
	for i := range len(ends) {
		text, _, _ = strings.Cut(text, ends[i:i+1])
	}
	return text
}

func pickKey(key string) picker {
	key = strconv.Quote(key) + ":"
	return func(_ *answers, line string) string {
		_, value, _ := strings.Cut(line, key)
		return firstValue(value, ",}")
	}
}

func pickColumn(name string) picker {
	var column int
	return func(a *answers, line string) string {
		if strings.HasPrefix(line, "line,") {
			column = slices.Index(strings.Split(line, ","), name)
			return a.next()
		}
		if !strings.Contains(line, `"`) {
			return fieldOf(line, ",", column)
		}
		row, _ := csv.NewReader(strings.NewReader(line)).Read() // a fault leaves no answer
		return fieldOf(strings.Join(row, "\t"), "\t", column)
	}
}

// checkEach checks the next answer to each problem.
func checkEach(problems []problem, a *answers, right func(p problem, answer string) bool) error {
	for _, p := range problems {
		if answer := a.next(); !right(p, answer) {
			return fmt.Errorf("%.100s got the wrong answer %.100q", p.text, answer)
		}
	}
	return nil
}

func checkWanted(problems []problem, a *answers) error {
	return checkEach(problems, a, func(p problem, answer string) bool { return answer == p.want })
}

func checkSmallest(problems []problem, a *answers) error {
	return checkEach(problems, a, func(p problem, answer string) bool { return solves(p, answer) && answer <= p.want })
}

func solves(p problem, answer string) bool { return oracle.Solves(gridOf(p.text), gridOf(answer)) }

// gridOf returns the empty grid for anything but a grid, which no check accepts.
func gridOf(line string) nonet.Grid {
	grid, _ := nonet.Parse(line)
	return grid
}

func checkListed(problems []problem, a *answers) error {
	for _, p := range problems {
		count, _ := strconv.Atoi(p.want) // counted wrote it
		var last string
		if err := checkEach(slices.Repeat([]problem{p}, count), a, func(p problem, answer string) bool {
			increases := answer > last
			last = answer
			return increases && solves(p, answer)
		}); err != nil {
			return err
		}
	}
	return nil
}

func checkProper(problems []problem, a *answers) error {
	return checkEach(problems, a, func(_ problem, answer string) bool {
		solution, err := gridOf(answer).Solve()
		return err == nil && oracle.Solves(gridOf(answer), solution)
	})
}

func checkCover(_ []problem, a *answers) error { return checkWanted([]problem{{"the count", "1"}}, a) }

func checkAudit(problems []problem, a *answers) error {
	n := int64(len(problems))
	return checkEach([]problem{{text: "the audit"}}, a, func(_ problem, answer string) bool {
		var report audit.Report
		return json.Unmarshal([]byte(answer), &report) == nil && report.Unique == n && report.Duplicates == n/duplicateEvery
	})
}

// checkPages checks that one PDF or several have a page for each puzzle.
func checkPages(problems []problem, a *answers) error {
	if pages := strings.Count(a.rest, "/Type /Page\n"); pages != len(problems) || !strings.HasSuffix(a.rest, "%%EOF\n") {
		return fmt.Errorf("%d pages, or an incomplete file, for %d puzzles", pages, len(problems))
	}
	a.rest = ""
	return nil
}
