package search

import (
	"math/bits"
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/gates"
)

type wire = gates.Wire

// A circuit is one round of propagation as gates. Each value of each open variable has
// a wire that says whether it is still possible, and a round can only turn those off.
// If every variable has one value, they pass the checks and filters only if they are a solution.
type circuit struct {
	gates.Program
	places  []place // by variable
	words   int     // how many blocks of 64 wires the values fill
	yes, no wire
	checks  []check
	filters []Filter // too large for gates, and left to be run on each node

	// The rest serves to build it.
	kept, next int      // the wires below these are in use for good, and for now
	tooLarge   bool     // for the wires, or to be worth running
	conditions [][]wire // by value
	doubted    []wire   // the values that have any
	listed     []wire
	terms      []gates.Term
}

// A place says where a variable's values lie among the bits of a node, which also
// numbers their wires. A variable that was fixed from the start has none.
type place struct {
	domain      Set
	word, shift int
}

// in returns the variable's values in a node.
func (p *place) in(node []uint64) Set {
	return p.domain&(node[p.word]>>(p.shift&63)) | ifSingle(p.domain)
}

// A check is a wire that goes off at a dead end, and the variables of the rule that
// it blames. It has none if it blames the houses.
type check struct {
	holds wire
	scope []Var
}

// maxProgram is the size at which a circuit stops paying, as it falls out of the cache.
const maxProgram = 1 << 20

func newCircuit(domains []Set) *circuit {
	c := &circuit{places: make([]place, len(domains))}
	for v, domain := range domains {
		width := bits.Len64(domain) * oneIf(!single(domain))
		if c.next%64+width > 64 {
			c.next += -c.next & 63
		}
		c.places[v] = place{domain, c.next / 64, c.next % 64}
		c.next += width
	}
	c.words = (c.next + 63) / 64
	c.conditions, c.kept = make([][]wire, 64*c.words), 64*c.words
	c.yes, c.no = c.keep(), c.keep()
	return c
}

// value returns the wire that says whether v can take the one value.
func (c *circuit) value(v Var, value Set) wire {
	switch p := c.places[v]; {
	case p.domain&value == 0:
		return c.no
	case p.domain == value:
		return c.yes
	default:
		return wire(64*p.word + p.shift + index(value))
	}
}

// scratch returns a wire that is free until the next call of keep or enforce.
func (c *circuit) scratch() wire {
	c.next++
	c.tooLarge = c.tooLarge || c.next > gates.Wires || c.Size() > maxProgram
	return wire(c.next - 1)
}

// keep returns a wire that nothing else will use.
func (c *circuit) keep() wire {
	c.next = c.kept
	c.kept++
	return c.scratch()
}

// set turns out on where the mask and any of the terms are.
func (c *circuit) set(out, mask wire, terms ...gates.Term) wire {
	if len(terms) == 0 {
		terms = []gates.Term{{c.no, c.no}}
	}
	c.tooLarge = c.tooLarge || len(terms) > gates.MaxTerms
	c.Add(out, mask, terms...)
	return out
}

// or returns a wire that is on where any of these is.
func (c *circuit) or(wires ...wire) wire {
	c.terms = c.terms[:0]
	for _, w := range wires {
		if w == c.yes {
			return c.yes
		} else if w != c.no {
			c.terms = append(c.terms, gates.Term{w, w})
		}
	}
	switch len(c.terms) {
	case 0:
		return c.no
	case 1:
		return c.terms[0][0]
	}
	return c.set(c.scratch(), c.yes, c.terms...)
}

// and returns a wire that is on where all of these are.
func (c *circuit) and(wires ...wire) wire {
	all, waiting := c.yes, c.yes
	for _, w := range wires {
		switch {
		case w == c.yes:
		case all == c.yes:
			all = w
		case waiting == c.yes:
			waiting = w
		default:
			all, waiting = c.set(c.scratch(), all, gates.Term{waiting, w}), c.yes
		}
	}
	if waiting == c.yes {
		return all
	}
	return c.set(c.scratch(), all, gates.Term{waiting, waiting})
}

// wiresOf returns those of the values of each variable, until its next call.
func (c *circuit) wiresOf(values Set, variables ...Var) []wire {
	c.listed = c.listed[:0]
	for _, v := range variables {
		for rest := values & c.places[v].domain; rest != 0; rest &= rest - 1 {
			c.listed = append(c.listed, c.value(v, first(rest)))
		}
	}
	return c.listed
}

// anyOf returns a wire for whether one of the variables can take one of the values.
func (c *circuit) anyOf(values Set, variables ...Var) wire {
	return c.or(c.wiresOf(values, variables...)...)
}

// allButOne returns, for each wire, the join of all the others. It works in threes, as a gate does.
func allButOne(join func(...wire) wire, wires []wire) []wire {
	threes := make([]wire, 0, len(wires))
	for three := range slices.Chunk(wires, 3) {
		threes = append(threes, join(three...))
	}
	others, parts := make([]wire, 0, len(wires)), make([]wire, 0, len(threes)+3)
	without := func(list []wire, i int) []wire { return slices.Delete(append(parts[:0], list...), i, i+1) }
	for i := range threes {
		rest, three := join(without(threes, i)...), wires[3*i:min(3*i+3, len(wires))]
		for j := range three {
			others = append(others, join(append(without(three, j), rest)...))
		}
	}
	return others
}

// require has the next call of enforce take the values from the variables where the condition is off.
func (c *circuit) require(condition wire, values Set, variables ...Var) {
	for _, value := range c.wiresOf(values, variables...) {
		if value == c.yes || condition == c.yes {
			continue
		}
		if len(c.conditions[value]) == 0 {
			c.doubted = append(c.doubted, value)
		}
		c.conditions[value] = append(c.conditions[value], condition)
	}
}

// enforce removes the values whose conditions fail, and frees the scratch wires.
func (c *circuit) enforce() {
	for _, value := range c.doubted {
		for two := range slices.Chunk(c.conditions[value], 2) {
			c.set(value, value, gates.Term{two[0], two[len(two)-1]})
		}
		c.conditions[value] = c.conditions[value][:0]
	}
	c.doubted, c.next = c.doubted[:0], c.kept
}

// checkLeft finds a dead end where v has no value left.
func (c *circuit) checkLeft(v Var, scope ...Var) {
	holds := c.keep()
	left := c.anyOf(^Set(0), v)
	c.checks = append(c.checks, check{c.set(holds, c.yes, gates.Term{left, left}), scope})
}
