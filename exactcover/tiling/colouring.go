package tiling

// colouringWork bounds the steps spent on one colouring to about a millisecond.
const colouringWork = 1 << 19

// coloursAddUp looks for a proof by counting that there is no tiling, which the search
// would take for ever to find out, and returns false if it has one.
//
// It colours the plane with a square of different colours that repeats. Each part of the
// board must then have as many cells of each colour as some pieces have, even if their
// numbers may be negative. A square of one cell compares areas, and one of four shows
// that dominoes cannot cover a chessboard without two opposite corners.
func (p *Puzzle) coloursAddUp() bool {
	var shapes []Shape
	for _, k := range p.kinds {
		if k.start < k.end {
			shapes = append(shapes, k.orientations...)
		}
	}
	if shapes == nil {
		return false
	}
	parts := p.parts()
	for period := 1; ; period++ {
		colours := period * period
		if period > 1 && (len(shapes)*colours+len(parts))*colours*max(colours, len(shapes[0])) > colouringWork {
			return true
		}
		sums := newLattice(colours, int64(len(shapes[0]))*smallFactors)
		for _, shape := range shapes {
			for shift := range colours {
				sums.add(shape.colours(period, Cell{shift / period, shift % period}))
			}
		}
		for _, part := range parts {
			if sums.add(part.colours(period, Cell{})) {
				return false
			}
		}
	}
}

// colours counts the cells of each colour, once the shape is shifted.
func (s Shape) colours(period int, shift Cell) []int64 {
	counts := make([]int64, period*period)
	for _, cell := range s {
		counts[(cell.Row+shift.Row)%period*period+(cell.Column+shift.Column)%period]++
	}
	return counts
}

// parts divides the board wherever no piece can lie across.
func (p *Puzzle) parts() (parts []Shape) {
	// Each item leads to an earlier one of its part, or is the first.
	leaders := make([]int, len(p.board))
	for item := range leaders {
		leaders[item] = item
	}
	first := func(item int) int {
		for leaders[item] != item {
			leaders[item] = leaders[leaders[item]]
			item = leaders[item]
		}
		return item
	}
	for _, place := range p.places {
		for _, item := range place.items[1:] {
			a, b := first(item), first(place.items[0])
			leaders[max(a, b)] = min(a, b)
		}
	}
	numbers := make([]int, len(p.board)) // of the part that each first item starts
	for item, cell := range p.board {
		if first(item) == item {
			numbers[item], parts = len(parts), append(parts, nil)
		}
		part := &parts[numbers[first(item)]]
		*part = append(*part, cell)
	}
	return parts
}

// smallFactors is the least multiple of 1 to 11 and 16. Counting modulo a multiple of it keeps
// numbers small and loses few proofs. [maxWork] keeps a piece that fits the board to
// 2^13 cells, so the modulus can be squared.
const smallFactors = 16 * 9 * 5 * 7 * 11

// A lattice is all the sums and differences of some vectors, modulo a number.
type lattice struct {
	modulus int64
	basis   [][]int64 // vector i starts with i zeros and then a positive number
}

func newLattice(dimensions int, modulus int64) lattice {
	basis := make([][]int64, dimensions)
	for i := range basis {
		basis[i] = make([]int64, dimensions)
		basis[i][i] = modulus
	}
	return lattice{modulus, basis}
}

// add takes in a vector with no negative number, by Euclid's algorithm on each
// dimension in turn. It reports whether the lattice has grown.
func (l lattice) add(vector []int64) (grown bool) {
	for i := range vector {
		for vector[i] != 0 {
			base := l.basis[i]
			times := vector[i] / base[i]
			for j := i; j < len(vector); j++ {
				vector[j] = (vector[j] + times*(l.modulus-base[j])) % l.modulus
			}
			if vector[i] != 0 {
				l.basis[i], vector, grown = vector, base, true
			}
		}
	}
	return grown
}
