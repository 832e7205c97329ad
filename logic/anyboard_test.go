package logic

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/dev/setter"
	"github.com/nonet-sudoku/nonet/variant"
)

var soakBoards = flag.Int("soak-boards", 0, "check the steps of this many random puzzles for each kind of rule and each board")

// planted returns a puzzle with a few rules of the kinds, and one of its solutions. It
// has few givens, but enough to be proper wherever that is quick to show.
func planted(tb testing.TB, layout variant.Layout, seed int, kinds ...variant.Kind) (*variant.Puzzle, variant.Grid) {
	tb.Helper()
	s := setter.New(layout, seed)
	run := func(solver *variant.Solver, q variant.Query) variant.Outcome {
		outcome, err := solver.Run(tb.Context(), q)
		if errors.Is(err, variant.ErrBudget) {
			return variant.Outcome{}
		} else if err != nil {
			tb.Fatal(err)
		}
		return outcome
	}
	compile := func() *variant.Solver {
		solver, err := s.Compile()
		if err != nil {
			tb.Fatal(err)
		}
		return solver
	}
	solution := run(compile(), variant.Query{Limit: 1, Random: s.Rand}).First
	for i := 0; len(kinds) > 0 && i < 1+seed%5; i++ {
		rule, obeyed := s.Rule(kinds[s.IntN(len(kinds))], solution)
		if rule == nil {
			continue
		}
		s.Rules = append(s.Rules, rule)
		if obeyed && s.Check(solution) == nil {
			continue
		}
		// A rule on the whole board needs a solution of its own.
		if other := run(compile(), variant.Query{Limit: 1, Random: s.Rand, Budget: 2000}).First; other != nil {
			solution = other
		} else {
			s.Rules = s.Rules[:len(s.Rules)-1]
		}
	}
	if cell := s.AnyCell(); seed%3 == 0 {
		s.Restrict(cell, variant.Digits(s.Uint64())|variant.DigitsOf(solution[s.Index(cell)]))
	}
	solver := compile()
	s.Givens = slices.Clone(solution)
	for _, index := range s.Perm(len(solution)) {
		s.Givens[index] = 0
		if run(solver, variant.Query{Givens: s.Givens, Candidates: s.Candidates, Limit: 2, Budget: 30}).Count != 1 {
			s.Givens[index] = solution[index]
		}
	}
	return s.Puzzle, solution
}

// checkStepOn fails unless the step is true of the solution, changes the position, and is fit to show.
func checkStepOn(tb testing.TB, position variant.Position, candidates []variant.Digits, solution variant.Grid, step Step) {
	tb.Helper()
	p, grid := position.Puzzle, position.Grid()
	isOpen := func(c Candidate) bool { return grid[p.Index(c.Cell)] == 0 && candidates[p.Index(c.Cell)].Has(c.Digit) }
	isTrue := func(c Candidate) bool { return solution[p.Index(c.Cell)] == c.Digit }
	if slices.ContainsFunc(step.Place, func(c Candidate) bool { return !isOpen(c) || !isTrue(c) }) ||
		slices.ContainsFunc(step.Remove, func(c Candidate) bool { return !isOpen(c) || isTrue(c) }) ||
		len(step.Place)+len(step.Remove) == 0 || step.Rating < step.Technique.Rating() || step.Layout == nil ||
		!strings.HasSuffix(step.Text, ".") || strings.Contains(step.Text, "%!") {
		tb.Fatalf("%s places %v and removes %v in %#v: %s", step.Technique, step.Place, step.Remove, p, step.Text)
	}
	if look := step.Reveal(WhereToLook); len(look.Houses) == 0 {
		tb.Fatalf("%s has nowhere to look: %s", step.Technique, step.Text)
	}
}

// checkLadder checks the puzzle's hints and, now and then on the way, every
// instance of every pattern. It counts them by technique.
func checkLadder(tb testing.TB, p *variant.Puzzle, solution variant.Grid, seed int, counts map[Technique]int) {
	tb.Helper()
	position, random := variant.Position{Puzzle: p}, rand.New(rand.NewPCG(uint64(seed), 4))
	off := slices.DeleteFunc(LadderTechniques(), func(t Technique) bool { return t.IsSingle() || seed%2 == 0 || random.IntN(2) == 0 })
	if p.Plain() {
		return
	}
	for step, err := range ExplainOn(tb.Context(), position, off...) {
		if errors.Is(err, ErrStuck) {
			return
		} else if err != nil || slices.Contains(off, step.Technique) {
			tb.Fatalf("%#v: %s, %v", p, step.Technique, err)
		}
		candidates := position.Candidates()
		steps := []Step{step}
		if random.IntN(len(solution)/2) == 0 {
			steps = append(steps, everyInstance(tb, position)...)
		}
		for _, step := range steps {
			checkStepOn(tb, position, candidates, solution, step)
			counts[step.Technique]++
		}
		position = step.ApplyTo(position)
	}
	if !slices.Equal(position.Grid(), solution) {
		tb.Fatalf("the path of %#v ends at %v", p, position.Grid())
	}
}

