package logic_test

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/internal/dev/testkit"
	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/variant"
)

var everyLink = flag.Bool("every-link", false, "also explain the setters' puzzles that the peer does not finish, which takes some seconds")

// settersRows returns the columns of a file of real puzzles, of which the second is the puzzle.
func settersRows(t *testing.T, name string) (rows [][]string) {
	t.Helper()
	for _, line := range testkit.SharedLines(t, "setters/"+name) {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

func goesAgainst(step logic.Step, p *variant.Puzzle, solution variant.Grid) bool {
	isTrue := func(c logic.Candidate) bool { return solution[p.Index(c.Cell)] == c.Digit }
	return slices.ContainsFunc(step.Remove, isTrue) || slices.ContainsFunc(step.Place, func(c logic.Candidate) bool { return !isTrue(c) })
}

// explainRow checks a whole explanation, and returns its highest rating and how many trials it has.
func explainRow(t *testing.T, row []string) (top logic.Rating, trials int) {
	t.Helper()
	record, err := format.Parse(row[1])
	if err != nil {
		t.Fatal(row[0], err)
	}
	p := record.Puzzle()
	solution, err := p.Solve(t.Context())
	if err != nil {
		t.Fatal(row[0], err)
	}
	for step, err := range logic.ExplainOn(t.Context(), record.Position()) {
		if err != nil && !errors.Is(err, logic.ErrSolved) || goesAgainst(step, p, solution) {
			t.Fatalf("%s: %v: %s", row[0], err, step.Text)
		}
		if top = max(top, step.Rating); step.Technique.IsTrial() {
			trials++
		}
	}
	return top, trials
}

func TestGradedPuzzlesNeedNoTrialAndRateInOrder(t *testing.T) {
	sums := map[string]logic.Rating{} // each grade has as many puzzles
	for _, row := range settersRows(t, "graded.tsv") {
		top, trials := explainRow(t, row)
		if sums[row[0]] += top; trials > 0 && !strings.HasSuffix(row[0], "dx") {
			t.Errorf("%s %s takes %d trials", row[0], row[1], trials)
		}
	}
	// Solo grades a killer by the patterns that its own solver needs. That knows no needed digits and
	// no sums over several houses, which do the work of its hardest, so da need only be above db.
	for _, rising := range []string{
		"keen-6 de dn dh dx", "keen-9 de dn dh", "solo-3x3k dt db di", "solo-3x3k db da",
		"solo-2x3 db di", "solo-3x3x db di da", "solo-3x4 db di da", "solo-9j db di da",
	} {
		var easier logic.Rating
		kind, grades, _ := strings.Cut(rising, " ")
		for grade := range strings.FieldsSeq(grades) {
			if sums[kind+grade] <= easier {
				t.Errorf("%s%s rates no higher than the grade below: %v", kind, grade, sums)
			}
			easier = sums[kind+grade]
		}
	}
}

func TestSettersPuzzlesAreFinished(t *testing.T) {
	const peersTrials = 180
	rows, trials := settersRows(t, "links.tsv"), 0
	if testing.Short() {
		rows = rows[:4]
	}
	for _, row := range rows {
		if row[3] == "solved" {
			_, taken := explainRow(t, row)
			trials += taken
		} else if *everyLink {
			explainRow(t, row)
		}
	}
	if trials >= peersTrials {
		t.Errorf("%d trials", trials)
	}
}

func TestOrbitOpensWithASetEquivalence(t *testing.T) {
	rows := settersRows(t, "links.tsv")
	orbit := rows[slices.IndexFunc(rows, func(row []string) bool { return row[0] == "Orbit" })]
	if _, trials := explainRow(t, orbit); trials > 2 {
		t.Errorf("%d trials", trials)
	}
}

func TestAnEstimateEndsAtTheTopOfTheScale(t *testing.T) {
	record, err := format.Parse(".AntiConsecutive.~R1C1_1~R1C3_6~R2C4_2~R4C4_9~R8C9_5~R9C4_7")
	if err != nil {
		t.Fatal(err)
	}
	if d, err := logic.RateOn(t.Context(), record.Puzzle()); err != nil || d.ER != 120 || !d.Hardest.IsTrial() {
		t.Errorf("got %+v, %v", d, err)
	}
}

func TestAHintIsTheLowestRatedStep(t *testing.T) {
	generator, err := generate.New(generate.Options{Seed: 1, Variant: generate.Killer})
	if err != nil {
		t.Fatal(err)
	}
	killer, err := generator.Puzzle(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	position := variant.Position{Puzzle: killer.Puzzle}
	for step, err := range logic.ExplainOn(t.Context(), position) {
		if err != nil {
			t.Fatal(err)
		}
		if step.Rating > step.Technique.Rating() && !step.Technique.IsSingle() {
			if other, err := logic.HintOn(t.Context(), position, step.Technique); err == nil && other.Rating < step.Rating {
				t.Errorf("%v %s\ncame before\n%v %s", step.Rating, step.Text, other.Rating, other.Text)
			}
		}
		position = step.ApplyTo(position)
	}
}

// BenchmarkKillerHint asks afresh for each hint of a generated killer, as a player would.
func BenchmarkKillerHint(b *testing.B) {
	generator, err := generate.New(generate.Options{Seed: 1, Variant: generate.Killer})
	if err != nil {
		b.Fatal(err)
	}
	killer, err := generator.Puzzle(b.Context(), 0)
	if err != nil {
		b.Fatal(err)
	}
	position := variant.Position{Puzzle: killer.Puzzle}
	for b.Loop() {
		step, err := logic.HintOn(b.Context(), position)
		if err != nil || goesAgainst(step, killer.Puzzle, killer.Solution) {
			b.Fatal(err, step.Text)
		}
		if position = step.ApplyTo(position); !slices.Contains(position.Grid(), 0) {
			position = variant.Position{Puzzle: killer.Puzzle}
		}
	}
}
