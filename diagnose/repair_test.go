package diagnose

import (
	"fmt"
	"slices"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

const newspaper = "..5...4.2.7.62...99......7.6..2.93.7.........7.93.6..1.9......44...58.3.8.3...1.."

// slips lists every grid that one slip, other than a missing given, makes of another.
func slips(layout *variant.Layout, givens variant.Grid) map[Slip][]variant.Grid {
	all := map[Slip][]variant.Grid{}
	add := func(slip Slip, i, j int, atI, atJ uint8) {
		grid := slices.Clone(givens)
		if grid[i], grid[j] = atI, atJ; !slices.Equal(grid, givens) {
			all[slip] = append(all[slip], grid)
		}
	}
	for i, a := range layout.Cells() {
		if givens[i] == 0 {
			continue
		}
		add(Stray, i, i, 0, 0)
		for digit := range layout.Digits.All().All() {
			add(WrongDigit, i, i, digit, digit)
		}
		var followedInRow, followedInColumn bool
		for j, b := range layout.Cells() {
			down, right := b.Row-a.Row, b.Column-a.Column
			switch {
			case givens[j] == 0 && down*down+right*right == 1:
				add(WrongCell, i, j, 0, givens[i])
			case givens[j] != 0 && j > i && (down == 0 && !followedInRow || right == 0 && !followedInColumn):
				add(Swap, i, j, givens[j], givens[i])
				followedInRow, followedInColumn = followedInRow || down == 0, followedInColumn || right == 0
			}
		}
	}
	return all
}

func repaired(puzzle *variant.Puzzle, repair Repair) variant.Grid {
	grid := make(variant.Grid, puzzle.Area())
	(&diagnosis{puzzle: puzzle}).apply(repair, grid)
	return grid
}

func (v verifier) repairs() {
	var got, want []string
	var changes []Placement
	for slip, grids := range slips(&v.puzzle.Layout, v.puzzle.Givens) {
		for _, grid := range grids {
			if v.count(grid) != 1 {
				continue
			}
			want = append(want, fmt.Sprintf("%s %v", slip, grid))
			for i, cell := range v.puzzle.Cells() {
				if slip == WrongDigit && grid[i] != v.puzzle.Givens[i] {
					changes = append(changes, Placement{cell, grid[i]})
				}
			}
		}
	}
	for _, repair := range v.report.Repairs {
		if grid := repaired(v.puzzle, repair); repair.Slip == Missing {
			v.same("solutions with a missing given", v.count(grid), 1)
		} else {
			got = append(got, fmt.Sprintf("%s %v", repair.Slip, grid))
		}
	}
	v.same("changes", v.report.Changes, changes)
	v.same("repairs", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
}

func TestEverySlipInANewspaperPuzzleIsUndone(t *testing.T) {
	paper := variant.FromGrid(parse(t, newspaper))
	copies := slips(&paper.Layout, paper.Givens)
	copies[Missing] = copies[Stray]
	delete(copies, Stray)
	for slip, grids := range copies {
		var noticed, first int
		for _, grid := range grids {
			copied := variant.FromGrid(nonet.Grid(grid))
			report := diagnose(t, copied, Options{})
			if report.Verdict == Unique {
				continue
			}
			rank := slices.IndexFunc(report.Repairs, func(r Repair) bool { return slices.Equal(repaired(copied, r), paper.Givens) })
			if noticed++; rank < 0 {
				t.Fatalf("%v: the paper's puzzle is not among %v", nonet.Grid(grid), report.Repairs)
			} else if rank == 0 {
				first++
			}
		}
		if slip != Swap && 2*first < noticed {
			t.Errorf("%s: the paper's puzzle comes first for only %d of %d", slip, first, noticed)
		}
	}
}

func TestRepairsInWords(t *testing.T) {
	for _, test := range []struct {
		puzzle  string
		verdict nonet.Verdict
		phrase  string
	}{
		{"..8" + newspaper[3:], Multiple, "change r1c3 to 5"},
		{newspaper[:27] + "1" + newspaper[28:], None, "change r4c1 to 6"},
		{".5." + newspaper[3:], None, "The likely typo: move the 5 in r1c2 to r1c3"},
		{newspaper[:12] + "26" + newspaper[14:], Conflict, "swap r2c4 and r2c5"},
		{"5" + newspaper[1:], Conflict, "The likely typo: clear r1c1"},
		{"..." + newspaper[3:], Multiple, "If it was copied, the likely typo: add r1c3="},
	} {
		expect(t, diagnose(t, variant.FromGrid(parse(t, test.puzzle)), Options{}), test.verdict, test.phrase)
	}
}

func TestAWideOpenBoardIsNotMadeProper(t *testing.T) {
	report := diagnose(t, &variant.Puzzle{Layout: variant.Square(18), Givens: variant.Grid{1, 18*18 - 1: 0}}, Options{})
	if !report.Incomplete || len(report.Differing) != 18*18-1 {
		t.Errorf("got %v", report)
	}
}
