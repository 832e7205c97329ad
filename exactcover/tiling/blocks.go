package tiling

import (
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet/exactcover"
)

const (
	// blockSide is the longest side of a rectangle that is tiled by searching.
	blockSide = 15
	// blockPolls is how often that search may poll, which it does every millisecond or so.
	blockPolls = 8
)

// leadingPlaces returns the places of one tiling of a large rectangle by unlimited pieces,
// or nil. On its own the search would leave a gap that nothing fits, notice it many rows later,
// and never get back. So the rectangle is cut into blocks, which are tiled apart.
func (p *Puzzle) leadingPlaces(pieces []Piece) (lead []int) {
	if len(p.board) != p.rows*p.columns || max(p.rows, p.columns) <= blockSide {
		return nil
	}
	c := cutter{pieces, map[size]*block{}}
	whole := c.tile(size{p.rows, p.columns})
	if whole == nil {
		return nil
	}
	tiles := make([][]int, len(p.board)) // by their first items
	whole.lay(Cell{}, func(corner Cell, tile Shape) {
		items := make([]int, len(tile))
		for i, cell := range tile {
			items[i] = p.item(Cell{corner.Row + cell.Row, corner.Column + cell.Column})
		}
		tiles[items[0]] = items
	})
	for i, place := range p.places {
		if slices.Equal(place.items, tiles[place.items[0]]) {
			lead = append(lead, i)
		}
	}
	return lead
}

type size struct{ rows, columns int }

// A block is a tiled rectangle: some tiles, or two smaller blocks.
type block struct {
	tiles         []Tile
	first, second *block
	shift         Cell // of the second
}

func (b *block) lay(corner Cell, put func(corner Cell, tile Shape)) {
	for _, tile := range b.tiles {
		put(corner, tile.Cells)
	}
	if b.first != nil {
		b.first.lay(corner, put)
		b.second.lay(Cell{corner.Row + b.shift.Row, corner.Column + b.shift.Column}, put)
	}
}

// A cutter tiles rectangles, each size only once.
type cutter struct {
	pieces []Piece
	known  map[size]*block
}

// tile returns nil if it finds no way.
func (c cutter) tile(s size) *block {
	b, known := c.known[s]
	if known {
		return b
	}
	if max(s.rows, s.columns) <= blockSide {
		b = c.search(s)
	}
	for strip := blockSide; strip > 0 && b == nil; strip-- {
		if b = c.cut(s, size{strip, s.columns}, Cell{strip, 0}); b == nil {
			b = c.cut(s, size{s.rows, strip}, Cell{0, strip})
		}
	}
	c.known[s] = b
	return b
}

func (c cutter) cut(whole, first size, shift Cell) *block {
	second := size{whole.rows - shift.Row, whole.columns - shift.Column}
	if min(second.rows, second.columns) < 1 || c.tile(first) == nil || c.tile(second) == nil {
		return nil
	}
	return &block{first: c.tile(first), second: c.tile(second), shift: shift}
}

func (c cutter) search(s size) *block {
	board, _ := Rectangle(s.rows, s.columns)
	p, err := New(board, c.pieces, Unlimited)
	if err != nil {
		return nil
	}
	solution, err := p.Problem.Any(&brief{context.Background(), blockPolls}, exactcover.Threads(1))
	if err != nil {
		return nil
	}
	return &block{tiles: p.Tiles(solution)}
}

// brief is a context that ends after so many polls, and so alike on every machine.
type brief struct {
	context.Context
	polls int
}

func (b *brief) Err() error {
	if b.polls--; b.polls < 0 {
		return context.DeadlineExceeded
	}
	return nil
}
