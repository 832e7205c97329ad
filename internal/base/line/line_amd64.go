//go:build !purego

package line

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasAVX //nolint:unused // the assembly reads it

//go:noescape
func decode(grid, line *[81]byte) bool

//go:noescape
func encode(line, grid *[81]byte)
