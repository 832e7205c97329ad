package chains

import "math/bits"

// A Family is a place in SE's order.
type Family uint8

// The families, in the order tried.
const (
	Simple   Family = iota // cycles, and chains from a node to its opposite
	Nishio                 // contradictions within one digit
	Multiple               // cell and house forcing along the links of the grid as it stands
	Dynamic                // forcing and contradictions, with the singles that arise on the way
	Level1                 // and with the intersections, pairs and X-Wings that arise
	Level2                 // and with Simple chains
	Level3                 // and with Multiple chains too
	Level4                 // Level1 with Dynamic chains
	Level5                 // and with Level2 chains too
)

// nested lists the families that may work inside each family's assumptions.
var nested = [...][]Family{Level2: {Simple}, Level3: {Simple, Multiple}, Level4: {Dynamic}, Level5: {Dynamic, Level2}}

// A Kind is the shape of an argument.
type Kind uint8

// The kinds.
const (
	Agreement     Kind = iota // a candidate leads to one node whether on or off
	OneDigitCycle             // the strong links are in houses
	OneDigitChain
	CellCycle // the strong links are in cells
	MixedCycle
	MixedChain
	CellForcing
	HouseForcing
	Contradiction

	noKind
)

// preference is the order in which SE takes kinds of equal rating and complexity.
var preference = [...]uint64{0, 1, 1, 2, 3, 3, 4, 5, 6}

// Kinds is a set of kinds.
type Kinds uint16

// AllKinds is the set of every kind.
const AllKinds = Kinds(1<<noKind - 1)

func (s Kinds) has(kind Kind) bool { return s>>kind&1 != 0 }

// A Find is a chain, small enough to compare and keep. [Finder.Prove] spells it out.
type Find struct {
	Family     Family
	Kind       Kind
	Complexity int

	ranked rank
	order  uint32 // when SE would have come across it
	target node   // the conclusion, except of a cycle
	start  node   // the assumption of a contradiction or agreement
	slot   slot   // what a forcing starts from
	path   span   // of a Simple find, in searcher.paths
	cuts   span   // what it removes, in searcher.cuts
}

// A span is part of a list that several values share.
type span struct{ from, to int32 }

// Rating returns the rating in tenths.
func (f *Find) Rating() int { return baseRating(f.Family, f.Kind) + bonus(f.Complexity) }

func baseRating(family Family, kind Kind) int {
	switch {
	case family != Simple:
		return 70 + 5*int(family)
	case kind == OneDigitChain:
		return 66
	case kind >= MixedCycle:
		return 70
	}
	return 65
}

// bonus counts how many of 4, 6, 8, 12, 16, 24... the complexity less 2 exceeds.
func bonus(complexity int) int {
	n := uint(max(complexity-3, 3))
	size := bits.Len(n)
	return 2*size - 5 + int(n>>(size-2)&1)
}

// longest returns the highest complexity that earns no more than a bonus.
func longest(bonus int) int {
	if bonus < 0 {
		return 0
	}
	return 2 + (4+2*(bonus&1))<<(bonus/2)
}

// A rank orders finds as SE chooses among them: the lowest wins.
type rank uint64

const unranked = ^rank(0)

func (f *Find) rank() rank {
	rating := f.Rating()
	score := uint64(2*rating + 1)
	if f.Kind == OneDigitChain {
		switch rating {
		case 67, 69, 72, 74, 77, 79:
			score-- // In SE's floating point these sums fall just short of their rivals.
		}
	}
	return rank(score<<52 | uint64(f.Complexity)<<32 | preference[f.Kind]<<28 | uint64(f.order))
}

func (r rank) rating() int     { return int(r >> 53) }
func (r rank) complexity() int { return int(r >> 32 & (1<<20 - 1)) }
