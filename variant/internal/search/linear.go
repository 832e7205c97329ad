package search

import (
	"math/bits"
)

// A linear propagator enforces an equation: by bounds that allow for cells that
// must differ, and exactly once three variables or fewer are open.
type linear struct {
	cliques []clique
	total   int64
	unit    bool // every weight is 1 or -1
	open    []Term
}

// A clique is variables of one weight that all differ.
type clique struct {
	variables []Var
	weight    int64
	// lows and highs are the values that give the least and the greatest sum,
	// and placed those of the variables that are fixed. All three are scratch.
	lows, highs, placed Set
}

// lowestFree returns the lowest value that is not taken and not below the domain.
func lowestFree(domain, taken Set) Set { return first(^taken & -first(domain)) }

// highestFree returns the highest value that is not taken and not above the domain.
func highestFree(domain, taken Set) Set {
	return 1 << 63 >> bits.LeadingZeros64(^taken&(^Set(0)>>bits.LeadingZeros64(domain)))
}

func (l *linear) propagate(e *Engine, id int32) bool {
	var least, most, widest int64
	rest, open, domains := l.total, 0, e.domains
	for i := range l.cliques {
		c := &l.cliques[i]
		var lows, highs, placed Set
		var low, high, fixed int
		for _, v := range c.variables {
			domain := domains[v]
			lowest, highest := lowestFree(domain, lows), highestFree(domain, highs)
			lows, low = lows|lowest, low+index(lowest)+1
			highs, high = highs|highest, high+bits.Len64(highest)
			widest = max(widest, int64(bits.Len64(domain)-index(domain)-1))
			value := ifSingle(domain)
			placed, fixed = placed|value, fixed+bits.Len64(value)
			l.open[open] = Term{v, c.weight}
			open += oneIf(value == 0)
		}
		c.lows, c.highs, c.placed = lows, highs, placed
		if c.weight < 0 {
			low, high = high, low
		}
		least += c.weight * int64(low)
		most += c.weight * int64(high)
		rest -= c.weight * int64(fixed)
	}
	why := cause{by: id}
	switch {
	case least > l.total || most < l.total:
		return e.fail(why)
	case open == 0:
		return true
	case l.unit && open == 2:
		return e.narrowTwo(l.open[0], l.open[1], rest, why)
	case l.unit && open == 3:
		return e.narrowThree(l.open[0], l.open[1], l.open[2], rest, why)
	case l.unit && widest <= min(l.total-least, most-l.total):
		return true
	}
	return l.narrowBounds(e, l.total-least, most-l.total, why)
}

// narrowBounds keeps the values that raise the sum no further above its least,
// and lower it no further below its greatest, than the total allows.
func (l *linear) narrowBounds(e *Engine, rise, fall int64, why cause) bool {
	for i := range l.cliques {
		c := &l.cliques[i]
		up, down := rise, fall
		if c.weight < 0 {
			up, down = down, up
		}
		if !l.unit {
			scale := max(c.weight, -c.weight)
			up, down = up/scale, down/scale
		}
		for _, v := range c.variables {
			domain := e.domains[v]
			if single(domain) {
				continue
			}
			// Without v, its clique gives up at best the far end of the run
			// of values that v's own bound lies in.
			lowRun := (lowestFree(domain, c.lows) - 1) & c.lows &^ c.placed
			highRun := c.highs &^ c.placed &^ upTo(int64(bits.Len64(highestFree(domain, c.highs))))
			if !e.narrow(v, upTo(int64(bits.Len64(lowRun))+up)&^upTo(int64(index(highRun))-down), why) {
				return false
			}
		}
	}
	return true
}
