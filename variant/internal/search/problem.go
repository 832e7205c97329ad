// Package search finds the solutions of a constraint problem whose variables
// have at most 64 values. It knows houses and sums, but no rule of any variant.
//
// The state is one bit set a variable, and a trail of the values that were
// removed and why. Propagators narrow the sets until nothing changes; then the
// search guesses. It starts as plain backtracking, which is fastest on easy
// problems and for counting. When that stalls it learns: each propagator can
// explain a removal after the fact, and the explanations of a dead end resolve
// to a clause. A clause's literals have the form "this variable lies in this
// set", so bounds, givens and exclusions are all one kind of literal and nothing
// has to be translated to Boolean variables.
package search

import "math/bits"

// A Var is a variable. The first ones are the cells; the rest are helpers, whose
// values follow from those of the cells.
type Var int32

// A Set holds values from 1 to 64: bit 0 stands for 1.
type Set = uint64

// A Problem is a list of constraints, as plain data.
type Problem struct {
	// Size is the number of digits and Cells the number of cell variables.
	Size, Cells int
	// Domains holds the values that each variable may take.
	Domains []Set
	// Groups are cells that all differ. One of Size cells is a house.
	Groups [][]Var
	// Peers, unless nil, are those that the first groups make.
	Peers *Peers
	// Bands are lists of disjoint groups that lie side by side. Sums are
	// implied from each unbroken run of those whose digits are known.
	Bands      [][][]Var
	Pairs      []Pair
	Equations  []Equation
	Choices    []Choice
	Filters    []Filter
	Automata   []Automaton
	Headcounts []Headcount
	// Disjunctions each need one of their branches to hold.
	Disjunctions [][]Branch

	// Pivots only order the guesses.
	Pivots []Pivot

	Connections []Connection
	// Partition is nil, or was set by [Problem.Divide].
	Partition *Partition
}

// A Pair ties two variables by a relation.
type Pair struct {
	A, B     Var
	Relation *Relation
}

// An Equation says that its terms add up to Total.
type Equation struct {
	Terms []Term
	Total int64
}

// A Term is a variable times a weight.
type Term struct {
	Var    Var
	Weight int64
}

// A Choice says that cells, which also form a group, hold exactly one of at most
// 64 different sets.
type Choice struct {
	Vars []Var
	Sets []Set
}

// A Filter is a constraint given as a function that removes impossible values in
// place. It must empty a set if all are single and break the constraint.
type Filter struct {
	Vars []Var
	// New returns that function, for the use of one engine.
	New func() func(domains []Set)
	// Needs holds digits that the variables, if they are cells, must have among them.
	Needs Set
	// Costly says that reasons, which take a run for each variable, cost more than they teach.
	Costly bool
}

// An Automaton has a machine read the variables in order, which must accept them.
// Automata that share a machine share the work of unfolding it.
type Automaton struct {
	Vars    []Var
	Machine *Machine
	graph   *graph
}

// A Machine accepts the values along any path of moves from a start to a state that it accepts.
type Machine struct {
	Starts []int64
	Moves  func(state int64) []Move
	Accept func(state int64) bool
}

// A Move leads to a state by any of its values.
type Move struct {
	Values Set
	To     int64
}

// A Branch is a problem with variables of its own, some of which stand for those of
// the problem around it. The others are helpers.
type Branch struct {
	Problem
	Shared []Shared
}

// Shared is one variable, as it is known inside a branch and outside.
type Shared struct{ Inner, Outer Var }

// single reports whether the set has at most one value.
func single(s Set) bool { return s&(s-1) == 0 }

// first returns the set of only the lowest value.
func first(s Set) Set { return s & -s }

// index returns the position of the lowest bit, which is the lowest value less 1.
func index(s Set) int { return bits.TrailingZeros64(s) }

// upTo returns the values 1 to n, for any n.
func upTo(n int64) Set { return 1<<max(n, 0) - 1 }