func everyInstance(tb testing.TB, position variant.Position) (steps []Step) {
	c := newClimber(tb.Context(), position, proper)
	if err := c.prepareRules(true); err != nil {
		tb.Fatal(err)
	}
	c.keep, c.explain = keepAll, true
	for _, e := range ladder() {
		if c.sole = e.technique; e.wide != nil && c.run(e.wide) {
			steps = append(steps, c.steps...)
		}
	}
	return steps
}

func logCounts(t *testing.T, counts map[Technique]int) {
	for _, technique := range LadderTechniques() {
		t.Logf("%-28s %8d", technique, counts[technique])
	}
}

func TestStepsAreSoundUnderEveryRule(t *testing.T) {
	layouts, counts := setter.SmallLayouts(), map[Technique]int{}
	for k, kind := range variant.Kinds() {
		for round := range max(*soakBoards, scaled(6)) {
			seed := 1000*round + k
			p, solution := planted(t, layouts[(k+round)%len(layouts)], seed+round, kind)
			checkLadder(t, p, solution, seed+round, counts)
		}
	}
	logCounts(t, counts)
}

func TestStepsAreSoundOnEveryBoard(t *testing.T) {
	lacking, twins := variant.Square(6), variant.Square(6)
	lacking.Digits, twins.Grids = variant.Range{Low: 0, High: 6}, []variant.Cell{{}, {Row: 4, Column: 3}}
	layouts := append(setter.SmallLayouts(), lacking, twins, variant.Latin(7), variant.Square(8), variant.Square(9), variant.Oblong(6, 9))
	if !testing.Short() {
		layouts = append(layouts, variant.Square(12), variant.Samurai())
	}
	groups := slices.DeleteFunc(slices.Clone(variant.Kinds()), func(kind variant.Kind) bool {
		switch kind.Rule().(type) {
		case variant.Diagonal, variant.Disjoint, variant.Windoku, variant.ExtraRegion, variant.AntiKing, variant.AntiKnight, variant.Cage:
			return false
		}
		return true
	})
	counts := map[Technique]int{}
	for i, layout := range layouts {
		rounds := max(*soakBoards, scaled(6))
		if layout.Area() > 100 {
			rounds = max(rounds/10, 1)
		}
		for round := range rounds {
			seed := 1000*i + round
			p, solution := planted(t, layout, seed, [][]variant.Kind{groups, nil, variant.Kinds()}[round%3]...)
			checkLadder(t, p, solution, seed, counts)
		}
	}
	logCounts(t, counts)
}

// The two copies of the patterns differ only in their geometry.
func TestWideBoardFindsWhatTheClassicOneDoes(t *testing.T) {
	effects := func(steps []Step, technique Technique) (all []Candidate) {
		for _, step := range steps {
			if step.Technique == technique {
				all = slices.Concat(all, step.Place, step.Remove)
			}
		}
		slices.SortFunc(all, func(a, b Candidate) int { return 10*a.Cell.Compare(b.Cell) + int(a.Digit) - int(b.Digit) })
		return slices.Compact(all)
	}
	for _, technique := range sample(DrillTechniques(), 6) {
		drill, err := FindDrill(t.Context(), stockPuzzle(t, technique), technique)
		if err != nil {
			t.Fatal(err)
		}
		want, got := effects(drill.Answers, technique), effects(everyInstance(t, drill.Position), technique)
		if isLoop := slices.Contains(loopTypes[:], technique); !slices.Equal(got, want) && (!isLoop || !containsAll(want, got)) {
			t.Errorf("%s changes %v, want %v", technique, got, want)
		}
	}
}

