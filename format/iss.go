package format

import (
	"strings"
	"unicode"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/format/internal/source"
	"github.com/nonet-sudoku/nonet/variant"
)

// This file finds where an ISS string ends, as white space does not end it.

const issShape = ".Shape~"

var (
	issName    = notation.Lazily(`\.[A-Z][a-z]`)
	issSymbols = notation.Lazily(`^[\w~.+-]+$`)
	// dressedRule matches a line of a list of rules, as YAML or a program has it.
	dressedRule = notation.Lazily(`^(?:[-*+] +)?["']?(\.[A-Z~][\w~+-]*)["']?[ \t]*[,;+\\]?[ \t]*(?:(?:#|//).*)?$`)
	issCell     = notation.Lazily(`[Rr]\w[Cc]\w`)
)

func isWholeISS(text string) bool {
	_, err := notation.ParseISS(text)
	return err == nil
}

// issLength returns the length of the ISS string with which a line's text starts.
// Other fields may follow it, such as a rating or a solution.
func issLength(text string) int {
	for _, stop := range []byte(`,;"|#`) { // five vector searches beat one by rune
		if at := strings.IndexByte(text, stop); at >= 0 {
			text = text[:at]
		}
	}
	text = strings.TrimRight(text, " \t)>]'")
	end := strings.LastIndexByte(text, '~') + 1
	if names := issName().FindAllStringIndex(text[end:], -1); names != nil {
		end += names[len(names)-1][1]
	}
	wordEnd := func(at int) int { return at + lengthUntil(text[at:], unicode.IsSpace) }
	end = wordEnd(end)
	next := wordEnd(len(text) - len(strings.TrimSpace(text[end:])))
	if end == len(text) || text[end] == '\t' && (looksLikeCells(text[end+1:next]) || isWholeISS(text[:end])) {
		return end
	}
	for _, longer := range []int{len(text), next} {
		if isWholeISS(text[:longer]) {
			return longer
		}
	}
	return end
}

// issLines is how the lines of an ISS string have looked so far.
type issLines struct {
	last         string
	count, width int // the number of lines, and the length of the first
	// whole is set if a line has several constraints.
	whole bool
	// alone is set if the first line could be a puzzle, and listed while each line is one constraint that could.
	alone, listed bool
	// trials counts the parses that were spent on finding the end.
	trials int
}

// isLoneRule reports whether a line has one constraint, and not a puzzle's worth of givens.
func isLoneRule(line string) bool {
	return !strings.Contains(strings.Trim(line, "."), ".") && strings.Count(line, "_") < 17
}

// bareRule removes the bullet, quotes, comma or comment from a line with one constraint.
func bareRule(line string) string {
	if (strings.Count(line, ".") != 1 || line[0] == '.' && isDigit(line[len(line)-1])) && !strings.ContainsAny(line, "#/") {
		return line
	}
	if found := dressedRule().FindStringSubmatch(line); found != nil && isLoneRule(found[1]) && notation.StartsISS(found[1]) {
		return found[1]
	}
	return line
}

// namesNoCell reports whether a string has only rules for the whole board, which are no puzzle by themselves.
func namesNoCell(text string) bool {
	return strings.Count(text, "~") == strings.Count(text, issShape)+strings.Count(text, ".Diagonal~")
}

// takeCells reports whether a grid that follows the lines belongs with them.
func (l issLines) takeCells(apart, inRows bool) bool {
	return !l.whole && (inRows || !apart) || inRows && !apart && !strings.Contains(l.last, "_")
}

// addISS takes a line if it is an ISS string or the rest of one, and reports whether it did.
func (j *joiner) addISS(text string, line int) bool {
	starts := notation.StartsISS(text) && issLength(text) == len(text)
	if !starts && j.iss == "" {
		return false
	}
	switch text = notation.Compact(text); {
	case starts && !j.takesRules(text):
		j.next()
	case !starts && !j.goesOn(text):
		return false
	}
	if j.iss == "" {
		j.rules.width, j.rules.alone, j.rules.listed = len(text), standsAlone(text), true
	}
	j.rules.listed = j.rules.listed && starts && isLoneRule(text) && standsAlone(text)
	j.rules.last, j.rules.whole = text, j.rules.whole || !isLoneRule(text)
	j.rules.count++
	j.note(line, !j.rules.whole || j.rules.count > 1 && (len(text) == j.rules.width || isLoneRule(text) && starts))
	if j.issText.WriteString(text); j.issText.Len() > source.Window {
		j.r.fail(tooLong(j.line))
	}
	if j.iss = j.issText.String(); starts && j.rules.count > 2*variant.MaxRules {
		j.r.fail(tooMany(j.line))
	}
	return true
}

