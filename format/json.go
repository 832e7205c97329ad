package format

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/format/internal/source"
	"github.com/nonet-sudoku/nonet/internal/base/rawjson"
)

var errNotObject = errors.New("not a JSON object")

// An object is a JSON object, with its members in order.
type object struct {
	members []field
	line    int
	length  int // in bytes, or up to the fault
}

// stepObject reads what starts with a brace, and reports whether it had the input to do so.
func (b *bracketReader) stepObject() bool {
	parsed, err := peekObject(b.r.in)
	text := b.r.in.Bytes()[:parsed.length]
	ranOut := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	switch {
	case errors.Is(err, errNotObject):
		b.openList(false)
	case len(b.lists)+nesting(text) > maxDepth:
		b.r.fail(tooDeep(parsed.line))
	case ranOut && b.r.in.Full() || parsed.length > source.Window:
		b.huge = true
		b.openList(true)
	case ranOut && !errors.Is(b.r.in.Err(), io.EOF):
		return false
	case err != nil:
		b.skipBrokenObject(parsed, err, ranOut)
	case b.readObject(parsed, text):
		b.r.in.Skip(parsed.length)
		if l := b.innermost(); l != nil {
			l.key = ""
		}
	default:
		b.r.parts.end()
		b.openList(true)
		for _, f := range parsed.members {
			if kindOfKey(f.name) != plainKey || !strings.ContainsAny(f.text, "[") && len(puzzleWords(f.text)) == 0 {
				b.r.parts.standing = append(b.r.parts.standing, ruleKeys(f)...)
				b.r.parts.addRemark(f)
			}
		}
	}
	return true
}

// skipBrokenObject reports an object that is not JSON. If it stands alone, as
// in a file with one on each line, the reading goes on after it.
func (b *bracketReader) skipBrokenObject(parsed object, err error, ranOut bool) {
	fault := errorAt(parsed.line, "the JSON object that starts here is broken: %v", err)
	if ranOut {
		fault = errorAt(parsed.line, "the JSON object that starts here never ends; it looks cut short")
	}
	if len(b.lists) > 0 {
		b.r.fail(fault)
		return
	}
	b.emit(invalid(fault))
	length := source.LineEnd(b.r.in.Bytes())
	if length < 0 {
		length = len(b.r.in.Bytes())
	}
	b.r.in.SkipLine(length)
	b.active, b.broken = false, true
}

// isRestOfBroken reports whether a line still belongs to a broken object.
func (b *bracketReader) isRestOfBroken(line []byte) bool {
	b.broken = b.broken && strings.IndexByte(" \t\"}]", line[0]) >= 0
	return b.broken
}

// arrayInBraces matches a literal that stops being JSON before its first colon.
var arrayInBraces = notation.Lazily(`^\{\s*(?:[^\s"}]|"(?:[^"\\\n]|\\.)*"\s*[^\s:])`)

// peekObject parses the object with which the source's text starts.
func peekObject(in *source.Source) (parsed object, err error) {
	const usualLength = 1 << 13 // a decoder takes twice as long, but can wait for more and name a fault
	parsed.line = in.Line()
	if parsed.length, _ = rawjson.Extent(in.Bytes()[:min(len(in.Bytes()), usualLength)]); !json.Valid(in.Bytes()[:parsed.length]) {
		ahead := &source.Peeker{Source: in}
		decoder := json.NewDecoder(ahead)
		if err := decoder.Decode(new(json.RawMessage)); err != nil {
			if parsed.length = ahead.Seen; arrayInBraces().Match(in.Bytes()[:parsed.length]) {
				err = errNotObject
			}
			return parsed, err
		}
		parsed.length = int(decoder.InputOffset())
	}
	parsed.members = membersOf(in.Bytes()[:parsed.length], parsed.line)
	return parsed, nil
}

// membersOf returns the members of a valid object that starts on that line.
func membersOf(text []byte, line int) []field {
	members, counted := make([]field, 0, 4), 0
	for item := range rawjson.Items(text) {
		line, counted = line+source.CountLines(text[counted:item.Start]), item.Start
		members = append(members, member(jsonText(string(item.Key)), item.Value, line))
	}
	return members
}

func member(name string, value []byte, line int) field {
	f := field{name: name, text: string(value), line: line, nested: value[0] == '[' || value[0] == '{', literal: value[0] != '"'}
	switch {
	case f.text == "null":
		f.text = ""
	case value[0] == '"':
		f.text = jsonText(f.text)
	}
	return f
}

