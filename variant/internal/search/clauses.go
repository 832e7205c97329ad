package search

import (
	"cmp"
	"slices"
)

// A clause says that one of its literals holds. It has at most one for each
// variable, and the first two are watched.
type clause struct {
	literals []literal
	glue     int32 // how many levels it spanned; 0 if it must never be forgotten
	used     int32 // the round of forgetting in which it last helped
}

// A watch is a literal of a clause, to be looked at when it can no longer hold.
type watch struct {
	set     Set
	blocker Set // if the other variable lies in this set, the clause holds
	other   Var
	clause  int32
}

func (e *Engine) addClause(c clause) cause {
	id := int32(len(e.clauses))
	e.clauses = append(e.clauses, c)
	if len(c.literals) > 1 {
		a, b := c.literals[0], c.literals[1]
		e.watches[a.variable] = append(e.watches[a.variable], watch{a.set, b.set, b.variable, id})
		e.watches[b.variable] = append(e.watches[b.variable], watch{b.set, a.set, a.variable, id})
	}
	return cause{byClause, id}
}

// visitWatches moves each watch on v that has failed to a literal that has not,
// or else enforces the clause's last literal.
func (e *Engine) visitWatches(v Var) bool {
	domains, watches := e.domains, e.watches[v]
	domain := domains[v]
scan:
	for i := len(watches) - 1; i >= 0; i-- {
		w := &watches[i]
		if w.set&domain != 0 || domains[w.other]&^w.blocker == 0 {
			continue
		}
		literals := e.clauses[w.clause].literals
		if literals[0].variable == v {
			literals[0], literals[1] = literals[1], literals[0]
		}
		last := literals[0]
		w.other, w.blocker = last.variable, last.set
		if domains[last.variable]&^last.set == 0 {
			continue
		}
		for k := 2; k < len(literals); k++ {
			if l := literals[k]; domains[l.variable]&l.set != 0 {
				if domains[l.variable]&^l.set == 0 {
					w.other, w.blocker = l.variable, l.set
					continue scan
				}
				literals[1], literals[k] = l, literals[1]
				e.watches[l.variable] = append(e.watches[l.variable], watch{l.set, last.set, last.variable, w.clause})
				*w = watches[len(watches)-1]
				watches = watches[:len(watches)-1]
				continue scan
			}
		}
		if !e.remove(last.variable, last.set, cause{byClause, w.clause}) {
			e.watches[v] = watches
			return false
		}
	}
	e.watches[v] = watches
	return true
}

func (e *Engine) explainClause(id int32, v Var) (excluded Set) {
	for _, l := range e.clauses[id].literals {
		if l.variable == v {
			excluded = ^l.set
		} else {
			e.because(l.variable, l.set)
		}
	}
	return excluded
}

// forget drops the worse half of the learned clauses. No guess may be in force.
func (e *Engine) forget() {
	clauses := e.clauses
	rank := func(c clause) int32 {
		if c.glue <= int32(K[10]) {
			return c.glue - 1<<20
		}
		return c.glue + (e.round-c.used)*int32(K[11])
	}
	slices.SortStableFunc(clauses, func(a, b clause) int { return cmp.Compare(rank(a), rank(b)) })
	kept, _ := slices.BinarySearchFunc(clauses, 1, func(c clause, glue int32) int { return cmp.Compare(c.glue, glue) })
	kept += (len(clauses) - kept) / 2
	e.clearClauses()
	e.round++
	for _, c := range clauses[:kept] {
		if c.literals = e.simplify(c.literals); len(c.literals) > 1 {
			e.addClause(c)
		}
	}
	clear(clauses[len(e.clauses):])
}

func (e *Engine) clearClauses() {
	e.clauses = e.clauses[:0]
	for v := range e.watches {
		e.watches[v] = e.watches[v][:0]
	}
}

// simplify drops the literals that cannot hold. It returns nil if one always does.
func (e *Engine) simplify(literals []literal) []literal {
	if slices.ContainsFunc(literals, func(l literal) bool { return e.domains[l.variable]&^l.set == 0 }) {
		return nil
	}
	return slices.DeleteFunc(literals, func(l literal) bool { return e.domains[l.variable]&l.set == 0 })
}
