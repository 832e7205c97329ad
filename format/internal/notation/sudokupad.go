package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

type padCage struct {
	Cells  [][2]int
	Value  label
	Sum    label
	Unique *bool
	Hidden bool
	Type   string
}

// ParseSudokuPad reads SudokuPad's own JSON. That describes a picture: only
// givens, regions, cages and a few global rules have a meaning in it.
func ParseSudokuPad(text []byte, ignoreDrawings bool) (*variant.Puzzle, error) {
	in := newImporter(text)
	var grid [][]struct{ Value label }
	var regions [][][2]int
	var cages []padCage
	var globals []string
	var notes map[string]any
	in.take("cells", &grid)
	in.take("regions", &regions)
	in.take("cages", &cages)
	in.take("global", &globals)
	in.take("metadata", &notes)
	in.take("metaData", &notes)
	if !in.setSize(len(grid), func(row int) int { return len(grid[row]) }) {
		return nil, in.err
	}
	for _, cell := range in.Cells() {
		if value := grid[cell.Row][cell.Column].Value; value != "" {
			in.give(cell, value)
		}
	}
	labels := slices.Repeat([]int{-1}, in.Area())
	for number, region := range regions {
		for _, cell := range in.padCells(region) {
			labels[in.Index(cell)] = number
		}
	}
	in.setRegions(labels)
	for _, cage := range cages {
		in.readPadCage(cage)
	}
	for _, name := range globals {
		rule := map[string]variant.Rule{"antiking": variant.AntiKing{}, "antiknight": variant.AntiKnight{}, "nonconsecutive": variant.NonConsecutive{}}[name]
		if rule == nil {
			return nil, unknownRule(name)
		}
		in.add(rule)
	}
	in.findWindoku()
	in.readMetadata(notes)
	for _, key := range []string{"lines", "arrows", "overlays", "underlays"} {
		var drawings []map[string]any
		if in.take(key, &drawings); slices.ContainsFunc(drawings, func(d map[string]any) bool { return len(d) > 0 }) {
			in.unread.draw(key)
		}
	}
	return in.finish(ignoreDrawings, "id cellSize settings title author videos duration source solution foglight fogofwar triggereffect")
}

func (in *importer) padCells(places [][2]int) (cells []variant.Cell) {
	for _, place := range places {
		cell := variant.Cell{Row: place[0], Column: place[1]}
		if !in.Contains(cell) {
			in.fail(fmt.Errorf("%v is outside the grid", cell))
			return nil
		}
		cells = append(cells, cell)
	}
	return cells
}

func (in *importer) readPadCage(cage padCage) {
	if in.unread.readNote(string(cage.Value)) || len(cage.Cells) == 0 || cage.Type == "rowcol" {
		return
	}
	clue := cmp.Or(cage.Sum, cage.Value)
	sum, err := clue.number()
	switch unique := cage.Unique != nil && *cage.Unique; {
	case err == nil && sum > 0 && (unique || cage.Unique == nil), clue == "" && unique:
		in.add(variant.Cage{Cells: in.padCells(cage.Cells), Sum: sum})
	case !cage.Hidden:
		in.unread.draw("a cage")
	}
}

// unzipPad turns SudokuPad's shorthand into JSON. It has short keys, bare words,
// single quotes, and nothing at all for an empty object in an array.
func unzipPad(text string) []byte {
	keys := map[string]string{"ce": "cells", "re": "regions", "ca": "cages", "v": "value", "l": "lines", "a": "arrows",
		"o": "overlays", "u": "underlays", "t": "title", "cs": "cellSize", "vd": "videos", "d": "duration"}
	if !strings.Contains(text, `"`) {
		text = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `'`, `"`).Replace(text)
	}
	var out []byte
	for last := ""; text != ""; {
		token := text[:padTokenLength(text)]
		text = text[len(token):]
		switch {
		case (last == "[" || last == ",") && (token == "," || token == "]"):
			out = append(out, "{}"+token...)
		case strings.Contains(padPunctuation, token[:1]):
			out = append(out, token...)
		case strings.HasPrefix(text, ":"):
			out = strconv.AppendQuote(out, cmp.Or(keys[token], token))
		case token == "t" || token == "f":
			out = strconv.AppendBool(out, token == "t")
		case json.Valid([]byte(token)):
			out = append(out, token...)
		default: // a color
			out = strconv.AppendQuote(out, token)
		}
		last = token
	}
	return out
}

const padPunctuation = `{}[],:"`

func padTokenLength(text string) int {
	if text[0] == '"' {
		for i := 1; i < len(text); i++ {
			switch text[i] {
			case '\\':
				i++
			case '"':
				return i + 1
			}
		}
		return len(text)
	}
	if end := strings.IndexAny(text, padPunctuation); end >= 0 {
		return max(end, 1)
	}
	return len(text)
}

// parseShortGrid reads the compact 9x9 form of SudokuPad and Sudoku Exchange. A
// character of base 60 stands for a cell and ten times the blanks that follow it.
func parseShortGrid(text string) (*variant.Puzzle, error) {
	const symbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	p := &variant.Puzzle{Layout: variant.Square(9)}
	for ; text != "" && text[0] != '*' && len(p.Givens) < p.Area(); text = text[1:] {
		value := strings.IndexByte(symbols, text[0])
		if value < 0 {
			return nil, errors.New("the link's puzzle is damaged")
		}
		p.Givens = append(append(p.Givens, uint8(value%10)), make([]uint8, value/10)...)
	}
	if len(p.Givens) < p.Area() || slices.Max(append(slices.Clone(p.Givens[p.Area():]), 0)) > 0 {
		return nil, fmt.Errorf("the link's puzzle has %d cells where 81 are needed", len(p.Givens))
	}
	p.Givens = p.Givens[:p.Area()]
	// Letters for rules follow, and then the title and the author, each up to a star.
	for i, part := range strings.Split(strings.ReplaceAll(strings.TrimPrefix(text, "*"), "**", ""), "*") {
		for ; part != "" && part[0] != 't' && part[0] != 'a'; part = part[1:] {
			rules := map[byte][]variant.Rule{'w': {variant.Windoku{}}, 'x': {variant.Diagonal{}, variant.Diagonal{Rising: true}}}[part[0]]
			if rules == nil || i > 0 {
				return nil, unknownRule(part)
			}
			p.Rules = append(p.Rules, rules...)
		}
	}
	return validated(p)
}
