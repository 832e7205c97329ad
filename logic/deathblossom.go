package logic

//logic:everyboard

import (
	"slices"
	"strings"
)

// A Death Blossom has a cell, the stem, and for each of its candidates an almost
// locked set, a petal, whose places for that digit all see the stem. Whichever
// digit the stem takes, a petal loses it and holds all its others.
//
//	123 .  . | 14 .  . | . . .     If r1c1 is 1, r1c4 is 4. If it is 2, r2c2 is 4.
//	.   24 . | *  .  . | . . .     If it is 3, r3c3 and r3c5 are 5 and 4. So the
//	.   .  35| .  45 . | . . .     cell * is not 4.

// DeathBlossom joins almost locked sets through one cell.
const DeathBlossom Technique = "Death Blossom"

// mostPetals keeps the pattern to what a player can follow.
const mostPetals = 4

func findDeathBlossoms(s *search) {
	sets, reported := s.currentSets().sets, map[move]bool{}
	robs, room := newPerCell[[]*almostLockedSet](s.geometry), make([]*almostLockedSet, 16*s.empty.len())
	for cell := range s.empty.all() {
		robs[cell], room = room[:0:16], room[16:]
	}
	for digit := range s.allDigits().All() {
		for i := range sets {
			for target := range sets[i].sees[digit].all() {
				robs[target] = append(robs[target], &sets[i])
			}
		}
		for target := range s.places[digit].all() {
			if s.cancelled() {
				return
			}
			// Were the target true, these sets would hold all their other digits.
			robbed := robs[target]
			robs[target] = robbed[:0]
			for stem := range s.emptiedBy(robbed, digit).all() {
				if n := s.marks[stem].Len(); n >= 2 && n <= mostPetals && s.deathBlossom(stem, s.petalsOf(stem, robbed), reported) {
					return
				}
			}
		}
	}
}

// emptiedBy returns the cells that have no candidate left once the sets have all lost a digit.
func (b *board) emptiedBy(sets []*almostLockedSet, lost uint8) cellSet {
	emptied := b.empty.minus(b.places[lost])
	for digit := range (b.allDigits() &^ just(lost)).All() {
		kept := b.places[digit].and(emptied)
		for _, set := range sets {
			kept = kept.minus(set.sees[digit])
		}
		if emptied = emptied.minus(kept); emptied.isEmpty() {
			break
		}
	}
	return emptied
}

// A petal is a set with the digits that the stem may take from it.
type petal struct {
	*almostLockedSet
	loses digitSet
}

// petalsOf gives each candidate of a stem the smallest of the sets that it robs.
func (b *board) petalsOf(stem cellID, sets []*almostLockedSet) (petals []petal) {
	for digit := range b.marks[stem].All() {
		var smallest *almostLockedSet
		for _, set := range sets {
			if set.sees[digit].has(stem) && (smallest == nil || set.cells.len() < smallest.cells.len()) {
				smallest = set
			}
		}
		if i := slices.IndexFunc(petals, func(p petal) bool { return p.almostLockedSet == smallest }); i >= 0 {
			petals[i].loses |= just(digit)
		} else {
			petals = append(petals, petal{smallest, just(digit)})
		}
	}
	return petals
}

func (s *search) deathBlossom(stem cellID, petals []petal, reported map[move]bool) (stop bool) {
	f, shared := find{technique: DeathBlossom, rating: deathBlossomRating}, ^s.marks[stem]
	for _, p := range petals {
		f.cost, shared = f.cost+p.cells.len(), shared&p.digits
	}
	for digit := range shared.All() {
		losers := s.places[digit]
		for _, p := range petals {
			losers = losers.and(p.sees[digit])
		}
		s.removes(losers, just(digit))
	}
	return s.foundOnce(reported, f, func(step *Step) { s.describeDeathBlossom(step, stem, petals) })
}

func (s *search) describeDeathBlossom(step *Step, stem cellID, petals []petal) {
	s.mark(step, RolePivot, only(stem), s.marks[stem])
	var text strings.Builder
	text.WriteString(s.say("Whichever digit %v takes, it robs a set of cells that has just one candidate to spare, and which then needs all its others. ", stem))
	for _, p := range petals {
		var robbed cellSet
		for digit := range p.loses.All() {
			lost := s.claimOf(p.almostLockedSet, digit)
			s.linkClaims(step, at(stem, digit), lost)
			robbed = robbed.or(lost.cells)
		}
		text.WriteString(s.say("If it is %v%v, then %v must hold %v. ", anyDigit(p.loses), s.seeing(only(stem), robbed), s.nameSet(p.almostLockedSet), s.move.digits))
	}
	var cells cellSet
	for i, p := range petals {
		s.markRest(step, [mostPetals]Role{RoleBase, RoleCover, RoleExtra, RoleBase}[i], p.cells, p.digits)
		cells = cells.or(p.cells)
	}
	holder := "One of the sets"
	if len(petals) == 1 {
		holder = "The set"
	}
	step.Text = text.String() + s.say("%v therefore holds %v%v", holder, s.move.digits, s.so(step, cells))
}
