package search

import "math/bits"

// This file solves equations of two and three terms with weights of 1 or -1,
// for all values at once.

// partners returns the values of b that make the total with one of a's values.
func partners(values Set, a, b Term, total int64) Set {
	if a.Weight != b.Weight {
		return shift(values, total*b.Weight)
	}
	return shift(bits.Reverse64(values), total*b.Weight-65)
}

// shift adds n to each value.
func shift(values Set, n int64) Set {
	if n < 0 {
		return values >> -n
	}
	return values << n
}

// twin returns the value, if any, that makes the total when both terms take it.
func twin(a, b Term, total int64) Set {
	if a.Weight != b.Weight {
		if total == 0 {
			return ^Set(0)
		}
		return 0
	}
	if total&1 != 0 {
		return 0
	}
	return shift(1, total*a.Weight/2-1)
}

func (e *Engine) narrowTwo(a, b Term, total int64, why cause) bool {
	allowed := partners(e.domains[b.Var], b, a, total)
	if e.sees(a.Var, b.Var) {
		allowed &^= twin(a, b, total)
	}
	return e.narrow(a.Var, allowed, why) && e.narrow(b.Var, partners(e.domains[a.Var], a, b, total), why)
}

func (e *Engine) narrowThree(a, b, c Term, total int64, why cause) bool {
	var allowedA, allowedB, allowedC Set
	ab, ac, bc := e.ifPeers(a.Var, b.Var), e.ifPeers(a.Var, c.Var), e.ifPeers(b.Var, c.Var)
	domainB, domainC := e.domains[b.Var], e.domains[c.Var]
	for rest := e.domains[a.Var]; rest != 0; rest &= rest - 1 {
		value := first(rest)
		left := total - a.Weight*int64(index(rest)+1)
		fits := partners(domainC&^(value&ac), c, b, left) & domainB &^ (value & ab) &^ (twin(b, c, left) & bc)
		if fits != 0 {
			allowedA |= value
			allowedB |= fits
			allowedC |= partners(fits, b, c, left)
		}
	}
	return e.narrow(a.Var, allowedA, why) && e.narrow(b.Var, allowedB, why) && e.narrow(c.Var, allowedC, why)
}

// ifPeers returns every value if the two must differ, and otherwise none.
func (n *network) ifPeers(a, b Var) Set { return -Set(oneIf(n.sees(a, b))) }
