package search

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// plantedProblem returns a Latin square with random constraints of every kind,
// all of which one grid meets.
func plantedProblem(random *rand.Rand) Problem {
	size := 5 + random.IntN(3)
	p := Problem{Size: size, Cells: size * size, Domains: slices.Repeat([]Set{upTo(int64(size))}, size*size)}
	rows, columns := make([][]Var, size), make([][]Var, size)
	down, across := random.Perm(size), random.Perm(size)
	grid := make([]int, p.Cells)
	for v := range grid {
		rows[v/size], columns[v%size] = append(rows[v/size], Var(v)), append(columns[v%size], Var(v))
		grid[v] = (down[v/size]+across[v%size])%size + 1
	}
	p.Groups, p.Bands = slices.Concat(rows, columns), [][][]Var{rows, columns}
	for range size * (size - 2) {
		plant(&p, grid, random)
	}
	return p
}

func plant(p *Problem, grid []int, random *rand.Rand) {
	var variables []Var
	for _, v := range random.Perm(p.Cells)[:min(2+random.IntN(4), p.Cells)] {
		variables = append(variables, Var(v))
	}
	weights := []int64{1, 1, -1, 2, -3}[:[]int{1, 3, 5}[random.IntN(3)]]
	switch random.IntN(7) {
	case 0:
		a, b := variables[0], variables[1]
		p.Pairs = append(p.Pairs, Pair{a, b, NewRelation(p.Size, func(x, y int) bool {
			return x == grid[a] && y == grid[b] || random.IntN(3) == 0
		})})
		return
	case 1:
		plantAutomaton(p, append(variables, variables[:random.IntN(2)]...), grid, random)
		return
	case 6:
		plantHeadcount(p, grid, random)
		return
	case 3:
		plantDisjunction(p, variables, grid, random)
		return
	case 2:
		if p.Groups == nil {
			break
		}
		variables, weights = p.Groups[random.IntN(2*p.Size)][random.IntN(2):][:len(variables)-1], weights[:1]
	}
	var equation Equation
	for _, v := range variables {
		weight := weights[random.IntN(len(weights))]
		equation.Terms = append(equation.Terms, Term{v, weight})
		equation.Total += weight * int64(grid[v])
	}
	p.Equations = append(p.Equations, equation)
}

// plantAutomaton adds a machine with random moves, and a path for the grid.
func plantAutomaton(p *Problem, variables []Var, grid []int, random *rand.Rand) {
	const states = 4
	var moves [states][]Move
	for i := range 2 * states {
		moves[i%states] = append(moves[i%states], Move{random.Uint64() & random.Uint64(), random.Int64N(states)})
	}
	var last int64
	for _, v := range variables {
		next := random.Int64N(states)
		moves[last], last = append(moves[last], Move{1 << (grid[v] - 1), next}), next
	}
	p.Automata = append(p.Automata, Automaton{Vars: variables, Machine: &Machine{
		Starts: []int64{0, random.Int64N(states)},
		Moves:  func(state int64) []Move { return moves[state] },
		Accept: func(state int64) bool { return state == last },
	}})
}

// plantHeadcount counts some digits in some cells, a few of them listed twice.
func plantHeadcount(p *Problem, grid []int, random *rand.Rand) {
	var c Headcount
	counts := make([]int, p.Size)
	for range 1 + random.IntN(p.Cells) {
		v := random.IntN(p.Cells)
		c.Vars = append(c.Vars, Var(v))
		counts[grid[v]-1]++
	}
	for _, digit := range random.Perm(p.Size)[:1+random.IntN(p.Size)] {
		step := []int{1, max(1, counts[digit])}[random.IntN(2)]
		c.Counters = append(c.Counters, Counter{1 << digit, Var(len(p.Domains)), step})
		p.Domains = append(p.Domains, random.Uint64()&0xff|1<<(counts[digit]/step))
	}
	p.Headcounts = append(p.Headcounts, c)
}

// plantDisjunction adds branches on some of the variables. All but one are made for other grids.
func plantDisjunction(p *Problem, variables []Var, grid []int, random *rand.Rand) {
	branches := make([]Branch, 2+random.IntN(2))
	right := random.IntN(len(branches))
	for i := range branches {
		b := &branches[i]
		var values []int
		for inner, outer := range variables[random.IntN(len(variables)-1):] {
			values = append(values, (grid[outer]-1+oneIf(i != right)*random.IntN(2))%p.Size+1)
			b.Shared = append(b.Shared, Shared{Var(inner), outer})
			b.Domains = append(b.Domains, upTo(int64(p.Size))&(random.Uint64()|random.Uint64()|1<<(values[inner]-1)))
		}
		b.Size, b.Cells = p.Size, len(values)
		plant(&b.Problem, values, random)
	}
	p.Disjunctions = append(p.Disjunctions, branches)
}

// solutions lists in order what a search finds under a plan.
func solutions(t *testing.T, e *Engine, patience int64) [][]Set {
	t.Helper()
	return solutionsWith(t, e, Options{}, patience)
}

func solutionsWith(t *testing.T, e *Engine, options Options, patience int64) [][]Set {
	t.Helper()
	var found [][]Set
	_, err := e.search(t.Context(), nil, options, patience, func(cells []Set) bool {
		found = append(found, slices.Clone(cells))
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.SortFunc(found, slices.Compare)
	return found
}

// A wrong explanation makes a clause that loses solutions, and a wrong restart
// finds some twice. Small problems seldom stall, so here they are made to.
func TestLearningFindsWhatBacktrackingDoes(t *testing.T) {
	SetWidePatience(t, never)
	for seed := range uint64(200) {
		e, err := New(plantedProblem(rand.New(rand.NewPCG(seed, 1))))
		if err != nil {
			t.Fatal(err)
		}
		want := solutions(t, e, 1<<40)
		for _, patience := range []int64{0, 1, 5} {
			if got := solutions(t, e, patience); len(want) == 0 || !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("seed %d, patience %d: %d solutions, want %d", seed, patience, len(got), len(want))
			}
		}
	}
}

func TestCombinations(t *testing.T) {
	const digits = 0b1101_1011_1111
	for count := range 11 {
		for total := range 70 {
			var want []Set
			for set := Set(digits); set <= digits; set-- {
				sum := 0
				for rest := set; rest != 0; rest &= rest - 1 {
					sum += index(rest) + 1
				}
				if set&^digits == 0 && bits.OnesCount64(set) == count && sum == total {
					want = append(want, set)
				}
			}
			if got, ok := Combinations(new(Slab[Set]), digits, count, total); !ok || !slices.Equal(got, want) {
				t.Errorf("%d digits to make %d: %b, %v, want %b", count, total, got, ok, want)
			}
		}
	}
	if _, ok := Combinations(new(Slab[Set]), upTo(25), 5, 65); ok {
		t.Error("more than 64 sets are listed")
	}
}

func TestDeductionAllocatesNothing(t *testing.T) {
	p := plantedProblem(rand.New(rand.NewPCG(1, 1)))
	e, _ := New(p)
	candidates := slices.Clone(p.Domains)
	if n := testing.AllocsPerRun(10, func() { e.Deduce(candidates, Subsets) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
