package main

import (
	"fmt"

	"github.com/nonet-sudoku/nonet/internal/base/asm"
)

// A neon writes the routine that runs gates. A row takes four vectors, named by the first.
type neon struct{ *asm.File }

const sum, left, right = 0, 4, 8

func row(first int) string {
	return fmt.Sprintf("[V%d.B16, V%d.B16, V%d.B16, V%d.B16]", first, first+1, first+2, first+3)
}

// address leaves in the register that of the code's next wire.
func (a neon) address(register string) {
	a.Op("MOVHU.P 2(R1), %s", register)
	a.Op("ADD %s<<3, R0, %[1]s", register)
}

// combine changes a row by another.
func (a neon) combine(instruction string, other, changed int) {
	for i := range 4 {
		a.Op("%s V%d.B16, V%d.B16, V%[3]d.B16", instruction, other+i, changed+i)
	}
}

func (a neon) run() {
	a.Routine("runNEON", 32)
	a.Op("MOVD board+0(FP), R0")
	a.Op("MOVD code_base+8(FP), R1")
	a.Op("MOVD code_len+16(FP), R2")
	a.Op("ADD R2<<1, R1, R2")
	a.Label("gate")
	a.address("R3")
	a.address("R4")
	a.Op("MOVHU.P 2(R1), R5")
	a.combine("VEOR", sum, sum)
	a.Label("term")
	a.address("R6")
	a.address("R7")
	a.Op("VLD1 (R6), %s", row(left))
	a.Op("VLD1 (R7), %s", row(right))
	a.combine("VAND", right, left)
	a.combine("VORR", left, sum)
	a.Op("SUBS $1, R5")
	a.Op("BNE term")
	a.Op("VLD1 (R4), %s // the mask", row(left))
	a.combine("VAND", left, sum)
	a.Op("VST1 %s, (R3)", row(sum))
	a.Op("CMP R2, R1")
	a.Op("BLO gate")
	a.Op("RET")
}
