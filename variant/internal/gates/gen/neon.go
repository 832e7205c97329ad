package main

import "fmt"

// A neon writes the routine that runs gates. A row takes four vectors, named by the first.
type neon struct{ *assembly }

const sum, left, right = 0, 4, 8

func row(first int) string {
	return fmt.Sprintf("[V%d.B16, V%d.B16, V%d.B16, V%d.B16]", first, first+1, first+2, first+3)
}

// address leaves in the register that of the code's next wire.
func (a neon) address(register string) {
	a.op("MOVHU.P 2(R1), %s", register)
	a.op("ADD %s<<3, R0, %[1]s", register)
}

// combine changes a row by another.
func (a neon) combine(instruction string, other, changed int) {
	for i := range 4 {
		a.op("%s V%d.B16, V%d.B16, V%[3]d.B16", instruction, other+i, changed+i)
	}
}

func (a neon) run() {
	a.WriteString("\n// func runNEON(board *Board, code []uint16)\nTEXT ·runNEON(SB), NOSPLIT, $0-32\n")
	a.op("MOVD board+0(FP), R0")
	a.op("MOVD code_base+8(FP), R1")
	a.op("MOVD code_len+16(FP), R2")
	a.op("ADD R2<<1, R1, R2")
	a.label("gate")
	a.address("R3")
	a.address("R4")
	a.op("MOVHU.P 2(R1), R5")
	a.combine("VEOR", sum, sum)
	a.label("term")
	a.address("R6")
	a.address("R7")
	a.op("VLD1 (R6), %s", row(left))
	a.op("VLD1 (R7), %s", row(right))
	a.combine("VAND", right, left)
	a.combine("VORR", left, sum)
	a.op("SUBS $1, R5")
	a.op("BNE term")
	a.op("VLD1 (R4), %s // the mask", row(left))
	a.combine("VAND", left, sum)
	a.op("VST1 %s, (R3)", row(sum))
	a.op("CMP R2, R1")
	a.op("BLO gate")
	a.op("RET")
}
