package generate

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Minimizer removes spare givens. The zero value is ready to use.
type Minimizer struct {
	// Seed picks the order in which givens are tried, and so which of the
	// minimal puzzles within a puzzle comes out. 0 is a seed like any other.
	Seed uint64
	// Symmetry has the givens of an orbit go together or not at all.
	Symmetry Symmetry
	// Clues has restricted candidates and clues go too, once no more givens can.
	// See [variant.Layout.IsClue].
	Clues bool
}

// Minimize returns a copy of a proper puzzle with the same solution and no given
// to spare. Any other puzzle gets [nonet.ErrNoSolution] or [nonet.ErrMultiple].
func (m Minimizer) Minimize(ctx context.Context, puzzle *variant.Puzzle) (*variant.Puzzle, error) {
	if err := puzzle.Validate(); err != nil {
		return nil, err
	}
	if grid, ok := puzzle.Classic(); ok {
		grids, verdicts := []nonet.Grid{grid}, make([]nonet.Verdict, 1)
		if err := m.MinimizeAll(ctx, grids, verdicts); err != nil {
			return nil, err
		} else if err := verdicts[0].Err(); err != nil {
			return nil, err
		}
		return variant.FromGrid(grids[0]), nil
	}
	orbits, err := orbitsOf(m.Symmetry, &puzzle.Layout)
	if err != nil {
		return nil, err
	}
	solution, err := puzzle.Solve(ctx)
	if err != nil {
		return nil, err
	}
	d, err := newVariantDig(puzzle.Clone(), solution)
	if err != nil {
		return nil, err
	}
	random := newStream(m.Seed, 0, 0)
	shuffle(&random, orbits)
	if err := d.removeDeducible(ctx, orbits); err != nil {
		return nil, err
	}
	if err := d.minimize(ctx, orbits, math.MaxInt64); err != nil {
		return nil, err
	}
	if m.Clues {
		err = d.minimizeAll(ctx, orbits, &random)
	}
	return d.Puzzle.Puzzle, err
}

// removeDeducible takes out the orbits without which singles, and then subsets, still solve
// the puzzle. That leaves few for searches to remove, and so keeps those searches short:
// a 25x25 dug by searches alone ends up ten times as hard.
func (d *variantDig) removeDeducible(ctx context.Context, orbits []orbit) error {
	for _, level := range []nonet.Level{nonet.Easy, nonet.Medium} {
		if _, err := d.remove(ctx, orbits, d.deduced(level)); err != nil {
			return err
		}
	}
	return nil
}

// minimizeAll goes on from a puzzle with no spare orbit to one with nothing spare.
func (d *variantDig) minimizeAll(ctx context.Context, orbits []orbit, random *stream) error {
	for {
		if err := d.unrestrict(ctx, random); err != nil {
			return err
		}
		before := len(d.Rules)
		if err := d.prune(ctx, d.clues(random), proper(0)); err != nil || len(d.Rules) == before {
			return err
		}
		// Under a negative rule a missing clue says something, so more may be spare now.
		if err := d.minimize(ctx, orbits, math.MaxInt64); err != nil {
			return err
		}
	}
}

// unrestrict frees in turn each cell whose candidates need not be restricted.
func (d *variantDig) unrestrict(ctx context.Context, random *stream) error {
	for _, cell := range shuffledCells(&d.Layout, random) {
		if d.Allowed(cell) == d.Digits.All() {
			continue
		}
		spare, err := d.SpareCells(ctx, cell)
		if err != nil {
			return err
		}
		if spare != nil || d.Given(cell) != 0 {
			d.Candidates[d.Index(cell)] = d.Digits.All()
		}
	}
	if !slices.ContainsFunc(d.StatedCells(), func(cell variant.Cell) bool { return d.Given(cell) == 0 }) {
		d.Candidates = nil
	}
	return nil
}

// MinimizeAll is [Minimizer.Minimize] for many classic puzzles, in place and
// several times faster. It leaves alone those whose verdict is not [nonet.Unique].
func (m Minimizer) MinimizeAll(ctx context.Context, puzzles []nonet.Grid, verdicts []nonet.Verdict) error {
	if len(verdicts) < len(puzzles) {
		return fmt.Errorf("%d puzzles, but room for only %d verdicts", len(puzzles), len(verdicts))
	}
	layout := variant.Square(9)
	orbits, err := orbitsOf(m.Symmetry, &layout)
	if err != nil {
		return err
	}
	digger := newDigger(orbits)
	size := min(len(puzzles), mostDigs)
	results, digs := make([]nonet.Result, size), make([]dig, size)
	for batch := range slices.Chunk(puzzles, mostDigs) {
		if err := nonet.SolveAll(ctx, batch, results[:len(batch)], nonet.Threads(1)); err != nil {
			return err
		}
		for i := range batch {
			if verdicts[i] = results[i].Verdict; verdicts[i] != nonet.Unique {
				digs[i] = dig{puzzle: batch[i], next: len(orbits)}
				continue
			}
			random := newStream(m.Seed, 0, 0)
			digs[i].start(&batch[i], &results[i].Solution, len(orbits), &random)
		}
		if err := digger.run(ctx, digs[:len(batch)]); err != nil {
			return err
		}
		for i := range batch {
			batch[i] = digs[i].puzzle
		}
		verdicts = verdicts[len(batch):]
	}
	return nil
}
