package clues

import (
	"fmt"
	"math"
	"slices"
)

// Which parts to add is found by giving each candidate odds, and scaling those again and again
// until each house expects each digit once, and each sum its total. The parts that barely
// fit together have to push hardest against each other, and go on pushing. Their pushes,
// rounded, only suggest a balance: what that rules out is worked out in whole numbers.

// A push is the logarithms of the factors by which the odds have been scaled.
type push struct {
	sums  []float64   // for each unit of a sum
	lines [][]float64 // for each digit that a line lacks
}

// A forecast is the odds of the candidates, and how they came about.
type forecast struct {
	*scales
	odds    [][]float64 // by cell and digit
	tilts   []float64   // as [push.sums]
	factors [][]float64 // as [push.lines], before the logarithm
	column  []float64
}

// suggestions yields balances from ever longer forecasts, until one settles or the work runs out.
func (s *scales) suggestions(yield func(balance) bool) {
	const fewestRounds, mostRounds, settled = 4, 128, 0.05
	f := newForecast(s)
	last := f.push()
	for round := 1; round <= mostRounds && s.work < maxBalanceWork/2 && !s.spent(); round++ {
		if f.adjust(); round < fewestRounds || round&(round-1) != 0 {
			continue
		}
		now := f.push()
		lately := now.less(last)
		if !(lately.strength() > settled) { // or is no number, after a mistake
			return
		}
		for _, p := range [...]push{now, lately} {
			// How often the strongest sum is counted. None puts a simple fraction of it half-way between two numbers.
			for _, times := range [...]float64{0.61, 0.83, 1.13, 1.43, 2.11, 2.87} {
				if b := s.rounded(p, times/max(p.strength(), settled)); s.spent() || len(b) > 1 && !yield(b) {
					return
				}
			}
		}
		last = now
	}
}

func newForecast(s *scales) *forecast {
	f := &forecast{scales: s, tilts: make([]float64, len(s.sums))}
	for _, candidates := range s.candidates {
		odds := make([]float64, s.puzzle.Digits.Len()+1)
		for digit := range candidates.All() {
			odds[digit] = 1 / float64(candidates.Len())
		}
		f.odds = append(f.odds, odds)
	}
	f.factors = each(s.lines, func(b block) []float64 { return slices.Repeat([]float64{1}, len(b.digits)) })
	f.column = make([]float64, s.puzzle.Digits.Len()+1)
	return f
}

// adjust meets each house and each sum in turn.
func (f *forecast) adjust() {
	for i, line := range f.lines {
		f.share(line)
		for j, digit := range line.digits {
			f.factors[i][j] *= f.column[digit]
		}
	}
	for _, b := range f.blocks {
		f.share(b)
	}
	for i, sum := range f.sums {
		f.tilts[i] += f.tilt(sum)
	}
}

// share makes a house expect each digit once, and leaves the factors that it took in the column.
func (f *forecast) share(b block) {
	clear(f.column)
	for _, cell := range b.cells {
		for digit, odds := range f.odds[cell] {
			f.column[digit] += odds
		}
	}
	for _, digit := range b.digits {
		f.column[digit] = 1 / f.column[digit]
	}
	for _, cell := range b.cells {
		f.scale(cell)
	}
}

// scale multiplies a cell's odds by the column, and makes them add up to 1.
func (f *forecast) scale(cell int) {
	odds, sum := f.odds[cell], 0.0
	for digit, factor := range f.column {
		odds[digit] *= factor
		sum += odds[digit]
	}
	for digit, by := 0, 1/sum; digit < len(odds); digit++ {
		odds[digit] *= by
	}
	f.work += 4 * len(odds)
}

