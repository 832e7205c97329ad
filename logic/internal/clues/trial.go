package clues

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// A trial supposes a digit and follows it, by singles, pairs and one clue at a time,
// to a contradiction. The shortest of all often just nibbles, and dozens like it follow.
// So of the proofs that are short enough, the one is shown that opens up most for its
// length. Only if no candidate fails like that may a trial hold others, whose failures
// lead on to its own.

const (
	// maxWork bounds the search for one trial to about a second, alike on every machine. The others
	// bound the search for a better one: several times as much hardly shortens a solve.
	maxWork, ampleWork, ampleNestedWork = 40_000_000, 600_000, 1_000_000
	// shortEnough is the most steps that a player follows with ease.
	shortEnough = 12
	// finalists is how many proofs are pruned, and nestedFinalists how many nested ones are sought.
	finalists, nestedFinalists = 8, 4
	unlimited                  = 1 << 20
)

// An inquiry is the search for one position's trial.
type inquiry struct {
	quick *world
	rough *world // for the gains, which are many: it leaves out the largest clues
	gains map[change]int
}

func findTrial(r *Reasoner) *Deduction {
	const mostRemaining, nestedEffort = 5, 10
	start := func(clues []*clue, thorough bool) *world {
		return &world{court: newCourt(r, clues, thorough), left: r.candidates, placed: r.filled}
	}
	clues := r.withRemainders(mostRemaining)
	small := where(clues, func(c *clue) bool { return len(c.Cells) <= maxStudied })
	q := &inquiry{start(clues, false), start(small, false).fork(), map[change]int{}}
	best, rating := q.best(q.plainProofs(start(clues, true), q.plainProofs(q.quick, nil))), 0
	if best == nil && nestedEffort < r.room {
		best, rating = q.best(q.nestedProofs()), nestedEffort
	}
	if best == nil {
		return nil
	}
	d := q.quick.verdict(best)
	d.Rating = min(rating+4*bits.Len(uint(d.Length*d.Length/16)), TopRating-trialRating)
	return d
}

// gain measures how much choice goes once an assumption is known to be false, in hundredths of a bit.
func (q *inquiry) gain(assumed change) int {
	gain, known := q.gains[assumed]
	if !known && !q.rough.spent() {
		after := q.rough
		after.suppose(q.quick, change{assumed.cell, ^assumed.left}, unlimited)
		for cell, digits := range after.left {
			if had := q.quick.left[cell]; had != digits { // rounded, so that all machines agree
				gain += int(math.Round(100 * math.Log2(float64(had.Len())/float64(max(digits.Len(), 1)))))
			}
		}
		q.gains[assumed] = gain
	}
	return gain
}

// worth is an assumption's gain for each step of its proof, and for the two that any step costs a reader.
func (q *inquiry) worth(assumed change, length int) int { return 100 * q.gain(assumed) / (length + 2) }

// best prunes the most promising proofs and chooses among them. It returns nil if there are none.
func (q *inquiry) best(proofs []*proof) *proof {
	byWorth := func(a, b *proof) int { return q.worth(b.assumed, b.length()) - q.worth(a.assumed, a.length()) }
	slices.SortStableFunc(proofs, byWorth)
	if len(proofs) > finalists { // the shortest is always among them
		proofs[finalists-1] = slices.MinFunc(proofs[finalists-1:], func(a, b *proof) int { return a.length() - b.length() })
	}
	proofs = where(proofs[:min(len(proofs), finalists)], func(p *proof) bool { return p.prune(q.quick) })
	if short := where(proofs, func(p *proof) bool { return p.length() <= shortEnough }); short != nil {
		proofs = short
	}
	if proofs == nil {
		return nil
	}
	return slices.MinFunc(proofs, byWorth)
}

func (c *court) spent() bool { return c.work > maxWork || c.ctx.Err() != nil }

// assumptions lists the candidates of the open cells with at most so many, those of the cells with fewest first.
func (w *world) assumptions(widest int) (all []change) {
	for width := 2; width <= min(widest, w.puzzle.Digits.Len()); width++ {
		for cell, digits := range w.left {
			for left := digits; left != 0 && digits.Len() == width; left &= left - 1 {
				all = append(all, change{cell, left & -left})
			}
		}
	}
	return all
}

// survive notes the candidates that a world without a contradiction has come to. Less follows from each alone, so none fails.
func (w *world) survive(safe []variant.Digits) {
	for _, l := range w.losses {
		if w.placed[l.cell] {
			safe[l.cell] |= w.left[l.cell]
		}
	}
}

// suppose makes the world another one with an assumption, and follows that as [world.follow] does.
func (w *world) suppose(from *world, assumed change, rounds int) int {
	w.become(from)
	w.work += len(w.left) / 16
	w.apply(assumed)
	return w.follow(0, rounds)
}

