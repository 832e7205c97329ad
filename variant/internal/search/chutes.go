package search

import "slices"

// chutes stands guard over the 27 houses of a 9x9 grid with boxes. Most runs of
// a house find nothing, so it looks at all of them at once, and runs only those
// that have something to find. It also does the work of [Triads].
//
// A chute is three boxes in a line. One word holds a cell of each of the six, in
// lanes of ten bits: the three bands, then the three stacks, turned on their side.
type chutes struct{}

const (
	// chuteHouses are the rows, the columns and then the boxes. They are the first propagators.
	chuteHouses = 27

	laneBits   = 10
	laneOnes   = (1<<(6*laneBits) - 1) / (1<<laneBits - 1)
	laneDigits = laneOnes * 0x1ff
	laneGuards = laneOnes << 9
)

// hasChutes reports whether the first groups are the houses of such a grid.
func (p *Problem) hasChutes() bool {
	if p.Size != 9 || len(p.Groups) < chuteHouses {
		return false
	}
	for i := range Var(9) {
		var row, column, box [9]Var
		for j := range Var(9) {
			row[j], column[j], box[j] = 9*i+j, 9*j+i, i/3*27+i%3*3+j/3*9+j%3
		}
		if !slices.Equal(p.Groups[i], row[:]) || !slices.Equal(p.Groups[9+i], column[:]) || !slices.Equal(p.Groups[18+i], box[:]) {
			return false
		}
	}
	return true
}

// A tally holds the digits that some cells have at least once and twice, and
// those of the cells that are not fixed.
type tally struct{ once, twice, open uint64 }

func tallyOf(cell uint64) tally {
	open := (cell&(cell-laneOnes) + laneDigits) & laneGuards
	return tally{once: cell, open: cell & (open - open>>9)}
}

func join(a, b, c tally) tally {
	return tally{a.once | b.once | c.once, a.twice | b.twice | c.twice | a.once&b.once | (a.once|b.once)&c.once, a.open | b.open | c.open}
}

// urgent returns the digits that a house lacks, or has yet to put in their only place.
func (t tally) urgent() uint64 { return laneDigits&^t.once | t.open&^t.twice }

func (chutes) propagate(e *Engine, _ int32) bool {
	e.polls += chuteHouses / 3 // a [Meter] counts the runs that this one stands for
	var triads [3][3]tally     // by line and box
	for line := range triads {
		for box := range triads[line] {
			across, down := (*[57]Set)(e.domains[9*line+3*box:]), (*[25]Set)(e.domains[27*box+line:])
			triads[line][box] = join(
				tallyOf(across[0]|across[27]<<10|across[54]<<20|down[0]<<30|down[3]<<40|down[6]<<50),
				tallyOf(across[1]|across[28]<<10|across[55]<<20|down[9]<<30|down[12]<<40|down[15]<<50),
				tallyOf(across[2]|across[29]<<10|across[56]<<20|down[18]<<30|down[21]<<40|down[24]<<50))
		}
	}
	var lines, boxes [3]uint64
	for i := range 3 {
		lines[i] = join(triads[i][0], triads[i][1], triads[i][2]).urgent()
		boxes[i] = join(triads[0][i], triads[1][i], triads[2][i]).urgent()
	}
	houses := housesOf(&lines, &boxes)
	if houses == 0 && e.tier == Triads { // higher tiers have [intersections], which can explain themselves
		return e.crossTriads(&triads)
	}
	for ; houses != 0; houses &= houses - 1 {
		if id := index(houses); !e.houses[id].propagate(e, int32(id)) {
			return false
		}
	}
	return true
}

// crossTriads keeps a digit in a triad only if the chute's other two boxes can take it in the other two lines.
func (e *Engine) crossTriads(triads *[3][3]tally) bool {
	others := [3][2]int{{1, 2}, {0, 2}, {0, 1}}
	for line, l := range others {
		for box, b := range others {
			p, q := &triads[l[0]], &triads[l[1]]
			for lost := triads[line][box].once &^ (p[b[0]].once&q[b[1]].once | p[b[1]].once&q[b[0]].once); lost != 0; {
				chute := index(lost) / laneBits
				digits, house := lost>>(chute*laneBits)&0x1ff, 3*chute+line
				lost &^= digits << (chute * laneBits)
				for _, v := range e.problem.Groups[house][3*box:][:3] {
					if !e.narrow(v, ^digits, cause{by: int32(house)}) {
						return false
					}
				}
			}
		}
	}
	return true
}

// housesOf returns a bit for each house whose lane is not empty.
func housesOf(lines, boxes *[3]uint64) (houses uint64) {
	for i := range 3 {
		for lanes := (lines[i] + laneDigits) & laneGuards; lanes != 0; lanes &= lanes - 1 {
			houses |= 1 << (index(lanes)/laneBits*3 + i)
		}
		for lanes := (boxes[i] + laneDigits) & laneGuards; lanes != 0; lanes &= lanes - 1 {
			chute := index(lanes) / laneBits
			if chute < 3 {
				houses |= 1 << (18 + 3*chute + i)
			} else {
				houses |= 1 << (18 + 3*i + chute - 3)
			}
		}
	}
	return houses
}

func (chutes) explain(*Engine, Var, Set, int32) Set {
	panic("search: chutes removes nothing while learning")
}
