// Command gen writes the assembly of package line.
package main

import (
	"bytes"

	"github.com/nonet-sudoku/nonet/internal/base/asm"
)

// blocks holds the offsets of the 32-byte blocks that cover a line.
var blocks = [...]int{0, 32, 49}

type assembly struct{ asm.File }

// constants holds the bytes that the routines fill registers with.
var constants = []byte{'.', '0', 0x7f - 9, 0xff, 0x100 + '.' - '1', '1'}

// repeat fills a register with one of the constants.
func (a *assembly) repeat(b byte, register string) {
	a.Op("VPBROADCASTQ constants<>+%d(SB), %s // %#x", 8*bytes.IndexByte(constants, b), register, b)
}

// begin starts a routine, which leaves a processor without AVX2 to the portable one.
func (a *assembly) begin(name, to, from string, resultBytes int) {
	a.Routine(name, 16+resultBytes)
	a.Op("CMPB ·hasAVX2(SB), $0")
	a.Op("JNE vectors")
	a.Op("JMP ·%sPortable(SB)", name)
	a.Label("vectors")
	a.Op("MOVQ %s+0(FP), DI", to)
	a.Op("MOVQ %s+8(FP), SI", from)
}

func (a *assembly) decode() {
	a.begin("decode", "grid", "line", 1)
	a.repeat('.', "Y8")
	a.repeat('0', "Y9")
	for i, offset := range blocks {
		a.Op("VMOVDQU %d(SI), Y6", offset)
		a.Op("VPCMPEQB Y8, Y6, Y7")
		a.Op("VPSUBB Y9, Y6, Y6")
		a.Op("VPANDN Y6, Y7, Y%d // the digits, with 0 for a dot", i)
	}
	a.Op("VPMAXUB Y0, Y1, Y7")
	a.Op("VPMAXUB Y2, Y7, Y7")
	a.repeat(0x7f-9, "Y10")
	a.Op("VPADDUSB Y10, Y7, Y7 // sets the top bit of any byte above 9")
	a.Op("VPMOVMSKB Y7, AX")
	a.Op("TESTL AX, AX")
	a.Op("SETEQ ret+16(FP)")
	a.Op("JNE done")
	for i, offset := range blocks {
		a.Op("VMOVDQU Y%d, %d(DI)", i, offset)
	}
	a.Label("done")
	a.Op("VZEROUPPER")
	a.Op("RET")
}

func (a *assembly) encode() {
	a.begin("encode", "line", "grid", 0)
	a.repeat(0xff, "Y8")
	a.repeat(0x100+'.'-'1', "Y9")
	a.repeat('1', "Y10")
	for _, offset := range blocks {
		a.Op("VPADDB %d(SI), Y8, Y0", offset)
		a.Op("VPMINUB Y9, Y0, Y0 // only 0 has wrapped, and ends as '.'")
		a.Op("VPADDB Y10, Y0, Y0")
		a.Op("VMOVDQU Y0, %d(DI)", offset)
	}
	a.Op("VZEROUPPER")
	a.Op("RET")
}

func main() {
	var a assembly
	a.decode()
	a.encode()
	var words []byte
	for _, b := range constants {
		words = append(words, bytes.Repeat([]byte{b}, 8)...)
	}
	a.Data("constants", words)
	asm.Save("line_gen_amd64.s", a.Bytes())
}
