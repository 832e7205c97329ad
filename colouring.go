package nonet

import "math/bits"

// A colouring tells the lines and digits of a grid apart by what no disguise
// changes. Each has a hash, its colour, and a disguise of the grid gets the same
// colours in their new places. Rows and columns go through the same arithmetic,
// so that transposing only swaps the two sides.
//
// An accidental match of two hashes makes the colouring coarser, never wrong.
type colouring struct {
	lines  [18]uint64 // rows, then columns
	digits [11]uint64 // the last stands for any value above 9
}

// A filledCell is a given, with its lines and digit as indices into a colouring.
type filledCell struct{ row, column, digit uint8 }

func (g *Grid) filledCells(buffer *[81]filledCell) []filledCell {
	n := 0
	for row := range uint8(9) {
		for column, digit := range g[row*9:][:9] {
			buffer[n] = filledCell{row, uint8(9 + column), min(digit, 10)}
			n += (int(digit) + 255) >> 8 // a branch here would be unpredictable
		}
	}
	return buffer[:n]
}

// mix is a cheap hash that does not commute with addition, so that a sum of
// mixed values stands for an unordered collection of them.
func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0x2545f4914f6cdd1d, 0x9e3779b97f4a7c15)
	return high ^ low
}

// colour returns the finest colouring that needs no arbitrary choice.
func colour(givens []filledCell) (c colouring) {
	c.spread(givens) // the first round only counts givens, and seldom settles anything
	if !c.refine(givens) {
		c.addOverlaps(givens)
		c.refine(givens)
	}
	return c
}

// refine spreads colours until that breaks no more ties, and reports whether
// none is left.
func (c *colouring) refine(givens []filledCell) bool {
	// News may take a round to pass through the digits, so one idle round is allowed.
	for fewest, idle := len(c.lines), 0; idle < 2; idle++ {
		c.spread(givens)
		ties := c.ties()
		if ties == 0 {
			return true
		}
		if ties < fewest {
			fewest, idle = ties, -1
		}
	}
	return false
}

// spread tells each line and digit the colours of its givens, and each line
// those of its chute (band or stack) and its side.
func (c *colouring) spread(givens []filledCell) {
	old := *c
	for _, given := range givens {
		colour := mix(old.lines[given.row] + old.lines[given.column] + old.digits[given.digit])
		c.lines[given.row] += colour
		c.lines[given.column] += colour
		c.digits[given.digit] += bits.RotateLeft64(colour, 32)
	}
	for i := range c.lines {
		c.lines[i] = mix(c.lines[i])
	}
	chutes, sides := c.sums()
	for i := range c.lines {
		c.lines[i] += chutes[i/3] + sides[i/9]
	}
}

// sums returns the colours of the bands and stacks, and of all rows and all columns.
func (c *colouring) sums() (chutes [6]uint64, sides [2]uint64) {
	for i := range chutes {
		chutes[i] = mix(c.lines[3*i] + c.lines[3*i+1] + c.lines[3*i+2])
	}
	return chutes, [2]uint64{mix(chutes[0] + chutes[1] + chutes[2]), mix(chutes[3] + chutes[4] + chutes[5])}
}

// ties counts what keeps the colours from fixing one order of the lines: equal
// lines in a chute, equal chutes on a side, and equal sides.
func (c *colouring) ties() int {
	chutes, sides := c.sums()
	ties := equals(chutes[:3]) + equals(chutes[3:])
	for i := range chutes {
		ties += equals(c.lines[3*i:])
	}
	if sides[0] == sides[1] {
		ties++
	}
	return ties
}

// equals counts those of the first three colours that equal an earlier one.
func equals(colours []uint64) (n int) {
	if colours[1] == colours[0] {
		n++
	}
	if colours[2] == colours[0] || colours[2] == colours[1] {
		n++
	}
	return n
}

// addOverlaps colours each line by how many digits its triads (its three cells
// in a box) share with the triads that run across them, box by box. It is what
// tells the lines of a full grid apart, where every line has every digit.
func (c *colouring) addOverlaps(givens []filledCell) {
	var triads [2][27]uint16 // by side, box and line
	for _, given := range givens {
		row, column := given.row, given.column-9
		box := row/3*3 + column/3
		triads[0][box*3+row%3] |= 1 << given.digit
		triads[1][box*3+column%3] |= 1 << given.digit
	}
	for side := range triads {
		across := &triads[1-side]
		for i, triad := range triads[side] {
			var profile uint64
			for box := range 9 {
				x := bits.OnesCount16(triad & across[3*box])
				y := bits.OnesCount16(triad & across[3*box+1])
				z := bits.OnesCount16(triad & across[3*box+2])
				profile += 1 << (4 * (x*x + y*y + z*z))
			}
			chute := [2]int{i / 9, i / 3 % 3}[side]
			c.lines[side*9+chute*3+i%3] += mix(profile)
		}
	}
}

// order sorts the sides, the chutes of each side and the lines of each chute by colour.
func (c *colouring) order() (order lineOrder) {
	chutes, sides := c.sums()
	for side := range sides {
		sideAt := 9 * below(sides[1-side], sides[side])
		for i, chuteRank := range ranks(chutes[3*side:]) {
			chute := 3*side + i
			for j, lineRank := range ranks(c.lines[3*chute:]) {
				order[sideAt+3*chuteRank+lineRank] = uint8(3*chute + j)
			}
		}
	}
	return order
}

// ranks returns the sorted places of the first three colours, which all differ.
func ranks(colours []uint64) [3]uint64 {
	ab, ac, bc := below(colours[0], colours[1]), below(colours[0], colours[2]), below(colours[1], colours[2])
	return [3]uint64{2 - ab - ac, 1 + ab - bc, ac + bc}
}

// below returns 1 if a < b and 0 otherwise, without a branch.
func below(a, b uint64) uint64 {
	_, borrow := bits.Sub64(a, b, 0)
	return borrow
}
