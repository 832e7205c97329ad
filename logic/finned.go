package logic

//logic:everyboard

// A finned fish would be an X-Wing, Swordfish or Jellyfish but for a few extra
// places, the fins, which usually lie in one box. Either a fin holds the digit or the
// fish is real, so what both would remove can go.
//
//	. 5 . | . . . | 5 F .     But for the fin r1c8, rows 1 and 4 would have
//	. . . | . . . | * . .     their 5s in columns 2 and 7. The cells * are in
//	. . . | . . . | * . .     column 7 and see the fin, so they are not 5.
//	------+-------+------
//	. 5 . | . . . | 5 . .
//
// It is called sashimi if, without the fins, a line has only one place left.

// The fish with fins.
const (
	FinnedXWing      Technique = "Finned X-Wing"
	FinnedSwordfish  Technique = "Finned Swordfish"
	FinnedJellyfish  Technique = "Finned Jellyfish"
	SashimiXWing     Technique = "Sashimi X-Wing"
	SashimiSwordfish Technique = "Sashimi Swordfish"
	SashimiJellyfish Technique = "Sashimi Jellyfish"
)

// A finnedSearch looks for the fish of one size.
type finnedSearch struct {
	*search
	lines           int
	finned, sashimi find

	digit         uint8
	bases, covers houseID // the first row and first column, or the reverse
}

func findFinnedXWings(s *search)    { findFinnedFish(s, 2, FinnedXWing, SashimiXWing) }
func findFinnedSwordfish(s *search) { findFinnedFish(s, 3, FinnedSwordfish, SashimiSwordfish) }
func findFinnedJellyfish(s *search) { findFinnedFish(s, 4, FinnedJellyfish, SashimiJellyfish) }

func findFinnedFish(s *search, size int, finned, sashimi Technique) {
	rating := finnedXWingRating + Rating(size-2)*finnedSizeRating
	f := finnedSearch{search: s, lines: size, finned: find{finned, rating, 0}, sashimi: find{sashimi, rating + 1, 0}}
	for f.digit = 1; int(f.digit) <= s.size() && !s.cancelled(); f.digit++ {
		for _, grid := range s.grids() {
			for _, f.bases = range grid {
				if f.covers = s.across(f.bases); s.isFull(f.bases) && f.grow(0, 0, 0) {
					return
				}
			}
		}
	}
}

// grow adds lines from next on to the base, whose places lie in the crossing lines reached.
func (f *finnedSearch) grow(base, reached spots, next int) (stop bool) {
	if base.len() == f.lines {
		return f.tryCovers(base, reached)
	}
	for i, last := next, f.lineCount(f.bases)-f.lines+base.len(); i <= last; i++ {
		// The fins' box has a cover line through it, so they take up two lines at most.
		places := f.spots[f.bases+houseID(i)][f.digit]
		if places.len() >= 2 && (reached|places).len() <= f.lines+2 && f.grow(base|1<<i, reached|places, i+1) {
			return true
		}
	}
	return false
}

// tryCovers tries each way to leave one or two lines uncovered, for the fins.
func (f *finnedSearch) tryCovers(base, reached spots) (stop bool) {
	spare := reached.len() - f.lines
	if spare < 1 {
		return false
	}
	// By crossing line, the places that would see its fins, if there are any. Those of two lines must meet.
	var sights [6]cellSet
	var open spots
	targets := f.places[f.digit].minus(parallels{f.bases, base}.cells(f.search))
	for i := range reached.all() {
		line, sight := f.covers+houseID(i), targets
		for fin := range (f.spots[line][f.digit] & base).all() {
			sight = sight.and(f.peers(f.cellList(line)[fin]))
		}
		if sight.within(f.cellsOf(line)) {
			continue
		}
		cover := reached &^ (1 << i)
		if spare == 1 && f.try(base, cover) {
			return true
		}
		for j := range (open & f.beside(i)).all() {
			if spare == 2 && sight.meets(sights[(open&(1<<j-1)).len()]) && f.try(base, cover&^(1<<j)) {
				return true
			}
		}
		sights[open.len()], open = sight, open|1<<i
	}
	return false
}

func (f *finnedSearch) try(base, cover spots) (stop bool) {
	bases, covers := parallels{f.bases, base}, parallels{f.covers, cover}
	places, covered := bases.cells(f.search).and(f.places[f.digit]), covers.cells(f.search)
	fins := places.minus(covered)
	losers := f.seeingAll(covered.and(f.places[f.digit]).minus(places), fins)
	if losers.isEmpty() {
		return false
	}
	kind := f.finned
	for i := range base.all() {
		switch (f.spots[f.bases+houseID(i)][f.digit] & cover).len() {
		case 0:
			return false // a plain intersection
		case 1:
			kind = f.sashimi
		}
	}
	kind.cost = fins.len()
	f.removes(losers, just(f.digit))
	return f.found(kind, func(step *Step) {
		f.mark(step, RoleBase, places.minus(fins), just(f.digit))
		f.mark(step, RoleExtra, fins, just(f.digit))
		fin := f.say("the fin %v", fins)
		if fins.len() > 1 {
			fin = f.say("a fin (%v)", anyCell(fins))
		}
		step.Text = f.say("Either %v is %v, or %v have their %vs in %v and leave none for the rest of those %v. "+
			"A cell there that sees every fin loses its %v either way%v",
			fin, f.digit, bases.draw(f.search, step, RoleBase), f.digit, covers.draw(f.search, step, RoleCover), covers.noun(f.search),
			f.digit, f.so(step, fins))
	})
}
