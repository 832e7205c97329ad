package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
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

var (
	unset = notation.Lazily(`^(?:|0|0 0|no|false|off|none|null|nil|nan|n a|na)$`)
	// played matches the names of lists of cells that are no rule.
	played = notation.Lazily(`move|histor|step|hint|empty|blank|missing|filled|fixed|given|clue|cell|mask|solv|error|select|mark|note|position|corner|coord|bbox|point|` +
		`techni|strateg|log|hole|locked|edit|initial|unknown|conflict|candidat|time|rating|score`)
	// withCells matches an object that starts a list and names cells, and itemType its type.
	withCells  = notation.Lazily(`^\[\s*\{[^{}]*?(?:"(?:cells|line|path)"\s*:\s*\[\s*(?:\d+\s*,\s*\d+\s*(?:,\s*\d+\s*){0,7}\]|\[\s*\d+\s*,\s*\d+\s*\])|(?i)"r\d+c\d+"[^{}]*"r\d+c\d+")`)
	itemType   = notation.Lazily(`"(?:type|kind|rule|name)"\s*:\s*"([^"]*)"`)
	affixes    = notation.Lazily(`\b(?:is|has|use|sudoku|rules?|constraints?|moves?|apply|s)\b|sudoku| `)
	plainRules = notation.Lazily(`^(?:|classic|classical|standard|normal|regular|vanilla|plain|basic|default|traditional|original|none|\d+x\d+|rows?|col(?:umn)?s?|box(?:es)?|blocks?)$`)
)

// ruleNamed returns the ISS string of a rule on the whole board, or "".
func ruleNamed(name string) string {
	switch affixes().ReplaceAllString(wordsOf(name), "") {
	case "antiknight", "knight", "knights":
		return ".AntiKnight"
	case "antiking", "king", "kings":
		return ".AntiKing"
	case "nonconsecutive", "anticonsecutive":
		return ".AntiConsecutive"
	case "x", "diagonal", "diagonals":
		return ".Diagonal~1.Diagonal~-1"
	case "windoku", "hyper":
		return ".Windoku"
	}
	return ""
}

// ruleKeys returns a field if it sets a rule, or else such members of the object in it.
func ruleKeys(f field) (keys []field) {
	const deepestRule = 6
	kind := kindOfKey(f.name)
	if f.nested && f.text[0] == '{' && kind <= listKey && nesting([]byte(f.text)) <= deepestRule {
		for _, member := range membersOf([]byte(f.text), f.line) {
			if kind == listKey && member.text == "true" {
				member = field{name: f.name, text: member.name, line: member.line}
			} else if kind == listKey && member.nested && kindOfKey(member.name) == plainKey {
				member.name = f.name
			}
			keys = append(keys, ruleKeys(member)...)
		}
		return keys
	}
	switch {
	case kind != plainKey:
	case strings.EqualFold(f.name, "x") && f.text == "true":
		return []field{{name: "variant", text: f.name, line: f.line}}
	case f.nested && strings.EqualFold(f.name, "tags"):
		for _, tag := range slices.DeleteFunc(itemsOf(f.text), func(tag string) bool { return !isRuleTitle(tag) }) {
			keys = append(keys, field{name: "variant", text: tag, line: f.line})
		}
		return keys
	case f.nested && roleOf(f.name) == otherRole && listsRules(f):
		return []field{f}
	case (f.nested || f.text == "true") && isNameOfRule(f.name):
	default:
		return nil
	}
	words := wordsOf(f.text)
	switch isProse := !f.nested && strings.Count(words, " ") > 2 && !notation.StartsISS(f.text); {
	case unset().MatchString(words):
	case kind == typeKey && ruleNamed(f.text) == "" && (!notation.NamesRule(words) || strings.Contains(words, "symmetr")):
	case kind == regionKey && len(f.text) <= 2 && allDigits(f.text) && f.text != "1": // how many there are
	case kind == listKey && isProse && !notation.MayStateRule(words):
	case kind == listKey && (allDigits(f.text) || !slices.ContainsFunc(namesIn(f.text), isVariantName)):
	default:
		return []field{f}
	}
	return nil
}

