//go:build !purego

package gates

func vectorKernels() []kernel { return []kernel{{runNEON, transposePortable}} }

//go:noescape
func runNEON(board *Board, code []uint16)
