package search

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
)

func hasCircuit(t *testing.T, e *Engine) bool {
	e.start(t.Context(), nil, Singles)
	thorough, _ := e.recompiled()
	return thorough.circuit() != nil
}

func TestWideSearchFindsWhatBacktrackingDoes(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	problems, circuits := []func(*rand.Rand) Problem{plantedProblem, plantedProblem, plantedProblem, boxedProblem}, 0
	for seed := range uint64(400) {
		e, _ := New(problems[seed%4](rand.New(rand.NewPCG(seed, 3))))
		if !hasCircuit(t, e) {
			continue
		}
		circuits++
		SetWidePatience(t, never)
		want := solutions(t, e, 1<<40)
		for _, patience := range []int64{0, 3} {
			SetWidePatience(t, patience)
			if got := solutionsWith(t, e, Options{Share: seed%3 == 0}, 5); !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("seed %d, patience %d: %d solutions, want %d", seed, patience, len(got), len(want))
			}
		}
	}
	if circuits < 60 {
		t.Errorf("only %d problems had a circuit", circuits)
	}
}

// sumsProblem is an empty 9x9 grid whose sums leave few solutions, which take some hundred passes to find.
func sumsProblem(seed uint64) *Engine {
	random := rand.New(rand.NewPCG(seed, 4))
	p := Problem{Size: 9, Cells: 81, Domains: slices.Repeat([]Set{upTo(9)}, 81), Groups: make([][]Var, 27)}
	for v := range Var(81) {
		for _, house := range []Var{v / 9, 9 + v%9, 18 + v/27*3 + v%9/3} {
			p.Groups[house] = append(p.Groups[house], v)
		}
	}
	for range 28 {
		var equation Equation
		for _, v := range random.Perm(81)[:4] {
			equation.Terms = append(equation.Terms, Term{Var(v), 1})
			equation.Total += int64((v/9*3+v/27+v%9)%9 + 1)
		}
		p.Equations = append(p.Equations, equation)
	}
	e, _ := New(p)
	return e
}

func TestTurnsReportEachSolutionOnce(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	for seed := range uint64(4) {
		e := sumsProblem(seed)
		if !hasCircuit(t, e) {
			t.Fatalf("seed %d has no circuit", seed)
		}
		SetWidePatience(t, never)
		want := solutions(t, e, firstPatience)
		for _, share := range []bool{false, true} {
			SetWidePatience(t, int64(oneIf(share))*1000)
			if got := solutionsWith(t, e, Options{Share: share}, firstPatience); len(want) == 0 || !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("seed %d, sharing %t: %d solutions, want %d", seed, share, len(got), len(want))
			}
		}
	}
	if left := sharers.Load(); left != 0 {
		t.Errorf("%d cores were not given back", left)
	}
}

func TestWideSearchEndsWithItsContext(t *testing.T) {
	SetWidePatience(t, 0)
	e := sumsProblem(0)
	_, err := e.Search(e.Meter(context.Background(), 100), nil, Options{}, func([]Set) bool { return true })
	if !errors.Is(err, ErrBudget) {
		t.Errorf("got %v", err)
	}
}

func TestEstimateOfPassesLeft(t *testing.T) {
	for seed := range uint64(4) {
		e := sumsProblem(seed)
		e.start(t.Context(), nil, Singles)
		e, _ = e.recompiled()
		c := e.circuit()
		w := newWideSearch(c, firstRecords(c, e.weights.of))
		// The first search only gathers records, and must leave nothing else behind.
		var estimate, passes float64
		var found int
		for range 2 {
			s := newWideStack(w)
			for found = 0; !s.exhausted(); passes = float64(s.passes) {
				solutions, _, _ := s.advance(t.Context(), s.passes+1, false)
				if found += len(solutions); s.passes == firstPasses/2 {
					estimate = float64(s.passes) + s.passesLeft()
				}
			}
		}
		if found == 0 || estimate < passes/10 || estimate > passes*10 {
			t.Errorf("seed %d: %d solutions in %.0f passes, estimated as %.0f", seed, found, passes, estimate)
		}
	}
}

// Here one value is on more edges than a gate can have terms.
func TestWideSearchOnADenseMachine(t *testing.T) {
	const states = 300
	moves := func(state int64) (moves []Move) {
		layer, own := state/states, state%states
		if layer == 2 {
			return []Move{{Set(own + 1), 3 * states}}
		}
		for next := range int64(states) {
			if next != own {
				moves = append(moves, Move{upTo(2), (layer+1)*states + next})
			}
		}
		return moves
	}
	machine := &Machine{Starts: []int64{0}, Moves: moves, Accept: func(int64) bool { return true }}
	e, _ := New(Problem{Size: 9, Cells: 3, Domains: slices.Repeat([]Set{upTo(9)}, 3), Automata: []Automaton{{Vars: []Var{0, 1, 2}, Machine: machine}}})
	SetWidePatience(t, 0)
	if got := len(solutions(t, e, firstPatience)); got != 2*2*9 {
		t.Errorf("%d solutions", got)
	}
}

func TestBuildingACircuitEndsWithItsContext(t *testing.T) {
	runs, p := 0, Problem{Size: 9, Cells: 4, Domains: slices.Repeat([]Set{upTo(9)}, 4)}
	p.Filters = slices.Repeat([]Filter{{Vars: []Var{0, 1, 2, 3}, New: func() func([]Set) { return func([]Set) { runs++ } }}}, 10)
	e, _ := New(p)
	ctx, cancel := context.WithCancel(t.Context())
	e.start(ctx, nil, Singles)
	e, _ = e.recompiled()
	cancel()
	if e.circuit(); runs > 200 {
		t.Errorf("the filters ran %d times", runs)
	}
}
