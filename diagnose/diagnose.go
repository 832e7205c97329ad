// Package diagnose says exactly what is wrong with a puzzle, a game in progress
// or a claimed solution, and how to mend it.
//
// Classic and variant puzzles get the same diagnosis. [Grid] and [Position] take
// the classic types, and [Puzzle] and [Game] take any size and rule set. A [Report] is
// data, which [Report.Sentences] puts into words.
package diagnose

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// DefaultLimit is how far solutions are counted unless [Options] say otherwise.
const DefaultLimit = 1000

// Options say what else there is to check. The zero value checks the puzzle alone.
type Options struct {
	// Limit is where the count of solutions stops. It is [DefaultLimit] if 0,
	// and at least 2.
	Limit int64
	// Solution is a claimed solution, or nil.
	Solution variant.Grid
	// Spare asks for [Report.Spare].
	Spare bool
	// Symbols becomes [Report.Symbols].
	Symbols string
}

// Grid diagnoses a classic puzzle.
func Grid(ctx context.Context, puzzle nonet.Grid) (*Report, error) {
	return Puzzle(ctx, variant.FromGrid(puzzle), Options{})
}

// Position diagnoses a classic game in progress.
func Position(ctx context.Context, position nonet.Position) (*Report, error) {
	return Game(ctx, variant.FromPosition(position), Options{})
}

// Puzzle diagnoses a puzzle of any size and rule set. A cell that is restricted
// to one candidate counts as a given. The error is ctx's, or says that the
// arguments are malformed.
func Puzzle(ctx context.Context, puzzle *variant.Puzzle, options Options) (*Report, error) {
	return Game(ctx, variant.Position{Puzzle: puzzle}, options)
}

// Game diagnoses any puzzle as [Puzzle] does, and then the progress in it.
func Game(ctx context.Context, game variant.Position, options Options) (*Report, error) {
	d, err := newDiagnosis(game, options)
	if err != nil {
		return nil, err
	}
	return d.run(ctx, options)
}

// Repeats returns the digits that a house or a rule repeats among the givens and
// the entries. It does no search.
func Repeats(game variant.Position) []variant.Conflict {
	game.Puzzle = withSinglesGiven(game.Puzzle)
	return game.Puzzle.Repeats(game.Grid())
}

// A diagnosis is a report in the making.
type diagnosis struct {
	Report
	puzzle *variant.Puzzle
	// game has the puzzle before its lone candidates became givens. A player still fills those cells.
	game   variant.Position
	trials variant.Trials
	houses func() []variant.House
	// solution is one of the puzzle's, or nil if it has none.
	solution variant.Grid
}

func newDiagnosis(game variant.Position, options Options) (*diagnosis, error) {
	if err := game.Validate(); err != nil {
		return nil, err
	}
	puzzle := withSinglesGiven(game.Puzzle)
	trials, err := puzzle.Trials()
	report := Report{Symbols: options.Symbols, shift: puzzle.Digits.Low - 1}
	return &diagnosis{Report: report, puzzle: puzzle, game: game, trials: trials, houses: sync.OnceValue(puzzle.Houses)}, err
}

// withSinglesGiven returns a copy of the puzzle in which lone candidates are givens.
func withSinglesGiven(puzzle *variant.Puzzle) *variant.Puzzle {
	puzzle = puzzle.Clone()
	if puzzle.Givens == nil {
		puzzle.Givens = make(variant.Grid, puzzle.Area())
	}
	if puzzle.Candidates == nil {
		return puzzle
	}
	for index, cell := range puzzle.Cells() {
		if allowed := puzzle.Allowed(cell); allowed.Len() == 1 && puzzle.Givens[index] == 0 {
			puzzle.Givens[index], puzzle.Candidates[index] = allowed.Min(), puzzle.Digits.All()
		}
	}
	return puzzle
}

func (d *diagnosis) run(ctx context.Context, options Options) (*Report, error) {
	if err := d.examine(ctx, max(2, cmp.Or(options.Limit, DefaultLimit))); errors.Is(err, variant.ErrBudget) {
		d.Incomplete = true
	} else if err != nil {
		return nil, err
	}
	if options.Spare && d.Verdict == Unique {
		if err := d.findSpare(ctx); err != nil {
			return nil, err
		}
	}
	d.checkGame()
	claimed, err := d.puzzle.Completed(ctx, options.Solution)
	if err != nil {
		return nil, err
	}
	d.checkSolution(claimed)
	return &d.Report, nil
}

