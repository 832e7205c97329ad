package main

import (
	"fmt"
	"math/bits"
)

// avx2 has 16 lanes.
type avx2 struct{ x86 }

func newAVX2() *avx2 { return &avx2{newX86("avx2", 32, numbered("Y", 16), "VMOVDQU")} }

func (m *avx2) and(a, b *value) *value    { return m.commutative("VPAND", a, b) }
func (m *avx2) or(a, b *value) *value     { return m.commutative("VPOR", a, b) }
func (m *avx2) xor(a, b *value) *value    { return m.commutative("VPXOR", a, b) }
func (m *avx2) andNot(a, b *value) *value { return m.binary("VPANDN", b, a).out }

func (m *avx2) isZero(x *value) *value { return m.commutative("VPCMPEQW", x, m.all(0)) }

func (m *avx2) ifZero(test, x *value) *value { return m.and(m.isZero(test), x) }

// ifAtLeast multiplies by a sign, which is 0 or 1.
func (m *avx2) ifAtLeast(n int, test, x *value) *value {
	return m.binary("VPSIGNW", x, withoutLowest(m, n-1, test)).out
}

// byCount counts nibble by nibble. The low nibble of x is empty and its top bit
// clear, so x needs no masking to serve as an index. A product sums the two
// bytes into the high one. Both are flagged with a top bit, which cancels there
// and stays in the low byte, so that it looks up zero.
func (m *avx2) byCount(x *value, table [10]uint8) *value {
	var ones, flagged [16]uint8
	for n := range ones {
		ones[n] = uint8(bits.OnesCount(uint(n)))
		flagged[n] = ones[n] | 0x80
	}
	low := m.shuffleBytes(m.blockTable(ones[:]), x)
	high := m.shuffleBytes(m.blockTable(flagged[:]), m.and(m.shiftRight(x, 4), m.all(0x0f0f)))
	return m.shuffleBytes(m.blockTable(table[:]), m.commutative("VPMULLW", m.add(low, high), m.all(0x0101)))
}

func (m *avx2) report(mask int, x *value) {
	zero := m.isZero(x)
	packed := m.emit("VPERMQ $0x08, %[2]s, %[1]s", m.binary("VPACKSSWB", zero, zero).out).out
	m.emitEffect(fmt.Sprintf("VPMOVMSKB %%[2]s, AX; MOVWLZX AX, AX; MOVL AX, %s", address(maskOf(m, mask))), packed)
}

func (m *avx2) fromBlock(p place, shuffle *value) *value {
	return m.shuffleBytes(m.emit("VBROADCASTI128 "+address(p)+", %[1]s").out, shuffle)
}

func (m *avx2) outside(indices *value) *value { return m.add(indices, m.all(0x7070)) }

func (m *avx2) routeRefill()                    { prepareShuffles(m, 2) }
func (m *avx2) fetch(state, stack place) *value { return shuffleRows(m, state, stack) }
func (m *avx2) routePush()                      { prepareShuffles(m, 1) }
func (m *avx2) pack(row place) *value           { return shuffleRows(m, row) }

func (m *avx2) loadBlocks(p place) *value     { return m.insertBlocks("VMOVDQU", "VINSERTI128", p) }
func (m *avx2) storeBlocks(p place, x *value) { m.extractBlocks("VMOVDQU", "VEXTRACTI128", p, x) }
