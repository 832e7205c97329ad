package chains

import (
	"slices"
	"testing"

	"github.com/nonet-sudoku/nonet"
)

func TestBonusCountsTheThresholdsPassed(t *testing.T) {
	thresholds := []int{4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768}
	for complexity := range 1000 {
		want, _ := slices.BinarySearch(thresholds, complexity-2)
		if got := bonus(complexity); got != want || complexity > longest(want) || want > 0 && complexity <= longest(want-1) {
			t.Fatalf("complexity %d earns %d, want %d, which ends at %d", complexity, got, want, longest(want))
		}
	}
}

// position returns the candidates of a puzzle's empty cells, and its solution.
func position(t *testing.T, text string) (marks [81]nonet.Digits, solution nonet.Grid) {
	t.Helper()
	puzzle, err := nonet.Parse(text)
	if err == nil {
		solution, err = puzzle.Solve()
	}
	if err != nil {
		t.Fatal(err)
	}
	for cell, digits := range puzzle.Candidates() {
		if puzzle[cell] == 0 {
			marks[cell] = digits
		}
	}
	return marks, solution
}

var puzzles = []string{
	"...7.4.......5..4......186.86.5...9.1.29..6..9.....1.8.5......77...92..1.......2.",
	"..82......1.....3....1.76.87.9..4.....2...4.....3.2..9..5.........9...6..8..1.5.3",
}

func TestFindsAreTrueAndTheirProofsHold(t *testing.T) {
	var finder Finder
	deepest := Level5
	if testing.Short() {
		deepest = Level2
	}
	for family := range deepest + 1 {
		found := 0
		for _, text := range puzzles {
			marks, solution := position(t, text)
			finds := finder.Search(t.Context(), &marks, Query{Family: family, Kinds: AllKinds, Each: true})
			found += len(finds)
			for i := range finds {
				finder.Conclusions(&finds[i], func(fact Fact) {
					if fact.On != (solution[fact.Cell] == fact.Digit) {
						t.Errorf("family %d concludes %+v, against the solution", family, fact)
					}
				})
				for _, branch := range finder.Prove(&finds[i]).Branches {
					checkBranch(t, &marks, branch)
				}
			}
			if len(finds) > 0 {
				first := finds[0].ranked
				if best := finder.Search(t.Context(), &marks, Query{Family: family, Kinds: AllKinds}); len(best) != 1 || best[0].ranked != first {
					t.Errorf("family %d: the best find is not the first of them all", family)
				}
			}
		}
		if found == 0 {
			t.Errorf("family %d found nothing to check", family)
		}
	}
}

// checkBranch checks each plain inference against the rules of the game.
func checkBranch(t *testing.T, marks *[81]nonet.Digits, branch []Inference) {
	t.Helper()
	known := []Fact{branch[0].Fact}
	for _, inference := range branch[1:] {
		holds := len(inference.Causes) > 0
		for _, cause := range inference.Causes {
			holds = holds && slices.Contains(known, cause)
		}
		switch {
		case inference.On:
			holds = holds && slices.Equal(inference.Causes, rivals(marks, inference.Fact, inference.Slots[0]))
		case inference.Rule == NoRule && holds:
			cause := inference.Causes[0]
			sameDigit := cause.Digit == inference.Digit
			holds = cause.On && (sameDigit && cause.Cell.Sees(inference.Cell) || !sameDigit && cause.Cell == inference.Cell)
		}
		if !holds {
			t.Errorf("%+v does not follow", inference)
		}
		known = append(known, inference.Fact)
	}
}

// rivals returns the other members of a fact's slot, all off.
func rivals(marks *[81]nonet.Digits, fact Fact, in Slot) (others []Fact) {
	for cell := range nonet.Cell(81) {
		for digit := range marks[cell].All() {
			houses := cell.Houses()
			member := in.Digit == 0 && cell == in.Cell || in.Digit == digit && slices.Contains(houses[:], in.House)
			if member && (cell != fact.Cell || digit != fact.Digit) {
				others = append(others, Fact{Cell: cell, Digit: digit})
			}
		}
	}
	return others
}

func TestClosureDoomsWhatAStaticTraceRefutes(t *testing.T) {
	var finder Finder
	for _, text := range puzzles {
		marks, _ := position(t, text)
		finder.Search(t.Context(), &marks, Query{Family: Multiple})
		s := &finder.top
		if !s.closeStatic() {
			t.Fatal("nothing is doomed, so there is nothing to compare")
		}
		for _, c := range s.alive {
			if failed := s.traceOf(on(c)).failed; failed != s.doomed.has(c) {
				t.Errorf("%+v: refuted is %t, but doomed is not", s.fact(on(c)), failed)
			}
		}
	}
}
