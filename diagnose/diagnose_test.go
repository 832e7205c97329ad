package diagnose

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/dev/oracle"
	"github.com/nonet-sudoku/nonet/variant"
)

const (
	proper    = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"
	mistyped  = "9....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"
	loose     = ".....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"
	cornered  = "......................................................1...........1...........234"
	rectangle = "87459..3636987..54215364798426937581938145627157286943642753819781429365593618472"
)

func parse(tb testing.TB, line string) nonet.Grid {
	tb.Helper()
	grid, err := nonet.Parse(line)
	if err != nil {
		tb.Fatal(err)
	}
	return grid
}

func solve(tb testing.TB, line string) nonet.Grid {
	tb.Helper()
	solution, err := parse(tb, line).Solve()
	if err != nil {
		tb.Fatal(err)
	}
	return solution
}

func diagnose(tb testing.TB, puzzle *variant.Puzzle, options Options) *Report {
	tb.Helper()
	report, err := Puzzle(tb.Context(), puzzle, options)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func expect(t *testing.T, report *Report, verdict nonet.Verdict, phrases ...string) {
	t.Helper()
	if report.Verdict != verdict {
		t.Errorf("verdict %s, want %s: %v", report.Verdict, verdict, report)
	}
	for _, phrase := range phrases {
		if !strings.Contains(report.String(), phrase) {
			t.Errorf("%q lacks %q", report, phrase)
		}
	}
}

func TestKnownPuzzles(t *testing.T) {
	for _, test := range []struct {
		puzzle  string
		verdict nonet.Verdict
		phrases []string
	}{
		{proper, Unique, []string{"exactly one solution"}},
		{mistyped, None, []string{"change r1c1 to 4 or 8, and", "any one of r1c1=9, r2c4=8, r2c5=7, r3c8=9 or r8c6=9."}},
		{"2" + proper[1:], Conflict, []string{"2 is repeated in row 1 (r1c1, r1c6).", "change r1c1 to 4 or 8"}},
		{loose, Multiple, []string{"has 9 solutions"}},
		{cornered, None, []string{"row 9 has no place for the digit 1"}},
		{".12345678" + "9" + strings.Repeat(".", 71), None, []string{"no digit fits in r1c1"}},
		{strings.Repeat(".", 81), Multiple, []string{"differ in 81 cells, from r1c1 to r9c9."}},
		{rectangle, Multiple, []string{"has 2 solutions", "differ in r1c6, r1c7, r2c6 and r2c7.", "Adding r1c6=1 makes"}},
		{strings.Repeat(".", 81), Multiple, []string{"at least 1000 solutions"}},
	} {
		expect(t, diagnose(t, variant.FromGrid(parse(t, test.puzzle)), Options{}), test.verdict, test.phrases...)
	}
}

func TestGame(t *testing.T) {
	givens, solution := parse(t, proper), solve(t, proper)
	check := func(position nonet.Position) *Report {
		position.Givens = givens
		report, err := Position(t.Context(), position)
		if err != nil {
			t.Fatal(err)
		}
		return report
	}
	expect(t, check(nonet.Position{Entries: solution}), Unique)
	expect(t, check(nonet.Position{Marks: givens.Candidates()}), Unique)
	expect(t, check(nonet.Position{Entries: nonet.Grid{1: 8}}), Conflict, "8 is repeated in row 1", "The entry r1c2=8 is wrong.")

	if got, want := check(nonet.Position{Entries: nonet.Grid{1: 5, 2: solution[2]}}).String(), "The entry r1c2=5 is wrong."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	struck := check(nonet.Position{Marks: nonet.Candidates{1: nonet.DigitsOf(5, 9)}})
	if want := []Placement{{variant.Cell{Column: 1}, solution[1]}}; struck.Verdict != Mistake || !slices.Equal(struck.StruckOut, want) {
		t.Errorf("got %+v, want %v struck out", *struck, want)
	}
}

func TestClaimedSolution(t *testing.T) {
	right := solve(t, proper)
	wrong := right
	wrong[1], wrong[2] = wrong[2], wrong[1]
	claim := func(puzzle string, solution []uint8) *Report {
		return diagnose(t, variant.FromGrid(parse(t, puzzle)), Options{Solution: solution})
	}
	expect(t, claim(proper, right[:]), Unique)
	expect(t, claim(proper, wrong[:]), WrongSolution, "is repeated in column 2", "true one in r1c2 and r1c3.")
	expect(t, claim(proper, right[:80]), WrongSolution, "80 cells")
	expect(t, claim(proper, make([]uint8, 81)), WrongSolution, "blank")
	expect(t, claim(loose, wrong[:]), Multiple, "claimed solution is wrong")
	if report := claim(loose, right[:]); report.SolutionFault != "" {
		t.Errorf("one of several solutions was refused: %v", report)
	}
}

func TestPencilMarks(t *testing.T) {
	marks := parse(t, loose).Candidates()
	expect(t, diagnose(t, variant.FromCandidates(marks), Options{}), Multiple, "has 9 solutions")
	marks[0] = nonet.DigitsOf(2)
	expect(t, diagnose(t, variant.FromCandidates(marks), Options{}), Conflict, "row 1 (r1c1, r1c6)")

	marks = parse(t, proper).Candidates()
	marks[1] = nonet.DigitsOf(5, 9)
	expect(t, diagnose(t, variant.FromCandidates(marks), Options{}), None, "The 7 in r1c2 should not have been struck out.")

	marks = nonet.Grid{}.Candidates()
	marks[0], marks[1], marks[2] = nonet.DigitsOf(1, 2), nonet.DigitsOf(1, 2), nonet.DigitsOf(1, 2)
	expect(t, diagnose(t, variant.FromCandidates(marks), Options{}), None, "whatever the givens")
}

func TestMalformedArgumentsAndCancelling(t *testing.T) {
	if _, err := Grid(t.Context(), nonet.Grid{10}); err == nil {
		t.Error("a given of 10 was accepted")
	}
	if _, err := Game(t.Context(), variant.Position{Puzzle: variant.FromGrid(nonet.Grid{}), Entries: variant.Grid{1}}, Options{}); err == nil {
		t.Error("entries of the wrong size were accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Grid(ctx, parse(t, mistyped)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v from a cancelled diagnosis", err)
	}
}

// A reference finds a puzzle's solutions in a way of its own, as far as a limit.
type reference func(givens variant.Grid, limit int) []variant.Grid

func classicReference(givens variant.Grid, limit int) (solutions []variant.Grid) {
	if nonet.Grid(givens).Validate() != nil {
		return nil
	}
	for solution := range oracle.Solutions(oracle.MarksOf([81]uint8(givens))) {
		if solutions = append(solutions, solution[:]); len(solutions) == limit {
			break
		}
	}
	return solutions
}

// damaged returns some digits of a solution, a few of them changed.
func damaged(random *rand.Rand, solution variant.Grid, size, kept, changed int) variant.Grid {
	givens := make(variant.Grid, len(solution))
	for i, cell := range random.Perm(len(solution))[:kept] {
		if givens[cell] = solution[cell]; i < changed {
			givens[cell] = uint8(1 + random.IntN(size))
		}
	}
	return givens
}

func TestClassicReportsAgreeWithTheOracle(t *testing.T) {
	random, solution := rand.New(rand.NewPCG(3, 4)), solve(t, proper)
	seen := map[string]int{}
	for seen["contradiction"] < 5 || seen["changes"] < 20 || seen["swap"] == 0 || seen["several additions"] < 20 {
		givens := damaged(random, solution[:], 9, 30+random.IntN(14), random.IntN(4))
		if conflicts := nonet.Grid(givens).Conflicts(); len(conflicts) > 0 && random.IntN(20) > 0 {
			continue
		}
		verify(t, &variant.Puzzle{Layout: variant.Square(9), Givens: givens}, classicReference, seen)
	}
}

// verify checks every claim of a puzzle's report, and tallies the kinds of claim.
func verify(t *testing.T, puzzle *variant.Puzzle, solutionsOf reference, seen map[string]int) {
	t.Helper()
	const limit = 1 << 20
	report := diagnose(t, puzzle, Options{Limit: limit})
	v := verifier{t, puzzle, report, solutionsOf}
	solutions := solutionsOf(puzzle.Givens, limit)
	v.same("solutions", report.Solutions, len(solutions))
	v.same("incomplete", report.Incomplete, false)
	switch len(solutions) {
	case 0:
		v.none()
	case 1:
		v.same("verdict", report.Verdict, Unique)
	default:
		v.multiple(solutions)
	}
	if len(solutions) != 1 && (puzzle.Plain() || len(report.Additions) <= fewAdditions) {
		v.repairs()
	}
	for _, repair := range report.Repairs {
		seen[string(repair.Slip)]++
	}
	seen["contradiction"] += min(1, len(report.Contradiction))
	seen["changes"] += min(1, len(report.Changes))
	seen["several additions"] += min(1, len(report.Additions)/2)
}

type verifier struct {
	t           *testing.T
	puzzle      *variant.Puzzle
	report      *Report
	solutionsOf reference
}

func (v verifier) same(what string, got, want any) {
	v.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		v.t.Fatalf("%v: %s: got %v, want %v", v.puzzle.Givens, what, got, want)
	}
}

