package logic

// Remote Pairs are four or more cells with the same two candidates, each
// seeing the next. Along the chain the two digits take turns.
//
//	27 .  .  | 27 .  .  | . . .     If r1c1 is 2, then r1c4 is 7, r2c5 is 2 and
//	.  .  .  | .  27 .  | . . .     r4c5 is 7; or all the other way round. The
//	.  .  .  | .  .  .  | . . .     cell * sees r1c1 and r4c5, which differ, so
//	---------+----------+------     it is neither 2 nor 7.
//	*  .  .  | .  27 .  | . . .

import "fmt"

// RemotePairs is a chain of cells with the same two candidates.
const RemotePairs Technique = "Remote Pairs"

func findRemotePairs(s *search) {
	pairCells := s.cellsWith(2)
	var links [81]cellSet
	for left := pairCells; !left.isEmpty(); {
		digits := s.marks[left.first()]
		alike := left
		for digit := range digits.All() {
			alike = alike.and(s.places[digit])
		}
		for cell := range alike.all() {
			links[cell] = alike.and(peerSet[cell])
		}
		c := paint(left.first(), &links)
		if left = left.minus(c.cells()); c.cells().len() < 4 {
			continue
		}
		s.removes(c.trapped(), digits)
		if s.found(find{RemotePairs, remotePairsRating, c.cells().len()}, func(step *Step) {
			c.draw(step, &s.board, digits.Min())
			step.mark(&s.board, RoleCover, c.colors[0], digits&^digitSet(digits.Min()))
			step.mark(&s.board, RoleBase, c.colors[1], digits&^digitSet(digits.Min()))
			step.Text = fmt.Sprintf("In a chain of cells that must each be %s, the two digits take turns: "+
				"one goes in %v, and the other in %v. A cell that sees one of each group can be neither, so %s.",
				listDigits(digits, "or"), c.colors[0], c.colors[1], step.outcome())
		}) {
			return
		}
	}
}
