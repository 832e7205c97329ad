package generate

import (
	"context"
	"math"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic"
)

// Where sampling starts to take longer than a walk.
const (
	rareGivens                 = 21
	rareRating    logic.Rating = 90
	rareTechnique logic.Rating = 38
)

const (
	swapsPerStep = 512
	frontierSize = 64
	mostPatience = 10_000
)

// nestedRating is where chains within chains start. A puzzle that trials with singles solve is seldom rated as high.
const nestedRating logic.Rating = 95

// isRare reports whether random digging would take too long to meet the request.
func (r *classicRequest) isRare() bool { return r.climbs() || r.technique.Rating() >= rareTechnique }

// climbs reports whether a walk has something to strive for, or a pattern to
// keep, and so may pass through any puzzle. If not, it keeps to those that need
// the technique, and looks among them for one that meets the rest of the request.
func (r *classicRequest) climbs() bool {
	return r.pattern != nil || r.givens.high <= rareGivens || r.rating.low >= rareRating
}

// A walker goes from puzzle to puzzle by swapping givens, always from the most
// promising puzzle that it has not yet left.
type walker struct {
	*classicRequest
	digger *digger
	random *stream

	frontier []waypoint // best last
	seen     map[uint64]bool
	grids    []nonet.Grid
	results  []nonet.Result
	digs     []dig
}

type waypoint struct {
	puzzle  nonet.Grid
	promise int
}

func (r *classicRequest) walk(ctx context.Context, random *stream) (Puzzle, error) {
	w := walker{classicRequest: r, digger: newDigger(r.orbits), random: random}
	patience := 300 // steps without a better puzzle, before starting afresh
	if r.rating.low >= nestedRating {
		patience = 1000
	}
	for best, stale := 0, 0; ; stale++ {
		var err error
		if stale > patience {
			w.frontier, patience = nil, min(2*patience, mostPatience)
		}
		if len(w.frontier) == 0 {
			w.seen, best, stale = map[uint64]bool{}, math.MinInt, 0
			err = w.setOut(ctx)
		} else {
			err = w.step(ctx)
		}
		if err != nil {
			return Puzzle{}, err
		}
		if found, err := w.survey(ctx); err != nil {
			return Puzzle{}, err
		} else if found != nil {
			return found.result(), nil
		}
		if n := len(w.frontier); n > 0 && w.frontier[n-1].promise > best {
			best, stale = w.frontier[n-1].promise, 0
		}
	}
}

// setOut fills digs with puzzles to start from.
func (w *walker) setOut(ctx context.Context) error {
	if w.pattern != nil {
		if err := w.fitPattern(ctx); err != nil {
			return err
		}
		return w.keepProper(ctx)
	}
	w.digs = resized(w.digs, fewestDigs)
	for i := range w.digs {
		w.begin(&w.digs[i], w.random)
	}
	return w.digger.run(ctx, w.digs)
}

// step fills digs with neighbours of the best puzzle on the frontier.
func (w *walker) step(ctx context.Context) error {
	from := &w.frontier[len(w.frontier)-1].puzzle
	w.frontier = w.frontier[:len(w.frontier)-1]
	if w.pattern != nil {
		w.changeDigits(from)
	} else {
		w.moveGivens(from)
	}
	return w.keepProper(ctx)
}

// moveGivens fills grids with copies of a puzzle that have one orbit swapped for another.
func (w *walker) moveGivens(from *nonet.Grid) {
	const swapsPerGap = 32
	w.grids = w.grids[:0]
	for range swapsPerStep / swapsPerGap {
		rest := *from
		for _, cell := range w.randomOrbit(&rest, true) {
			rest[cell] = 0
		}
		seen := sightOf(&rest)
		for range swapsPerGap {
			grid, seen := rest, seen
			w.addOrbit(&grid, &seen)
			// Digging only takes givens away, and the hardest puzzles are not the sparsest.
			if w.rating.low >= rareRating && w.random.below(3) > 0 && grid.Filled() < max(w.givens.high, mostMinimalGivens) {
				w.addOrbit(&grid, &seen)
			}
			w.grids = append(w.grids, grid)
		}
	}
}

