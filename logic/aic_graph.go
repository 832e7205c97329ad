package logic

//logic:everyboard

import (
	"slices"
)

// A vertex is a claim with at least one strong link: no other can be in a chain.
type vertex struct {
	claim
	sees         cellSet // the digit's places that the claim rules out
	clashes      []clash // the candidates that rules add to those
	strong, weak []int
}

// A linkGraph holds the links of a board.
type linkGraph struct {
	vertices []vertex
	byDigit  [maxDigits + 1][]int
	links    []int // the weak ones of all the vertices
	lists    []int // room for the others, which are many and short
}

// build makes the graph that of a board, in the memory that it has.
func (g *linkGraph) build(b *board, kinds linkKinds) {
	*g = linkGraph{vertices: g.vertices[:0], links: g.links[:0], lists: g.lists[:0]}
	if kinds&strongInCell != 0 {
		for cell := range b.cellsWith(2).all() {
			low := b.marks[cell].Min()
			g.linkStrongly(at(cell, low), at(cell, (b.marks[cell]&^just(low)).Min()))
		}
	}
	for digit := range b.allDigits().All() {
		for house := range b.houseCount() {
			places := b.placesIn(house, digit)
			switch n := places.len(); {
			case !b.isFull(house):
			case n == 2 && kinds&strongInHouse != 0:
				g.linkStrongly(at(places.first(), digit), claim{places.rest(), digit})
			case n > 2 && kinds&strongGrouped != 0:
				g.linkGroups(b, house, claim{places, digit})
			}
		}
	}
	g.linkWeakly(b, kinds&weakInCell != 0)
}

// linkGroups links the two halves of a house's places, for each way in which a crossing house cuts them into two groups.
func (g *linkGraph) linkGroups(b *board, house houseID, all claim) {
	for cell := range all.cells.all() {
		for _, cutter := range b.housesOf(cell) {
			part, rest := all.cells.and(b.cellsOf(cutter)), all.cells.minus(b.cellsOf(cutter))
			if (!b.isLine(house) || !b.isLine(cutter)) && part.first() == cell && b.isCrossing(rest) {
				g.linkStrongly(claim{part, all.digit}, claim{rest, all.digit})
			}
		}
	}
}

// isCrossing reports whether there are any cells and they share two houses, such as a box and a line.
func (g geometry) isCrossing(cells cellSet) bool {
	if cells.isEmpty() {
		return false
	}
	shared := 0
	for _, house := range g.housesOf(cells.first()) {
		if cells.within(g.cellsOf(house)) {
			shared++
		}
	}
	return shared >= 2
}

func (g *linkGraph) linkStrongly(a, b claim) {
	i, j := g.index(a), g.index(b)
	if !slices.Contains(g.vertices[i].strong, j) {
		g.vertices[i].strong = append(g.vertices[i].strong, j)
		g.vertices[j].strong = append(g.vertices[j].strong, i)
	}
}

// index returns the claim's vertex, which it adds if need be.
func (g *linkGraph) index(c claim) int {
	for _, i := range g.byDigit[c.digit] {
		if g.vertices[i].cells == c.cells {
			return i
		}
	}
	if g.byDigit[c.digit] == nil {
		g.byDigit[c.digit] = g.list(48)
	}
	g.byDigit[c.digit] = append(g.byDigit[c.digit], len(g.vertices))
	g.vertices = append(g.vertices, vertex{claim: c, strong: g.list(6)})
	return len(g.vertices) - 1
}

// list returns an empty one with room for n vertices.
func (g *linkGraph) list(n int) []int {
	first := len(g.lists)
	g.lists = slices.Grow(g.lists, n)[:first+n]
	return g.lists[first : first : first+n]
}

func (g *linkGraph) linkWeakly(b *board, inCells bool) {
	links := slices.Grow(g.links, 8*len(g.vertices))
	for i := range g.vertices {
		v, first := &g.vertices[i], len(links)
		v.sees = b.commonPeers(v.cells).and(b.places[v.digit])
		digits := just(v.digit)
		if inCells && !v.isGroup() {
			digits, v.clashes = b.marks[v.cells.first()], b.clashes(v.cells.first(), v.digit)
			for _, c := range v.clashes {
				digits |= just(c.digit)
			}
		}
		for digit := range digits.All() {
			for _, j := range g.byDigit[digit] {
				if v.excludes(&g.vertices[j]) {
					links = append(links, j)
				}
			}
		}
		v.weak = links[first:]
	}
	g.links = links
}

// excludes reports whether the two claims cannot both be true.
func (v *vertex) excludes(w *vertex) bool {
	return v.plainlyExcludes(w.claim) || v.clashes != nil && v.ruleAgainst(w.claim) != ""
}

// plainlyExcludes reports whether a claim is for the same cell, or for the same digit in peers.
func (v *vertex) plainlyExcludes(c claim) bool {
	if v.digit == c.digit {
		return c.cells.within(v.sees)
	}
	return v.cells == c.cells && !v.isGroup()
}

// ruleAgainst names a rule that forbids a claim together with the vertex, if one does.
func (v *vertex) ruleAgainst(c claim) string {
	for _, other := range v.clashes {
		if other.digit == c.digit && c.cells.has(other.cell) && !c.isGroup() {
			return other.rule
		}
	}
	return ""
}

// denies reports whether the vertex rules a candidate out.
func (v *vertex) denies(p placement) bool { return v.excludes(&vertex{claim: at(p.cell, p.digit)}) }
