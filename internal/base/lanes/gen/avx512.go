package main

import (
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/internal/base/lanes/layout"
)

// avx512 has 32 lanes. It needs AVX-512 F, VL, BW, BITALG and VBMI2.
// Conditions stay in vectors, since mask registers are slower to reach.
type avx512 struct{ x86 }

func newAVX512() *avx512 {
	m := &avx512{newX86("avx512", 64, numbered("Z", 32), "VMOVDQU64")}
	m.optimise = func(code []*instruction) []*instruction {
		code = fuseLogic(code)
		for _, in := range code {
			if in.truth != nil && len(in.args) == 3 {
				makeTernary(in)
			}
		}
		return code
	}
	return m
}

// makeTernary turns a fused instruction into VPTERNLOGD, whose truth table
// follows the order in which the allocator leaves the arguments.
func makeTernary(in *instruction) {
	in.inPlace, in.commutative = true, true
	in.print = func(out string, args []string) string {
		table := in.truth(func(x *value) uint8 { return [3]uint8{0xf0, 0xcc, 0xaa}[slices.Index(in.args, x)] })
		return fmt.Sprintf("VPTERNLOGD $0x%02x, %s, %s, %s", table, args[2], args[1], out)
	}
}

func (m *avx512) logic(name string, a, b *value, op func(a, b uint8) uint8) *instruction {
	in := m.binary(name, a, b)
	in.commutative = true
	in.truth = func(input func(*value) uint8) uint8 { return op(input(a), input(b)) }
	return in
}

func (m *avx512) and(a, b *value) *value {
	return m.logic("VPANDD", a, b, func(a, b uint8) uint8 { return a & b }).out
}

func (m *avx512) or(a, b *value) *value {
	return m.logic("VPORD", a, b, func(a, b uint8) uint8 { return a | b }).out
}

func (m *avx512) xor(a, b *value) *value {
	return m.logic("VPXORD", a, b, func(a, b uint8) uint8 { return a ^ b }).out
}

func (m *avx512) andNot(a, b *value) *value {
	in := m.logic("VPANDND", b, a, func(b, a uint8) uint8 { return a &^ b })
	in.commutative = false
	return in.out
}

// all broadcasts, as the linker aligns data to only half a vector.
func (m *avx512) all(word uint16) *value {
	return m.constant(words(2, func(int) uint16 { return word }), "VPBROADCASTD %s, %s")
}

func (m *avx512) count(x *value) *value { return m.emit("VPOPCNTW %[2]s, %[1]s", x).out }

// ifZero shifts: a count of 16 or more clears the lane.
func (m *avx512) ifZero(test, x *value) *value { return m.binary("VPSRLVW", x, test).out }

// ifAtLeast subtracts: only a negative difference reaches the digits' bits.
func (m *avx512) ifAtLeast(n int, test, x *value) *value {
	return m.andNot(x, m.add(m.count(test), m.all(uint16(-n))))
}

func (m *avx512) byCount(x *value, table [10]uint8) *value {
	padded := byteTable(table[:])
	entries := m.constant(words(16, func(i int) uint16 { return uint16(padded[i]) << 8 }), "VBROADCASTI64X4 %s, %s")
	return m.permute(m.count(x), entries)
}

func (m *avx512) permute(from, x *value) *value { return m.binary("VPERMW", from, x).out }

func (m *avx512) report(mask int, x *value) {
	m.emitEffect("VPTESTNMW %[2]s, %[2]s, K1; KMOVD K1, "+address(maskOf(m, mask)), x)
}

// compress packs the lanes of x that a lane mask names. It stays in a register,
// because compressing to memory is very slow on Zen 4.
func (m *avx512) compress(mask int, x *value) *value {
	return m.emit("KMOVD "+address(maskOf(m, mask))+", K1; VPCOMPRESSW.Z %[2]s, K1, %[1]s", x).out
}

// expand deals the first lanes of x to the lanes of base that setMask leaves in K1.
func (m *avx512) expand(setMask string, base, x *value) *value {
	in := m.emit(setMask+"; VPEXPANDW %[3]s, K1, %[1]s", base, x)
	in.inPlace = true
	return in.out
}

func (m *avx512) routeRefill() {
	siblings := m.compress(layout.Leaving, m.laneNumbers())
	popped := m.compress(layout.Popped, m.add(m.laneNumbers(), m.all(32)))
	pastSiblings := "POPCNTL " + address(maskOf(m, layout.Leaving)) + ", CX; MOVQ $-1, AX; SHLQ CX, AX; KMOVD AX, K1"
	supply := m.expand(pastSiblings, siblings, popped)
	from := m.expand("KMOVD "+address(maskOf(m, layout.Free))+", K1", m.laneNumbers(), supply)
	m.store(m.state().row(layout.From), from)
}

func (m *avx512) fetch(state, stack place) *value {
	in := m.emit("VPERMT2W %[4]s, %[3]s, %[1]s", m.load(state), m.load(m.state().row(layout.From)), m.load(stack))
	in.inPlace, in.readsMemory = true, true
	return in.out
}

func (m *avx512) routePush() {
	m.store(m.state().row(layout.From), m.compress(layout.Leaving, m.laneNumbers()))
}

func (m *avx512) pack(row place) *value {
	return m.permute(m.load(m.state().row(layout.From)), m.load(row))
}

func (m *avx512) loadBlocks(p place) *value { return m.insertBlocks("VMOVDQU64", "VINSERTI32X4", p) }

func (m *avx512) storeBlocks(p place, x *value) { m.extractBlocks("VMOVDQU64", "VEXTRACTI32X4", p, x) }
