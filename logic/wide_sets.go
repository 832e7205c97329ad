package logic

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// A wideCellSet is a set of any number of cells. The first 128 are two words,
// so that most boards never allocate. The others are the words of a string with
// no zero word at its end, which keeps the set a comparable value.
type wideCellSet struct {
	lo, hi uint64
	more   string
}

const cellsInWords = 128

func wideOnly(cell wideCellID) wideCellSet { return wideCellSet{}.with(cell) }

func (s wideCellSet) and(t wideCellSet) wideCellSet {
	if s.more != "" {
		s.more = combined(s.more, t.more, 1, 0, 0)
	}
	return wideCellSet{s.lo & t.lo, s.hi & t.hi, s.more}
}

func (s wideCellSet) or(t wideCellSet) wideCellSet {
	if t.more != "" {
		s.more = combined(s.more, t.more, 1, 1, 1)
	}
	return wideCellSet{s.lo | t.lo, s.hi | t.hi, s.more}
}

func (s wideCellSet) minus(t wideCellSet) wideCellSet {
	if s.more != "" {
		s.more = combined(s.more, t.more, 0, 1, 0)
	}
	return wideCellSet{s.lo &^ t.lo, s.hi &^ t.hi, s.more}
}

// wordAt returns the word that starts at a byte, or 0 past the end.
func wordAt(more string, i int) uint64 {
	if i >= len(more) {
		return 0
	}
	return binary.LittleEndian.Uint64([]byte(more[i : i+8]))
}

// combined keeps, for each 1, the bits that are in both strings, only in s, and only in t.
func combined(s, t string, both, onlyS, onlyT uint64) string {
	buffer, end := make([]byte, 0, 64), 0
	for i := 0; i < max(len(s), len(t)); i += 8 {
		a, b := wordAt(s, i), wordAt(t, i)
		word := (a&b)*both | (a&^b)*onlyS | (b&^a)*onlyT
		if buffer = binary.LittleEndian.AppendUint64(buffer, word); word != 0 {
			end = len(buffer)
		}
	}
	switch string(buffer[:end]) { // a copy is dear
	case s:
		return s
	case t:
		return t
	}
	return string(buffer[:end])
}

func (s wideCellSet) with(cell wideCellID) wideCellSet {
	if s.has(cell) {
		return s
	}
	return s.flip(cell)
}

func (s wideCellSet) without(cell wideCellID) wideCellSet {
	if s.has(cell) {
		return s.flip(cell)
	}
	return s
}

func (s wideCellSet) flip(cell wideCellID) wideCellSet {
	if cell < cellsInWords {
		return wideCellSet{s.lo ^ 1<<cell, s.hi ^ 1<<(cell-64), s.more}
	}
	i, more := int(cell-cellsInWords)/8, append(make([]byte, 0, 64), s.more...)
	more = append(more, make([]byte, max((i|7)+1-len(more), 0))...)
	more[i] ^= 1 << (cell % 8)
	for len(more) > 0 && binary.LittleEndian.Uint64(more[len(more)-8:]) == 0 {
		more = more[:len(more)-8]
	}
	return wideCellSet{s.lo, s.hi, string(more)}
}

func (s wideCellSet) has(cell wideCellID) bool {
	if cell < cellsInWords {
		return (s.lo>>cell|s.hi>>(cell-64))&1 != 0
	}
	i := int(cell-cellsInWords) / 8
	return i < len(s.more) && s.more[i]>>(cell%8)&1 != 0
}

func (s wideCellSet) meets(t wideCellSet) bool {
	for i := 0; i < len(s.more); i += 8 {
		if wordAt(s.more, i)&wordAt(t.more, i) != 0 {
			return true
		}
	}
	return s.lo&t.lo|s.hi&t.hi != 0
}

// wideMeetOutside reports whether three sets share a cell that a fourth lacks.
func wideMeetOutside(a, b, c, not wideCellSet) bool {
	for i := 0; i < len(b.more); i += 8 {
		if both := wordAt(b.more, i) & wordAt(c.more, i); both != 0 && both&wordAt(a.more, i)&^wordAt(not.more, i) != 0 {
			return true
		}
	}
	return a.lo&b.lo&c.lo&^not.lo|a.hi&b.hi&c.hi&^not.hi != 0
}

func (s wideCellSet) within(t wideCellSet) bool {
	if s.lo&^t.lo|s.hi&^t.hi != 0 || len(s.more) > len(t.more) {
		return false
	}
	for i := 0; i < len(s.more); i += 8 {
		if wordAt(s.more, i)&^wordAt(t.more, i) != 0 {
			return false
		}
	}
	return true
}

func (s wideCellSet) isEmpty() bool { return s.lo|s.hi == 0 && s.more == "" }

func (s wideCellSet) len() int { return s.countIn(s) }

func (s wideCellSet) countIn(t wideCellSet) int {
	n := bits.OnesCount64(s.lo&t.lo) + bits.OnesCount64(s.hi&t.hi)
	for i := 0; i < len(t.more); i += 8 {
		n += bits.OnesCount64(wordAt(s.more, i) & wordAt(t.more, i))
	}
	return n
}

// next returns the first cell from one on, or -1.
func (s wideCellSet) next(from int) int {
	if left := s.lo >> from; left != 0 {
		return from + bits.TrailingZeros64(left)
	}
	from = max(from, 64)
	if left := s.hi >> (from - 64); left != 0 {
		return from + bits.TrailingZeros64(left)
	}
	for bit := max(from-cellsInWords, 0); bit/8 < len(s.more); bit = (bit | 63) + 1 {
		if left := wordAt(s.more, bit>>6*8) >> (bit & 63); left != 0 {
			return cellsInWords + bit + bits.TrailingZeros64(left)
		}
	}
	return -1
}

func (s wideCellSet) first() wideCellID { return wideCellID(s.next(0)) }
func (s wideCellSet) rest() wideCellSet { return s.flip(s.first()) }

func (s wideCellSet) all() iter.Seq[wideCellID] {
	return func(yield func(wideCellID) bool) {
		for cell := s.next(0); cell >= 0 && yield(wideCellID(cell)); {
			cell = s.next(cell + 1)
		}
	}
}

type wideSpots uint64

func (s wideSpots) len() int   { return bits.OnesCount64(uint64(s)) }
func (s wideSpots) first() int { return bits.TrailingZeros64(uint64(s)) }
func (s wideSpots) last() int  { return bits.Len64(uint64(s)) - 1 }

func wideJust(digit uint8) wideDigitSet { return 1 << (digit - 1) }

// A wideHouseSet holds the numbers of houses as if they were cells.
type wideHouseSet struct{ bits wideCellSet }

func (s wideHouseSet) flip(t wideHouseSet) wideHouseSet {
	return wideHouseSet{s.bits.minus(t.bits).or(t.bits.minus(s.bits))}
}
func (s wideHouseSet) meets(t wideHouseSet) bool { return s.bits.meets(t.bits) }
func (s wideHouseSet) isEmpty() bool             { return s.bits.isEmpty() }
func (s wideHouseSet) first() wideHouseID        { return wideHouseID(s.bits.first()) }
func (s wideHouseSet) rest() wideHouseSet        { return wideHouseSet{s.bits.rest()} }
