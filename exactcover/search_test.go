package exactcover

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
)

func list(t *testing.T, p *Problem, settings ...Setting) (solutions [][]int) {
	t.Helper()
	for solution, err := range p.Solutions(t.Context(), settings...) {
		if err != nil {
			t.Fatal(err)
		}
		solutions = append(solutions, solution)
	}
	return solutions
}

func count(tb testing.TB, p *Problem, settings ...Setting) int64 {
	tb.Helper()
	n, err := p.Count(tb.Context(), settings...)
	if err != nil {
		tb.Fatal(err)
	}
	return n
}

// traced rebuilds the first solutions from the steps of plain dancing links.
func traced(t *testing.T, p *Problem, limit int, given ...int) (solutions [][]int) {
	t.Helper()
	path := slices.Clone(given)
	for step, err := range p.Trace(t.Context(), given...) {
		switch {
		case err != nil:
			t.Fatal(err)
		case step.Kind == Choose:
			path = append(path, step.Option)
		case step.Kind == Unchoose:
			path = path[:len(path)-1]
		case step.Kind == Solved:
			if solutions = append(solutions, slices.Sorted(slices.Values(path))); len(solutions) == limit {
				return solutions
			}
		}
	}
	return solutions
}

func equal(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }

func sorted(solutions [][]int) [][]int {
	return slices.SortedFunc(slices.Values(solutions), slices.Compare)
}

func trials(n uint64) uint64 {
	if testing.Short() {
		return n / 5
	}
	return n
}

func TestAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	for seed := range trials(600) {
		s := random(seed, 1+int(seed%6), int(seed/6%4), int(seed%13), 2)
		p, want := s.build(t), sorted(s.bruteForce())
		for threads := 1; threads <= 2; threads++ {
			if got := sorted(list(t, p, Threads(threads))); !equal(got, want) {
				t.Fatalf("seed %d: solutions %v, want %v", seed, got, want)
			}
			if got := count(t, p, Threads(threads)); got != int64(len(want)) {
				t.Fatalf("seed %d: count %d, want %d", seed, got, len(want))
			}
		}
		if got := sorted(traced(t, p, 0)); !equal(got, want) {
			t.Fatalf("seed %d: traced %v, want %v", seed, got, want)
		}
		if len(s.options) > 1 {
			want = slices.DeleteFunc(want, func(solution []int) bool { return len(solution) < 2 || solution[1] != 1 })
			if got := sorted(traced(t, p, 0, 0, 1)); !equal(got, want) {
				t.Fatalf("seed %d: traced with options 0 and 1 given %v, want %v", seed, got, want)
			}
		}
	}
}

// Between them these shapes pass through every form of the state.
func TestOrderIsThatOfDancingLinks(t *testing.T) {
	t.Parallel()
	const limit = 200
	shapes := []shape{dominoes(6, 6), dominoes(300, 3), latin(5), latin(12), ring(9, 4), ring(90, 7), latin(4).padded(1), ring(6, 3).padded(1)}
	shapes = append(shapes, dominoes(3, 3).padded(5), ring(5, 2).padded(3), random(2, 12, 4, 30, 3).padded(9))
	for seed := range trials(30) {
		shapes = append(shapes, random(seed, 10+3*int(seed), int(seed%5)*8, 60+40*int(seed), 5))
	}
	for i, s := range shapes {
		p := s.build(t)
		want := traced(t, p, limit)
		for _, threads := range []int{1, 3} {
			got := list(t, p, Threads(threads), Limit(limit))
			if !equal(got, want) {
				t.Fatalf("shape %d, %d threads: %d solutions differ from the %d traced", i, threads, len(got), len(want))
			}
			if len(got) > 0 && !s.solves(got[len(got)-1]) {
				t.Fatalf("shape %d: %v is no solution", i, got[len(got)-1])
			}
		}
	}
}

func TestKnownCounts(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		shape shape
		want  int64
	}{
		"nothing to cover": {shape{}, 1},
		"no options":       {shape{primary: 2}, 0},
		"dominoes":         {dominoes(6, 8), 167089},
		"odd dominoes":     {dominoes(5, 5), 0},
		"latin":            {latin(5), 161280 / 120},
		"ring":             {ring(10, 4), 59049 + 3},
		"padded ring":      {ring(10, 4).padded(1), 59049 + 3},
	} {
		for threads := 1; threads <= 4; threads += 3 {
			if got := count(t, c.shape.build(t), Threads(threads)); got != c.want {
				t.Errorf("%s, %d threads: count %d, want %d", name, threads, got, c.want)
			}
		}
	}
}

func TestShardsPartitionTheSolutions(t *testing.T) {
	t.Parallel()
	for i, s := range []shape{dominoes(6, 6), latin(5), latin(1), ring(7, 4), ring(3, 3).padded(1), random(1, 14, 6, 60, 3)} {
		p := s.build(t)
		want := sorted(list(t, p))
		for _, shards := range []int{2, 5} {
			var all [][]int
			for k := 1; k <= shards; k++ {
				part := list(t, p, Shard(k, shards), Threads(1))
				if !equal(part, list(t, p, Shard(k, shards), Threads(3))) || count(t, p, Shard(k, shards), Threads(2)) != int64(len(part)) {
					t.Fatalf("shape %d: shard %d/%d depends on the threads", i, k, shards)
				}
				all = append(all, part...)
			}
			if !equal(sorted(all), want) {
				t.Fatalf("shape %d: %d shards hold %d solutions, want %d", i, shards, len(all), len(want))
			}
		}
	}
}

