// Command gen writes the assembly of package gates.
package main

import "github.com/nonet-sudoku/nonet/internal/base/asm"

const rowBytes = 64

func main() {
	var amd64, arm64 asm.File
	for _, set := range []x86{{&amd64, "AVX512", "Z", "Q", 64}, {&amd64, "AVX2", "Y", "", 32}} {
		set.run()
		set.transpose()
	}
	neon{&arm64}.run()
	asm.Save("gates_gen_amd64.s", amd64.Bytes())
	asm.Save("gates_gen_arm64.s", arm64.Bytes())
}
