package search

import (
	"cmp"
	"math/bits"
	"slices"
)

// A clause says that one of its literals holds. It has at most one for each
// variable. Clauses lie one after another in a slice of literals, for the sake
// of the cache: a header, then the two watched literals, then the rest.
type clause struct {
	literals []literal // only while it is not in force
	start    int32     // of its header, only while it is
	glue     int32     // how many levels it spanned; 0 if it must never be forgotten
	uses     int32     // how often it has helped, the recent times counting for more
}

// oneUse leaves room to discount a use many times over.
const oneUse = 1 << 8

// A watch is a literal of a clause, to be looked at when it can no longer hold.
type watch struct {
	set     Set
	blocker Set // if the other variable lies in this set, the clause holds
	other   Var
	start   int32 // of the clause
}

// watchlists files the watches so that few are looked at in vain.
type watchlists struct {
	is    [][]watch // by slot: "the variable has this value"
	isNot [][]watch // by slot: "the variable has another value"
	in    [][]watch // by variable: all other literals
}

// slot numbers the values of all the variables, one after another.
func (e *Engine) slot(v Var, value Set) int {
	return int(e.firstSlots[v]) + bits.OnesCount64(e.initial[v]&(value-1))
}

func (e *Engine) watch(l, other literal, start int32) {
	v, root := l.variable, e.root[l.variable]
	list := &e.watches.in[v]
	if single(root & l.set) {
		list = &e.watches.is[e.slot(v, root&l.set)]
	} else if single(root &^ l.set) {
		list = &e.watches.isNot[e.slot(v, root&^l.set)]
	}
	*list = append(*list, watch{l.set, other.set, other.variable, start})
}

func (e *Engine) addClause(c clause) cause {
	start := int32(len(e.arena))
	header := literal{Set(len(c.literals)), Var(len(e.clauses))}
	e.arena = append(append(e.arena, header), c.literals...)
	e.clauses = append(e.clauses, clause{nil, start, c.glue, c.uses})
	if len(c.literals) > 1 {
		e.watch(c.literals[0], c.literals[1], start)
		e.watch(c.literals[1], c.literals[0], start)
	}
	return cause{byClause, start}
}

func (e *Engine) literalsAt(start int32) []literal { return e.arena[start+1:][:e.arena[start].set] }

func (e *Engine) clauseAt(start int32) *clause { return &e.clauses[e.arena[start].variable] }

// reviseClauses shows new events to the clauses, until one of them removes something.
func (e *Engine) reviseClauses() bool {
	for end := len(e.trail); e.revised < end && len(e.trail) == end; e.revised++ {
		event := &e.trail[e.revised]
		if !e.reviseWatches(event.variable, event.removed, int(e.latest[event.variable]) == e.revised) {
			return false
		}
	}
	return true
}

// reviseWatches looks at the literals that an event may have made false.
func (e *Engine) reviseWatches(v Var, removed Set, newest bool) bool {
	for ; removed != 0; removed &= removed - 1 {
		if !e.visit(&e.watches.is[e.slot(v, first(removed))], v) {
			return false
		}
	}
	if !newest {
		return true
	}
	if domain := e.domains[v]; single(domain) && !e.visit(&e.watches.isNot[e.slot(v, domain)], v) {
		return false
	}
	return e.visit(&e.watches.in[v], v)
}

// visit moves each watch on v that has failed to a literal that has not, or else
// enforces the clause's last literal.
func (e *Engine) visit(list *[]watch, v Var) bool {
	domains, watches := e.domains, *list
	domain := domains[v]
	for i := len(watches) - 1; i >= 0; i-- {
		w := &watches[i]
		// Either test is a toss-up, but nearly always one of them passes.
		if oneIf(w.set&domain == 0)&oneIf(domains[w.other]&^w.blocker != 0) == 0 {
			continue
		}
		literals := e.literalsAt(w.start)
		last := literals[oneIf(literals[0].variable == v)]
		w.other, w.blocker = last.variable, last.set
		if domains[last.variable]&^last.set == 0 {
			continue
		}
		k := 2
		for k < len(literals) && domains[literals[k].variable]&literals[k].set == 0 {
			k++
		}
		if k == len(literals) {
			if !e.remove(last.variable, last.set, cause{byClause, w.start}) {
				return false
			}
		} else if l := literals[k]; domains[l.variable]&^l.set == 0 {
			w.other, w.blocker = l.variable, l.set
		} else {
			literals[0], literals[1], literals[k] = last, l, literal{w.set, v}
			e.watch(l, last, w.start)
			*w = watches[len(watches)-1]
			watches = watches[:len(watches)-1]
			*list = watches
		}
	}
	return true
}

func (e *Engine) explainClause(start int32, v Var) (excluded Set) {
	for _, l := range e.literalsAt(start) {
		if l.variable == v {
			excluded = ^l.set
		} else {
			e.because(l.variable, l.set)
		}
	}
	return excluded
}

// detach takes all clauses out of force and returns them. No guess may be open.
func (e *Engine) detach() []clause {
	clauses := e.clauses
	for i := range clauses {
		clauses[i].literals = e.literalsAt(clauses[i].start)
	}
	e.clauses, e.arena = nil, make([]literal, 0, len(e.arena))
	for _, lists := range [...][][]watch{e.watches.is, e.watches.isNot, e.watches.in} {
		for i := range lists {
			lists[i] = lists[i][:0]
		}
	}
	return clauses
}

// attach puts clauses in force, less what is settled. No guess may be open. It
// returns false if one of them cannot hold.
func (e *Engine) attach(clauses []clause) bool {
	for _, c := range clauses {
		if slices.ContainsFunc(c.literals, func(l literal) bool { return e.domains[l.variable]&^l.set == 0 }) {
			continue
		}
		c.literals = slices.DeleteFunc(c.literals, func(l literal) bool { return e.domains[l.variable]&l.set == 0 })
		switch len(c.literals) {
		case 0:
			return false
		case 1:
			e.remove(c.literals[0].variable, c.literals[0].set, cause{by: byExhaustion})
		default:
			e.addClause(c)
		}
	}
	return true
}

// forget drops the worse half of the clauses: those that help least for their
// length. Glue tells little here, as most clauses span nearly every level.
func forget(clauses []clause) []clause {
	rank := func(c clause) float64 {
		if c.glue <= 2 {
			return float64(c.glue - 2)
		}
		return float64(len(c.literals)+1) / float64(c.uses+1)
	}
	slices.SortStableFunc(clauses, func(a, b clause) int { return cmp.Compare(rank(a), rank(b)) })
	for i := range clauses {
		clauses[i].uses = clauses[i].uses / 5 * 3
	}
	return clauses[:(permanent(clauses)+len(clauses))/2]
}

// permanent returns how many clauses at the front must never be forgotten.
func permanent(clauses []clause) int {
	n := 0
	for n < len(clauses) && clauses[n].glue == 0 {
		n++
	}
	return n
}