// addOrbit fills a random empty orbit, unless some cell of it has no digit left.
//
// In the hardest puzzles the givens of a box seldom share a line, so a walk to a nested rating
// looks for such a place, unless it must keep many givens. That is ten times as quick.
func (w *walker) addOrbit(grid *nonet.Grid, seen *sight) {
	const looks = 16
	cells := w.randomOrbit(grid, false)
	for i := 1; i < looks && w.rating.low >= nestedRating && !w.generous && seen.isCrowded(cells[0]); i++ {
		cells = w.randomOrbit(grid, false)
	}
	before := *grid
	for _, cell := range cells {
		digits := seen.candidates(cell)
		if digits == 0 {
			*grid, *seen = before, sightOf(&before)
			return
		}
		grid[cell] = w.randomDigit(digits)
		seen.toggle(cell, grid[cell])
	}
}

func (w *walker) randomOrbit(puzzle *nonet.Grid, given bool) orbit {
	for {
		if cells := w.orbits[w.random.below(len(w.orbits))]; (puzzle[cells[0]] != 0) == given {
			return cells
		}
	}
}

// randomDigit picks from a set, which must not be empty.
func (w *walker) randomDigit(digits nonet.Digits) uint8 {
	for range w.random.below(digits.Len()) {
		digits &= digits - 1
	}
	return digits.Min()
}

// keepProper fills digs with those of grids that are proper and new, less their spare givens.
func (w *walker) keepProper(ctx context.Context) error {
	w.results = resized(w.results, len(w.grids))
	if err := nonet.SolveAll(ctx, w.grids, w.results, nonet.Threads(1)); err != nil {
		return err
	}
	w.digs = w.digs[:0]
	for i := range w.results {
		if w.results[i].Verdict != nonet.Unique || w.seen[w.grids[i].Fingerprint()] {
			continue
		}
		w.digs = append(w.digs, dig{})
		d := &w.digs[len(w.digs)-1]
		d.start(&w.grids[i], &w.results[i].Solution, len(w.orbits), w.random)
		if w.generous || w.pattern != nil {
			d.floor = d.filled
		}
	}
	return w.digger.run(ctx, w.digs)
}

// survey returns the first of digs that meets the request, and puts the others on the frontier.
func (w *walker) survey(ctx context.Context) (*dig, error) {
	for i := range w.digs {
		d := &w.digs[i]
		fingerprint := d.puzzle.Fingerprint()
		if w.seen[fingerprint] {
			continue
		}
		w.seen[fingerprint] = true
		if !w.climbs() {
			if needs, err := logic.Needs(ctx, d.puzzle, w.technique); err != nil {
				return nil, err
			} else if !needs {
				continue
			}
		}
		promise, ok, err := w.weigh(ctx, d)
		if ok || err != nil {
			return d, err
		}
		at, _ := slices.BinarySearchFunc(w.frontier, promise+1, func(p waypoint, promise int) int { return p.promise - promise })
		w.frontier = slices.Insert(w.frontier, at, waypoint{d.puzzle, promise})
		w.frontier = w.frontier[max(0, len(w.frontier)-frontierSize):]
	}
	return nil, ctx.Err()
}

// weigh says how near a puzzle is to what is wanted, and whether it will do.
func (w *walker) weigh(ctx context.Context, d *dig) (promise int, ok bool, err error) {
	const perGiven, perTenth = 100, 20
	promise = -perGiven * max(d.filled-w.givens.high, w.givens.low-d.filled, 0)
	if w.rating.low < rareRating {
		ok, err = w.accepts(ctx, d)
		return promise, ok, err
	}
	survivors, unbroken := d.resistance()
	if !unbroken && survivors < leastResistance(w.rating.low) {
		return promise + survivors, false, nil
	}
	difficulty, ok, err := w.rate(ctx, d)
	if ok {
		ok, err = w.acceptsUnrated(ctx, d)
	} else if difficulty.ER == w.rating.high || difficulty.ER < rareRating-5 {
		return promise, false, err // too hard already, or a pattern cuts through it
	}
	return promise + survivors + perTenth*max(0, int(difficulty.ER)-int(nestedRating)+1), ok, err
}

// leastResistance is about the fewest survivors with which a puzzle is worth rating.
func leastResistance(wanted logic.Rating) int {
	if wanted >= nestedRating {
		return math.MaxInt
	}
	return 50 * (1 + int(wanted-rareRating))
}
