package search

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/gates"
)

// A diagram lists all the ways to meet one constraint, and adds them to a circuit. Its
// first nodes are the values of variables. A later one holds if both parts of one of its
// joints do, and those come before it. A value is possible if it leads to the last node.
type diagram struct {
	*circuit
	wires  []wire // by node: whether it can hold. At first only the values have one
	values int32  // how many nodes those are
	joints []joint
	byKey  []int32 // scratch
}

type joint struct{ node, left, right int32 }

// An outcome is a node, with a key for what its variables come to, such as their sum.
type outcome struct {
	key  int
	node int32
}

const (
	always = 0 // the node that needs nothing
	maxKey = 1 << 16
)

// start begins a diagram, and returns the nodes of each variable, keyed by their values.
func (d *diagram) start(variables []Var) [][]outcome {
	d.wires, d.joints = append(d.wires[:0], d.yes), d.joints[:0]
	values := make([][]outcome, len(variables))
	for i, v := range variables {
		for rest := d.places[v].domain; rest != 0; rest &= rest - 1 {
			values[i] = append(values[i], outcome{index(rest) + 1, int32(len(d.wires))})
			d.wires = append(d.wires, d.value(v, first(rest)))
		}
	}
	d.values = int32(len(d.wires))
	return values
}

func (d *diagram) node() int32 {
	d.wires = append(d.wires, d.no)
	return int32(len(d.wires) - 1)
}

// join returns a node for each key that a left and a right outcome make, if they go together.
func (d *diagram) join(left, right []outcome, combine func(left, right int) (int, bool)) (joined []outcome) {
	if d.tooLarge = d.tooLarge || len(d.joints)+len(left)*len(right) > maxProgram/8; d.tooLarge {
		return nil
	}
	for _, l := range left {
		for _, r := range right {
			key, ok := combine(l.key, r.key)
			if d.tooLarge = d.tooLarge || key >= maxKey; !ok || d.tooLarge {
				continue
			}
			d.byKey = append(d.byKey, make([]int32, max(0, key+1-len(d.byKey)))...)
			if d.byKey[key] == 0 {
				d.byKey[key] = d.node()
				joined = append(joined, outcome{key, d.byKey[key]})
			}
			d.joints = append(d.joints, joint{d.byKey[key], l.node, r.node})
		}
	}
	for _, o := range joined {
		d.byKey[o.key] = 0
	}
	return joined
}

// end makes the last node, of the outcomes that meet the constraint together, and finishes.
func (d *diagram) end(scope []Var, left, right []outcome, meet func(left, right int) bool) {
	if d.join(left, right, func(a, b int) (int, bool) { return 0, meet(a, b) }) == nil {
		d.node()
	}
	d.finish(scope)
}

// finish adds the gates that find which nodes can hold, then those that find which
// of them the last node can use, and removes the values that it cannot.
func (d *diagram) finish(scope []Var) {
	last := int32(len(d.wires) - 1)
	parts, uses := d.incidence(last)
	termsOf := func(pairs [][2]int32, firsts []wire) []gates.Term {
		d.terms = d.terms[:0]
		for _, pair := range pairs {
			d.terms = append(d.terms, gates.Term{firsts[pair[0]], d.wires[pair[1]]})
		}
		return d.terms
	}
	holds := d.keep()
	for node := d.values; node < last; node++ {
		if len(parts[node]) > 0 {
			d.wires[node] = d.set(d.scratch(), d.yes, termsOf(parts[node], d.wires)...)
		}
	}
	d.checks = append(d.checks, check{d.set(holds, d.yes, termsOf(parts[last], d.wires)...), scope})
	used := make([]wire, last+1)
	used[last] = d.yes
	for node := last - 1; node > always; node-- {
		switch terms, own := termsOf(uses[node], used), d.wires[node]; {
		case node < d.values && own != d.yes:
			d.set(own, own, terms...)
		case node < d.values || len(terms) == 0:
		case len(terms) == 1 && terms[0][0] == d.yes:
			used[node] = terms[0][1]
		default:
			used[node] = d.set(d.scratch(), d.yes, terms...)
		}
	}
	d.enforce()
}

// incidence returns, of the joints that lead to the last node, each node's own as
// their two parts, and those that it is a part of as their node and their other part.
func (d *diagram) incidence(last int32) (parts, uses [][][2]int32) {
	lists, sizes := make([][][2]int32, 2*len(d.wires)), make([]int32, 2*len(d.wires))
	parts, uses = lists[:len(d.wires)], lists[len(d.wires):]
	useful, useCounts := make([]joint, 0, len(d.joints)), sizes[len(d.wires):]
	for _, j := range slices.Backward(d.joints) {
		if j.node == last || useCounts[j.node] > 0 {
			useful = append(useful, j)
			sizes[j.node]++
			useCounts[j.left]++
			useCounts[j.right]++
		}
	}
	room := make([][2]int32, 3*len(useful))
	for i, size := range sizes {
		lists[i], room = room[:0], room[size:]
	}
	for _, j := range useful {
		parts[j.node] = append(parts[j.node], [2]int32{j.left, j.right})
		uses[j.left] = append(uses[j.left], [2]int32{j.node, j.right})
		uses[j.right] = append(uses[j.right], [2]int32{j.node, j.left})
	}
	return parts, uses
}
