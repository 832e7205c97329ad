package format

import (
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
)

// A proseWatch looks through the lines that hold no cells for what is part of a
// puzzle all the same.
type proseWatch struct {
	// key is the heading, such as "thermo:", under which the items of a list are rules.
	key string
	// buried counts the lines that have a row among words, as in "Row 1: 003020600".
	buried int
	// first and last are the lines of the first such row and the last.
	first, last int
}

var (
	keyLine   = notation.Lazily(`^(?:- |(?:let|var|const|val) )?["']?([A-Za-z][\w -]{0,39}?)["']?\s*[:=]\s*(.*)$`)
	nineCells = notation.Lazily(`(?:^|[^\w.])(?:[\d.][ |]*){9}(?:$|[^\w.])`)
	// packedData matches a word that only a program could have written.
	packedData = notation.Lazily(`^\S*(?:\d\S*[A-Za-z]|[A-Za-z]\S*\d)\S*$`)
)

// cutKey splits a line such as "variant: x" or "cages = [".
func cutKey(text string) (name, value string, ok bool) {
	if !strings.Contains(text, ":") && !strings.Contains(text, "=") {
		return "", "", false
	}
	if found := keyLine().FindStringSubmatch(text); found != nil {
		return found[1], found[2], true
	}
	return "", "", false
}

// readProse takes note of a line that holds no cells.
func (l *lineReader) readProse(text string, line int) {
	l.block.end()
	l.block.titled, l.title = true, field{text: text, line: line}
	if !l.count.confirmed {
		l.count.line = 0
	}
	parts, isWord := &l.r.parts, isASCII(text) && !strings.ContainsAny(text, " \t")
	parts.paragraph = len(parts.clues) // a title parts two lists as a blank line does
	name, value, isKey := cutKey(text)
	if l.prose.key = ""; isKey && strings.HasPrefix(text, "- ") { // the next item of a YAML list
		parts.blank()
	}
	// A header's names say nothing until a row fills them in.
	header, switchedOff := parseHeader(text), value != "" && unset().MatchString(wordsOf(value))
	if !switchedOff && (header == nil || strings.Contains(text, " ") && header.puzzle < 0) {
		parts.addRemark(field{name: name, text: text})
	}
	switch kind := kindOfKey(name); {
	case kind == ruleKey && strings.Contains(strings.ToLower(name), "sudoku") && !isTrue(value): // a title, as "Sudoku X: easy" is
	case kind != plainKey && value == "":
		parts.addKey(field{name: name, line: line})
		if kind != regionKey {
			l.prose.key = name
		}
	case kind != plainKey:
		for _, key := range ruleKeys(field{name: name, text: value, line: line}) {
			parts.addKey(key)
		}
	case isRuleTitle(text):
		parts.addKey(field{name: "variant", text: text, line: line})
	case strings.Contains(text, "~") && issCell().MatchString(text):
		parts.addClues(notation.Unknown(text, line))
	case isWord && notation.IsLink(text):
		l.readBareLink(line)
		return
	case isWord && len(text) >= shortestData && !strings.ContainsAny(text, `,\`) && strings.Count(text, "/") < len(text)/16 && packedData().MatchString(text):
		l.emit(invalid(errorAt(line, "%s may be a puzzle, but its notation is not known", quote(text))), true)
		return
	case l.prose.endsBuriedGrid(text, line):
		parts.addWhole(invalid(errorAt(l.prose.first, "the rows of the grid that starts here have other text beside them, which must go")))
	}
	l.table.readHeader(header, text, line)
}

// isRuleTitle reports whether a line is only the name of a rule, and one that
// means nothing else, as "Diagonal" or "Sudoku X" may.
func isRuleTitle(text string) bool {
	const longest = len("Non-consecutive Sudoku rules apply.")
	if len(text) > longest {
		return false
	}
	lower := strings.ToLower(text)
	return (strings.Contains(lower, "anti") || strings.Contains(lower, "consec") || strings.Contains(lower, "windoku")) && rulesNamed(text) != nil
}

// readBareLink takes a link that holds no puzzle. Inside a list it stands for one.
func (l *lineReader) readBareLink(line int) {
	switch fault := unreadLink(line); {
	case l.last != line-1 || l.last == 0:
	case l.lastLink:
		l.emit(invalid(fault), true)
		l.lastLink = true
	default:
		l.table.miss(fault)
	}
}

func (p *proseWatch) endsBuriedGrid(text string, line int) bool {
	if len(text) > classicArea || countSymbols(text).plain() < classicSide || !nineCells().MatchString(text) {
		p.buried = 0
		return false
	}
	if line > p.last+2 || p.buried%classicSide == 0 {
		p.first, p.buried = line, 0
	}
	p.buried, p.last = p.buried+1, line
	return p.buried == classicSide
}
