package lanes

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestDivesAgreeWithOracle(t *testing.T) {
	marks, grids, want := randomPuzzles(rand.New(rand.NewPCG(7, 8)), 2)
	onEveryKernel(t, func(t *testing.T, s *Search) {
		for _, n := range []int{1, 3, 20, len(grids)} {
			for at := 0; at+n <= len(marks); at += n {
				jobs := []Job{{Puzzles: bytesOf(marks[at : at+n]...), Marks: true, Limit: 2}}
				if at+n <= len(grids) {
					jobs = append(jobs, Job{Puzzles: bytesOf(grids[at : at+n]...), Limit: 2})
				}
				for _, job := range jobs {
					s.hope = mostHope
					if counts := s.Run(&job); !slices.Equal(counts, want[at:at+n]) {
						t.Fatalf("%x: counts %v, want %v", marks[at:at+n], counts, want[at:at+n])
					}
				}
			}
		}
	})
}

func TestDivesGoOnOnlyWhileTheyPay(t *testing.T) {
	r, sparse := rand.New(rand.NewPCG(9, 10)), make([][81]uint8, 500)
	for i := range sparse {
		sparse[i] = gridOf(hard)
		for _, cell := range r.Perm(81)[:30] {
			sparse[i][cell] = 0
		}
	}
	onEveryKernel(t, func(t *testing.T, s *Search) {
		if s.guess == nil {
			return
		}
		s.hope = mostHope
		if s.Run(&Job{Puzzles: bytesOf(slices.Repeat([][81]uint8{gridOf(hard)}, 100)...), Limit: 2}); s.hope > 0 {
			t.Errorf("proper puzzles left a hope of %d", s.hope)
		}
		for range 3 {
			s.Run(&Job{Puzzles: bytesOf(sparse...), Limit: 2})
		}
		if s.filled > len(sparse)/10 {
			t.Errorf("the dives left %d of %d sparse grids to the search", s.filled, len(sparse))
		}
	})
}

func TestFailedDivesSpill(t *testing.T) {
	grids := slices.Repeat([][81]uint8{gridOf(hard)}, 1200)
	onEveryKernel(t, func(t *testing.T, s *Search) {
		s.hope = math.MaxInt32
		found := make([]int64, len(grids))
		counts := s.Run(&Job{Puzzles: bytesOf(grids...), Limit: 2, Keep: 1, Found: func(i int, _ *[81]uint8) { found[i]++ }})
		if want := slices.Repeat([]int64{1}, len(grids)); !slices.Equal(counts, want) || !slices.Equal(found, want) {
			t.Errorf("counted %v and found %v, want one each", counts, found)
		}
		if s.guess != nil && len(s.heap) == 0 {
			t.Error("the stack never spilled, so this tests too little")
		}
	})
}
