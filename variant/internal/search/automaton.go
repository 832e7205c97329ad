package search

import (
	"errors"
	"fmt"
)

// ErrLimit is matched by the error for a problem that is too large.
var ErrLimit = errors.New("past the limit")

// maxTransitions bounds the work of unfolding all of a problem's automata.
const maxTransitions = 1 << 22

// A graph is an automaton unfolded over its variables: a node for each state
// that it can be in after each of them. Node 0 is the start.
type graph struct {
	layers         [][]edge
	reached, final []bool
	useful         []bool
}

type edge struct {
	from, to int32
	value    Set
}

func unfold(a Automaton, size int, budget *int) (*graph, error) {
	g := &graph{layers: make([][]edge, len(a.Vars))}
	states, start := []int64{a.Start}, 0
	nodes := map[int64]int32{}
	for i := range g.layers {
		end := len(states)
		if *budget -= (end - start) * size; *budget < 0 {
			return nil, fmt.Errorf("the rules' automata are %w of %d transitions", ErrLimit, maxTransitions)
		}
		clear(nodes)
		for from := start; from < end; from++ {
			for value := range size {
				state, ok := a.Next(states[from], value+1)
				if !ok || i == len(g.layers)-1 && !a.Accept(state) {
					continue
				}
				to, known := nodes[state]
				if !known {
					to = int32(len(states))
					nodes[state], states = to, append(states, state)
				}
				g.layers[i] = append(g.layers[i], edge{int32(from), to, 1 << value})
			}
		}
		start = end
	}
	g.reached, g.useful, g.final = make([]bool, len(states)), make([]bool, len(states)), make([]bool, len(states))
	for node := start; node < len(states); node++ {
		g.final[node] = true
	}
	return g, nil
}

// narrow keeps the values that lie on a path from the start to a final node.
func (g *graph) narrow(domains []Set) {
	clear(g.reached)
	g.reached[0] = true
	for i, layer := range g.layers {
		for _, edge := range layer {
			if g.reached[edge.from] && domains[i]&edge.value != 0 {
				g.reached[edge.to] = true
			}
		}
	}
	copy(g.useful, g.final)
	for i := len(g.layers) - 1; i >= 0; i-- {
		var allowed Set
		for _, edge := range g.layers[i] {
			if g.useful[edge.to] && g.reached[edge.from] && domains[i]&edge.value != 0 {
				g.useful[edge.from] = true
				allowed |= edge.value
			}
		}
		domains[i] = allowed
	}
}
