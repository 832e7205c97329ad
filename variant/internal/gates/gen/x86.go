package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/internal/base/asm"
)

// An x86 writes both routines for one width of vector.
type x86 struct {
	*asm.File
	name     string
	register string // the letter of its vectors
	suffix   string // of its bitwise instructions
	width    int    // in bytes
}

// vector writes an instruction for each register's worth of a row. In its operands,
// @ is the offset in the row, and $a, $b and $c are registers of that part.
func (a x86) vector(instruction, operands string) {
	switch instruction {
	case "VPAND", "VPOR", "VPXOR":
		instruction += a.suffix
	}
	for part := range rowBytes / a.width {
		name := func(i int) string { return a.register + strconv.Itoa(3*part+i) }
		parts := strings.NewReplacer("@", strconv.Itoa(part*a.width), "$a", name(0), "$b", name(1), "$c", name(2))
		a.Op("%s %s", instruction, parts.Replace(operands))
	}
}

// term leaves in the register the term that lies so far after SI.
func (a x86) term(offset int, register string) {
	a.Op("MOVWLZX %d(SI), AX", offset)
	a.Op("MOVWLZX %d(SI), BX", offset+2)
	a.vector("VMOVUPS", "@(DI)(AX*8), "+register)
	a.vector("VPAND", "@(DI)(BX*8), "+register+", "+register)
}

func (a x86) run() {
	a.Routine("run"+a.name, 32)
	a.Op("MOVQ board+0(FP), DI")
	a.Op("MOVQ code_base+8(FP), SI")
	a.Op("MOVQ code_len+16(FP), R9")
	a.Op("LEAQ (SI)(R9*2), R9")
	a.Op("PCALIGN $64")
	a.Label("gate")
	a.Op("MOVWLZX (SI), R10 // the output")
	a.Op("MOVWLZX 2(SI), R11 // the mask")
	a.Op("MOVWLZX 4(SI), CX")
	a.term(6, "$a")
	a.Op("ADDQ $10, SI")
	a.Op("DECL CX")
	a.Op("JEQ store")
	a.Label("term")
	a.term(0, "$b")
	a.vector("VPOR", "$b, $a, $a")
	a.Op("ADDQ $4, SI")
	a.Op("DECL CX")
	a.Op("JNE term")
	a.Label("store")
	a.vector("VPAND", "@(DI)(R11*8), $a, $a")
	a.vector("VMOVUPS", "$a, @(DI)(R10*8)")
	a.Op("CMPQ SI, R9")
	a.Op("JCS gate")
	a.Op("VZEROUPPER")
	a.Op("RET")
}

func (a x86) transpose() {
	a.Routine("transpose"+a.name, 8)
	a.Op("MOVQ rows+0(FP), DI")
	for side, low := 32, uint64(1<<32-1); side > 0; side, low = side/2, low^low<<(side/2) {
		mask, far := a.register+"7", fmt.Sprintf("%d+@(DI)(SI*1)", side*rowBytes)
		a.Op("MOVQ $%#x, AX", low)
		a.Op("VMOVQ AX, X7")
		a.Op("VPBROADCASTQ X7, %s", mask)
		a.Op("XORL SI, SI")
		a.Label(fmt.Sprint("side", side))
		a.vector("VMOVUPS", "@(DI)(SI*1), $a")
		a.vector("VMOVUPS", far+", $b")
		a.vector("VPSRLQ", fmt.Sprintf("$%d, $a, $c", side))
		a.vector("VPXOR", "$b, $c, $c")
		a.vector("VPAND", mask+", $c, $c")
		a.vector("VPXOR", "$c, $b, $b")
		a.vector("VPSLLQ", fmt.Sprintf("$%d, $c, $c", side))
		a.vector("VPXOR", "$c, $a, $a")
		a.vector("VMOVUPS", "$a, @(DI)(SI*1)")
		a.vector("VMOVUPS", "$b, "+far)
		a.Op("ADDL $%d, SI", (side+1)*rowBytes)
		a.Op("ANDL $%d, SI", ^(side * rowBytes))
		a.Op("CMPL SI, $%d", 64*rowBytes)
		a.Op("JCS side%d", side)
	}
	a.Op("VZEROUPPER")
	a.Op("RET")
}
