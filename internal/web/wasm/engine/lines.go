//go:build wasip1

package main

import (
	"context"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/api"
)

// solveLines is the bulk path behind solveMany. It answers each classic line with its
// solution or, if it has not exactly one, with an empty line.
func solveLines(ctx context.Context, body []byte) (_ api.Response, err error) {
	lines := strings.Fields(string(body))
	puzzles, results := make([]nonet.Grid, len(lines)), make([]nonet.Result, len(lines))
	for i, line := range lines {
		if puzzles[i], err = nonet.Parse(line); err != nil {
			return api.Response{}, err
		}
	}
	err = nonet.SolveAll(ctx, puzzles, results)
	text := body[:0]
	for _, result := range results {
		if result.Verdict == nonet.Unique {
			text, _ = result.Solution.AppendText(text) // a solution has only digits
		}
		text = append(text, '\n')
	}
	return api.Response{Status: 200, ContentType: "text/plain", Body: text}, err
}
