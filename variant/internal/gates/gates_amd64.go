//go:build !purego

package gates

import "golang.org/x/sys/cpu"

func vectorKernels() (kernels []kernel) {
	if cpu.X86.HasAVX512F {
		kernels = append(kernels, kernel{runAVX512, transposeAVX512})
	}
	if cpu.X86.HasAVX2 {
		kernels = append(kernels, kernel{runAVX2, transposeAVX2})
	}
	return kernels
}

//go:noescape
func runAVX512(board *Board, code []uint16)

//go:noescape
func runAVX2(board *Board, code []uint16)

//go:noescape
func transposeAVX512(rows *[64]Row)

//go:noescape
func transposeAVX2(rows *[64]Row)
