package generate

import (
	"math/bits"

	"github.com/nonet-sudoku/nonet"
)

// randomSolution returns a full classic grid. It draws the top band and the
// left stack evenly from all that there are, and then one of the 2,700 or so
// ways to fill the other four boxes.
func randomSolution(random *stream) nonet.Grid {
	for {
		// The first box holds 1 to 9 in order until the disguise relabels it.
		var grid nonet.Grid
		var corner cornerSearch
		columns := randomChute(random, [9]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8}, func(line, place int) *uint8 { return &grid[line*9+place] })
		rows := randomChute(random, [9]uint8{0, 3, 6, 1, 4, 7, 2, 5, 8}, func(line, place int) *uint8 { return &grid[place*9+line] })
		for digit := range corner.options {
			corner.list(digit, rows[digit], columns[digit])
		}
		if !corner.draw(random) {
			continue
		}
		for digit, cells := range corner.chosen {
			for ; cells != 0; cells &= cells - 1 {
				at := bits.TrailingZeros64(cells)
				grid[nonet.CellAt(3+at/6, 3+at%6)] = uint8(digit + 1)
			}
		}
		return grid.Disguise(random.Uint64())
	}
}

// randomChute fills a band or stack whose first box holds the digits given, line
// by line and counted from 0. It returns each digit's place, from 0 to 2, along
// its line of the second and of the third box.
func randomChute(random *stream, first [9]uint8, cell func(line, place int) *uint8) (places [9][2]uint8) {
	// Each line sends the same number of its digits one line down in the second
	// box, and the rest two. Of the 56 ways, 1, 27, 27 and 1 send 0, 1, 2 and 3.
	down := (random.below(56) + 26) / 27
	var triads [2][3][3]uint8
	for line := range 3 {
		for i, place := range randomTriple(random) {
			digit := first[line*3+place]
			*cell(line, place) = digit + 1
			step := 2
			if i < down {
				step = 1
			}
			triads[0][(line+step)%3][i] = digit
			triads[1][(line+3-step)%3][i] = digit
		}
	}
	for box := range triads {
		for line, triad := range triads[box] {
			for i, place := range randomTriple(random) {
				*cell(line, 3+3*box+place) = triad[i] + 1
				places[triad[i]][box] = uint8(place)
			}
		}
	}
	return places
}

func randomTriple(random *stream) [3]int {
	return [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}[random.below(6)]
}

// A cornerSearch fills the 6x6 cells at the bottom right, a digit at a time.
// Sets of those cells have a bit each, in reading order.
type cornerSearch struct {
	options [9][16]uint64
	chosen  [9]uint64
	skip    int // how many completions to pass over
}

// list finds the 16 ways to put a digit in the four boxes: it has two rows left
// in each band and two columns in each stack, and each pair goes either way round.
func (s *cornerSearch) list(digit int, usedRows, usedColumns [2]uint8) {
	var rows, columns [2][2]uint8
	for chute := range uint8(2) {
		for i := range uint8(2) {
			rows[chute][i] = (3*chute + (usedRows[chute]+1+i)%3) * 6
			columns[chute][i] = 3*chute + (usedColumns[chute]+1+i)%3
		}
	}
	for way := range s.options[digit] {
		top, bottom, left, right := way&1, way>>1&1, way>>2&1, way>>3&1
		s.options[digit][way] = 1<<((rows[0][top]+columns[0][left])&63) |
			1<<((rows[0][top^1]+columns[1][right])&63) |
			1<<((rows[1][bottom]+columns[0][left^1])&63) |
			1<<((rows[1][bottom^1]+columns[1][right^1])&63)
	}
}

// draw fills the corner, or gives up on it. The first solution of a plain search
// would favour the lonely ones, with a twentieth fewer rectangles whose digits
// can swap. So draw places four digits at random, and keeps them only if they have
// at least a random number of completions.
func (s *cornerSearch) draw(random *stream) bool {
	const guessed, mostSkipped, mostTries = 4, 3, 100
	for tries := 0; tries < mostTries; {
		ways, taken := random.Uint64(), uint64(0)
		for digit := range guessed {
			s.chosen[digit] = s.options[digit][ways>>(4*digit)&15]
			taken |= s.chosen[digit]
		}
		if bits.OnesCount64(taken) < 4*guessed {
			continue
		}
		tries++
		s.skip = random.below(mostSkipped + 1)
		if s.place(guessed, taken, ways>>(4*guessed)) {
			return true
		}
	}
	return false
}

// place finds room for the digits from this one on. Each takes four bits of
// order to say which of its options comes first.
func (s *cornerSearch) place(digit int, taken, order uint64) bool {
	if digit == len(s.options) {
		s.skip--
		return s.skip < 0
	}
	var fitting uint64
	for way := range uint64(16) {
		// Only an empty overlap wraps round to set the top bit.
		fitting |= (s.options[digit][(way^order)&15]&taken - 1) >> 63 << way
	}
	for ; fitting != 0; fitting &= fitting - 1 {
		cells := s.options[digit][(uint64(bits.TrailingZeros64(fitting))^order)&15]
		if s.place(digit+1, taken|cells, order>>4) {
			s.chosen[digit] = cells
			return true
		}
	}
	return false
}