// count counts as far as two the solutions of a grid with some changes.
func (v verifier) count(grid variant.Grid, changes ...Placement) int {
	grid = slices.Clone(grid)
	for _, change := range changes {
		grid[v.puzzle.Index(change.Cell)] = change.Digit
	}
	return len(v.solutionsOf(grid, 2))
}

func (v verifier) none() {
	var suspects []Placement
	for index, cell := range v.puzzle.Cells() {
		given := v.puzzle.Givens[index]
		if given == 0 || v.count(v.puzzle.Givens, Placement{Cell: cell}) == 0 {
			continue
		}
		suspects = append(suspects, Placement{cell, given})
	}
	v.same("suspects", v.report.Suspects, suspects)
	v.same("has a contradiction", v.report.Contradiction != nil, suspects == nil && v.report.Conflicts == nil)

	// The oracle is too slow on sparse grids, so the engine vouches for these.
	core := v.report.Contradiction
	for i := range len(core) + min(1, len(core)) {
		subset := &variant.Puzzle{Layout: v.puzzle.Layout, Rules: v.puzzle.Rules}
		for j, given := range core {
			if j != i {
				subset.Give(given.Cell, given.Digit)
			}
		}
		solvable := diagnose(v.t, subset, Options{Limit: 2}).Solutions > 0
		v.same("solvable with a given of the contradiction left out", solvable, i < len(core))
	}
}

