package pdf

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/variant"
)

// work starts the example where its own rules first matter, if a digit soon
// follows from them, and else at its beginning.
func (e *Example) work(ctx context.Context) {
	p := e.Puzzle.Puzzle
	if e.Symbols != "" && !strings.HasPrefix(e.Symbols, p.Alphabet()) {
		if p.Symbols = e.Symbols; p.Validate() != nil {
			p.Symbols = ""
			return // the steps could not speak in the symbols that the grid shows
		}
	}
	advanced := p.Clone()
	for step, err := range logic.ExplainOn(ctx, variant.Position{Puzzle: p}) {
		if err != nil || slices.Contains(logic.RuleTechniques(), step.Technique) && e.tell(ctx, advanced) {
			break
		}
		for _, placed := range step.Place {
			advanced.Give(placed.Cell, placed.Digit)
		}
		if empty := bytes.Count(advanced.Givens, []byte{0}); 3*empty < len(advanced.Givens) {
			break
		}
	}
	if e.Steps == nil {
		e.tell(ctx, p)
	}
}

// tell makes a puzzle the example if its first few steps place a digit, and frames their cells.
func (e *Example) tell(ctx context.Context, p *variant.Puzzle) bool {
	const mostSteps, mostDigits = 4, 2
	texts := []string{"Begin with the framed cells. Here r2c4 means row 2, column 4, and boxes count from the top left, row by row."}
	for step, err := range logic.ExplainOn(ctx, variant.Position{Puzzle: p}) {
		if err != nil || len(texts) > mostSteps || len(e.Highlights) >= mostDigits {
			break
		}
		texts = append(texts, fmt.Sprintf("%d. %s", len(texts), step.Text))
		for _, placed := range step.Place {
			e.Highlight(render.Base, 0, placed.Cell)
			e.Puzzle.Puzzle, e.Steps = p, texts
		}
	}
	return e.Steps != nil
}
