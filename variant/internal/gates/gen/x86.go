package main

import (
	"fmt"
	"strconv"
	"strings"
)

// An x86 writes both routines for one width of vector.
type x86 struct {
	*assembly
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
		a.op("%s %s", instruction, parts.Replace(operands))
	}
}

// term leaves in the register the term that lies so far after SI.
func (a x86) term(offset int, register string) {
	a.op("MOVWLZX %d(SI), AX", offset)
	a.op("MOVWLZX %d(SI), BX", offset+2)
	a.vector("VMOVUPS", "@(DI)(AX*8), "+register)
	a.vector("VPAND", "@(DI)(BX*8), "+register+", "+register)
}

func (a x86) run() {
	fmt.Fprintf(a, "\n// func run%s(board *Board, code []uint16)\nTEXT ·run%[1]s(SB), NOSPLIT, $0-32\n", a.name)
	a.op("MOVQ board+0(FP), DI")
	a.op("MOVQ code_base+8(FP), SI")
	a.op("MOVQ code_len+16(FP), R9")
	a.op("LEAQ (SI)(R9*2), R9")
	a.op("PCALIGN $64")
	a.label("gate")
	a.op("MOVWLZX (SI), R10 // the output")
	a.op("MOVWLZX 2(SI), R11 // the mask")
	a.op("MOVWLZX 4(SI), CX")
	a.term(6, "$a")
	a.op("ADDQ $10, SI")
	a.op("DECL CX")
	a.op("JEQ store")
	a.label("term")
	a.term(0, "$b")
	a.vector("VPOR", "$b, $a, $a")
	a.op("ADDQ $4, SI")
	a.op("DECL CX")
	a.op("JNE term")
	a.label("store")
	a.vector("VPAND", "@(DI)(R11*8), $a, $a")
	a.vector("VMOVUPS", "$a, @(DI)(R10*8)")
	a.op("CMPQ SI, R9")
	a.op("JCS gate")
	a.op("VZEROUPPER")
	a.op("RET")
}

func (a x86) transpose() {
	fmt.Fprintf(a, "\n// func transpose%s(rows *[64]Row)\nTEXT ·transpose%[1]s(SB), NOSPLIT, $0-8\n", a.name)
	a.op("MOVQ rows+0(FP), DI")
	for side, low := 32, uint64(1<<32-1); side > 0; side, low = side/2, low^low<<(side/2) {
		mask, far := a.register+"7", fmt.Sprintf("%d+@(DI)(SI*1)", side*rowBytes)
		a.op("MOVQ $%#x, AX", low)
		a.op("VMOVQ AX, X7")
		a.op("VPBROADCASTQ X7, %s", mask)
		a.op("XORL SI, SI")
		a.label(fmt.Sprint("side", side))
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
		a.op("ADDL $%d, SI", (side+1)*rowBytes)
		a.op("ANDL $%d, SI", ^(side * rowBytes))
		a.op("CMPL SI, $%d", 64*rowBytes)
		a.op("JCS side%d", side)
	}
	a.op("VZEROUPPER")
	a.op("RET")
}
