package api

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Board is all that the page needs to show a puzzle and take input for it.
// Its lists of cells are indexed as a [variant.Grid] is.
type Board struct {
	// Puzzle is the puzzle on one line, and Document is it in our JSON form.
	Puzzle   string          `json:"puzzle"`
	Document json.RawMessage `json:"document"`
	// Classic says that the techniques and the ratings cover the puzzle.
	Classic bool `json:"classic"`
	Rows    int  `json:"rows"`
	Columns int  `json:"columns"`
	// Symbols are how the digits from 1 up are written.
	Symbols []string `json:"symbols"`
	Givens  []int    `json:"givens"`
	// Allowed holds the digits to which the puzzle restricts a cell, if it does.
	Allowed [][]int `json:"allowed,omitempty"`
	// Groups are the cells that must differ: the houses, then cages and the like.
	Groups []Group `json:"groups"`
	// SVG shows the grid and the rules, but no digit.
	SVG string `json:"svg"`
	// Captions says that some cells have a clue in their corner.
	Captions bool `json:"captions"`
	// Rules names each rule of the Document, and Instructions states their meaning.
	Rules        []string `json:"rules"`
	Instructions string   `json:"instructions"`
	// Progress is set for a game in progress.
	Progress *Progress `json:"progress,omitempty"`
}

// A Group is cells in which no digit may repeat.
type Group struct {
	Name  string `json:"name"`
	Cells []int  `json:"cells"`
}

// Progress is a player's digits and pencil marks, in a puzzle of any kind.
type Progress struct {
	Entries []int   `json:"entries"`
	Marks   [][]int `json:"marks"`
}

func openRequested(_ context.Context, source Source) (Board, error) {
	record, err := source.Record()
	if err != nil {
		return Board{}, err
	}
	return BoardOf(record)
}

// BoardOf describes a record's puzzle for the page.
func BoardOf(record format.Record) (Board, error) {
	plain := plainest(PuzzleOf(record))
	puzzle := shownPuzzle(plain)
	line, err := format.Line.Append(nil, plain)
	if err != nil {
		return Board{}, err
	}
	document, err := format.Document(puzzle)
	if err != nil {
		return Board{}, err
	}
	board := Board{
		Puzzle: string(bytes.TrimSpace(line)), Document: document, Classic: plain.Kind != format.Variant,
		Rows: puzzle.Rows(), Columns: puzzle.Columns(),
		Symbols: symbolsOf(puzzle), Givens: numbers(puzzle.Givens), Groups: groupsOf(puzzle),
		SVG: sceneOf(&render.Drawing{Puzzle: puzzle}).SVG, Rules: []string{}, Instructions: instructionsOf(puzzle),
	}
	if puzzle.Candidates != nil {
		board.Allowed = lists(puzzle.Candidates)
	}
	for _, rule := range puzzle.Rules {
		board.Rules = append(board.Rules, rule.String())
		switch rule.(type) {
		case variant.Cage, variant.KenKen:
			board.Captions = true
		}
	}
	if game := gameOf(record); game.Entries != nil {
		board.Progress = &Progress{numbers(game.Entries), lists(game.Marks)}
	}
	return board, nil
}

// shownPuzzle returns a record's puzzle with a full list of givens. In pencil
// marks, the digits that were placed become givens.
func shownPuzzle(record format.Record) *variant.Puzzle {
	puzzle := PuzzleOf(record).Clone()
	if puzzle.Givens == nil {
		puzzle.Givens = make(variant.Grid, puzzle.Area())
	}
	if position, err := positionOf(record); err == nil && record.Kind == format.PencilMarks {
		for i, digit := range position.Givens {
			if digit != 0 {
				puzzle.Givens[i], puzzle.Candidates[i] = digit, variant.DigitsUpTo(puzzle.Size)
			}
		}
	}
	return puzzle
}

// plainest returns a puzzle as classic givens or pencil marks, if it is no more than that.
func plainest(puzzle *variant.Puzzle) format.Record {
	unrestricted := *puzzle
	unrestricted.Candidates = nil
	record := format.FromVariant(puzzle)
	givens, classic := unrestricted.Classic()
	if !classic || record.Kind == format.Classic {
		return record
	}
	// The givens leave their peers' marks, or they would read back as mere lone candidates.
	marks := givens.Candidates()
	for i, cell := range puzzle.Cells() {
		marks[i] &= nonet.Digits(puzzle.Allowed(cell))
	}
	return format.Record{Kind: format.PencilMarks, Marks: &marks}
}

// symbolsOf lists the standard symbols, in which the page writes every puzzle.
func symbolsOf(puzzle *variant.Puzzle) []string {
	symbols := strings.Split(SymbolsOf(format.FromVariant(puzzle)), "")
	for len(symbols) < puzzle.Size {
		symbols = append(symbols, strconv.Itoa(len(symbols)+1))
	}
	return symbols
}

// groupsOf finds the groups as the repeats in a grid that is all ones.
func groupsOf(puzzle *variant.Puzzle) (groups []Group) {
	for _, repeat := range puzzle.Repeats(bytes.Repeat([]byte{1}, puzzle.Area())) {
		groups = append(groups, Group{repeat.House.Name, indices(puzzle, repeat.Cells...)})
	}
	return groups
}

// instructionsOf returns the text that would stand under a printed puzzle.
func instructionsOf(puzzle *variant.Puzzle) string {
	var lines []string
	for _, layer := range (&render.Drawing{Puzzle: puzzle, Instructions: true}).Figure().Layers {
		for _, shape := range layer.Shapes {
			if label, ok := shape.(render.Label); ok && layer.Name == "notes" {
				lines = append(lines, label.Text)
			}
		}
	}
	return strings.Join(lines, " ")
}

func indices(puzzle *variant.Puzzle, cells ...variant.Cell) []int {
	list := make([]int, len(cells))
	for i, cell := range cells {
		list[i] = puzzle.Index(cell)
	}
	return list
}

// numbers keeps encoding/json from writing digits as base64.
func numbers(digits []uint8) []int {
	list := make([]int, len(digits))
	for i, digit := range digits {
		list[i] = int(digit)
	}
	return list
}

func lists(sets []variant.Digits) [][]int {
	all := make([][]int, len(sets))
	for i, set := range sets {
		all[i] = numbers(slices.Collect(set.All()))
	}
	return all
}
