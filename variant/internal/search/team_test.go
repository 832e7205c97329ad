package search

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
)

func TestSharingFindsEachSolutionOnce(t *testing.T) {
	SetWidePatience(t, never)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	problems := []func(*rand.Rand) Problem{plantedProblem, plantedProblem, plantedProblem, boxedProblem, dividedProblem, connectedProblem}
	for seed := range uint64(60) {
		e, err := New(problems[seed%6](rand.New(rand.NewPCG(seed, 2))))
		if err != nil {
			t.Fatal(err)
		}
		want := solutions(t, e, 1<<40)
		for _, patience := range []int64{0, 2} {
			if got := solutionsWith(t, e, Options{Share: true}, patience); !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("seed %d, patience %d: %d solutions, want %d", seed, patience, len(got), len(want))
			}
		}
	}
	if left := sharers.Load(); left != 0 {
		t.Errorf("%d cores were not given back", left)
	}
}

func TestSharingStops(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	for seed := range uint64(20) {
		e, _ := New(dividedProblem(rand.New(rand.NewPCG(seed/2, 1))))
		half, cancels := len(solutions(t, e, 1<<40))/2, seed%2 == 0
		if half < 100 {
			continue
		}
		ctx, cancel := context.WithCancel(t.Context())
		count := 0
		_, err := e.search(ctx, nil, Options{Share: true}, 0, func([]Set) bool {
			if count++; cancels && count == half {
				cancel()
			}
			return cancels || count < half
		})
		if cancel(); errors.Is(err, context.Canceled) != cancels || !cancels && (err != nil || count != half) {
			t.Errorf("seed %d: %d solutions of %d, %v", seed, count, 2*half, err)
		}
	}
}
