//go:build purego || !(amd64 || arm64)

package gates

func vectorKernels() []kernel { return nil }
