package notation

import (
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// A Clue is one item of a list that states a puzzle, or a part of it: a given
// as (row, column, digit), a cage as its sum and cells, or a region as its cells.
type Clue struct {
	Line int
	Text string
	kind clueKind
	// cells counts from 0 or 1, as written, unless named is set.
	cells []variant.Cell
	named bool
	// number is the digit or the sum.
	number int
	// label is the name of a fact, as in clue(1,1,5).
	label string
}

type clueKind uint8

const (
	unknownClue clueKind = iota
	givenClue
	cageClue
	regionClue
)

// Unknown returns a clue that cannot be read, and so spoils its puzzle.
func Unknown(text string, line int) Clue { return Clue{Line: line, Text: text} }

// Given returns the clue that puts a digit in a cell. Zero is a blank.
func Given(row, column, digit, line int) Clue {
	return Clue{Line: line, kind: givenClue, cells: []variant.Cell{{Row: row, Column: column}}, number: digit}
}

// IsGiven reports whether the clue is a row, a column and a digit.
func (c Clue) IsGiven() bool { return c.kind == givenClue }

// IsRegion reports whether the clue is cells and nothing else.
func (c Clue) IsRegion() bool { return c.kind == regionClue }

// ListsCells reports whether a text in brackets names several cells, and holds no grid.
func ListsCells(text string) bool {
	start := text[:min(len(text), 256)]
	return strings.HasPrefix(text, "[") && !strings.Contains(start, "{") && MayHoldClues(start) &&
		(len(cellName().FindAllStringIndex(start, 2)) == 2 || len(pair().FindAllStringIndex(start, 2)) == 2)
}

// Telling reports whether the clues are more than a few numbers, as a title may be.
func Telling(clues []Clue) bool {
	return len(clues) >= variant.MinSize || slices.ContainsFunc(clues, func(c Clue) bool { return c.named || len(c.cells) != 1 })
}

const (
	small = `([12]?\d)`
	comma = `\s*[,; \t]\s*`
)

var (
	bareTriple = Lazily(`^` + small + `(?: *[,;\t] *| +)` + small + `(?: *[,;\t] *| +)` + small + `$`)
	triple     = Lazily(`(\w*)[(\[{]\s*` + small + comma + small + comma + small + `\s*[)\]}]`)
	fact       = Lazily(`^[a-z]\w*\(\w+(?:, ?\w+)+\)\.`)
	// sumAndNumbers is too short for the row of a grid that has such a digit.
	sumAndNumbers = Lazily(`^[1-4]\d(?:(?:[,:;=] ?| )[1-8]?\d){1,7}$`)
	runsOfTwo     = Lazily(`^\d\d(?:\W+\d\d){1,3}$`)
	cellName      = Lazily(`(?i)r(\d\d?)\s?c(\d\d?)`)
	pair          = Lazily(`[(\[{]\s*(\d\d?)` + comma + `(\d\d?)\s*[)\]}]`)
	barePair      = Lazily(`(\d\d?),(\d\d?)`)
	barePairs     = Lazily(`^\d+\s*[;:= \t]\s*\d\d?,\d\d?(?:[;+ \t]+\d\d?,\d\d?)*;?$|^\d\d?,\d\d?(?:[; \t]+\d\d?,\d\d?){3,}(?:\s*[:=]\s*\d+)?$`)
	chessName     = Lazily(`\b[A-Ja-j]()([1-9])\b`)
	clueWord      = Lazily(`\pL{2,}`)
	clueNumber    = Lazily(`\d{1,4}`)
	// numbered matches a name such as "Cage 3:" before a sum, or "region_3:".
	numbered = Lazily(`(?i)^\W?(?:\pL+[ _]?#?\d+\W?\s*[:.)](.*\b\d+\b.*)|(?:region|group|box|area)[ _]?#?\d+(.*))`)
	// clueShape has @ for a cell and 0 for a number.
	clueShape    = Lazily(`^[=:]*(?:0[=:;,]*)?@(?:[+,;]?@)*(?:[=:;,]*0)?[.,;]*$`)
	startsAsCage = Lazily(`^\d+\s*[=:]\s*@[\s,+]*@|^@\s*\+\s*@`)
	// signs matches a line of the signs that stand between cells.
	signs = Lazily(`^[^\pL<>]*(?:[<>^v][^\pL<>^]+)*[<>][^\pL<>^]+[<>^v](?:[^\pL<>^]+[<>^v]?)*$`)
	// assignment matches grid[1][2] = 3.
	assignment = Lazily(`(\w+)[\[(](\d\d?)(?:\]\[|, ?)(\d\d?)[\])]\s*(?::?=|<-)\s*['"]?(\d\d?)\b`)
)

// MayHoldClues is a quick test that turns down most rows, borders and titles.
func MayHoldClues(text string) bool {
	numbers, opened, signs := 0, -1, false
	for i := range len(text) {
		switch b := text[i]; {
		case b == '<' || b == '>':
			return true
		case b == '(' || b == '[' || b == '{':
			opened = numbers
		case b == ')' || b == ']' || b == '}':
			if opened >= 0 && (numbers-opened == 2 || numbers-opened == 3) {
				return true // a cell, or a cell and its digit
			}
		case b < '0' || b > '9':
			signs = signs || b == ';' || b == ' ' || b == '\t' || b == ':' || b == '='
		case i > 0 && 'a' <= text[i-1]|0x20 && text[i-1]|0x20 <= 'z':
			return true // the name of a cell
		case i == 0 || text[i-1] < '0' || text[i-1] > '9':
			numbers++
		}
	}
	if opened >= 0 { // it may be an assignment, a fact or a clue with a comment, unless it is only lists of numbers
		return strings.Trim(text, decimal+"[]{}(), ") != ""
	}
	return !strings.Contains(text, ",,") &&
		(numbers > 1 && numbers < 9 && !strings.ContainsAny(text, ".|") || numbers >= 9 && signs && strings.Contains(text, ","))
}

// Clues returns what a line states about cells, or nil if it is prose or a row of a grid.
func Clues(text string, line int) []Clue {
	text = strings.TrimSpace(text)
	if !MayHoldClues(text) || strings.Contains(text, "=>") && strings.Contains(text, "<>") { // a deduction
		return nil
	}
	text = strings.TrimPrefix(strings.TrimPrefix(text, "- "), "* ")
	if clues := triples(text, line); clues != nil {
		return clues
	}
	if clue, ok := cellList(text, line); ok {
		return []Clue{clue}
	}
	if sumAndNumbers().MatchString(text) && !runsOfTwo().MatchString(text) {
		return []Clue{{Line: line, Text: text, cells: make([]variant.Cell, 1)}}
	}
	if fact().MatchString(text) || signs().MatchString(text) && !strings.Contains(text, "--") {
		return []Clue{Unknown(text, line)}
	}
	return nil
}

func triples(text string, line int) (clues []Clue) {
	if found := bareTriple().FindStringSubmatch(text); found != nil && strings.Count(text, ";") != 1 {
		clue := Given(atoi(found[1]), atoi(found[2]), atoi(found[3]), line)
		clue.Text = text
		return []Clue{clue}
	}
	text = assignment().ReplaceAllString(text, "$1($2,$3,$4)")
	all := triple().FindAllStringSubmatch(text, -1)
	if all == nil {
		return nil
	}
	if rest := triple().ReplaceAllString(text, ""); strings.ContainsAny(rest, decimal) || len(clueWord().FindAllString(rest, 2)) > 1 {
		return nil
	}
	for _, found := range all {
		clue := Given(atoi(found[2]), atoi(found[3]), atoi(found[4]), line)
		if clue.Text, clue.label = found[0], strings.ToLower(found[1]); NamesRule(clue.label) || strings.Contains(clue.label, "region") {
			clue = Unknown(found[0], line)
		}
		clues = append(clues, clue)
	}
	return clues
}

// cellList reads a line that names cells, with at most a number and a label beside them.
func cellList(text string, line int) (clue Clue, ok bool) {
	clue = Clue{Line: line, Text: text, named: true}
	spelling := cellName()
	switch {
	case spelling.MatchString(text):
	case pair().MatchString(text):
		spelling, clue.named = pair(), false
	case barePairs().MatchString(text):
		spelling, clue.named = barePair(), false
	case strings.ContainsAny(strings.TrimSuffix(text, "."), ".-*_|"): // a row with letters for digits
		return clue, false
	default: // whether A1's letter is its row or its column differs from one author to the next
		spelling, clue.named = chessName(), false
	}
	for _, found := range spelling.FindAllStringSubmatch(text, -1) {
		clue.cells = append(clue.cells, variant.Cell{Row: atoi(found[1]), Column: atoi(found[2])})
	}
	// A header may name every cell of the grid.
	if n := len(clue.cells); n == 0 || n >= 16 && clue.cells[n-1].Row*clue.cells[n-1].Column == n && clue.cells[n-1].Row == clue.cells[n-1].Column &&
		clue.cells[1] == (variant.Cell{Row: 1, Column: 2}) {
		return clue, false
	}
	rest := numbered().ReplaceAllString(spelling.ReplaceAllString(text, "@"), "$1$2")
	words := clueWord().FindAllString(strings.ToLower(rest), -1)
	others := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.Contains([]string{"cage", "killer", "sum", "total", "value", "target", "cell", "cells", "region"}, word)
	})
	numbers := clueNumber().FindAllString(rest, -1)
	shape := clueNumber().ReplaceAllString(clueWord().ReplaceAllString(rest, ""), "0")
	shape = strings.NewReplacer("->", "=", "(", "", ")", "", "[", "", "]", "", "{", "", "}", "", `"`, "", "'", "").Replace(Compact(shape))
	switch {
	case len(others) > 1:
		return clue, len(clue.cells) > 1 && (NamesRule(strings.Join(words, " ")) || slices.Contains(words, "sum") || startsAsCage().MatchString(rest))
	case spelling == chessName(): // but not a header that names the columns
		return clue, len(clue.cells) > 1 && (len(numbers) > 0 || strings.ContainsAny(rest, "<>") || NamesRule(strings.Join(words, " ")))
	case len(clue.cells) == 1 && (len(others) > 0 || len(numbers) == 0):
		return clue, clue.named && len(others) > 0 && (NamesRule(others[0]) || others[0] == "odd" || others[0] == "even")
	case len(others) > 0 || len(numbers) > 1 || !clueShape().MatchString(shape):
	case len(numbers) == 1:
		clue.kind, clue.number = cageClue, atoi(numbers[0])
	default:
		clue.kind = regionClue
	}
	return clue, true
}