func TestEntryPointsAgreeOffTheClassicBoard(t *testing.T) {
	for seed := range scaled(20) {
		p, _ := planted(t, variant.Latin(6), seed)
		rated, err := RateOn(t.Context(), p)
		if err != nil || !rated.Estimated || rated.Level != rated.ER.Level() {
			t.Fatalf("seed %d: %+v, %v", seed, rated, err)
		}
		highest := Rating(0)
		for step, err := range RatingPathOn(t.Context(), p) {
			if highest = max(highest, step.Rating); err != nil {
				highest = nonet.MaxRating
			} else if !rated.Uses(step.Technique) {
				t.Errorf("seed %d: the rating does not use %s", seed, step.Technique)
			}
		}
		if again, err := RateProperOn(t.Context(), p, rated.ER); highest != rated.ER || again != rated || err != nil {
			t.Errorf("seed %d rates %v, its path %v, and under that ceiling %v (%v)", seed, rated.ER, highest, again.ER, err)
		}
		if _, err := RateProperOn(t.Context(), p, rated.ER-1); !errors.Is(err, ErrTooHard) {
			t.Errorf("seed %d under too low a ceiling: %v", seed, err)
		}
		used := slices.DeleteFunc(LadderTechniques(), func(u Technique) bool { return !rated.Uses(u) })
		top := used[len(used)-1]
		needs, _ := NeedsOn(t.Context(), p, top)
		suffices, _ := SufficesOn(t.Context(), p, top)
		if less, _ := SufficesOn(t.Context(), p, FullHouse); !needs || suffices != (rated.ER < nonet.MaxRating) || less {
			t.Errorf("seed %d: %s is needed: %t, and suffices: %t", seed, top, needs, suffices)
		}
	}
}

func TestHintOnRefusesWhatItCannotReasonFrom(t *testing.T) {
	p, solution := planted(t, variant.Square(6), 1)
	cell := slices.Index(p.Givens, 0)
	entries, marks, impossible := make(variant.Grid, 36), make([]variant.Digits, 36), p.Clone()
	entries[cell] = solution[cell]%6 + 1
	marks[cell], impossible.Givens[cell] = variant.DigitsOf(entries[cell]), entries[cell]
	for name, test := range map[string]struct {
		position variant.Position
		want     error
	}{
		"wrong entry": {variant.Position{Puzzle: p, Entries: entries}, ErrMistake},
		"wrong mark":  {variant.Position{Puzzle: p, Marks: marks}, ErrMistake},
		"solved":      {variant.Position{Puzzle: p, Entries: solution}, ErrSolved},
		"no solution": {variant.Position{Puzzle: impossible}, nonet.ErrNoSolution},
		"empty grid":  {variant.Position{Puzzle: &variant.Puzzle{Layout: p.Layout}}, nonet.ErrMultiple},
	} {
		if _, err := HintOn(t.Context(), test.position); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := HintOn(ctx, variant.Position{Puzzle: p}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func TestStatedCandidatesCountTowardsOneSolution(t *testing.T) {
	puzzle, solution := minimalPuzzle(1)
	cell := slices.IndexFunc(puzzle[:], isSet)
	loose := puzzle
	loose[cell] = 0
	// Besides its digit, the cell keeps one that a peer rules out.
	rival := (nonet.AllDigits &^ loose.Candidates()[cell]).Min()
	for want, allowed := range map[Caveat]variant.Digits{0: variant.DigitsOf(solution[cell], rival), SeveralSolutions: 511} {
		p := &variant.Puzzle{Layout: variant.Square(9), Givens: loose[:], Candidates: slices.Repeat([]variant.Digits{511}, 81)}
		p.Candidates[cell] = allowed
		if step, err := HintOn(t.Context(), variant.Position{Puzzle: p}); err != nil || step.Caveat != want {
			t.Errorf("got the caveat %d and %v, want %d", step.Caveat, err, want)
		}
	}
}

// A rating is found without words, and passes over what lies above its ceiling.
func TestRatingsUnderRulesFollowTheExplainedPath(t *testing.T) {
	for seed := range scaled(60) {
		p, _ := planted(t, variant.Square(6), seed, variant.Kinds()...)
		highest := Rating(0)
		for step, err := range RatingPathOn(t.Context(), p) {
			if highest = max(highest, step.Rating); err != nil {
				highest = nonet.MaxRating
			}
		}
		for _, ceiling := range []Rating{28, 44, 65, 70, 80, highest - 1, highest} {
			rated, err := RateProperOn(t.Context(), p, ceiling)
			if highest > ceiling && !errors.Is(err, ErrTooHard) || highest <= ceiling && rated.ER != highest {
				t.Errorf("seed %d rates %v (%v) under %v, and its path %v", seed, rated.ER, err, ceiling, highest)
			}
		}
	}
}
