package tiling

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxDrawing is the length in bytes of the longest drawing.
const maxDrawing = 1 << 20

// Pentominoes returns the twelve pieces of five cells, under their usual letters.
func Pentominoes() []Piece {
	const drawing = `
.FF I L. .N PP TTT U.U V.. W.. .X. .Y ZZ.
FF. I L. .N PP .T. UUU V.. WW. XXX YY .Z.
.F. I L. NN P. .T. ... VVV .WW .X. .Y .ZZ
... I LL N. .. ... ... ... ... ... .Y ...
... I`
	marks, _ := parse(drawing) // never fails
	return pieces(marks)
}

// ReadBoard reads a drawing in which '.' and ' ' are gaps and any other character is a
// cell. So that a mark for a hole is never taken for a cell, all cells must be drawn
// with the same character.
func ReadBoard(r io.Reader) (Shape, error) {
	marks, err := read(r)
	if err != nil {
		return nil, err
	}
	board := make(Shape, len(marks))
	for i, m := range marks {
		if m.symbol != marks[0].symbol {
			return nil, fmt.Errorf("line %d: the board has both %q and %q: draw every cell with one character, and gaps with '.'",
				m.Row+1, marks[0].symbol, m.symbol)
		}
		board[i] = m.Cell
	}
	return board.normal(), nil
}

// ReadPieces reads a drawing of polyominoes, in which '.' and ' ' are gaps. A piece is
// a group of cells drawn with one character and joined by their sides. That character
// is its name; pieces that share one get unused letters instead.
func ReadPieces(r io.Reader) ([]Piece, error) {
	marks, err := read(r)
	if err != nil {
		return nil, err
	}
	return pieces(marks), nil
}

// A mark is a cell of a drawing.
type mark struct {
	Cell
	symbol rune
}

func read(r io.Reader) ([]mark, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, textunicode.BOMOverride(transform.Nop)), maxDrawing+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > maxDrawing:
		return nil, fmt.Errorf("the drawing is longer than the limit of %d MiB", maxDrawing>>20)
	}
	return parse(string(text))
}

func parse(text string) ([]mark, error) {
	var marks []mark
	for row, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		for column, symbol := range []rune(strings.TrimRightFunc(line, unicode.IsSpace)) {
			switch {
			case symbol == '.' || unicode.Is(unicode.Zs, symbol):
			case !unicode.IsPrint(symbol) || symbol == unicode.ReplacementChar:
				return nil, fmt.Errorf("line %d: %q is neither a cell nor a gap", row+1, symbol)
			default:
				marks = append(marks, mark{Cell{row, column}, symbol})
			}
		}
	}
	if len(marks) == 0 {
		return nil, errors.New("the drawing has no cells: draw them with '#', and gaps with '.'")
	}
	return marks, nil
}

// pieces finds the connected groups of like marks.
func pieces(marks []mark) []Piece {
	unvisited := make(map[mark]bool, len(marks))
	for _, m := range marks {
		unvisited[m] = true
	}
	var found []Piece
	for _, first := range marks {
		var shape Shape
		for queue := []Cell{first.Cell}; len(queue) > 0; queue = queue[1:] {
			if m := (mark{queue[0], first.symbol}); unvisited[m] {
				delete(unvisited, m)
				shape = append(shape, m.Cell)
				neighbours := m.neighbours()
				queue = append(queue, neighbours[:]...)
			}
		}
		if shape != nil {
			found = append(found, Piece{first.symbol, shape.normal()})
		}
	}
	rename(found)
	return found
}

// spareNames are given to pieces that have none of their own.
const spareNames = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

// rename gives pieces that share a name different ones, while there are any to give.
func rename(pieces []Piece) {
	uses := map[rune]int{}
	for _, piece := range pieces {
		uses[piece.Name]++
	}
	spare := spareNames
	for i, piece := range pieces {
		spare = strings.TrimLeftFunc(spare, func(name rune) bool { return uses[name] > 0 })
		if uses[piece.Name] > 1 && spare != "" {
			pieces[i].Name, spare = rune(spare[0]), spare[1:]
		}
	}
}
