package api

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/variant"
)

// Rewritten is a result that is a puzzle, which takes the place of the one asked about.
type Rewritten struct {
	Record format.Record `json:"-"`
}

// Minimize returns the record with no given to spare.
func Minimize(ctx context.Context, record format.Record, minimizer generate.Minimizer) (format.Record, error) {
	minimal, err := minimizer.Minimize(ctx, record.Puzzle())
	if err != nil {
		return record, err
	}
	return record.WithPosition(variant.Position{Puzzle: minimal}), nil
}

type minimizeRequest struct {
	Source
	// Seed picks the order in which givens are tried.
	Seed     uint64            `json:"seed"`
	Symmetry generate.Symmetry `json:"symmetry"`
	// Clues removes spare clues and restricted candidates too.
	Clues bool `json:"clues"`
}

func (request minimizeRequest) answer(ctx context.Context, record format.Record) (Rewritten, error) {
	minimal, err := Minimize(ctx, record, generate.Minimizer{Seed: request.Seed, Symmetry: request.Symmetry, Clues: request.Clues})
	return Rewritten{minimal}, err
}

var errNoDisguises = errors.New("only classic 9x9 grids have disguises and canonical forms")

// Canonical is the result of asking for a canonical form.
type Canonical struct {
	// Canonical is the same for two grids exactly if one is a disguise of the other.
	Canonical nonet.Grid `json:"canonical"`
}

// Canon returns the form that all disguises of the record's givens share.
func Canon(record format.Record) (Canonical, error) {
	grid, classic := record.Classic()
	if !classic {
		return Canonical{}, errNoDisguises
	}
	return Canonical{grid.Canonical()}, nil
}

type canonRequest struct{ Source }

func (canonRequest) answer(_ context.Context, record format.Record) (Canonical, error) {
	return Canon(record)
}

// A Disguiser makes one disguise after another of a record.
type Disguiser struct {
	plain format.Record // its line, givens, solution and columns
	seeds rand.PCG
}

// Disguises starts on a record, which is number index of its list. Each disguise
// has the record's solution disguised to match or, with solve, the true one.
func Disguises(record format.Record, seed, index uint64, solve bool) (Disguiser, error) {
	grid, classic := record.Classic()
	if !classic {
		return Disguiser{}, errNoDisguises
	}
	if solve {
		solution, err := grid.Solve()
		if err != nil {
			return Disguiser{}, err
		}
		record.Solution = solution[:]
	}
	return Disguiser{format.Record{Line: record.Line, Grid: grid, Solution: record.Solution, Columns: record.Columns}, *rand.NewPCG(seed, index)}, nil
}

// Next returns another disguise.
func (d *Disguiser) Next() format.Record {
	disguise, seed := d.plain, d.seeds.Uint64()
	if disguise.Grid = d.plain.Grid.Disguise(seed); len(d.plain.Solution) > 0 {
		var solution nonet.Grid
		copy(solution[:], d.plain.Solution)
		disguise.Solution = new(solution.Disguise(seed))[:]
	}
	return disguise
}

type shuffleRequest struct {
	Source
	// Seed is random unless given.
	Seed *uint64 `json:"seed"`
	// Index is the puzzle's place in a list, as each place has its own disguise.
	Index uint64 `json:"index"`
	// Solutions adds the solution of the disguise.
	Solutions bool `json:"solutions"`
}

func (request shuffleRequest) answer(_ context.Context, record format.Record) (Rewritten, error) {
	seed := rand.Uint64()
	if request.Seed != nil {
		seed = *request.Seed
	}
	disguises, err := Disguises(record, seed, request.Index, request.Solutions)
	if err != nil {
		return Rewritten{}, err
	}
	return Rewritten{disguises.Next()}, nil
}
