// Package tiling states polyomino puzzles as exact cover problems: cover a board with
// pieces that may be turned and flipped.
package tiling

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/exactcover"
)

// MaxCells is the most cells that a board may have, gaps within its outline included.
const MaxCells = 1 << 20

// maxWork bounds the cells that New looks at, and so its time and memory.
const maxWork = 1 << 26

// A Supply says how often each piece is used.
type Supply int

// The supplies.
const (
	Once      Supply = iota // exactly once
	Unlimited               // any number of times, or not at all
)

// A Puzzle is a board to be tiled. Congruent pieces are interchangeable: swapping two
// of them does not make another solution.
type Puzzle struct {
	// Problem has an option for each place of each piece, or none at all if counting
	// cells shows that there is no tiling.
	Problem *exactcover.Problem

	board         Shape
	rows, columns int
	items         []int // the item of each cell of the board's outline, or gap
	kinds         []kind
	places        []place
	options       []int // the place of each option
}

const gap = -1

// A kind is a set of congruent pieces.
type kind struct {
	orientations []Shape
	names        []rune
	// counted kinds have an item for each piece. The number of other pieces is free,
	// or follows from the area.
	counted    bool
	start, end int // its range of places
}

// A place is where a piece of some kind can lie.
type place struct {
	kind  int
	items []int // sorted
}

// New returns the puzzle of covering a board with pieces. If each is used [Once], their
// area must be the board's.
func New(board Shape, pieces []Piece, supply Supply) (*Puzzle, error) {
	if len(board) == 0 || len(pieces) == 0 || slices.ContainsFunc(pieces, func(p Piece) bool { return len(p.Shape) == 0 }) {
		return nil, errors.New("a tiling needs a board and pieces, each with at least one cell")
	}
	p := &Puzzle{board: board.normal(), kinds: classify(pieces, supply)}
	p.rows, p.columns = p.board.size()
	if err := p.check(supply); err != nil {
		return nil, err
	}
	p.items = slices.Repeat([]int{gap}, p.rows*p.columns)
	for i, cell := range p.board {
		p.items[cell.Row*p.columns+cell.Column] = i
	}
	for k := range p.kinds {
		p.findPlaces(k)
	}
	if !p.coloursAddUp() {
		p.Problem = exactcover.New(len(p.board), 0)
		return p, nil
	}
	var lead []int
	if supply == Unlimited {
		lead = p.leadingPlaces(pieces)
	}
	if err := p.encode(lead); err != nil {
		return nil, err
	}
	return p, nil
}

func classify(pieces []Piece, supply Supply) []kind {
	var kinds []kind
	known := map[string]int{}
	commonest := 0
	for _, piece := range pieces {
		orientations := piece.Shape.orientations()
		key := fmt.Sprint(orientations[0])
		k, ok := known[key]
		if !ok {
			k, known[key] = len(kinds), len(kinds)
			kinds = append(kinds, kind{orientations: orientations, counted: supply == Once})
		}
		if kinds[k].names = append(kinds[k].names, piece.Name); len(kinds[k].names) > len(kinds[commonest].names) {
			commonest = k
		}
	}
	// Once the other pieces are counted, the area left fixes the number of these.
	if len(kinds[commonest].names) > 1 {
		kinds[commonest].counted = false
	}
	return kinds
}

func (p *Puzzle) check(supply Supply) error {
	if p.rows < 1 || p.columns < 1 || p.rows > MaxCells/p.columns {
		return fmt.Errorf("the board spans more than the limit of %d cells", MaxCells)
	}
	var area, work int64
	for _, k := range p.kinds {
		cells, copies := int64(len(k.orientations[0])), int64(len(k.names))
		area += cells * copies
		if k.counted && copies > 1 {
			cells = (cells + orderItems) * copies
		}
		work += cells * int64(len(k.orientations)) * int64(len(p.board))
	}
	switch {
	case supply == Once && area != int64(len(p.board)):
		return &AreaError{Board: len(p.board), Pieces: int(area)}
	case work > maxWork:
		return fmt.Errorf("the pieces' places would hold more than the limit of %d cells in all", maxWork)
	}
	return nil
}

// An AreaError says that pieces to be used [Once] do not have the area of the board.
type AreaError struct{ Board, Pieces int }

// Error gives both areas.
func (e *AreaError) Error() string {
	return fmt.Sprintf("the board has %d cells, but the pieces have %d", e.Board, e.Pieces)
}

func (p *Puzzle) item(cell Cell) int {
	if cell.Row < 0 || cell.Row >= p.rows || cell.Column < 0 || cell.Column >= p.columns {
		return gap
	}
	return p.items[cell.Row*p.columns+cell.Column]
}

// findPlaces lays the first cell of each orientation on each cell of the board.
func (p *Puzzle) findPlaces(k int) {
	p.kinds[k].start = len(p.places)
	var items []int
	for _, anchor := range p.board {
		for _, shape := range p.kinds[k].orientations {
			items = items[:0]
			for _, cell := range shape {
				items = append(items, p.item(Cell{anchor.Row + cell.Row, anchor.Column + cell.Column - shape[0].Column}))
			}
			if !slices.Contains(items, gap) {
				p.places = append(p.places, place{k, slices.Clone(items)})
			}
		}
	}
	p.kinds[k].end = len(p.places)
}

// A Tile is a piece in its place.
type Tile struct {
	Name rune // of the piece
	// Cells count from the top left corner of the board's outline.
	Cells Shape
}

// Tiles returns the tiles of a solution.
func (p *Puzzle) Tiles(solution []int) []Tile {
	tiles := make([]Tile, len(solution))
	used := make([]int, len(p.kinds))
	for i, option := range solution {
		place := p.places[p.options[option]]
		names := p.kinds[place.kind].names
		tiles[i] = Tile{names[used[place.kind]%len(names)], p.cells(place)}
		used[place.kind]++
	}
	return tiles
}

// Draw returns a solution as rows of the pieces' names, with '.' for a gap. A tile that
// touches another of the same name gets a different letter.
func (p *Puzzle) Draw(solution []int) []string {
	canvas := slices.Repeat([]rune{'.'}, len(p.items))
	var touching []rune
	for _, tile := range p.Tiles(solution) {
		touching = touching[:0]
		for _, cell := range tile.Cells {
			for _, next := range cell.neighbours() {
				if p.item(next) != gap {
					touching = append(touching, canvas[next.Row*p.columns+next.Column])
				}
			}
		}
		for spare := spareNames; slices.Contains(touching, tile.Name) && spare != ""; spare = spare[1:] {
			tile.Name = rune(spare[0])
		}
		for _, cell := range tile.Cells {
			canvas[cell.Row*p.columns+cell.Column] = tile.Name
		}
	}
	rows := make([]string, 0, p.rows)
	for row := range slices.Chunk(canvas, p.columns) {
		rows = append(rows, string(row))
	}
	return rows
}

func (p *Puzzle) cells(place place) Shape {
	cells := make(Shape, len(place.items))
	for i, item := range place.items {
		cells[i] = p.board[item]
	}
	return cells
}
