package logic

// A finned fish would be an X-Wing, Swordfish or Jellyfish but for a few extra
// places, the fins, which lie in one box. Either a fin holds the digit or the
// fish is real, so what both would remove can go.
//
//	. 5 . | . . . | 5 F .     But for the fin r1c8, rows 1 and 4 would have
//	. . . | . . . | * . .     their 5s in columns 2 and 7. The cells * are in
//	. . . | . . . | * . .     column 7 and see the fin, so they are not 5.
//	------+-------+------
//	. 5 . | . . . | 5 . .
//
// It is called sashimi if, without the fins, a line has only one place left.

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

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
	size            int
	finned, sashimi find

	digit         uint8
	bases, covers nonet.House // the first row and first column, or the reverse
}

func findFinnedXWings(s *search)    { findFinnedFish(s, 2, FinnedXWing, SashimiXWing) }
func findFinnedSwordfish(s *search) { findFinnedFish(s, 3, FinnedSwordfish, SashimiSwordfish) }
func findFinnedJellyfish(s *search) { findFinnedFish(s, 4, FinnedJellyfish, SashimiJellyfish) }

func findFinnedFish(s *search, size int, finned, sashimi Technique) {
	rating := finnedXWingRating + Rating(size-2)*finnedSizeRating
	f := finnedSearch{search: s, size: size, finned: find{finned, rating, 0}, sashimi: find{sashimi, rating + 1, 0}}
	for f.digit = 1; f.digit <= 9; f.digit++ {
		for _, f.bases = range [...]nonet.House{rows, columns} {
			if f.covers = columns - f.bases; f.grow(0, 0, 0) {
				return
			}
		}
	}
}

// grow adds lines from next on to the base, whose places lie in the crossing lines reached.
func (f *finnedSearch) grow(base, reached spots, next int) (stop bool) {
	if base.len() == f.size {
		return f.tryCovers(base, reached)
	}
	for i := next; i < 9; i++ {
		// The fins' box has a cover line through it, so they take up two lines at most.
		places := f.spots[f.bases+nonet.House(i)][f.digit]
		if places.len() >= 2 && (reached|places).len() <= f.size+2 && f.grow(base|1<<i, reached|places, i+1) {
			return true
		}
	}
	return false
}

// tryCovers tries each way to leave one or two lines of one chute uncovered, for the fins.
func (f *finnedSearch) tryCovers(base, reached spots) (stop bool) {
	for chute := 0; chute < 9; chute += 3 {
		for lines := spots(1); lines < 7; lines++ {
			open := lines << chute
			if reached&open == open && (reached&^open).len() == f.size && f.try(base, reached&^open) {
				return true
			}
		}
	}
	return false
}

func (f *finnedSearch) try(base, cover spots) (stop bool) {
	bases, covers := parallels{f.bases, base}, parallels{f.covers, cover}
	places, covered := bases.cells().and(f.places[f.digit]), covers.cells()
	fins := places.minus(covered)
	finBox := houseSet[cellHouses[fins.first()][0]]
	if !fins.within(finBox) {
		return false
	}
	kind := f.finned
	for i := range base.all() {
		switch (f.spots[f.bases+nonet.House(i)][f.digit] & cover).len() {
		case 0:
			return false // a plain intersection
		case 1:
			kind = f.sashimi
		}
	}
	kind.cost = fins.len()
	f.removes(covered.and(finBox).minus(places), digitSet(f.digit))
	return f.found(kind, func(step *Step) {
		step.markHouses(RoleBase, bases.houses()...)
		step.markHouses(RoleCover, covers.houses()...)
		step.mark(&f.board, RoleBase, places.minus(fins), digitSet(f.digit))
		step.mark(&f.board, RoleExtra, fins, digitSet(f.digit))
		fin := "the fin " + fins.String()
		if fins.len() > 1 {
			fin = "a fin (" + fins.either() + ")"
		}
		step.Text = fmt.Sprintf("Either %s is %d, or %v have their %ds in %v and leave none for the rest of those %s. "+
			"A cell there that sees every fin loses its %d either way, so %s.",
			fin, f.digit, bases, f.digit, covers, covers.noun(), f.digit, step.outcome())
	})
}
