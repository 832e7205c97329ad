package generate

import (
	"math"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// neighbours returns the cells of the board that share a side with one, in a random order.
func neighbours(layout *variant.Layout, cell variant.Cell, random *stream) []variant.Cell {
	var cells []variant.Cell
	for _, step := range [...]variant.Cell{{Column: 1}, {Row: 1}, {Column: -1}, {Row: -1}} {
		if next := cell.Plus(step); layout.Contains(next) {
			cells = append(cells, next)
		}
	}
	shuffle(random, cells)
	return cells
}

func shuffledCells(layout *variant.Layout, random *stream) (cells []variant.Cell) {
	for _, cell := range layout.Cells() {
		cells = append(cells, cell)
	}
	shuffle(random, cells)
	return cells
}

func (p Puzzle) digit(cell variant.Cell) uint8 { return p.Solution[p.Index(cell)] }

// cages divides the board into connected cages of 2 to largest cells, but for a
// few cells that no cage has room for. No digit repeats in a cage if distinct.
func cages(p Puzzle, largest int, distinct bool, random *stream) [][]variant.Cell {
	var cages [][]variant.Cell
	owners := make([]int, p.Area()) // counting from 1
	fits := func(cell variant.Cell, cage []variant.Cell) bool {
		return !distinct || !slices.ContainsFunc(cage, func(other variant.Cell) bool { return p.digit(other) == p.digit(cell) })
	}
	for _, first := range shuffledCells(&p.Layout, random) {
		if owners[p.Index(first)] != 0 {
			continue
		}
		cage, size := []variant.Cell{first}, 2+random.below(largest-1)
		around := neighbours(&p.Layout, first, random)
		for open := slices.Clone(around); len(open) > 0 && len(cage) < size; {
			next := open[0]
			if open = open[1:]; owners[p.Index(next)] == 0 && !slices.Contains(cage, next) && fits(next, cage) {
				cage = append(cage, next)
				open = append(open, neighbours(&p.Layout, next, random)...)
				shuffle(random, open)
			}
		}
		host := slices.IndexFunc(around, func(next variant.Cell) bool {
			owner := owners[p.Index(next)]
			return len(cage) == 1 && owner != 0 && len(cages[owner-1]) < largest && fits(first, cages[owner-1])
		})
		if host >= 0 {
			owner := owners[p.Index(around[host])]
			cages[owner-1], owners[p.Index(first)] = append(cages[owner-1], first), owner
			continue
		}
		cages = append(cages, cage)
		for _, cell := range cage {
			owners[p.Index(cell)] = len(cages)
		}
	}
	for _, cage := range cages {
		slices.SortFunc(cage, variant.Cell.Compare)
	}
	slices.SortFunc(cages, func(a, b []variant.Cell) int { return a[0].Compare(b[0]) })
	return cages
}

func largestCage(size int, level nonet.Level) int {
	if size == 4 || level <= Medium {
		return 3
	}
	return 4
}

func (c *canvas) killerCages() (rules []variant.Rule) {
	for _, cells := range cages(c.Puzzle, largestCage(c.Width, c.level), true, c.random) {
		sum := 0
		for _, cell := range cells {
			sum += int(c.digit(cell))
		}
		rules = append(rules, variant.Cage{Cells: cells, Sum: sum})
	}
	return rules
}

// joined returns one cage in place of two, if they touch and share no digit.
func joined(p Puzzle, a, b variant.Cage) (_ variant.Cage, ok bool) {
	const largest = 6
	cells := slices.Concat(a.Cells, b.Cells)
	touch := slices.ContainsFunc(a.Cells, func(cell variant.Cell) bool { return slices.ContainsFunc(b.Cells, cell.Adjacent) })
	if !touch || len(cells) > largest || variant.DigitsOf(p.Read(p.Solution, cells...)...).Len() < len(cells) {
		return variant.Cage{}, false
	}
	slices.SortFunc(cells, variant.Cell.Compare)
	return variant.Cage{Cells: cells, Sum: a.Sum + b.Sum}, true
}

func (c *canvas) kenKenCages() (rules []variant.Rule) {
	largest := largestCage(c.Width, c.level)
	if c.Width > largestBare { // where cages of four say so little that proofs take seconds
		largest = 3
	}
	for _, cells := range cages(c.Puzzle, largest, false, c.random) {
		sum, product, low, high := int64(0), int64(1), int64(math.MaxInt64), int64(0)
		for _, cell := range cells {
			digit := int64(c.digit(cell))
			sum, product, low, high = sum+digit, product*digit, min(low, digit), max(high, digit)
		}
		clues := []variant.KenKen{{Operation: variant.Add, Target: sum}}
		if len(cells) > 1 {
			clues = append(clues, variant.KenKen{Operation: variant.Multiply, Target: product})
		}
		if len(cells) == 2 {
			clues = append(clues, variant.KenKen{Operation: variant.Subtract, Target: high - low})
		}
		if len(cells) == 2 && high%low == 0 { // seldom possible, so taken often
			clues = append(clues, slices.Repeat([]variant.KenKen{{Operation: variant.Divide, Target: high / low}}, 3)...)
		}
		clue := clues[c.random.below(len(clues))]
		clue.Cells = cells
		rules = append(rules, clue)
	}
	return rules
}
