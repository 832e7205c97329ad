package nonet

import (
	"math/bits"
	"math/rand/v2"
)

// Disguise returns the same puzzle in another look: digits relabelled; rows,
// columns, bands and stacks reordered; and perhaps transposed. The seed alone
// picks the change, evenly among all 1,218,998,108,160, so the same seed turns
// the puzzle's solution into the solution of its disguise.
func (g Grid) Disguise(seed uint64) Grid {
	// Seeds that count 1, 2, 3 must not start the generator in like states.
	random := rand.NewPCG(seed, mix(mix(seed)))
	var order lineOrder
	first := drawBelow(random, 2)
	for side := range 2 {
		chutes := [3]int{0, 1, 2}
		shuffle(random, chutes[:])
		for i, chute := range chutes {
			lines := order[side*9+i*3:][:3]
			for j := range lines {
				lines[j] = uint8((side^first)*9 + chute*3 + j)
			}
			shuffle(random, lines)
		}
	}
	labels := [10]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	shuffle(random, labels[1:])

	disguised := order.apply(&g)
	disguised.relabel(&labels)
	return disguised
}

func shuffle[T any](random *rand.PCG, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := drawBelow(random, uint64(i+1))
		items[i], items[j] = items[j], items[i]
	}
}

// drawBelow returns a random number under n. A [rand.Rand] would double the time of a disguise.
func drawBelow(random *rand.PCG, n uint64) int {
	word := random.Uint64()
	if n&(n-1) == 0 {
		return int(word & (n - 1))
	}
	high, _ := bits.Mul64(word, n) // uneven by less than one part in 2^60
	return int(high)
}

// A lineOrder rearranges a grid. It lists the lines that become the rows, and
// then those that become the columns. Lines are numbered as houses are.
type lineOrder [18]uint8

func (o *lineOrder) apply(g *Grid) (moved Grid) {
	// A cell's index is the sum of the offsets of its two lines.
	offsets := [18]uint8{0, 9, 18, 27, 36, 45, 54, 63, 72, 0, 1, 2, 3, 4, 5, 6, 7, 8}
	var across [9]uint8
	for column := range across {
		across[column] = offsets[o[9+column]]
	}
	for row := range 9 {
		down, cells := offsets[o[row]], moved[row*9:][:9]
		for column, offset := range &across {
			cells[column] = g[down+offset]
		}
	}
	return moved
}

// relabel leaves alone a value above 9, which is no digit.
func (g *Grid) relabel(labels *[10]uint8) {
	for cell, digit := range g {
		if digit <= 9 {
			g[cell] = labels[digit]
		}
	}
}
