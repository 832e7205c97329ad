package format

import (
	"cmp"
	"slices"
	"strings"
)

// This file reads what stands under a heading, such as [State] or YAML's "solution:".

// readSection reports whether the line heads a section of an .sdk file, or lies in one that is of no use.
func (l *lineReader) readSection(text string, line int) bool {
	name, opened := strings.CutPrefix(text, "[")
	name, closed := strings.CutSuffix(name, "]")
	if !opened || !closed || countSymbols(name).digits > 0 || markupLength(text) > 0 {
		return l.skipping
	}
	l.block.end()
	parts := &l.r.parts
	parts.addRemark(field{text: name})
	switch role := roleOf(name); {
	case isRuleTitle(name):
		parts.addKey(field{name: "variant", text: name, line: line})
	case kindOfKey(name) != plainKey:
		l.skipping = false
		parts.addKey(field{name: name, line: line})
	case role == solutionRole:
		l.skipping = false
		parts.addClaim(field{name: name, line: line})
	case role == puzzleRole || parts.sections:
		if l.skipping = role == otherRole && parts.grid != nil; role == puzzleRole && parts.grid != nil {
			parts.next()
		}
		parts.section, parts.sections = role, true
	}
	return true
}

// readClaim reports whether a line is a solution's key and value, or words under its heading.
func (l *lineReader) readClaim(text string, line int) bool {
	parts := &l.r.parts
	name, value, isKey := cutKey(text)
	switch role := roleOf(name); {
	case role == solutionRole && (value == "" && strings.HasSuffix(strings.ToLower(name), "s") || strings.HasSuffix(value, ")")):
		return false // those of several puzzles follow, or a program computes it
	case role == solutionRole && !parts.holdsOtherPuzzle(value):
		l.block.end()
		if value = strings.Trim(value, `"', |>`); slices.Contains([]string{"null", "~", "-"}, value) {
			value = ""
		}
		parts.addClaim(field{name: name, text: value, line: line})
		return true
	case isKey:
		if role == puzzleRole || namesOnePuzzle(name) {
			parts.plain = 0 // its solution may follow, so this is no list of lines
		}
		if parts.section == solutionRole {
			parts.section = otherRole
		}
	case parts.section == solutionRole && parts.grid != nil && parts.claim.text == "":
		_, shape := parseRow(plainSymbols(stripMarkup(text)), line)
		parts.claim.text, parts.open, parts.worded = text, false, shape == proseLine && len(puzzleWords(text)) == 0
		return parts.worded
	}
	return false
}

// holdsOtherPuzzle reports whether a text has a puzzle in it that is no answer to the one in hand.
func (j *joiner) holdsOtherPuzzle(text string) bool {
	return slices.ContainsFunc(puzzleWords(text), func(word span) bool {
		record, _ := readWord(text[word.start:word.end], 1, j.r.scope())
		return record.Err == nil && !record.isFull() && (j.grid == nil || !isAkin(record, *j.grid))
	})
}

// isAkin reports whether one plain grid is the other with more digits.
func isAkin(a, b Record) bool {
	return len(a.Puzzle().Rules) == 0 && (extends(a, b) || extends(b, a))
}

// addClaim takes the heading of a solution. It is that of the grid in hand, or else of the next.
func (j *joiner) addClaim(heading field) {
	if j.claim.name != "" {
		j.next()
	}
	j.claim, j.section, j.worded = heading, solutionRole, heading.text != ""
	j.apart, j.open = false, j.grid == nil || heading.text == ""
}

// takeSolution reports whether a grid under the heading of a solution is meant as that, and not as the next puzzle.
func (j *joiner) takeSolution(grid Record) bool {
	j.section = otherRole
	switch adjoins := !j.worded; {
	case j.grid == nil:
		return false
	case grid.isFull() && grid.area() == j.grid.area(), adjoins && grid.Err == nil && (j.sections || isAkin(grid, *j.grid)):
		j.claim.text = string(grid.AppendSolution(nil, grid.givens()))
	case adjoins && grid.Err != nil:
		j.claim.text = cmp.Or(j.claim.text, grid.Err.Cause)
	default:
		return false
	}
	j.apart, j.open = false, false
	return true
}

func (r *Record) addState(grid Record) {
	switch {
	case r.Err != nil:
	case grid.Err != nil:
		*r = invalid(grid.Err)
	case !slices.Equal(grid.givens(), r.givens()):
		played, err := r.withState(grid)
		if *r = played; err != nil {
			*r = invalid(errorAt(grid.Line, "%v", err))
		}
	}
}
