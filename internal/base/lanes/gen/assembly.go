package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"go/format"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/internal/base/asm"
	"github.com/nonet-sudoku/nonet/internal/base/lanes/layout"
)

// An assembler is a back end that writes Go assembly.
type assembler interface {
	shuffler
	target() (name, arch string)
	routine(name string, body func())
	source() []byte
}

// assemble returns a kernel's assembly, and the Go file that declares it.
func assemble(m assembler) (assembly, declarations []byte) {
	kernel, _ := m.target()
	var funcs, table strings.Builder
	for _, r := range []struct {
		name string
		emit func()
	}{
		{"sweep", func() { sweep(m) }},
		{"examine", func() { examine(m) }},
		{"decide", func() { decide(m) }},
		{"refill", func() { refill(m) }},
		{"push", func() { push(m) }},
		{"feedGrids", func() { feedGrids(m) }},
		{"feedMarks", func() { feedMarks(m) }},
		{"drain", func() { drain(m) }},
		{"guess", func() { guess(m) }},
		{"swap", func() { swap(m) }},
		{"prefetch", func() { prefetch(m) }},
	} {
		symbol := r.name + strings.ToUpper(kernel)
		m.routine(symbol, r.emit)
		arguments := "*uint16"
		if r.name == "prefetch" {
			arguments = "uintptr"
		}
		fmt.Fprintf(&funcs, "//go:noescape\nfunc %s(state, operand %s)\n\n", symbol, arguments)
		fmt.Fprintf(&table, "%s: %s,\n", r.name, symbol)
	}
	return m.source(), gofmt(fmt.Sprintf("%s%spackage lanes\n\nvar %s = routines{\nlanes: %d,\n%s}\n\n%s", asm.Notice, asm.Constraint, kernel, m.lanes(), &table, &funcs))
}

func gofmt(source string) []byte {
	formatted, err := format.Source([]byte(source))
	if err != nil {
		panic(err)
	}
	return formatted
}

// A dialect is how a processor spells what all the assembly back ends do alike.
type dialect struct {
	kernel, arch string
	width        int // of a vector, in bytes
	registers    registerFile

	stateRegister, operandRegister string
	pointerRegisters               []string
	// prologue loads the arguments and points poolRegister at pool<>.
	prologue, epilogue []string
	poolRegister       string
	// Patterns for a loop over a table of offsets in the pool. loopStart takes
	// the table's offset and the turns; loopPointer a column's offset, a base
	// register and the register to set; loopEnd the size of a table row and a label.
	loopStart, loopPointer, loopEnd string
}

// assembly is the part of a back end that writes the file.
type assembly struct {
	dialect
	block
	// optimise may rewrite each block before registers are allocated.
	optimise func([]*instruction) []*instruction

	file   asm.File
	pool   []byte // constants and loop tables
	labels int
}

func numbered(prefix string, n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = prefix + strconv.Itoa(i)
	}
	return names
}

func address(p place) string { return fmt.Sprintf("%d(%s)", p.offset, p.base) }

func (a *assembly) target() (name, arch string) { return a.kernel, a.arch }
func (a *assembly) lanes() int                  { return a.width / 2 }
func (a *assembly) state() place                { return place{base: a.stateRegister, stride: a.width} }
func (a *assembly) operand(stride int) place    { return place{base: a.operandRegister, stride: stride} }

func (a *assembly) load(p place) *value {
	return a.recall(address(p), func() *value { return &value{home: &home{address: address(p)}} })
}

func (a *assembly) store(p place, x *value) {
	a.emitStore(fmt.Sprintf(a.registers.store, "%[2]s", address(p)), address(p), x)
}

// constant returns data from the pool. If it is shorter than a vector, load is
// the instruction that widens it.
func (a *assembly) constant(data []byte, load string) *value {
	at := address(place{base: a.poolRegister, offset: a.intern(data, len(data))})
	return a.recall(at+load, func() *value { return &value{home: &home{at, load}} })
}

// intern returns an aligned offset at which the pool holds data.
func (a *assembly) intern(data []byte, alignment int) int {
	offset := 0
	for ; offset < len(a.pool); offset += alignment {
		if bytes.HasPrefix(a.pool[offset:], data) {
			return offset
		}
	}
	a.pool = slices.Concat(a.pool, make([]byte, offset-len(a.pool)), data)
	return offset
}

func words(n int, word func(i int) uint16) (data []byte) {
	for i := range n {
		data = binary.LittleEndian.AppendUint16(data, word(i))
	}
	return data
}

// byteTable pads a table to a block.
func byteTable(table []uint8) []byte { return slices.Concat(table, make([]byte, 16-len(table))) }

func (a *assembly) all(word uint16) *value {
	return a.constant(words(a.lanes(), func(int) uint16 { return word }), "")
}

func (a *assembly) laneNumbers() *value {
	return a.constant(words(a.lanes(), func(i int) uint16 { return uint16(i) }), "")
}

func (a *assembly) routine(name string, body func()) {
	a.file.Routine(name, 16)
	a.write(a.prologue...)
	body()
	a.flush()
	a.write(a.epilogue...)
}

func (a *assembly) each(turns int, places func(i int) []place, body func(at []place)) {
	a.flush()
	var table []byte
	for i := range turns {
		for _, p := range places(i) {
			table = binary.LittleEndian.AppendUint32(table, uint32(p.offset))
		}
	}
	a.labels++
	label := "loop" + strconv.Itoa(a.labels)
	a.file.Op(a.loopStart, a.intern(table, 4), turns)
	a.file.Label(label)
	at := places(0)
	for i, p := range at {
		a.file.Op(a.loopPointer, 4*i, p.base, a.pointerRegisters[i])
		at[i] = place{base: a.pointerRegisters[i], stride: p.stride}
	}
	body(at)
	a.flush()
	a.file.Op(a.loopEnd, 4*len(at), label)
}

// flush writes out the current block. Ordering it by depth of dependency gains
// nothing, nor does interleaving three boxes, as the processor already does both.
func (a *assembly) flush() {
	code := a.take()
	if a.optimise != nil {
		code = a.optimise(code)
	}
	file := a.registers
	for row := layout.Spills; row < layout.Rows; row++ {
		file.spills = append(file.spills, address(a.state().row(row)))
	}
	a.write(allocate(file, code)...)
}

func (a *assembly) write(lines ...string) {
	for _, line := range lines {
		a.file.Op("%s", line)
	}
}

func (a *assembly) source() []byte {
	a.file.Data("pool", a.pool)
	return a.file.Bytes()
}
