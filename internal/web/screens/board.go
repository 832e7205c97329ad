package screens

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Board is all that the page needs to show a puzzle and take input for it.
// Its lists of cells are indexed as a [variant.Grid] is.
type Board struct {
	// Puzzle is the puzzle on one line, and Document is it in our JSON form.
	Puzzle   string          `json:"puzzle"`
	Document *variant.Puzzle `json:"document"`
	Rows     int             `json:"rows"`
	Columns  int             `json:"columns"`
	// Gaps are the places that hold no cell.
	Gaps []int `json:"gaps"`
	// Symbols are how the digits from 1 up are written, and Lowest is the value of the first.
	Symbols []string `json:"symbols"`
	Lowest  int      `json:"lowest"`
	// Each is how often every digit occurs in a solution, or 0 if that may vary.
	Each   int            `json:"each"`
	Givens variant.Values `json:"givens"`
	// Allowed holds the digits to which the puzzle restricts a cell, if it does.
	Allowed []variant.Values `json:"allowed,omitempty"`
	// Groups are the cells that must differ: the houses, then cages and the like.
	Groups []Group `json:"groups"`
	// SVG shows the grid and the rules, but no digit.
	SVG string `json:"svg"`
	// Captions says that some cells have a clue in their corner.
	Captions bool `json:"captions"`
	// Rules names each rule of the Document, and Instructions states their meaning.
	Rules        []string `json:"rules"`
	Instructions string   `json:"instructions"`
	// Entries and Marks are those of a game in progress.
	Entries variant.Values   `json:"entries,omitempty"`
	Marks   []variant.Values `json:"marks,omitempty"`
}

// A Group is cells in which no digit may repeat.
type Group struct {
	Name  string `json:"name"`
	Cells []int  `json:"cells"`
}

func open(ctx context.Context, source api.Source) (Board, error) {
	record, err := source.Record(ctx)
	if err != nil {
		return Board{}, err
	}
	return BoardOf(record)
}

// BoardOf describes a record's puzzle for the page.
func BoardOf(record format.Record) (Board, error) {
	position := api.AsWritten(record) // so that its symbols outlast edits, saves and links
	puzzle := shownPuzzle(position.Puzzle)
	board := Board{
		Puzzle: record.String(), Document: puzzle,
		Rows: puzzle.Rows(), Columns: puzzle.Columns(),
		Lowest: puzzle.Digits.Low, Givens: variant.Values(puzzle.Givens),
		Allowed: api.Lists(puzzle.Candidates), Entries: variant.Values(position.Entries), Marks: api.Lists(position.Marks),
		Groups: []Group{}, Gaps: []int{},
		SVG: sceneOf(&render.Drawing{Puzzle: puzzle}).SVG, Rules: []string{},
		Instructions: strings.Join(puzzle.WithParityRules().Instructions(""), " "),
	}
	for digit := range puzzle.Digits.All().All() {
		board.Symbols = append(board.Symbols, puzzle.Symbol(digit))
	}
	for _, group := range puzzle.Groups() {
		board.Groups = append(board.Groups, Group{group.Name, indices(puzzle, group.Cells...)})
	}
	for index := range puzzle.Area() {
		if puzzle.IsGap(index) {
			board.Gaps = append(board.Gaps, index)
		}
	}
	if digits := puzzle.Digits.Len(); !puzzle.Free && puzzle.Extras == nil && digits == max(puzzle.Height, puzzle.Width) {
		board.Each = (puzzle.Area() - len(board.Gaps)) / digits
	}
	if puzzle.Title+puzzle.Author+puzzle.Text+puzzle.Symbols != "" || puzzle.Drawings != nil { // a line has no room for them
		document, err := json.Marshal(puzzle)
		if err != nil {
			return Board{}, err
		}
		board.Puzzle = string(document)
	}
	for _, rule := range puzzle.Rules {
		board.Rules = append(board.Rules, rule.String())
		board.Captions = board.Captions || slices.ContainsFunc(puzzle.Describe(rule).Look, func(mark variant.Mark) bool {
			return mark.Text != "" && isOutline(mark)
		})
	}
	return board, nil
}

// shownPuzzle returns a puzzle with a full list of givens. In classic pencil
// marks, the digits that were placed become givens.
func shownPuzzle(stated *variant.Puzzle) *variant.Puzzle {
	puzzle := stated.Clone()
	puzzle.Givens = variant.Position{Puzzle: stated}.Grid()
	if puzzle.Plain() && puzzle.Candidates != nil {
		puzzle.Givens = stated.Placed()
		for i, digit := range puzzle.Givens {
			if digit != 0 {
				puzzle.Candidates[i] = puzzle.Digits.All()
			}
		}
	}
	return puzzle
}

func indices(puzzle *variant.Puzzle, cells ...variant.Cell) []int {
	list := make([]int, len(cells))
	for i, cell := range cells {
		list[i] = puzzle.Index(cell)
	}
	return list
}
