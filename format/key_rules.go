package format

import (
	"slices"
	"strings"
	"sync"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// This file reads the rules that a field's name and value state.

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

// stemOf reduces the name of a rule to what its spellings share: "Anti-Knight Sudoku" is "antiknight".
func stemOf(name string) string { return affixes().ReplaceAllString(wordsOf(name), "") }

// boardRules holds the rules for the whole board under the stem of each of their names,
// but for those that need more said, as "negative" does, which is more often an ordinary word.
var boardRules = sync.OnceValue(func() map[string][]variant.Rule {
	names := map[string]string{"x": "x", "diagonals": "x", "hyper": "windoku", "anticonsecutive": "non-consecutive",
		"knight": "anti-knight", "knights": "anti-knight", "king": "anti-king", "kings": "anti-king"}
	for _, kind := range variant.Kinds() {
		if kind.Shape == variant.WholeBoard {
			names[stemOf(kind.Name)], names[stemOf(kind.Title)] = kind.Name, kind.Title
		}
	}
	rules := make(map[string][]variant.Rule, len(names))
	for stem, name := range names {
		if named, err := variant.BoardRules(name); err == nil && (&variant.Puzzle{Layout: classicLayout, Rules: named}).Validate() == nil {
			rules[stem] = named
		}
	}
	return rules
})

// rulesNamed returns the rules for the whole board that a name stands for, or nil.
func rulesNamed(name string) []variant.Rule { return boardRules()[stemOf(name)] }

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
	case kind == typeKey && rulesNamed(f.text) == nil && (!notation.NamesRule(words) || strings.Contains(words, "symmetr")):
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
	return !plainRules().MatchString(stemOf(name))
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
		rules := rulesNamed(key.name)
		x.named = append(x.named, rules...)
		return rules != nil && isTrue(key.text)
	default:
		all := true
		for _, name := range namesIn(key.text) {
			rules := rulesNamed(name)
			x.named, all = append(x.named, rules...), all && (rules != nil || !isVariantName(name))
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
	switch name = stemOf(name); {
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
