package format

import (
	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// Document returns a puzzle in our own JSON form, on one line, even if a plain
// line could hold it. That is the form to which an editor can add rules.
func Document(puzzle *variant.Puzzle) ([]byte, error) { return notation.JSON(puzzle) }