// tilt takes one step of Newton's method towards a sum's total, and returns it.
func (f *forecast) tilt(sum *stated) float64 {
	const longest = 0.5
	lacking, variance := float64(sum.total), 1e-6
	for i, cell := range sum.cells {
		var mean, square float64
		for digit, odds := range f.odds[cell] {
			mean, square = mean+odds*float64(digit), square+odds*float64(digit*digit)
		}
		weight := float64(sum.weights[i])
		lacking, variance = lacking-weight*(mean+float64(f.value(1)-1)), variance+weight*weight*(square-mean*mean)
	}
	step := min(max(lacking/variance, -longest), longest)
	for i, cell := range sum.cells {
		factor, ratio := 1.0, math.Exp(step*float64(sum.weights[i]))
		for digit := range f.column {
			f.column[digit], factor = factor, factor*ratio
		}
		f.scale(cell)
	}
	return step
}

// push leaves out what the lines of a band have in common, as that is the same as a push on its blocks.
func (f *forecast) push() push {
	p, bands := push{sums: slices.Clone(f.tilts)}, map[string][]int{}
	for i, line := range f.lines {
		p.lines = append(p.lines, each(f.factors[i], math.Log))
		crossed := where(f.blocks, func(b block) bool {
			return slices.ContainsFunc(b.house.cells, func(cell int) bool { return has(line.house.cells, cell) })
		})
		band := fmt.Sprint(across(line.house), each(crossed, func(b block) int { return b.cells[0] }))
		bands[band] = append(bands[band], i)
	}
	for _, band := range bands {
		for digit := range f.puzzle.Digits.All().All() {
			var pushes []*float64
			for _, i := range band {
				if at := slices.Index(f.lines[i].digits, digit); at >= 0 {
					pushes = append(pushes, &p.lines[i][at])
				}
			}
			if len(band) > 1 && pushes != nil {
				middle := slices.Sorted(slices.Values(each(pushes, func(x *float64) float64 { return *x })))[len(pushes)/2]
				for _, x := range pushes {
					*x -= middle
				}
			}
		}
	}
	return p
}

func (p push) less(q push) push {
	minus := func(a, b []float64) []float64 {
		a = slices.Clone(a)
		for i := range a {
			a[i] -= b[i]
		}
		return a
	}
	rest := push{sums: minus(p.sums, q.sums)}
	for i := range p.lines {
		rest.lines = append(rest.lines, minus(p.lines[i], q.lines[i]))
	}
	return rest
}

func (p push) strength() float64 { return max(slices.Max(p.sums), -slices.Min(p.sums)) }

// rounded returns the balance that is nearest to a multiple of a push.
func (s *scales) rounded(p push, scale float64) (b balance) {
	for i, tilt := range p.sums {
		if times := int(math.Round(scale * tilt)); times != 0 {
			b = append(b, part{stated: s.sums[i], times: times})
		}
	}
	for i, line := range s.lines {
		if m, times := s.nearest(line.digits, p.lines[i], scale); times != 0 {
			b = append(b, part{&stated{cells: line.cells, weights: slices.Repeat([]int{1}, len(line.cells))}, line.house, m, times})
		}
	}
	return b
}

// nearest fits a multiple of a measure to the pushes on some digits, but for a constant, by least squares.
func (s *scales) nearest(digits []uint8, pushes []float64, scale float64) (best measure, times int) {
	const clearly = 0.1 // better, so that of two that fit alike the simpler is taken
	gained, n := 0.0, float64(len(digits))
	try := func(m measure) {
		var sum, squares, pushed, products float64
		for i, digit := range digits {
			x, y := float64(m.of(s.value(digit))), scale*pushes[i]
			sum, squares, pushed, products = sum+x, squares+x*x, pushed+y, products+x*y
		}
		variance, covariance := squares-sum*sum/n, products-sum*pushed/n
		k := min(max(math.Round(covariance/variance), -maxTimes), maxTimes)
		if gain := k * (2*covariance - k*variance); gain > gained+clearly {
			best, times, gained = m, int(k), gain
		}
	}
	try(measure{})
	for mark := s.value(digits[0]) + 1; mark < s.value(digits[len(digits)-1]); mark++ {
		try(measure{1, mark})
		try(measure{-1, mark})
	}
	s.work += 8 * len(digits) * s.puzzle.Digits.Len()
	return best, times
}
