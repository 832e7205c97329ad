package main

import "slices"

// fuseLogic merges each bitwise instruction into its only reader, wherever the
// two together have three inputs. Zen 5 runs only two of those a cycle, and fewer
// beside a store, which is what bounds a round. Yet fusing less gains nothing.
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
		// Two arguments may fit together where neither fits alone.
		for _, args := range [][]*value{in.args, in.args[:1], in.args[1:]} {
			var inner []*instruction
			for _, arg := range args {
				if fusable[arg] != nil {
					inner = append(inner, fusable[arg])
				}
			}
			if in.absorb(inner) {
				for _, gone := range inner {
					absorbed[gone] = true
					delete(fusable, gone.out)
				}
			}
		}
		if readers[in.out] == 1 {
			fusable[in.out] = in
		}
	}
	return slices.DeleteFunc(code, func(in *instruction) bool { return absorbed[in] })
}

// absorb takes over the instructions that compute some of its arguments, if
// that leaves it exactly three.
func (in *instruction) absorb(inner []*instruction) bool {
	sources := map[*value]*instruction{}
	inputs := slices.Clone(in.args)
	for _, source := range inner {
		sources[source.out] = source
		inputs = append(inputs, source.args...)
	}
	var args []*value
	for _, arg := range inputs {
		if sources[arg] == nil && !slices.Contains(args, arg) {
			args = append(args, arg)
		}
	}
	if len(args) != 3 {
		return false
	}
	outer := in.truth
	in.args, in.truth = args, func(input func(*value) uint8) uint8 {
		return outer(func(x *value) uint8 {
			if source := sources[x]; source != nil {
				return source.truth(input)
			}
			return input(x)
		})
	}
	return true
}