// examine finds the puzzle's verdict, and then its cause.
func (d *diagnosis) examine(ctx context.Context, limit int64) error {
	verdict, solution, err := d.trials.Solve(ctx)
	if err != nil {
		return err
	}
	d.Verdict, d.Solutions, d.solution = verdict, int64(verdict), solution
	switch verdict {
	case nonet.None:
		return d.explainNone(ctx)
	case nonet.Multiple:
		return d.explainMultiple(ctx, limit)
	}
	return nil
}

// checkGame finds the player's repeats and, if the puzzle is proper, mistakes.
func (d *diagnosis) checkGame() {
	if !d.game.IsGame() {
		return
	}
	entries, marks := d.game.Entries, d.game.Marks
	if d.Verdict == Unique {
		for index, cell := range d.puzzle.Cells() {
			switch right := d.solution[index]; {
			case d.game.Puzzle.Given(cell) != 0:
			case entries != nil && entries[index] != 0:
				if entries[index] != right {
					d.WrongEntries = append(d.WrongEntries, Placement{cell, entries[index]})
				}
			case marks != nil && marks[index] != 0 && !marks[index].Has(right):
				d.StruckOut = append(d.StruckOut, Placement{cell, right})
			}
		}
		if d.WrongEntries != nil || d.StruckOut != nil {
			d.Verdict = Mistake
		}
	}
	if d.Conflicts = Repeats(d.game); d.Conflicts != nil {
		d.Verdict = Conflict
	}
	d.GameRight = d.Verdict == Unique
}

// checkSolution judges a claimed solution, unless the puzzle has none to claim.
func (d *diagnosis) checkSolution(claimed variant.Grid) {
	if claimed == nil || d.solution == nil {
		return
	}
	err := d.puzzle.Check(claimed)
	if d.SolutionRight = err == nil; d.SolutionRight {
		return
	}
	d.SolutionFault = err.Error()
	lacksExtras := d.puzzle.LacksExtras(claimed)
	if lacksExtras {
		d.SolutionFault = "it breaks a rule, whatever the extra cells hold"
	}
	if d.placements(claimed) == nil {
		d.SolutionFault = "it is blank, damaged or cut short"
	} else if d.Solutions == 1 && len(claimed) == len(d.solution) {
		for index, cell := range d.puzzle.Cells() {
			if claimed[index] != d.solution[index] && (claimed[index] != 0 || !lacksExtras) {
				d.WrongCells = append(d.WrongCells, cell)
			}
		}
	}
	if d.Verdict == Unique {
		d.Verdict = WrongSolution
	}
}

// placements lists the digits of a grid in reading order.
func (d *diagnosis) placements(grid variant.Grid) []Placement {
	var filled []Placement
	for index, digit := range grid {
		if digit != 0 {
			filled = append(filled, Placement{d.puzzle.Cell(index), digit})
		}
	}
	return filled
}

// try counts the solutions, as far as limit, that each change to the givens
// leaves. A digit of 0 clears the cell.
func (d *diagnosis) try(ctx context.Context, givens variant.Grid, changes []Placement, limit int64) ([]int64, error) {
	return d.trials.Count(ctx, len(changes), limit, func(i int, trial variant.Grid) {
		copy(trial, givens)
		trial[d.puzzle.Index(changes[i].Cell)] = changes[i].Digit
	})
}

// count counts the solutions of one set of givens, as far as limit.
func (d *diagnosis) count(ctx context.Context, givens variant.Grid, limit int64) (int64, error) {
	counts, err := d.trials.Count(ctx, 1, limit, func(_ int, trial variant.Grid) { copy(trial, givens) })
	if err != nil {
		return 0, err
	}
	return counts[0], nil
}

// open returns the digits that each empty cell may take beside its peers' givens.
func (d *diagnosis) open(givens variant.Grid) []variant.Digits {
	open := d.taken(givens)
	for index, taken := range open {
		if open[index] = 0; givens[index] == 0 && !d.puzzle.IsGap(index) {
			open[index] = d.puzzle.Allowed(d.puzzle.Cell(index)) &^ taken
		}
	}
	return open
}

// taken returns the digits that are given in each cell's houses.
func (d *diagnosis) taken(givens variant.Grid) []variant.Digits {
	taken := make([]variant.Digits, len(givens))
	for _, house := range d.houses() {
		used := variant.DigitsOf(d.puzzle.Read(givens, house.Cells...)...)
		for _, cell := range house.Cells {
			taken[d.puzzle.Index(cell)] |= used
		}
	}
	return taken
}
