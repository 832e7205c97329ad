// Package gates runs circuits of AND and OR on 512 inputs at once. A wire is a
// row of bits, one for each lane. Every processor computes the same bits.
package gates

import (
	"slices"
	"sync"
)

//go:generate go run ./gen

// Lanes is the number of bits in a row.
const Lanes = 64 * len(Row{})

// A Row is the value of a wire in every lane.
type Row [8]uint64

// A Wire names a row of a [Board].
type Wire uint16

// Wires is how many a board has.
const Wires = 1 << 13

// A Board holds the value of every wire.
type Board [Wires]Row

// A Term is true where both wires are.
type Term [2]Wire

// MaxTerms is the most that a gate may have.
const MaxTerms = 1<<16 - 1

// A Program is a list of gates. Each is its output, its mask, the number of its terms
// and the terms. Wires are stored as offsets in words, which an address can scale.
type Program struct{ code []uint16 }

// Add appends a gate: out becomes true where the mask and any term are. It needs from
// one term to [MaxTerms]. Whatever the wires are, the gate stays on the board.
func (p *Program) Add(out, mask Wire, terms ...Term) {
	_ = terms[0]
	p.code = append(p.code, uint16(out<<3), uint16(mask<<3), uint16(len(terms)))
	for _, term := range terms {
		p.code = append(p.code, uint16(term[0]<<3), uint16(term[1]<<3))
	}
}

// Size is in proportion to the time that a run takes.
func (p *Program) Size() int { return len(p.code) }

// Run evaluates the gates in order.
func (p *Program) Run(board *Board) {
	if len(p.code) > 0 {
		kernels()[0].run(board, p.code)
	}
}

// Transpose exchanges bit j of row i with bit i of row j, in each word of each 64
// rows. It turns a word for each lane into a wire for each of its bits, and back.
func Transpose(rows []Row) {
	for block := range slices.Chunk(rows, 64) {
		kernels()[0].transpose((*[64]Row)(block))
	}
}

// A kernel is the two routines for one instruction set.
type kernel struct {
	run       func(board *Board, code []uint16)
	transpose func(rows *[64]Row)
}

// kernels returns those that this processor can run, the fastest first.
var kernels = sync.OnceValue(func() []kernel { return append(vectorKernels(), kernel{runPortable, transposePortable}) })

func runPortable(board *Board, code []uint16) {
	for len(code) > 0 {
		out, mask, end := &board[code[0]>>3], &board[code[1]>>3], 3+2*int(code[2])
		var w0, w1, w2, w3, w4, w5, w6, w7 uint64
		for at := 4; at < end; at += 2 {
			a, b := &board[code[at-1]>>3], &board[code[at]>>3]
			w0, w1, w2, w3 = w0|a[0]&b[0], w1|a[1]&b[1], w2|a[2]&b[2], w3|a[3]&b[3]
			w4, w5, w6, w7 = w4|a[4]&b[4], w5|a[5]&b[5], w6|a[6]&b[6], w7|a[7]&b[7]
		}
		out[0], out[1], out[2], out[3] = w0&mask[0], w1&mask[1], w2&mask[2], w3&mask[3]
		out[4], out[5], out[6], out[7] = w4&mask[4], w5&mask[5], w6&mask[6], w7&mask[7]
		code = code[end:]
	}
}

// transposePortable swaps the off-diagonal quarters of ever smaller squares.
func transposePortable(rows *[64]Row) {
	for side, low := 32, uint64(1<<32-1); side > 0; side, low = side/2, low^low<<(side/2) {
		for i := 0; i < 64; i = (i + side + 1) &^ side {
			a, b := &rows[i], &rows[i+side]
			for word := range a {
				differing := (a[word]>>(side&63) ^ b[word]) & low
				a[word], b[word] = a[word]^differing<<(side&63), b[word]^differing
			}
		}
	}
}
