package nonet

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestValidateAgreesWithConflicts(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 20_000 {
		var grid Grid
		for range random.IntN(12) {
			grid[random.IntN(len(grid))] = uint8(random.IntN(10))
		}
		if random.IntN(8) == 0 {
			grid[random.IntN(len(grid))] = uint8(random.IntN(256))
		}
		if want := slices.Max(grid[:]) <= 9 && grid.Conflicts() == nil; (grid.Validate() == nil) != want {
			t.Fatalf("%v: got %v", grid[:], grid.Validate())
		}
	}
}
