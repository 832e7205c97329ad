package audit

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/dev/oracle"
)

var solved = nonet.Grid{
	8, 7, 4, 5, 9, 2, 1, 3, 6, 3, 6, 9, 8, 7, 1, 2, 5, 4, 2, 1, 5, 3, 6, 4, 7, 9, 8,
	4, 2, 6, 9, 3, 7, 5, 8, 1, 9, 3, 8, 1, 4, 5, 6, 2, 7, 1, 5, 7, 2, 8, 6, 9, 4, 3,
	6, 4, 2, 7, 5, 3, 8, 1, 9, 7, 8, 1, 4, 2, 9, 3, 6, 5, 5, 9, 3, 6, 1, 8, 4, 7, 2,
}

// auditOf audits texts, in bulk or record by record.
func auditOf(t *testing.T, files []string, inBulk bool, threads int) *Report {
	t.Helper()
	names := make([]string, len(files))
	for i := range names {
		names[i] = fmt.Sprint(i)
	}
	a := New(names, Options{})
	var b format.Batch
	var s Section
	for i, file := range files {
		reader := format.NewReader(strings.NewReader(file))
		for err := reader.ReadBatch(&b, 100); !errors.Is(err, io.EOF); err = reader.ReadBatch(&b, 100) {
			s.Reset()
			if inBulk {
				err = errors.Join(err, s.ExamineBatch(t.Context(), &b))
			} else {
				for j := range b.Len() {
					err = errors.Join(err, s.Examine(t.Context(), b.Record(j), false))
				}
			}
			if err := errors.Join(err, a.Add(i, &s)); err != nil {
				t.Fatal(err)
			}
		}
	}
	report, err := a.Report(t.Context(), threads)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// A plainAudit works out a report in the obvious way.
type plainAudit struct {
	Report
	firsts  map[nonet.Grid]Place // by canonical form
	copies  map[nonet.Grid]bool
	classes [3]map[nonet.Grid]int64 // for each file
}

func (p *plainAudit) add(file, line int, puzzle, claimed nonet.Grid) {
	place := Place{File: fmt.Sprint(file), Line: line}
	note := func(total *int64, first *[]Place) {
		if *total++; *total <= maxExamples {
			*first = append(*first, place)
		}
	}
	p.Puzzles++
	p.Givens[puzzle.Filled()]++
	_, err := puzzle.Solve()
	switch {
	case errors.Is(err, nonet.ErrNoSolution):
		note(&p.None, &p.First.None)
	case err != nil:
		note(&p.Multiple, &p.First.Multiple)
	default:
		p.Unique++
	}
	if !errors.Is(err, nonet.ErrNoSolution) {
		if p.Solutions++; !oracle.Solves(puzzle, claimed) {
			note(&p.WrongSolutions, &p.First.WrongSolutions)
		}
	}
	form := puzzle.Canonical()
	if first, seen := p.firsts[form]; seen {
		place.Of = &first
		if note(&p.Duplicates, &p.First.Duplicates); !p.copies[puzzle] {
			p.Disguised++
		}
	} else {
		p.firsts[form] = place
	}
	p.copies[puzzle] = true
	p.classes[file][form]++
}

func (p *plainAudit) findOverlaps() {
	for file, classes := range p.classes {
		for other, others := range p.classes {
			shared := int64(0)
			for form, count := range classes {
				shared += count * min(1, others[form])
			}
			if file != other && shared > 0 {
				p.Overlaps = append(p.Overlaps, Overlap{fmt.Sprint(file), fmt.Sprint(other), shared})
			}
		}
	}
}

func TestReportAgreesWithAPlainCount(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	pool := make([]nonet.Grid, 900)
	for i := range pool {
		for _, cell := range random.Perm(81)[:40+random.IntN(10)] {
			pool[i][cell] = solved[cell]
		}
		if i%20 == 0 {
			pool[i][0] = 7
		}
	}
	want := &plainAudit{firsts: map[nonet.Grid]Place{}, copies: map[nonet.Grid]bool{}}
	want.Givens, want.Levels = map[int]int64{}, map[nonet.Level]int64{}
	files := make([]string, len(want.classes))
	for file := range files {
		want.classes[file] = map[nonet.Grid]int64{}
		text := []byte("puzzle,solution\n")
		for line := 2; line < 500; line++ {
			seed := random.Uint64N(3)
			puzzle, claimed := pool[random.IntN(len(pool))].Disguise(seed), solved.Disguise(seed)
			if random.IntN(30) == 0 {
				claimed[3], claimed[4] = claimed[4], claimed[3]
			}
			text = fmt.Appendf(text, "%v,%v\n", puzzle, claimed)
			want.add(file, line, puzzle, claimed)
		}
		files[file] = string(text)
	}
	want.findOverlaps()
	for _, inBulk := range []bool{true, false} {
		for _, threads := range []int{1, 3} {
			if got := auditOf(t, files, inBulk, threads); !reflect.DeepEqual(got, &want.Report) {
				t.Errorf("in bulk %v, %d threads:\ngot  %+v\nwant %+v", inBulk, threads, *got, want.Report)
			}
		}
	}
}

func TestEqualFingerprintsAloneMakeNoDuplicate(t *testing.T) {
	var s Section
	for line := 1; line <= 3*pageSize; line++ {
		puzzle := solved.Disguise(uint64(line))
		if line%2 == 1 {
			puzzle = solved
			puzzle[0] = 0
		}
		s.classics = append(s.classics, classic{pack(&puzzle), 7, s.addRow(line, 0)})
	}
	a := New([]string{"file"}, Options{})
	if err := a.Add(0, &s); err != nil {
		t.Fatal(err)
	}
	report, err := a.Report(t.Context(), 1)
	if err != nil || report.Duplicates != 3*pageSize-2 || report.Disguised != 3*pageSize/2-1 {
		t.Fatalf("got %+v, %v", report, err)
	}
}
