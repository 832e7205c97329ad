package main

import (
	"fmt"
	"strconv"
	"strings"
)

// neon has 8 lanes. Its registers go by number, since Go calls one F3 in a load
// and V3 in arithmetic.
type neon struct{ assembly }

func newNEON() *neon {
	return &neon{assembly{dialect: dialect{
		kernel: "neon", arch: "arm64", width: 16,
		registers: registerFile{
			names: numbered("", 32),
			load:  "FMOVQ %s, F%s", store: "FMOVQ F%s, %s", move: "VMOV V%s.B16, V%s.B16",
		},
		stateRegister: "R0", operandRegister: "R1", poolRegister: "R2",
		pointerRegisters: []string{"R6", "R7", "R8", "R9", "R10", "R11"},
		prologue:         []string{"MOVD state+0(FP), R0", "MOVD operand+8(FP), R1", "MOVD $pool<>(SB), R2"},
		epilogue:         []string{"RET"},
		loopStart:        "ADD $%d, R2, R3; MOVD $%d, R4",
		loopPointer:      "MOVWU %d(R3), %[3]s; ADD %[2]s, %[3]s",
		loopEnd:          "ADD $%d, R3; SUBS $1, R4; BNE %s",
	}}}
}

// binary emits an instruction on bytes (B16) or words (H8).
func (m *neon) binary(name, shape string, a, b *value) *value {
	return m.emit(name+strings.ReplaceAll(" V%[3]s.?, V%[2]s.?, V%[1]s.?", "?", shape), a, b).out
}

// encoded emits an instruction that Go's assembler lacks.
func (m *neon) encoded(name string, opcode uint32, args ...*value) *value {
	in := m.emit(name, args...)
	in.print = func(out string, args []string) string {
		word := opcode
		for i, register := range append([]string{out}, args...) {
			n, _ := strconv.Atoi(register) // the names are numbers
			word |= uint32(n) << [3]int{0, 5, 16}[i]
		}
		return fmt.Sprintf("WORD $0x%08x // %s v%s, v%s", word, name, out, strings.Join(args, ", v"))
	}
	return in.out
}

func (m *neon) and(a, b *value) *value    { return m.binary("VAND", "B16", a, b) }
func (m *neon) or(a, b *value) *value     { return m.binary("VORR", "B16", a, b) }
func (m *neon) xor(a, b *value) *value    { return m.binary("VEOR", "B16", a, b) }
func (m *neon) andNot(a, b *value) *value { return m.encoded("bic.16b", 0x4e601c00, a, b) }
func (m *neon) add(a, b *value) *value    { return m.binary("VADD", "H8", a, b) }
func (m *neon) min(a, b *value) *value    { return m.binary("VUMIN", "H8", a, b) }

func (m *neon) shiftLeft(x *value, bits int) *value {
	return m.emit(fmt.Sprintf("VSHL $%d, V%%[2]s.H8, V%%[1]s.H8", bits), x).out
}

func (m *neon) shiftRight(x *value, bits int) *value {
	return m.emit(fmt.Sprintf("VUSHR $%d, V%%[2]s.H8, V%%[1]s.H8", bits), x).out
}

func (m *neon) isZero(x *value) *value       { return m.binary("VCMEQ", "H8", x, m.all(0)) }
func (m *neon) ifZero(test, x *value) *value { return m.and(m.isZero(test), x) }

// count adds each lane's two byte counts.
func (m *neon) count(x *value) *value {
	return m.encoded("uaddlp.8h", 0x6e202800, m.emit("VCNT V%[2]s.B16, V%[1]s.B16", x).out)
}

// ifAtLeast subtracts: only a negative difference reaches the digits' bits.
func (m *neon) ifAtLeast(n int, test, x *value) *value {
	return m.andNot(x, m.add(m.count(test), m.all(uint16(-n))))
}

func (m *neon) lookUp(table, indices *value) *value {
	return m.emit("VTBL V%[3]s.B16, [V%[2]s.B16], V%[1]s.B16", table, indices).out
}

func (m *neon) byCount(x *value, table [10]uint8) *value {
	return m.shiftLeft(m.lookUp(m.constant(byteTable(table[:]), ""), m.count(x)), 8)
}

func (m *neon) byByte(x *value, table []uint8) *value {
	return m.lookUp(m.constant(byteTable(table), ""), x)
}

func (m *neon) report(mask int, x *value) {
	laneBits := m.constant(words(8, func(i int) uint16 { return 1 << i }), "")
	sum := m.emit("VADDV V%[2]s.H8, V%[1]s", m.and(m.isZero(x), laneBits)).out
	m.emitEffect("FMOVS F%[2]s, "+address(maskOf(m, mask)), sum)
}

func (m *neon) zip(a, b *value) (low, high *value) {
	return m.binary("VZIP1", "H8", a, b), m.binary("VZIP2", "H8", a, b)
}

func (m *neon) fromBlock(p place, shuffle *value) *value { return m.lookUp(m.load(p), shuffle) }
func (m *neon) outside(indices *value) *value            { return indices }

func (m *neon) routeRefill()                    { prepareShuffles(m, 2) }
func (m *neon) fetch(state, stack place) *value { return shuffleRows(m, state, stack) }
func (m *neon) routePush()                      { prepareShuffles(m, 1) }
func (m *neon) pack(row place) *value           { return shuffleRows(m, row) }

func (m *neon) loadBlocks(p place) *value     { return m.load(p) }
func (m *neon) storeBlocks(p place, x *value) { m.store(p, x) }
func (m *neon) prefetch(p place)              { m.emitEffect("PRFM " + address(p) + ", PLDL1KEEP") }