func TestShardsAreEven(t *testing.T) {
	t.Parallel()
	const total, shards = 167089, 4
	p := dominoes(6, 8).build(t)
	for k := 1; k <= shards; k++ {
		if n := count(t, p, Shard(k, shards)); n < total/shards*3/4 {
			t.Errorf("shard %d/%d has only %d of %d solutions", k, shards, n, total)
		}
	}
}

func TestBadShard(t *testing.T) {
	t.Parallel()
	for _, shard := range [][2]int{{0, 2}, {3, 2}, {1, 0}, {1, MaxShards + 1}} {
		if _, err := New(0, 0).Count(t.Context(), Shard(shard[0], shard[1])); err == nil {
			t.Errorf("shard %v was accepted", shard)
		}
	}
}

func TestLimitAndCancellationEndAnEndlessSearch(t *testing.T) {
	t.Parallel()
	oneWord := shape{primary: 32} // 2^32 solutions within a machine word
	for option := range 64 {
		oneWord.add(option / 2)
	}
	for i, s := range []shape{oneWord, dominoes(30, 30), latin(9), ring(60, 5), dominoes(2, 2000)} {
		p := s.build(t)
		for threads := 1; threads <= 2; threads++ {
			if got := count(t, p, Threads(threads), Limit(100)); got != 100 {
				t.Errorf("shape %d: count %d, want the limit", i, got)
			}
			ctx, cancel := context.WithCancel(t.Context())
			if _, err := p.Count(ctx, Threads(threads), Progress(func(int64, float64) { cancel() })); !errors.Is(err, context.Canceled) {
				t.Errorf("shape %d: Count returned %v", i, err)
			}
			ctx, cancel = context.WithCancel(t.Context())
			var last error
			for _, last = range p.Solutions(ctx, Threads(threads)) {
				cancel()
			}
			cancel()
			if !errors.Is(last, context.Canceled) {
				t.Errorf("shape %d: Solutions ended with %v", i, last)
			}
		}
	}
}

func TestTraceErrors(t *testing.T) {
	t.Parallel()
	p := latin(3).build(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var got []string
	for _, given := range [][]int{nil, {p.Len()}} {
		for _, err := range p.Trace(ctx, given...) {
			got = append(got, fmt.Sprint(err))
		}
	}
	if want := []string{"context canceled", "the problem has no option 21"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestProgressRisesToTheEnd(t *testing.T) {
	t.Parallel()
	for threads := 1; threads <= 2; threads++ {
		var found int64
		var fractions []float64
		n := count(t, dominoes(6, 8).build(t), Threads(threads), Progress(func(solutions int64, fraction float64) {
			found, fractions = solutions, append(fractions, fraction)
		}))
		if found != n || len(fractions) < 4 || !slices.IsSorted(fractions) || fractions[len(fractions)-1] < 0.999 {
			t.Errorf("reported %d of %d solutions, at %v", found, n, fractions)
		}
	}
}

func TestLargeSparseProblem(t *testing.T) {
	t.Parallel()
	s := dominoes(100, 2*int(trials(500)))
	solution, err := s.build(t).Any(t.Context())
	if err != nil || !s.solves(solution) {
		t.Fatalf("no valid solution: %v", err)
	}
}

// Covering the item again for each of its options would take minutes.
func TestItemWithManyOptions(t *testing.T) {
	t.Parallel()
	s := shape{primary: 1, secondary: 200_000}
	for i := range s.secondary {
		s.add(0, 1+i)
	}
	if got := count(t, s.build(t)); got != int64(s.secondary) {
		t.Errorf("%d solutions, want %d", got, s.secondary)
	}
}

func TestRefusedOptions(t *testing.T) {
	t.Parallel()
	p := New(2, 1)
	for want, uses := range map[error][]Use{
		ErrUnknownItem:   {{0, 0}, {3, 0}},
		ErrRepeatedItem:  {{0, 0}, {2, 1}, {2, 1}},
		ErrColoredItem:   {{1, 1}},
		ErrNoPrimaryItem: {{2, 0}},
	} {
		if err := p.AddColored(uses...); !errors.Is(err, want) {
			t.Errorf("%v: got %v, want %v", uses, err, want)
		}
	}
	if _, err := p.Any(t.Context()); p.Len() != 0 || !errors.Is(err, ErrNoSolution) {
		t.Errorf("the problem has %d options, and Any returned %v", p.Len(), err)
	}
}

func BenchmarkCount(b *testing.B) {
	for _, c := range []struct {
		name        string
		shape       shape
		limit, want int64
	}{
		{"dominoes-8x8", dominoes(8, 8), 0, 12988816},
		{"latin-6", latin(6), 0, 812851200 / 720},
		{"ring-14", ring(14, 4), 0, 4782969 + 3},
		{"first-of-a-million-options", dominoes(700, 716), 1, 1},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := c.shape.build(b)
			b.ReportAllocs()
			for b.Loop() {
				if got := count(b, p, Threads(1), Limit(c.limit)); got != c.want {
					b.Fatalf("count %d, want %d", got, c.want)
				}
			}
		})
	}
}
