package variant

import (
	"cmp"
	"slices"
)

// How one number can compare with another.
const (
	ranksLower Digits = 1 << iota
	ranksEqual
	ranksHigher
)

// A ranking filters the whole grid for all clues of [FullRank]. It compares a clue's
// number with each line that may be a rival: one on another side with the same first digit.
type ranking struct {
	width int
	clues []rankClue
}

type rankClue struct {
	rank, side, index int
	first             Digits
	outcomes          [4]Digits // by side: how the rival there may compare
}

// A numeral says where the digits of a number lie in the grid.
type numeral struct{ at, step int }

func (k *ranking) add(clue rankClue) {
	for i := range k.clues {
		if other := &k.clues[i]; other.first == clue.first {
			clue.outcomes[other.side] &= ranksLower << (1 + cmp.Compare(other.rank, clue.rank))
			other.outcomes[clue.side] &= ranksLower << (1 + cmp.Compare(clue.rank, other.rank))
		}
	}
	k.clues = append(k.clues, clue)
}

// side returns the first number of one of the [fourSides], and how far on each next one starts.
func (k *ranking) side(side int) (first numeral, stride int) {
	switch n := k.width; side {
	case 0:
		return numeral{0, 1}, n
	case 1:
		return numeral{n - 1, -1}, n
	case 2:
		return numeral{0, n}, 1
	default:
		return numeral{n*n - n, -n}, 1
	}
}

func (k *ranking) narrow(grid []Digits) {
	var possible [3][MaxSize]uint8 // by side and line: its outcomes as the rival
	for c := range k.clues {
		clue := &k.clues[c]
		own, stride := k.side(clue.side)
		own.at += clue.index * stride
		var outcomes [3]Digits
		for i := range outcomes {
			side := (clue.side + 1 + i) % 4
			rival, stride := k.side(side)
			for line := range k.width {
				var some Digits
				if grid[rival.at]&clue.first != 0 {
					some = k.compare(grid, rival, own, 1, clue.first)
				}
				possible[i][line], outcomes[i], rival.at = uint8(some), outcomes[i]|some, rival.at+stride
			}
			outcomes[i] &= clue.outcomes[side]
		}
		lower := (clue.rank - 1) & 3
		if meetQuotas(outcomes[:], []quota{{ranksLower, lower, lower}}); slices.Contains(outcomes[:], 0) {
			grid[0] = 0
			return
		}
		for i, outcome := range outcomes {
			k.chooseRival(grid, own, clue.first, (clue.side+1+i)%4, possible[i][:k.width], outcome)
		}
	}
}

// chooseRival takes the first digit from the lines of a side that cannot have one of the outcomes.
func (k *ranking) chooseRival(grid []Digits, own numeral, first Digits, side int, possible []uint8, outcomes Digits) {
	var seconds Digits
	var last numeral
	rivals := 0
	rival, stride := k.side(side)
	for _, some := range possible {
		if Digits(some)&outcomes == 0 {
			grid[rival.at] &^= first
		} else if last, rivals = rival, rivals+1; k.width > 1 {
			seconds |= grid[rival.at+rival.step] &^ first
		}
		rival.at += stride
	}
	switch {
	case rivals == 1:
		k.order(grid, last, own, first, outcomes)
	case outcomes&ranksHigher == 0:
		grid[own.at+own.step] &= -(seconds & -seconds)
	case outcomes&ranksLower == 0:
		grid[own.at+own.step] &= DigitsUpTo(int(seconds.Max()))
	}
}

// compare returns how x can compare with y, if they start with the same so many digits, the used ones among them.
func (k *ranking) compare(grid []Digits, x, y numeral, same int, used Digits) (possible Digits) {
	for ; same < k.width && possible != ranksLower|ranksHigher; same++ {
		i, j := x.at+same*x.step, y.at+same*y.step
		a, b := grid[i]&^used, grid[j]&^used
		if i != j && b&overLowest(a) != 0 {
			possible |= ranksLower
		}
		if i != j && a&overLowest(b) != 0 {
			possible |= ranksHigher
		}
		if a&b == 0 {
			return possible
		}
		used |= onlyOne(a & b)
	}
	return possible | ranksEqual
}

// order makes x compare with y in one of the ways, by narrowing their digits as far as they may first differ.
func (k *ranking) order(grid []Digits, x, y numeral, first, outcomes Digits) {
	for same := 1; same < k.width; same++ {
		i, j := x.at+same*x.step, y.at+same*y.step
		if i == j {
			continue
		}
		a, b := grid[i], grid[j]
		var keptA, keptB Digits
		if outcomes&k.compare(grid, x, y, same+1, first|onlyOne(a&b)) != 0 {
			keptA, keptB = b, a
		}
		if outcomes&ranksLower != 0 {
			keptA, keptB = keptA|underHighest(b), keptB|overLowest(a)
		}
		if outcomes&ranksHigher != 0 {
			keptA, keptB = keptA|overLowest(b), keptB|underHighest(a)
		}
		if grid[i], grid[j] = a&keptA, b&keptB; grid[i] != grid[j] || !isSingle(grid[i]) {
			return
		}
	}
}
