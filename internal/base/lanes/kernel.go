package lanes

import (
	"fmt"
	"os"
	"strings"
	"sync"
)

// routines is the generated code for one instruction set. Each routine takes the
// lanes' state and, if it needs one, a column of the stack.
type routines struct {
	lanes                          int
	sweep, examine, decide, refill func(state, operand *uint16)
	// These are nil where words cannot be shuffled, and Go moves them one by one.
	push, feedGrids, feedMarks, drain func(state, operand *uint16)
	// These are nil there too, and nothing dives.
	guess, swap func(state, operand *uint16)
	// prefetch takes bare addresses, so that callers' memory does not escape to the heap.
	prefetch func(state, operand uintptr)
}

// A Kernel is the search on one instruction set.
type Kernel struct {
	Name string
	// Supported reports whether this processor can run it.
	Supported bool

	routines
	// routesItself reports whether the routines work out row From from lane masks.
	routesItself bool
	searches     sync.Pool
}

// Kernels returns the kernels in this build, fastest first.
func Kernels() []*Kernel {
	return append(vectorKernels(), &Kernel{Name: "portable", Supported: true, routines: portable})
}

// Default returns the kernel that NONET_KERNEL names, or else the fastest one
// supported. It returns that even beside an error, which says what is wrong with the name.
func Default() (*Kernel, error) { return defaultKernel() }

var defaultKernel = sync.OnceValues(func() (*Kernel, error) { return choose(Kernels(), os.Getenv("NONET_KERNEL")) })

func choose(kernels []*Kernel, name string) (*Kernel, error) {
	var fastest *Kernel
	var names []string
	for _, kernel := range kernels {
		if !kernel.Supported {
			continue
		}
		if name == "" || strings.EqualFold(name, kernel.Name) {
			return kernel, nil
		}
		if names = append(names, kernel.Name); fastest == nil {
			fastest = kernel
		}
	}
	return fastest, fmt.Errorf("NONET_KERNEL is %q, but this processor and build can run only: %s", name, strings.Join(names, ", "))
}
