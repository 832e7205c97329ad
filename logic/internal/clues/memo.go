package clues

import (
	"math/bits"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// A memo holds a clue's answers by the candidates that it was asked about. A trial mostly waits for
// this memory, so both are packed into a few words that lie together, and take the place of any there.
type memo struct {
	table []uint64
	slots int // a power of two
	added int
}

const maxSlots = 1 << 12

// slot returns the place of a packed question, which is followed by that of its answer.
func (m *memo) slot(question []uint64) []uint64 {
	var hash uint64
	for _, word := range question {
		hash = (hash ^ word ^ word>>32) * 0x9e3779b97f4a7c15
	}
	at, _ := bits.Mul64(hash, uint64(m.slots))
	return m.table[2*len(question)*int(at):][:2*len(question)]
}

// find returns the place of a question's answer, and whether that is there already. If not, the caller must
// write it. An unused slot is right as it is: where no cell has a candidate, none is left.
func (m *memo) find(question []uint64) (answer []uint64, known bool) {
	n := len(question)
	if 2*m.added >= m.slots && m.slots < maxSlots {
		old := m.table
		m.slots = max(4*m.slots, 4)
		m.table = make([]uint64, 2*n*m.slots)
		for pair := range slices.Chunk(old, 2*n) {
			copy(m.slot(pair[:n]), pair)
		}
	}
	slot := m.slot(question)
	if known = slices.Equal(slot[:n], question); !known {
		m.added++
		copy(slot, question)
	}
	return slot[n:], known
}

// pack appends sets of so many digits, as many to a word as fit.
func pack(words []uint64, sets []variant.Digits, width int) []uint64 {
	var word uint64
	used := 0
	for _, set := range sets {
		if used+width > 64 {
			words, word, used = append(words, word), 0, 0
		}
		word, used = word|uint64(set)<<(used&63), used+width
	}
	return append(words, word)
}

func unpack(sets []variant.Digits, words []uint64, width int) {
	mask, used := uint64(1)<<width-1, 0
	for i := range sets {
		if used+width > 64 {
			words, used = words[1:], 0
		}
		sets[i], used = variant.Digits(words[0]>>(used&63)&mask), used+width
	}
}
