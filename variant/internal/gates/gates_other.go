//go:build purego || !amd64

package gates

func vectorKernels() []kernel { return nil }
