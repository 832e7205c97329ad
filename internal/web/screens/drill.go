package screens

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/variant"
)

type drillRequest struct {
	Technique string `json:"technique"`
	Seed      uint64 `json:"seed"`
	// Place and Remove are the player's answer, if there is one yet.
	Place  []logic.Candidate `json:"place"`
	Remove []logic.Candidate `json:"remove"`
}

// Drilled is an exercise, and the judgement on an answer to it.
type Drilled struct {
	// Board and Marks are the position, with every digit so far as a given.
	Board Board            `json:"board"`
	Marks []variant.Values `json:"marks"`
	// Entries are the digits that were solved, not given.
	Entries variant.Values `json:"entries"`
	// Places says that the technique is taught as placing a digit; otherwise it removes candidates.
	Places  bool `json:"places"`
	Correct bool `json:"correct"`
	// Clue says where to look, and Answer is the instance that justifies the
	// player's answer, or else the first.
	Clue   Scene `json:"clue"`
	Answer Scene `json:"answer"`
}

func drill(ctx context.Context, request drillRequest) (Drilled, error) {
	technique, err := logic.ParseTechnique(request.Technique)
	if err != nil {
		return Drilled{}, err
	}
	exercise, err := newDrill(ctx, technique, request.Seed)
	if err != nil {
		return Drilled{}, err
	}
	answer, correct := exercise.Check(request.Place, request.Remove)
	if !correct && len(request.Place) > 0 {
		answer, correct = exercise.Check(nil, slices.Concat(request.Remove, rivals(exercise.Position, request.Place)))
	}
	if !correct {
		answer = exercise.Answers[0]
	}
	position, frozen := exercise.Position, exercise.Position.Puzzle.Clone()
	frozen.Givens = position.Grid()
	board, err := BoardOf(format.FromVariant(frozen))
	return Drilled{
		Board: board, Entries: variant.Values(position.Entries), Marks: api.Lists(position.Candidates()),
		Places: len(answer.Place) > 0 || technique == logic.BUG1, Correct: correct,
		Clue: stepScene(position, answer.Reveal(logic.WhereToLook)), Answer: stepScene(position, answer),
	}, err
}

// rivals returns the other candidates of the cells. To place a digit is to remove
// those, so a technique that does as much justifies it. A cell without any has a
// digit that needs no technique, and stands for itself, which none would remove.
func rivals(position variant.Position, placed []logic.Candidate) (others []logic.Candidate) {
	candidates := position.Candidates()
	for _, candidate := range placed {
		var rest variant.Digits
		if position.Puzzle.Contains(candidate.Cell) {
			rest = candidates[position.Puzzle.Index(candidate.Cell)] &^ variant.DigitsOf(candidate.Digit)
		}
		if rest == 0 {
			others = append(others, candidate)
		}
		for digit := range rest.All() {
			others = append(others, logic.Candidate{Cell: candidate.Cell, Digit: digit})
		}
	}
	return others
}

// cageDrills are the techniques of cages, and the puzzles in which each is drilled.
var cageDrills = map[logic.Technique]generate.Options{
	"Last Cell":               {Variant: generate.Killer},
	"Cage Combinations":       {Variant: generate.Killer},
	"Rule of 45":              {Variant: generate.Killer},
	"Needed Digit":            {Variant: generate.Killer},
	"Innies and Outies":       {Variant: generate.Killer},
	"Competing Cages":         {Variant: generate.Killer},
	"Large Innies and Outies": {Variant: generate.Killer},
	"Factors":                 {Variant: generate.KenKen, Size: 6},
	"Forbidden Everywhere":    {Variant: generate.KenKen, Size: 6},
	"Clue Fillings":           {Variant: generate.KenKen, Size: 6},
}

func drillTechniques() []logic.Technique {
	return append(logic.DrillTechniques(), slices.Sorted(maps.Keys(cageDrills))...)
}

// newDrill takes a classic drill from stock. Those of cages are common enough to be found in new puzzles.
func newDrill(ctx context.Context, technique logic.Technique, seed uint64) (logic.Drill, error) {
	options, hasCages := cageDrills[technique]
	if !hasCages {
		return logic.NewDrill(ctx, technique, seed)
	}
	generator, err := generate.New(options.WithSeed(seed))
	if err != nil {
		return logic.Drill{}, err
	}
	const mostPuzzles = 1000
	for puzzle, err := range generator.Puzzles(ctx, 0, mostPuzzles) {
		if err != nil {
			return logic.Drill{}, err
		}
		if drill, err := logic.FindDrillOn(ctx, puzzle.Puzzle, technique); !errors.Is(err, logic.ErrNotNeeded) {
			return drill, err
		}
	}
	return logic.Drill{}, logic.ErrNotNeeded
}
