package gates

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomBoard(random *rand.Rand) *Board {
	board := new(Board)
	for i := range board {
		for word := range board[i] {
			board[i][word] = random.Uint64()
		}
	}
	return board
}

func bit(row Row, lane int) bool { return row[lane/64]>>(lane%64)&1 == 1 }

func TestRunEvaluatesEachLane(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	// Few wires, from both ends of the board, so that gates read what others wrote.
	anyWire := func() Wire { return Wire(random.IntN(200)-100) % Wires }
	before := randomBoard(random)
	want := *before
	var program Program
	for range 300 {
		out, mask, terms := anyWire(), anyWire(), make([]Term, 1+random.IntN(9))
		for i := range terms {
			terms[i] = Term{anyWire(), anyWire()}
		}
		program.Add(out, mask, terms...)
		var row Row
		for lane := range Lanes {
			if bit(want[mask], lane) && slices.ContainsFunc(terms, func(t Term) bool { return bit(want[t[0]], lane) && bit(want[t[1]], lane) }) {
				row[lane/64] |= 1 << (lane % 64)
			}
		}
		want[out] = row
	}
	for i, k := range kernels() {
		got := *before
		if k.run(&got, program.code); got != want {
			t.Errorf("kernel %d gives other wires", i)
		}
	}
}

func TestTransposeExchangesRowsAndBits(t *testing.T) {
	before := [64]Row(randomBoard(rand.New(rand.NewPCG(2, 2)))[:])
	for i, k := range kernels() {
		got := before
		k.transpose(&got)
		for row := range got {
			for lane := range Lanes {
				if bit(got[row], lane) != bit(before[lane%64], lane/64*64+row) {
					t.Fatalf("kernel %d: row %d, lane %d", i, row, lane)
				}
			}
		}
	}
}
