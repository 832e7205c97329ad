package tiling

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func drawn(t *testing.T, drawing string) []Piece {
	t.Helper()
	pieces, err := ReadPieces(strings.NewReader(drawing))
	if err != nil {
		t.Fatal(err)
	}
	return pieces
}

func TestCountingRefutesWithoutASearch(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		rows, columns int
		isGap         func(Cell) bool
		pieces        []Piece
	}{
		"area":             {7, 9, nil, Pentominoes()},
		"even sizes":       {21, 21, nil, drawn(t, "#### ######")},
		"area of one part": {20, 21, func(c Cell) bool { return c.Column == 10 || c == Cell{0, 0} || c.Row < 4 && c.Column == 20 }, Pentominoes()},
		"opposite corners": {40, 40, func(c Cell) bool { return c == Cell{0, 0} || c == Cell{39, 39} }, drawn(t, "##")},
		"bars":             {30, 30, nil, drawn(t, "####")},
		"odd number of Ts": {30, 30, nil, drawn(t, "###\n.#.")},
	} {
		board, _ := Rectangle(c.rows, c.columns)
		if c.isGap != nil {
			board = slices.DeleteFunc(board, c.isGap)
		}
		if p, err := New(board, c.pieces, Unlimited); err != nil || p.Problem.Len() > 0 {
			t.Errorf("%s: left to the search: %v", name, err)
		}
	}
}

func TestCountingNeverRefutesATiling(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	all := append(drawn(t, "## ### #### aa bbb ccc dd. ee\n.. ... .... a. .b. c.. .dd ee"), Pentominoes()...)
	all = append(all, Piece{'s', Shape{{0, 0}, {0, 2}}})
	for range 300 {
		pieces := []Piece{all[random.IntN(len(all))], all[random.IntN(len(all))]}[random.IntN(2):]
		var board Shape
		for range 40 {
			turns := pieces[random.IntN(len(pieces))].Shape.orientations()
			tile, row, column := turns[random.IntN(len(turns))], random.IntN(9), random.IntN(9)
			for i := range tile {
				tile[i] = Cell{tile[i].Row + row, tile[i].Column + column}
			}
			if !slices.ContainsFunc(tile, func(c Cell) bool { return slices.Contains(board, c) }) {
				board = append(board, tile...)
			}
		}
		if p, err := New(board, pieces, Unlimited); err != nil || p.Problem.Len() == 0 {
			t.Fatalf("%v cannot tile %v: %v", pieces, board, err)
		}
	}
}
