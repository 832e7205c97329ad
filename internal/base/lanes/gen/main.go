// Command gen writes the kernels of package lanes.
//
// The rules of the search are written once, in propagate.go, branch.go, move.go
// and dive.go, against the lane operations of machine.go. Each back end turns those
// operations into its own instructions. The assembly back ends share a register
// allocator that spills, which AVX2's 16 registers need and avo lacks.
package main

import "github.com/nonet-sudoku/nonet/internal/base/asm"

func main() {
	for name, text := range files() {
		asm.Save(name, text)
	}
}

// files returns the text of each generated file by its name.
func files() map[string][]byte {
	files := map[string][]byte{"portable_gen.go": newPortable().source()}
	for _, m := range []assembler{newAVX512(), newAVX2(), newNEON()} {
		name, arch := m.target()
		files[name+"_gen_"+arch+".s"], files[name+"_gen_"+arch+".go"] = assemble(m)
	}
	return files
}
