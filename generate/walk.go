package generate

import (
	"context"
	"math"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic"
)

// Where luck starts to take longer than a walk.
const (
	rareGivens                 = 21
	rareRating    logic.Rating = 90
	rareTechnique logic.Rating = 38
)

const (
	swapsPerStep = 512
	frontierSize = 64
)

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
	patience := 100 // steps without a better puzzle, before starting afresh
	if r.climbs() {
		patience = 2000
	}
	for best, stale := 0, 0; ; stale++ {
		var err error
		if len(w.frontier) == 0 || stale > patience {
			w.frontier, w.seen, best, stale = nil, map[uint64]bool{}, math.MinInt, 0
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
			grid := rest
			for _, cell := range w.randomOrbit(&rest, false) {
				grid[cell] = w.randomDigit(seen.candidates(cell))
			}
			w.grids = append(w.grids, grid)
		}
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
		point := waypoint{d.puzzle, w.promise(d)}
		at, _ := slices.BinarySearchFunc(w.frontier, point.promise+1, func(p waypoint, promise int) int { return p.promise - promise })
		w.frontier = slices.Insert(w.frontier, at, point)
		if len(w.frontier) > frontierSize {
			w.frontier = w.frontier[1:]
		}
		// Rating is dear, so only the front runners get it.
		if w.rating.low < rareRating || at >= len(w.frontier)-1 {
			if ok, err := w.accepts(ctx, d); ok || err != nil {
				return d, err
			}
		}
	}
	return nil, ctx.Err()
}

// promise says how near a puzzle seems to what is wanted.
func (w *walker) promise(d *dig) int {
	const perGiven = 100
	promise := -perGiven * max(d.filled-w.givens.high, w.givens.low-d.filled, 0)
	if w.rating.low >= rareRating {
		promise += toughness(d)
	}
	return promise
}

// toughness guesses at difficulty in a microsecond. Chains are made of cells
// with two candidates and of digits with two places in a house, so a puzzle is
// hard if singles leave many candidates and few such links.
func toughness(d *dig) int {
	grid, seen := d.puzzle, d.sight
	for progress := true; progress; {
		progress = false
		for cell, digit := range &d.solution {
			if grid[cell] == 0 && seen.forces(cell, digit) {
				grid[cell], progress = digit, true
				seen.toggle(cell, digit)
			}
		}
	}
	var once, twice, thrice [27]nonet.Digits
	candidates, links := 0, 0
	for cell := range nonet.Cell(81) {
		if grid[cell] != 0 {
			continue
		}
		digits := seen.candidates(int(cell))
		if candidates += digits.Len(); digits.Len() == 2 {
			links++
		}
		for _, house := range cell.Houses() {
			thrice[house] |= twice[house] & digits
			twice[house] |= once[house] & digits
			once[house] |= digits
		}
	}
	for house := range twice {
		links += (twice[house] &^ thrice[house]).Len()
	}
	return candidates - 4*links
}
