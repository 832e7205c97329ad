package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
)

// This file reads what the names of fields say: a key in JSON or YAML, a column, an XML name.

// wordsOf spells a name in lower case with spaces: killerCages is "killer cages".
func wordsOf(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLower(r) && !unicode.IsDigit(r) }) {
		return name
	}
	var words strings.Builder
	last := ' '
	for _, r := range name {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			r = ' '
		}
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			words.WriteByte(' ')
		}
		last = r
		words.WriteRune(unicode.ToLower(r))
	}
	return strings.Join(strings.Fields(words.String()), " ")
}

// A keyKind is what a field's name says about rules.
type keyKind uint8

const (
	plainKey  keyKind = iota
	typeKey           // its value may name a variant, or anything else
	listKey           // its value names rules
	regionKey         // it holds a jigsaw's regions
	cageKey
	ruleKey // it names another rule
)

// knownKeys remembers the kinds of recent names, as each record of a file has the same few.
var knownKeys [256]atomic.Pointer[knownKey]

type knownKey struct {
	name string
	kind keyKind
}

func kindOfKey(name string) keyKind {
	const longest = 40
	if len(name) < 2 || len(name) > longest {
		return plainKey
	}
	slot := &knownKeys[name[0]+7*name[len(name)-1]+31*byte(len(name))]
	known := slot.Load()
	if known == nil || known.name != name {
		known = &knownKey{strings.Clone(name), classifyKey(name)}
		slot.Store(known)
	}
	return known.kind
}

func classifyKey(name string) keyKind {
	if roleOf(name) != otherRole || strings.Count(name, " ") >= 3 { // or a sentence
		return plainKey
	}
	words := wordsOf(name)
	for word := range strings.SplitSeq(words, " ") {
		if isOneOf(word, "count num number n used id time") {
			return plainKey
		}
	}
	switch joined := strings.ReplaceAll(words, " ", ""); {
	case spells(joined, "puzzle sudoku game", "type kind mode style region", ""):
		return typeKey
	case spells(joined, "puzzle sudoku game extra global additional special variant",
		"modifiers variant variants variation variations rule rules ruleset constraint constraints iss", "name type"):
		return listKey
	case spells(joined, "", "jigsaw irregular nonomino nonominoes region regions", "map layout regions grid ids"):
		return regionKey
	case spells(joined, "killer", "killer cage cages", ""):
		return cageKey
	case spells(joined, "is has use", "dot dots odd odds even evens king kings quad quads clone clones between hyper ratio ratios sums minimums maximums", ""),
		isOneOf(joined, "isx hasx usex"), notation.NamesRule(words):
		return ruleKey
	}
	return plainKey
}

// isOneOf reports whether a word is in a list with spaces between.
func isOneOf(word, list string) bool {
	return strings.Contains(list, word) && slices.Contains(strings.Fields(list), word)
}

// spells reports whether a name is one of the stems, perhaps with one of the prefixes and suffixes.
func spells(name, prefixes, stems, suffixes string) bool {
	for stem := range strings.SplitSeq(stems, " ") {
		if before, after, found := strings.Cut(name, stem); found && (before == "" || isOneOf(before, prefixes)) && (after == "" || isOneOf(after, suffixes)) {
			return true
		}
	}
	return false
}

var digitKeys = []string{"value", "val", "v", "digit", "d", "number", "num", "n"}

// cellIn returns the given that fields state as a row, a column and a digit.
func cellIn(fields []field, line int) (clue notation.Clue, ok bool) {
	var texts [3]string
	var found [3]bool
	entered, ruled := false, false
	for _, f := range fields {
		if f.name == "" {
			continue
		}
		switch name := strings.TrimRight(strings.TrimSuffix(strings.ToLower(f.name), "index"), "_ "); name {
		case "row", "r", "y", "i":
			texts[0], found[0] = f.text, true
		case "column", "col", "c", "x", "j":
			texts[1], found[1] = f.text, true
		case "given", "isgiven", "fixed", "isfixed":
			entered = f.text == "false"
		case "region", "cage":
			ruled = true
		default:
			if slices.Contains(digitKeys, name) {
				texts[2], found[2] = f.text, true
			}
		}
	}
	if found != [3]bool{true, true, true} {
		return clue, false
	}
	row, errRow := strconv.ParseUint(texts[0], 10, 6)
	column, errColumn := strconv.ParseUint(texts[1], 10, 6)
	digit, errDigit := strconv.ParseUint(cmp.Or(strings.Trim(texts[2], blanks), "0"), 10, 6)
	if ruled || cmp.Or(errRow, errColumn, errDigit) != nil {
		return notation.Unknown(strings.Join(texts[:], ","), line), true
	}
	if entered {
		digit = 0
	}
	return notation.Given(int(row), int(column), int(digit), line), true
}
