package pdf

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/internal/kinds"
	"github.com/nonet-sudoku/nonet/variant"
)

// An Example is a puzzle that a heading page shows with its solution.
type Example struct {
	Puzzle
	// Steps are paragraphs that say how to begin.
	Steps []string
}

// ErrNoExample is matched by the error for a section that got no example.
var ErrNoExample = errors.New("no example could be made")

// AddExamples gives each section that has none an easy example of its first
// puzzle's kind, whose solution answers no puzzle of the book. A section for
// which it finds none is left without, and named in an [ErrNoExample]. Its
// effort is counted, not timed, so a book gets the same examples on every machine.
func (b *Book) AddExamples(ctx context.Context) error {
	var failures []error
	for i := range b.Sections {
		s := &b.Sections[i]
		if s.Example != nil || len(s.Puzzles) == 0 {
			continue
		}
		s.Example = b.exampleLike(ctx, s.Puzzles[0], uint64(i))
		if err := ctx.Err(); err != nil {
			return err
		} else if s.Example == nil {
			failures = append(failures, fmt.Errorf("section %d: %w", i+1, ErrNoExample))
		}
	}
	return errors.Join(failures...)
}

// effort is what each attempt at an example may search more than the last, as dead ends times cells.
// All attempts together take some tenths of a second.
const effort = 3000

func (b *Book) exampleLike(ctx context.Context, model Puzzle, section uint64) *Example {
	const attempts, seeds = 20, 0x5ec7_0000_0000
	var made generate.Puzzle
	var err error
	generates := true
	for attempt := range uint64(attempts) {
		seed := seeds + section*attempts + attempt
		if generates {
			made, err = generated(ctx, model.Puzzle, seed)
			generates = err == nil
		}
		if !generates {
			made, err = imitated(ctx, model.Puzzle, seed, effort*int64(attempt+1)/int64(model.Puzzle.Area()))
		}
		if err == nil && !b.hasAnswer(made.Solution) {
			example := &Example{Puzzle: Puzzle{Drawing: render.Drawing{Puzzle: made.Puzzle, Symbols: model.Symbols}, Solution: made.Solution}}
			example.work(ctx)
			return example
		}
	}
	return nil
}

// hasAnswer reports whether a grid solves one of the book's puzzles, blank ones aside.
func (b *Book) hasAnswer(grid variant.Grid) bool {
	solves := func(p Puzzle) bool {
		if p.Solution != nil {
			return slices.Equal(p.Solution, grid)
		}
		isBlank := len(p.Puzzle.StatedCells()) == 0 && len(p.Puzzle.Rules) == 0
		return !isBlank && p.Puzzle.Area() == len(grid) && p.Puzzle.Check(grid) == nil
	}
	return slices.ContainsFunc(b.Puzzles, solves) || slices.ContainsFunc(b.Sections, func(s Section) bool { return slices.ContainsFunc(s.Puzzles, solves) })
}

// generated returns a new puzzle, if the generator makes the model's kind, and quickly.
func generated(ctx context.Context, model *variant.Puzzle, seed uint64) (generate.Puzzle, error) {
	var variants []generate.Variant
	for _, name := range kinds.Of(model) {
		variants = append(variants, generate.Variant(strings.NewReplacer("diagonal", "x", " ", "-").Replace(strings.ToLower(name))))
	}
	if largest := []int{generate.MaxSize, 16, 9, 0}; model.Width > largest[min(len(variants), 3)] {
		return generate.Puzzle{}, ErrNoExample
	}
	generator, err := generate.New(generate.Options{Seed: seed, Size: model.Width, Variant: generate.Mix(variants...), Level: generate.Easy})
	if err != nil {
		return generate.Puzzle{}, err
	}
	made, err := generator.Puzzle(ctx, 0)
	if err != nil {
		return made, err
	}
	if made.Symbols = model.Symbols; made.Digits != model.Digits || render.Kind(made.Puzzle) != render.Kind(model) || !sameRules(made.Puzzle, model) {
		return made, ErrNoExample
	}
	return made, nil
}

// sameRules reports whether two puzzles have the same boxes, and differ at most in which clues they show.
func sameRules(a, b *variant.Puzzle) bool {
	unshown := func(p *variant.Puzzle) (sentences []string) {
		for _, key := range (&render.Drawing{Puzzle: p}).Keys() {
			if key.Sample == nil {
				sentences = append(sentences, key.Sentence)
			}
		}
		return slices.Sorted(slices.Values(sentences))
	}
	return a.BoxHeight == b.BoxHeight && slices.Equal(unshown(a), unshown(b))
}

// imitated returns a puzzle with the model's board and a few of its clues, but another solution.
func imitated(ctx context.Context, model *variant.Puzzle, seed uint64, deadEnds int64) (made generate.Puzzle, _ error) {
	cluesOfAKind := 3 - int(seed%3) // fewer leave more solutions
	random := rand.New(rand.NewPCG(seed, 0))
	p, clues := &variant.Puzzle{Layout: model.Layout}, map[string]int{}
	rules := model.WithParityRules().Rules
	for _, i := range random.Perm(len(rules)) {
		sentence := model.Describe(rules[i]).Sentence
		if clues[sentence]++; clues[sentence] <= cluesOfAKind {
			p.Rules = append(p.Rules, rules[i])
		}
	}
	solver, err := p.Compile()
	if err != nil {
		return made, err
	}
	outcome, _ := solver.Run(ctx, variant.Query{Limit: 1, Budget: deadEnds + 1, Random: random})
	if outcome.First == nil {
		return made, ErrNoExample
	}
	made.Solution, p.Givens = outcome.First, slices.Clone(outcome.First)
	var cells []int
	for _, i := range random.Perm(p.Area()) {
		if p.HoldsRegion(p.Cell(i)) {
			p.Givens[i] = 0
		} else if p.Givens[i] != 0 {
			cells = append(cells, i)
		}
	}
	const mostTries = 50
	for some := range slices.Chunk(cells[:len(cells)*11/20], 1+len(cells)/2/mostTries) {
		fewer := slices.Clone(p.Givens)
		for _, i := range some {
			fewer[i] = 0
		}
		if solver.Grade(fewer, nil) == nonet.Easy {
			p.Givens = fewer
		}
	}
	made.Puzzle = p
	if outcome, err := solver.Run(ctx, variant.Query{Givens: p.Givens, Limit: 2, Budget: deadEnds + 1}); err != nil || outcome.Count != 1 {
		return made, ErrNoExample // the digits leave its regions open
	}
	return made, nil
}
