package tiling

import (
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet/exactcover"
	"github.com/nonet-sudoku/nonet/exactcover/internal/symmetry"
)

// Distinct returns the setting that keeps one of each set of solutions that are
// rotations or reflections of each other.
func (p *Puzzle) Distinct() exactcover.Setting {
	byFirstItem := make([][]int, len(p.board))
	for i, place := range p.places {
		byFirstItem[place.items[0]] = append(byFirstItem[place.items[0]], i)
	}
	ranks := p.rankPlaces()
	var permutations [][]int
	for motion := symmetry.Motion(1); motion < symmetry.Motions; motion++ {
		if slices.Equal(p.board.moved(motion, p.rows, p.columns).normal(), p.board) {
			permutations = append(permutations, p.images(motion, byFirstItem, ranks))
		}
	}
	return exactcover.Filter(func(solution []int) bool {
		places := make([]int, len(solution))
		for i, option := range solution {
			places[i] = ranks[p.options[option]]
		}
		slices.Sort(places)
		return symmetry.IsLeast(places, permutations)
	})
}

// rankPlaces orders the places, and so says which of a set of like solutions is the least.
// Those with which the search sets out come first: a large search never gets back to its
// first choices, so if they made a solution lose to its image, none would be kept.
func (p *Puzzle) rankPlaces() []int {
	var path []int
	steps := 0
	for step, err := range p.Problem.Trace(context.Background()) {
		if steps++; err != nil || step.Kind == exactcover.Solved || steps > 2*len(p.board) {
			break
		}
		switch step.Kind {
		case exactcover.Choose:
			path = append(path, p.options[step.Option])
		case exactcover.Unchoose:
			path = path[:len(path)-1]
		}
	}
	ranks, next := slices.Repeat([]int{-1}, len(p.places)), len(path)
	for rank, place := range path {
		ranks[place] = rank
	}
	for place := range ranks {
		if ranks[place] < 0 {
			ranks[place], next = next, next+1
		}
	}
	return ranks
}

// images returns the place to which a symmetry of the board takes each place, both by rank.
func (p *Puzzle) images(motion symmetry.Motion, byFirstItem [][]int, ranks []int) []int {
	images := make([]int, len(p.places))
	var items []int
	for i, place := range p.places {
		items = items[:0]
		for _, cell := range p.cells(place).moved(motion, p.rows, p.columns) {
			items = append(items, p.item(cell))
		}
		slices.Sort(items)
		for _, other := range byFirstItem[items[0]] {
			if slices.Equal(p.places[other].items, items) {
				images[ranks[i]] = ranks[other]
			}
		}
	}
	return images
}