func (v verifier) multiple(solutions []variant.Grid) {
	var differing []variant.Cell
	oneIsEnough := false
	for index, cell := range v.puzzle.Cells() {
		tally := map[uint8]int{}
		for _, solution := range solutions {
			tally[solution[index]]++
		}
		if len(tally) > 1 {
			differing = append(differing, cell)
		}
		for _, count := range tally {
			oneIsEnough = oneIsEnough || count == 1
		}
	}
	additions := v.report.Additions
	v.same("differing cells", v.report.Differing, differing)
	v.same("a single addition", len(additions) == 1, oneIsEnough)
	v.same("solutions with the additions", v.count(v.puzzle.Givens, additions...), 1)
	for i := range additions {
		v.same("solutions with an addition left out", v.count(v.puzzle.Givens, slices.Delete(slices.Clone(additions), i, i+1)...), 2)
	}
}

func BenchmarkTypo(b *testing.B) { benchmark(b, mistyped, None) }

func BenchmarkMissingGiven(b *testing.B) { benchmark(b, loose, Multiple) }

func BenchmarkEmptyGrid(b *testing.B) { benchmark(b, strings.Repeat(".", 81), Multiple) }

func benchmark(b *testing.B, line string, want nonet.Verdict) {
	puzzle := parse(b, line)
	for b.Loop() {
		if report, err := Grid(b.Context(), puzzle); err != nil || report.Verdict != want || len(report.Changes)+len(report.Additions) == 0 {
			b.Fatal(report, err)
		}
	}
}
