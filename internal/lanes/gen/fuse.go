package main

import "slices"

// fuseLogic merges each bitwise instruction into its only reader, wherever the
// two together have no more than three inputs.
func fuseLogic(code []*instruction) []*instruction {
	readers := map[*value]int{}
	for _, in := range code {
		for _, arg := range in.args {
			readers[arg]++
		}
	}
	fusable := map[*value]*instruction{}
	absorbed := map[*instruction]bool{}
	for _, in := range code {
		if in.truth == nil {
			continue
		}
		for i := 0; i < len(in.args); i++ {
			if inner := fusable[in.args[i]]; inner != nil && in.absorb(inner) {
				absorbed[inner], i = true, -1
			}
		}
		if readers[in.out] == 1 {
			fusable[in.out] = in
		}
	}
	return slices.DeleteFunc(code, func(in *instruction) bool { return absorbed[in] })
}

func (in *instruction) absorb(inner *instruction) bool {
	var args []*value
	for _, arg := range slices.Concat(in.args, inner.args) {
		if arg != inner.out && !slices.Contains(args, arg) {
			args = append(args, arg)
		}
	}
	if len(args) > 3 {
		return false
	}
	outer := in.truth
	in.args, in.truth = args, func(input func(*value) uint8) uint8 {
		return outer(func(x *value) uint8 {
			if x == inner.out {
				return inner.truth(input)
			}
			return input(x)
		})
	}
	return true
}