// goesOn reports whether a line that does not start a constraint is the rest of a wrapped one.
func (j *joiner) goesOn(text string) bool {
	const mostTrials = 100
	if j.apart || !issSymbols().MatchString(text) || looksLikeCells(text) && !strings.Contains(text, "~") {
		return false
	}
	if j.rules.trials++; strings.Contains(text, "~") && !strings.Contains(text[1:], issShape) || j.rules.trials > mostTrials ||
		strings.HasSuffix(j.iss, ".") || len(text) == j.rules.width && len(text) == len(j.rules.last) {
		return true
	}
	return isWholeISS(j.iss+text) || !strings.Contains(text, issShape) && !isWholeISS(j.iss)
}

// takesRules reports whether a line that starts a constraint adds to the puzzle in hand.
// It does unless each of the two could be a puzzle by itself, or a blank line parts them.
func (j *joiner) takesRules(text string) bool {
	shaped := strings.Contains(text, issShape)
	switch {
	case j.iss == "" && j.grid == nil:
		return j.regions != nil
	case j.iss == "" && j.inRows && !strings.Contains(text, "_"): // rules without givens lack their grid
		return !j.apart || !shaped || isLoneRule(text)
	case j.iss == "":
		return !j.apart && !shaped && !standsAlone(text)
	case shaped && (strings.Contains(j.iss, issShape) || j.rules.whole || !isLoneRule(text)):
		return false
	case j.apart:
		return !j.rules.whole && isLoneRule(text) && j.fits(text)
	}
	return !standsAlone(text) || !j.rules.alone || j.goesOnWith(text)
}

// standsAlone reports whether a line could be a puzzle: it names cells in several constraints, or a third of the board in one.
func standsAlone(line string) bool {
	const third = classicArea / 3
	if isLoneRule(line) {
		return len(issCell().FindAllStringIndex(line, third)) == third
	}
	return !namesNoCell(line) || strings.Contains(line, issShape)
}

// goesOnWith reports whether a line that could be a puzzle shows that it is the rest of the one in hand.
func (j *joiner) goesOnWith(text string) bool {
	wrapped := j.rules.count > 1 && len(j.rules.last) == j.rules.width || len(text) == j.rules.width && !isWholeISS(text)
	return wrapped || isLoneRule(text) && !j.rules.whole || !strings.Contains(j.iss, issShape+"9x9") && j.fits(text) || addsCages(j.iss, text)
}

// fits reports whether the rules lie within the shape of the string in hand.
func (j *joiner) fits(text string) bool {
	_, shape, shaped := strings.Cut(j.iss, issShape)
	shape, _, _ = strings.Cut(shape, ".")
	return shaped && isWholeISS(issShape+shape+text)
}

// addsCages reports whether two strings have cages that share no cell, as the halves of a killer do.
func addsCages(first, second string) bool {
	first, cells := first[:min(len(first), 1<<14)], 0
	for constraint := range strings.SplitSeq(second[:min(len(second), 1<<14)], ".") {
		if arguments, isCage := strings.CutPrefix(constraint, "Cage~"); isCage {
			_, arguments, _ = strings.Cut(arguments, "~") // after the sum
			for cell := range strings.SplitSeq(arguments, "~") {
				if cells++; isCaged(first, cell) {
					return false
				}
			}
		}
	}
	return cells > 0 && strings.Contains(first, ".Cage~") && cells+strings.Count(first, "~R") > 2*classicSide
}

func isCaged(text, cell string) bool {
	for constraint := range strings.SplitSeq(text, ".") {
		if strings.HasPrefix(constraint, "Cage~") && strings.Contains(constraint, cell) {
			return true
		}
	}
	return false
}
