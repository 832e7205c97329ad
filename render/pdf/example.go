package pdf

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/render"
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

// patience bounds the search for an example, which under a setter's rules could take any time.
const patience = 20 * time.Second

// AddExamples gives each section that has none an easy example of its first
// puzzle's kind, whose solution answers no puzzle of the book. A section for
// which it finds none is left without, and named in an [ErrNoExample].
func (b *Book) AddExamples(ctx context.Context) error {
	var failures []error
	for i := range b.Sections {
		s := &b.Sections[i]
		if s.Example != nil || len(s.Puzzles) == 0 {
			continue
		}
		bounded, cancel := context.WithTimeout(ctx, patience)
		s.Example = b.exampleLike(bounded, s.Puzzles[0], uint64(i))
		cancel()
		if err := ctx.Err(); err != nil {
			return err
		} else if s.Example == nil {
			failures = append(failures, fmt.Errorf("section %d: %w", i+1, ErrNoExample))
		}
	}
	return errors.Join(failures...)
}

func (b *Book) exampleLike(ctx context.Context, model Puzzle, section uint64) *Example {
	const attempts, seeds = 20, 0x5ec7_0000_0000
	for attempt := range uint64(attempts) {
		seed := seeds + section*attempts + attempt
		made, err := generated(ctx, model.Puzzle, seed)
		if err != nil {
			made, err = imitated(ctx, model.Puzzle, seed)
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

// generated returns a new puzzle, if the generator makes the model's kind.
func generated(ctx context.Context, model *variant.Puzzle, seed uint64) (generate.Puzzle, error) {
	kind := render.Kind(model)
	var variants []generate.Variant
	for _, name := range generate.Variants() {
		spelt := cmp.Or(map[generate.Variant]string{generate.X: "diagonal", generate.LittleKiller: "little killer"}[name], string(name))
		if strings.Contains(strings.ToLower(kind), spelt) {
			variants = append(variants, name)
		}
	}
	generator, err := generate.New(generate.Options{Seed: seed, Size: model.Width, Variant: generate.Mix(variants...), Level: generate.Easy})
	if err != nil {
		return generate.Puzzle{}, err
	}
	made, err := generator.Puzzle(ctx, 0)
	if err != nil {
		return made, err
	}
	if made.Symbols = model.Symbols; made.Digits != model.Digits || render.Kind(made.Puzzle) != kind || !sameRules(made.Puzzle, model) {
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
func imitated(ctx context.Context, model *variant.Puzzle, seed uint64) (made generate.Puzzle, err error) {
	const cluesOfAKind = 3
	random := rand.New(rand.NewPCG(seed, 0))
	p, clues := &variant.Puzzle{Layout: model.Layout}, map[string]int{}
	rules := model.WithParityRules().Rules
	for _, i := range random.Perm(len(rules)) {
		sentence := model.Describe(rules[i]).Sentence
		if clues[sentence]++; clues[sentence] <= cluesOfAKind {
			p.Rules = append(p.Rules, rules[i])
		}
	}
	var cells []variant.Cell
	for _, cell := range p.Cells() {
		if !p.HoldsRegion(cell) {
			cells = append(cells, cell)
		}
	}
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })

	// A few digits at random lead the search away from the model's solution.
	solution, err := p.Any(ctx)
	if err != nil {
		return made, err
	}
	for _, cell := range cells[:len(cells)/10] {
		p.Give(cell, uint8(1+random.IntN(p.Digits.Len())))
		if other, err := p.Any(ctx); errors.Is(err, nonet.ErrNoSolution) {
			p.Give(cell, 0)
		} else if solution = other; err != nil {
			return made, err
		}
	}
	for _, cell := range cells {
		p.Give(cell, solution[p.Index(cell)])
	}
	for _, cell := range cells[:len(cells)*11/20] {
		p.Give(cell, 0)
		if _, err := p.Solve(ctx); err != nil {
			p.Give(cell, solution[p.Index(cell)])
		}
	}
	solution, err = p.Solve(ctx)
	return generate.Puzzle{Puzzle: p, Solution: solution}, err
}
