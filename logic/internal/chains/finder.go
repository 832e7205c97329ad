package chains

import (
	"context"

	"github.com/nonet-sudoku/nonet"
)

// A Finder searches one position at a time. It is large, so keep it for the
// next. The zero value is ready to use; it is not safe for concurrent use.
type Finder struct {
	graph graph
	marks [81]nonet.Digits
	top   searcher
}

// A Query says what to look for.
type Query struct {
	Family Family
	Kinds  Kinds
	// Each asks for the best find for each removal, not only the best of all.
	Each bool
}

// Search returns what it finds among the candidates of the empty cells, SE's
// choice first. The finds are valid until the next search. If the context
// ends, they are incomplete.
func (f *Finder) Search(ctx context.Context, marks *[81]nonet.Digits, q Query) []Find {
	if f.top.graph == nil || f.marks != *marks {
		f.marks = *marks
		f.graph.load(marks)
		f.top.base = f.graph.grid
		f.top.start(ctx, &f.graph)
	}
	f.top.ctx = ctx
	f.top.search(q.Family, q.Kinds, q.Each)
	return f.top.finds
}

// A Fact is a node: a digit is, or is not, in a cell.
type Fact struct {
	Cell  nonet.Cell
	Digit uint8
	On    bool
}

func (g *graph) fact(n node) Fact {
	at := &g.where[n.candidate()]
	return Fact{at.cell(), uint8(at.digit() + 1), n.isOn()}
}

// Conclusions visits what a find proves: one placement, or its removals.
func (f *Finder) Conclusions(find *Find, visit func(Fact)) {
	if find.target.isOn() {
		visit(f.graph.fact(find.target))
		return
	}
	for _, c := range f.top.cutsOf(find) {
		visit(f.graph.fact(off(c)))
	}
}