// plainProofs appends those that are not much deeper than the shallowest, and may be worth
// more than the others. Where several candidates of a cell fail, it tries them as one.
func (q *inquiry) plainProofs(w *world, proofs []*proof) []*proof {
	const near, slack, fewestSteps = 6, 2, 3
	trial, rounds, bar := w.fork(), 0, 0
	raise := func(p *proof) {
		if p.length() <= shortEnough {
			bar = max(bar, q.worth(p.assumed, p.length()))
		}
	}
	try := func(assumed change) bool {
		if w.spent() || proofs != nil && w.work > ampleWork {
			return false
		}
		// A proof has a step for each round, and one for the assumption.
		deepest := rounds
		if bar > 0 {
			deepest = min(rounds, 100*q.gain(assumed)/bar-3)
		}
		took := trial.suppose(w, assumed, deepest)
		if took > 0 {
			proofs, rounds = append(proofs, proofOf(trial, assumed)), min(rounds, took+slack)
			raise(proofs[len(proofs)-1])
		}
		return took > 0
	}
	for _, p := range proofs {
		raise(p)
	}
	assumptions, failed := w.assumptions(variant.MaxSize), make([]variant.Digits, len(w.left))
	slices.SortStableFunc(assumptions, func(a, b change) int { return q.gain(b) - q.gain(a) })
	for _, rounds = range [...]int{near, unlimited} {
		for _, assumed := range assumptions {
			if q.worth(assumed, fewestSteps) >= bar && try(assumed) {
				failed[assumed.cell] |= assumed.left
			}
		}
		if proofs != nil {
			break
		}
	}
	for cell, digits := range failed {
		for low := digits; low.Len() > 1 && !w.spent(); low &= low - 1 {
			for set := low; set.Len() > 1 && (set == w.left[cell] || !try(change{cell, set})); {
				set &^= variant.DigitsOf(set.Max())
			}
		}
	}
	return proofs
}

// nestedProofs tries first the assumptions from which most follows, whether they are true or false.
func (q *inquiry) nestedProofs() (proofs []*proof) {
	w := q.quick
	trial, assumptions, reach := w.fork(), w.assumptions(variant.MaxSize), map[change]int{}
	for _, assumed := range assumptions {
		if !w.spent() {
			trial.suppose(w, assumed, unlimited)
			reach[assumed] = len(trial.losses) * q.gain(assumed)
		}
	}
	slices.SortStableFunc(assumptions, func(a, b change) int { return reach[b] - reach[a] })
	// Inner trials in cells with few candidates settle most, and so make the shortest proofs.
	for _, widest := range [...]int{2, 3, variant.MaxSize} {
		for _, assumed := range assumptions {
			if len(proofs) == nestedFinalists || w.spent() || proofs != nil && w.work > ampleNestedWork {
				break
			}
			if trial.suppose(w, assumed, unlimited) > 0 || trial.refuteByTrials(widest) {
				if p := proofOf(trial, assumed); p.replay(w.fork(), nil) >= 0 {
					proofs = append(proofs, p)
				}
			}
		}
		if proofs != nil {
			break
		}
	}
	return proofs
}

// refuteByTrials removes candidates that fail, from cells with at most so many, and
// reports whether that ends in a contradiction.
func (w *world) refuteByTrials(widest int) bool {
	trial, safe := w.fork(), make([]variant.Digits, len(w.left))
	// What was safe is tried again only when all else has been.
	for progress := true; progress; clear(safe) {
		progress = false
		for _, assumed := range w.assumptions(widest) {
			had := w.left[assumed.cell]
			if had&assumed.left&^safe[assumed.cell] == 0 || had == assumed.left || w.spent() {
				continue
			}
			if trial.suppose(w, assumed, unlimited) == 0 {
				trial.survive(safe)
				continue
			}
			inner, from := proofOf(trial, assumed), len(w.losses)
			w.round++
			w.record(inner, []change{{assumed.cell, ^assumed.left}})
			if progress = true; w.follow(from, unlimited) > 0 {
				return true
			}
		}
	}
	return false
}

// likewise returns the removals of other candidates that the steps of a short proof refute too.
// Unless it is a single clue that does so, they must share the cell or a digit with its assumption.
func (w *world) likewise(p *proof) (changes []change) {
	const most = 24
	trial := w.fork()
	for _, other := range w.assumptions(variant.MaxSize) {
		if p.length() > shortEnough || len(changes) == most || w.spent() {
			break
		}
		cell, digit := other.cell == p.assumed.cell, other.left&p.assumed.left != 0
		if trial.become(w); (cell != digit || !cell && len(p.lines) == 1) && (&proof{other, p.lines}).replay(trial, nil) >= 0 {
			changes = append(changes, change{other.cell, ^other.left})
		}
	}
	return changes
}

// verdict tells of a proof, its conclusion first.
func (w *world) verdict(p *proof) *Deduction {
	cell := p.assumed.cell
	cells := []int{cell}
	for _, l := range p.lines {
		cells = append(cells, l.cells...)
	}
	var houses []*group
	switch last := p.lines[len(p.lines)-1].argument.(type) {
	case *lastPlaces:
		houses = append(houses, last.house)
	default:
		read, _ := last.reads()
		cells = append(cells, read...)
	}
	reason := fmt.Sprintf("trying %s in %v leads to a contradiction", w.either(p.assumed.left), w.puzzle.Cell(cell))
	changes := []change{{cell, w.left[cell] &^ p.assumed.left}}
	if others := w.likewise(p); others != nil {
		if all := w.merge(append(others, changes...)); slices.Contains(cellsOf(all), cell) { // as it does, but after a mistake
			changes, reason = all, reason+fmt.Sprintf(", and the same reasoning refutes %d more %s", len(others), plural(len(others), "candidate", "candidates"))
		}
	}
	d := w.deduce(func() string { return reason }, changes, sorted(cells), houses...)
	if !w.Quiet {
		for i, step := range p.steps(w) {
			d.Text += fmt.Sprintf("\n%d. %s", i+1, step)
		}
	}
	for digit := range p.assumed.left.All() {
		d.Assumed = append(d.Assumed, Candidate{w.puzzle.Cell(cell), digit})
	}
	d.Length = p.length()
	return d
}