// jsonText returns the text of a valid JSON string. What is no character stays
// as it was written, where the standard decoder would put U+FFFD.
func jsonText(quoted string) string {
	rest := quoted[1 : len(quoted)-1]
	if !strings.Contains(rest, `\`) {
		return rest
	}
	var text strings.Builder
	text.Grow(len(rest))
	for {
		before, escape, found := strings.Cut(rest, `\`)
		if text.WriteString(before); !found {
			return text.String()
		}
		char, length := unescape(escape)
		text.WriteRune(char)
		rest = escape[length:]
	}
}

// unescape reads what follows a backslash. Half a surrogate pair is no escape.
func unescape(text string) (char rune, length int) {
	if text[0] != 'u' {
		return rune("\"\\/\b\f\n\r\t"[strings.IndexByte(`"\/bfnrt`, text[0])]), 1
	}
	unit := func(at int) rune {
		value, _ := strconv.ParseUint(text[at:at+4], 16, 16)
		return rune(value)
	}
	if char = unit(1); !utf16.IsSurrogate(char) {
		return char, len("uD83D")
	}
	if strings.HasPrefix(text[5:], `\u`) {
		if char = utf16.DecodeRune(char, unit(7)); char != unicode.ReplacementChar {
			return char, len(`uD83D\uDE00`)
		}
	}
	return '\\', 0
}

// nesting returns how deep the brackets of the first JSON value go.
func nesting(text []byte) int {
	_, deepest := rawjson.Extent(text)
	return deepest
}

// readObject reads an object as a record, and reports whether it is done with
// it. If not, puzzles may lie further in.
func (b *bracketReader) readObject(parsed object, text []byte) bool {
	var parent list
	if l := b.innermost(); l != nil {
		l.objects = true
		b.settle(l)
		parent = *l
	}
	if b.muted || parent.muted || b.namesRule(parent.key) {
		return true
	}
	if record, ok := readVariantObject(parsed, text); ok {
		b.emit(record)
		return true
	}
	if clue, ok := cellIn(parsed.members, parsed.line); ok {
		b.begin()
		b.r.parts.addClues(clue)
		return true
	}
	fields := markResults(withColumns(parsed.members))
	if record, ok := earlierFailure(fields, parsed.line); ok {
		b.emit(record)
		return true
	}
	set := readFields(fields, parsed.line, b.r.scope())
	named := set.named[puzzleRole]
	_, found := set.puzzle()
	plural := named >= 0 && fields[named].nested && !namesOnePuzzle(fields[named].name) &&
		(set.many || strings.Contains(fields[named].text, "{"))
	holdsMore := func(f field) bool {
		return f.nested && kindOfKey(f.name) == plainKey && (set.extras.weight() == 0 || strings.Contains(f.text, "{"))
	}
	if plural || named < 0 && (set.many || !found && slices.ContainsFunc(fields, holdsMore)) {
		return false
	}
	record, found := set.record()
	switch {
	case found || named >= 0:
	case slices.ContainsFunc(fields, isBrokenGrid) || b.sawRecord && parent.key == "":
		record = invalid(errorAt(parsed.line, "this JSON object holds no puzzle"))
	default: // facts about the file, unless puzzles follow in the same list
		if parent.key == "" {
			b.miss(parsed.line)
		}
		for _, f := range fields {
			b.r.parts.addRemark(f)
		}
		return true
	}
	if named < 0 && len(set.open) > 1 && len(set.full) == 0 {
		for _, puzzle := range set.open {
			puzzle.Columns = []Column{{Name: "name", Value: fields[puzzle.index].name}}
			b.emit(set.extras.addTo(&puzzle.Record, puzzle.Line))
		}
		return true
	}
	if b.sawRecord = true; record.Kind == Classic && len(b.lists) == 0 && b.r.parts.inList() {
		b.model = modelOf(fields, text, b.r.Aside)
	}
	b.emit(record)
	return true
}

// withColumns replaces the "columns" object of our own JSON with its members.
// One that has the name of a result is renamed as CSV has it, and gives way to
// an older one that has been renamed so.
func withColumns(members []field) []field {
	at := slices.IndexFunc(members, func(f field) bool { return f.name == "columns" && f.nested && f.text[0] == '{' })
	if at < 0 {
		return members
	}
	columns := membersOf([]byte(members[at].text), members[at].line)
	fields := slices.Delete(slices.Clone(members), at, at+1)
	results, carried := make(map[string]bool, len(fields)), make(map[string]bool, len(columns))
	for _, f := range fields {
		results[f.name] = f.name != "line" && roleOf(f.name) == otherRole
	}
	for _, f := range columns {
		carried[f.name] = true
	}
	for _, f := range columns {
		if results[f.name] {
			if f.name = "input_" + f.name; carried[f.name] {
				continue
			}
		}
		fields = append(fields, f)
	}
	return fields
}

// namesOnePuzzle reports whether an object with this key is a puzzle's record.
func namesOnePuzzle(key string) bool {
	key = strings.ToLower(key)
	return roleOf(key) == puzzleRole && !strings.HasSuffix(key, "s") || slices.Contains([]string{"grid", "board", "sudoku", "givens", "given", "clues", "cells", versionKey}, key)
}

// isBrokenGrid reports whether a member that holds no puzzle was meant to.
func isBrokenGrid(f field) bool {
	count := countSymbols(f.text)
	return namesOnePuzzle(f.name) && count.all == count.plain() && (count.all > len("9x9") || count.all == 0)
}
