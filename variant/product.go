package variant

// maxProductSteps bounds the size of the automata for all of a puzzle's products.
const maxProductSteps = 1 << 19

// product makes the cells' digits multiply to the target. An automaton prunes
// best, but has a state for each divisor, so large products get a filter.
func (m *Model) product(cells []Cell, target int64) {
	divisors, rest := factorize(target, m.Puzzle.Digits.High)
	steps := divisors * int64(len(cells)) * int64(m.Puzzle.Digits.High)
	switch {
	case len(cells) == 0:
	case rest != 1:
		m.touch(cells)
		m.Restrict(cells[0], 0)
	case len(cells) == 2:
		type key struct{ product int64 }
		m.relate(cells[0], cells[1], m.relation(key{target}, func(a, b int) bool { return int64(a*b) == target }))
	case m.productSteps+steps > maxProductSteps:
		m.narrowBy(m.variables(cells), func(candidates []Digits) { filterProduct(candidates, target) })
	default:
		m.productSteps += steps
		// The state is the factor that the remaining cells have to supply.
		m.Automaton(cells, target, func(rest int64, digit int) (int64, bool) {
			return rest / int64(digit), rest%int64(digit) == 0
		}, func(rest int64) bool { return rest == 1 })
	}
}

// factorize takes the digits up to size out of n. It returns how many divisors
// they make, and what is left.
func factorize(n int64, size int) (divisors, rest int64) {
	divisors = 1
	for digit := int64(2); digit <= int64(size) && n > 1; digit++ {
		powers := int64(1)
		for ; n%digit == 0; n /= digit {
			powers++
		}
		divisors *= powers
	}
	return divisors, n
}

// filterProduct keeps the digits that divide what the open cells have to supply,
// and leave no more than the others can reach.
func filterProduct(cells []Digits, target int64) {
	var offered Digits
	for _, digits := range cells {
		switch digit := int64(digits.Max()); {
		case digits.Len() > 1:
			offered |= digits
		case digit == 0 || target%digit != 0:
			clear(cells)
			return
		default:
			target /= digit
		}
	}
	var divisors Digits
	for digit := range offered.All() {
		if target%int64(digit) == 0 {
			divisors |= DigitsOf(digit)
		}
	}
	// headroom is how many times over the open cells can reach the target. It
	// starts a little high, so that rounding never rules a digit out.
	headroom := (1 + 1e-9) / float64(target)
	for _, digits := range cells {
		if digits.Len() > 1 {
			headroom = min(headroom*float64((digits&divisors).Max()), 2*MaxSize)
		}
	}
	if headroom < 1 {
		clear(cells)
		return
	}
	for i, digits := range cells {
		if digits.Len() > 1 {
			digits &= divisors
			cells[i] = digits &^ DigitsUpTo(int(float64(digits.Max())/headroom))
		}
	}
}
