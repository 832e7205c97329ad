package main

import "github.com/nonet-sudoku/nonet/internal/base/lanes/layout"

// A machine computes on vectors of 16-bit lanes. It is all that the rules know
// of a processor.
type machine interface {
	// state and operand are the memory that a routine's two arguments point at.
	state() place
	operand(stride int) place
	// each emits a loop. places gives the memory that turn i works on, and body
	// sees it through pointers. Values do not live across the edges of a loop.
	each(turns int, places func(i int) []place, body func(at []place))

	load(p place) *value
	store(p place, x *value)
	all(word uint16) *value
	laneNumbers() *value

	and(a, b *value) *value
	or(a, b *value) *value
	xor(a, b *value) *value
	andNot(a, b *value) *value
	// add must not carry out of a lane.
	add(a, b *value) *value
	min(a, b *value) *value
	shiftLeft(x *value, bits int) *value

	// ifZero is the digits of x in the lanes where test is zero. Any other test
	// must lie within the digits' bits.
	ifZero(test, x *value) *value
	// ifAtLeast is the digits of x in the lanes where test has n or more.
	ifAtLeast(n int, test, x *value) *value
	// byCount is table[the number of digits in x], in the high byte.
	byCount(x *value, table [10]uint8) *value
	// report writes the lanes where x is zero to one of the lane masks.
	report(mask int, x *value)

	// routeRefill prepares fetch, and leaves row From filled in.
	routeRefill()
	// fetch gives each lane the word that From names, of a state and a stack row.
	fetch(state, stack place) *value
}

// A shuffler is a machine that can also move words between lanes.
type shuffler interface {
	machine
	lanes() int

	// routePush prepares pack, which moves the Leaving lanes of a row to its start.
	routePush()
	pack(row place) *value

	// A vector is made of blocks of eight lanes. loadBlocks and storeBlocks put
	// each block in a row of its own, eight rows apart.
	loadBlocks(p place) *value
	storeBlocks(p place, x *value)
	// zip interleaves the lanes of a and b within each block.
	zip(a, b *value) (low, high *value)
	// byByte replaces each byte by its entry in table. The last entry is zero,
	// and serves for all higher bytes.
	byByte(x *value, table []uint8) *value
	shiftRight(x *value, bits int) *value

	// prefetch asks for the cache line at p, which need not exist.
	prefetch(p place)
}

// A place is an address: a register or variable, and a byte offset from it.
type place struct {
	base           string
	offset, stride int
}

// row returns the place n rows further on.
func (p place) row(n int) place { return p.skip(n * p.stride) }

func (p place) skip(bytes int) place {
	p.offset += bytes
	return p
}

// stackOf returns the operand as a column of the stack.
func stackOf(m machine) place { return m.operand(2 * layout.Stride) }

// maskOf returns the place of a lane mask.
func maskOf(m machine, mask int) place { return m.state().row(layout.Masks).skip(4 * mask) }

// lowerDigits is x-1: what is below the lowest digit, and the digits above it.
// It adds, so that an empty lane borrows nothing from its neighbour.
func lowerDigits(m machine, x *value) *value {
	return m.add(x, m.all(layout.AllDigits|(1<<layout.DigitShift-1)))
}

func lowestDigit(m machine, x *value) *value { return m.andNot(x, lowerDigits(m, x)) }

// shortfall is zero where a is at least b.
func shortfall(m machine, a, b *value) *value { return m.xor(m.min(a, b), b) }

// withoutLowest removes the n lowest digits from x.
func withoutLowest(m machine, n int, x *value) *value {
	for range n {
		x = m.and(x, lowerDigits(m, x))
	}
	return x
}
