package logic

//logic:everyboard

// An intersection is the cells that two houses share.
//
//	4 4 . | x x x | x x x     In box 1, 4 fits only in row 1. Whichever cell
//	1 2 3 | . . . | . . .     takes it, the rest of row 1 cannot (x): Pointing.
//	5 6 7 | . . . | . . .
//
// Claiming is the reverse: a line keeps the digit inside one box, so the rest
// of that box loses it. Under other rules a cell may see all the places in
// several ways, such as one by its column and one by a knight's move.

// The intersections.
const (
	Pointing Technique = "Pointing"
	Claiming Technique = "Claiming"
)

// An intersection is a digit whose places in the base house all lie in the
// cover house. If they are only seen from outside, the cover is the base.
type intersection struct {
	base, cover houseID
	digit       uint8
}

func findPointing(s *search) {
	s.intersections(false, func(x intersection) bool { return x.remove(s, find{technique: Pointing, rating: 26}) })
}

func findClaiming(s *search) {
	s.intersections(true, func(x intersection) bool { return x.remove(s, find{technique: Claiming, rating: 28}) })
}

// intersections reports those that remove something, with the lines as bases or else the other houses.
func (b *board) intersections(ofLines bool, report func(intersection) (stop bool)) {
	for base := range b.houseCount() {
		if b.isLine(base) != ofLines || !b.isFull(base) {
			continue
		}
		var few digitSet
		for i, places := range b.spots[base][1 : b.size()+1] {
			few |= digitSet(b.crossable(base, i+1, places)) << (i & (spotBits - 1))
		}
		for digit := range few.All() {
			places := b.placesIn(base, digit)
			losers := b.commonPeers(places).and(b.places[digit])
			if !losers.isEmpty() && report(intersection{base, b.coverOf(base, places, losers), digit}) {
				return
			}
		}
	}
}

func (g geometry) coverOf(base houseID, places, losers cellSet) houseID {
	for _, house := range g.housesOf(places.first()) {
		if places.or(losers).within(g.cellsOf(house)) {
			return house
		}
	}
	return base
}

// cost puts intersections in SE's order, which takes columns before rows.
func (x intersection) cost(s *search) int {
	cost := int(x.base)*int(s.houseCount()) + int(x.cover)
	if s.kindOf(x.base) == rowKind || s.kindOf(x.cover) == rowKind {
		cost += int(s.houseCount()) * int(s.houseCount())
	}
	return cost
}

func (x intersection) remove(s *search, f find) (stop bool) {
	f.cost = x.cost(s)
	s.removes(s.commonPeers(s.placesIn(x.base, x.digit)), just(x.digit))
	return s.found(f, func(step *Step) { step.Text = x.describe(s, step) + ", so " + step.outcome() + "." })
}

func (x intersection) describe(s *search, step *Step) string {
	places := s.placesIn(x.base, x.digit)
	s.markHouses(step, RoleBase, x.base)
	s.mark(step, RoleBase, places, just(x.digit))
	if x.cover == x.base {
		return s.say("The %v of %v must go in %v. A cell that sees all those places cannot be %v%v",
			x.digit, x.base, anyCell(places), x.digit, s.seeing(places, s.move.removed[x.digit]))
	}
	s.markHouses(step, RoleCover, x.cover)
	return s.say("The %v of %v must go in %v, which makes it the %v of %v too", x.digit, x.base, anyCell(places), x.digit, x.cover)
}