// listsRules reports whether a list under a plain name holds groups of cells, or objects whose type is a rule.
func listsRules(f field) bool {
	start := f.text[:min(len(f.text), 1<<10)]
	if !strings.Contains(start, "{") {
		return notation.ListsCells(f.text) && !played().MatchString(strings.ToLower(f.name))
	}
	if f.text[0] != '[' || len(puzzleWords(start)) > 0 || !withCells().MatchString(start) {
		return false
	}
	typed := itemType().FindStringSubmatch(start)
	return typed != nil && notation.NamesRule(wordsOf(typed[1])) || !played().MatchString(strings.ToLower(f.name))
}

// isNameOfRule reports whether a name is that of a rule, though it may be an ordinary word such as "maximum".
func isNameOfRule(name string) bool {
	name = strings.TrimSuffix(wordsOf(name), "s")
	return isOneOf(name, "minimum maximum among contain negative") || notation.MayStateRule(name) && !played().MatchString(name) && !strings.ContainsAny(name, "0123456789")
}

func namesIn(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(",;+&|/", r) })
}

func isVariantName(name string) bool {
	return !plainRules().MatchString(affixes().ReplaceAllString(wordsOf(name), ""))
}

// readKey takes in what a key states, and reports whether that is all of it.
func (x *extras) readKey(key field) bool {
	kind := kindOfKey(key.name)
	switch regions := mapIn(key.text); {
	case key.text == "": // a heading, under which only cages and regions can be read
		return kind != ruleKey || x.clues == nil
	case notation.StartsISS(key.text):
		x.iss += notation.Compact(key.text)
	case kind == regionKey && regions != nil:
		x.regions = regions
	case kind == regionKey || kind == cageKey || kind == plainKey:
		var clues []notation.Clue
		for _, item := range itemsOf(key.text) {
			read := notation.Clues(item, key.line)
			if len(read) != 1 || read[0].IsGiven() || kind == plainKey && !read[0].IsRegion() {
				return false
			}
			clues = append(clues, read...)
		}
		x.clues = slices.Concat(x.clues, clues)
		return clues != nil
	case kind == ruleKey:
		rule := ruleNamed(key.name)
		x.iss += rule
		return rule != "" && isTrue(key.text)
	default:
		all := true
		for _, name := range namesIn(key.text) {
			x.iss += ruleNamed(name)
			all = all && (ruleNamed(name) != "" || !isVariantName(name))
		}
		return all
	}
	return true
}

func isTrue(text string) bool {
	return isOneOf(wordsOf(text), "true 1 yes y on")
}

// describes reports whether a key only says what the puzzle is anyway, as "type": "killer" beside its cages.
func describes(key field, puzzle *variant.Puzzle, hasMap bool) bool {
	name := key.text
	if isTrue(name) {
		name = key.name
	}
	switch name = affixes().ReplaceAllString(wordsOf(name), ""); {
	case puzzle == nil:
		return false
	case name == "jigsaw" || name == "irregular":
		return hasMap || puzzle.Regions != nil
	case name == "samurai":
		return puzzle.Grids != nil
	}
	return name == "killer" && slices.ContainsFunc(puzzle.Rules, func(rule variant.Rule) bool {
		_, isCage := rule.(variant.Cage)
		return isCage
	})
}

// itemsOf splits a list in brackets into its items, and any other text into lines.
func itemsOf(text string) (items []string) {
	if !strings.HasPrefix(text, "[") {
		return strings.Split(strings.TrimSpace(text), "\n")
	}
	depth, start := 0, 1
	for at, r := range text {
		switch {
		case strings.ContainsRune("[({", r):
			depth++
		case strings.ContainsRune("])}", r):
			depth--
		}
		if depth == 0 || depth == 1 && r == ',' {
			if item := strings.TrimSpace(text[min(start, at):at]); item != "" {
				items = append(items, item)
			}
			start = at + 1
		}
	}
	if depth != 0 {
		return nil
	}
	return items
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
