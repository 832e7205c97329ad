package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/source"
)

var errNotObject = errors.New("not a JSON object")

// An object is a JSON object, with its members in order.
type object struct {
	members []field
	line    int
	length  int // in bytes, or up to the fault
}

// stepObject reads what starts with a brace, and reports whether it had the input to do so.
func (r *Reader) stepObject() bool {
	parsed, err := peekObject(r.in)
	text := r.in.Bytes()[:parsed.length]
	ranOut := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	switch {
	case errors.Is(err, errNotObject):
		r.openList(false)
	case len(r.lists)+nesting(text) > maxDepth:
		r.fail(tooDeep(parsed.line))
	case ranOut && r.in.Full() || parsed.length > source.Window:
		r.hugeLine = parsed.line
		r.openList(true)
	case ranOut && !errors.Is(r.in.Err(), io.EOF):
		return false
	case err != nil:
		r.skipBrokenObject(parsed, err, ranOut)
	case r.readObject(parsed, text):
		r.in.Skip(parsed.length)
		if len(r.lists) > 0 {
			r.lists[len(r.lists)-1].key = ""
		}
	default:
		r.openList(true)
	}
	return true
}

// skipBrokenObject reports an object that is not JSON. If it stands alone, as
// in a file with one on each line, the reading goes on after it.
func (r *Reader) skipBrokenObject(parsed object, err error, ranOut bool) {
	fault := errorAt(parsed.line, "the JSON object that starts here is broken: %v", err)
	if ranOut {
		fault = errorAt(parsed.line, "the JSON object that starts here never ends; it looks cut short")
	}
	if len(r.lists) > 0 {
		r.fail(fault)
		return
	}
	r.emitLine(invalid(fault))
	length := source.LineEnd(r.in.Bytes())
	if length < 0 {
		length = len(r.in.Bytes())
	}
	r.in.SkipLine(length)
	r.inLiteral, r.inWreck = false, true
}

// A peeker reads a source's text without consuming it.
type peeker struct {
	in *source.Source
	at int
}

func (p *peeker) Read(buffer []byte) (int, error) {
	for p.at == len(p.in.Bytes()) {
		if !p.in.More() {
			return 0, io.EOF
		}
	}
	n := copy(buffer, p.in.Bytes()[p.at:])
	p.at += n
	return n, nil
}

// peekObject parses the object with which the source's text starts.
func peekObject(in *source.Source) (parsed object, err error) {
	reader := &peeker{in: in}
	decoder := json.NewDecoder(reader)
	parsed.line = in.Line()
	_, err = decoder.Token()
	for line := parsed.line; err == nil; {
		var key json.Token
		var value json.RawMessage
		if key, err = decoder.Token(); key == json.Delim('}') {
			parsed.length = int(decoder.InputOffset())
			return parsed, nil
		}
		afterKey := int(decoder.InputOffset())
		name, isKey := key.(string)
		if isKey {
			err = decoder.Decode(&value)
		}
		if err != nil {
			// An array literal in braces fails before the first colon.
			rest := bytes.TrimSpace(in.Bytes()[afterKey:reader.at])
			if len(parsed.members) == 0 && len(rest) > 0 && rest[0] != ':' && (isKey || rest[0] != '"') {
				return parsed, errNotObject
			}
			break
		}
		start := int(decoder.InputOffset()) - len(value)
		line += source.CountLines(in.Bytes()[parsed.length:start])
		parsed.members, parsed.length = append(parsed.members, member(name, value, line)), start
	}
	parsed.length = reader.at
	return parsed, err
}

func member(name string, value json.RawMessage, line int) field {
	f := field{name: name, text: string(value), line: line, nested: value[0] == '[' || value[0] == '{'}
	switch {
	case f.text == "null":
		f.text = ""
	case value[0] == '"' && !bytes.Contains(value, []byte{'\\'}):
		f.text = f.text[1 : len(f.text)-1]
	case value[0] == '"':
		_ = json.Unmarshal(value, &f.text) // the decoder has checked it
	}
	return f
}

// nesting returns how deep the brackets of the first JSON value go.
func nesting(text []byte) (deepest int) {
	for i, depth, quoted := 0, 0, false; i < len(text) && (depth > 0 || i == 0); i++ {
		switch b := text[i]; {
		case quoted && b == '\\':
			i++
		case b == '"':
			quoted = !quoted
		case quoted:
		case b == '[' || b == '{':
			depth++
			deepest = max(deepest, depth)
		case b == ']' || b == '}':
			depth--
		}
	}
	return deepest
}

// readObject reads an object as a record, and reports whether it is done with
// it. If not, puzzles may lie further in.
func (r *Reader) readObject(parsed object, text []byte) bool {
	if record, ok := readVariantObject(parsed, text, r.scope()); ok {
		r.emitLine(record)
		return true
	}
	fields := withColumns(parsed.members)
	set := readFields(fields, parsed.line, r.scope())
	record, found := set.record()
	named := set.named[puzzleRole]
	plural := named >= 0 && fields[named].nested && !namesOnePuzzle(fields[named].name) &&
		(set.many || strings.Contains(fields[named].text, "{"))
	switch {
	case plural || named < 0 && (set.many || !found && slices.ContainsFunc(fields, func(f field) bool { return f.nested })):
		return false
	case !found && named < 0 && !slices.ContainsFunc(fields, isBrokenGrid) && (r.objects == 0 || len(r.lists) > 0 && r.lists[len(r.lists)-1].key != ""):
		return true // facts about the file
	case !found && named < 0:
		record = invalid(errorAt(parsed.line, "this JSON object holds no puzzle"))
	case slices.ContainsFunc(fields, holdsRules):
		rules := fields[slices.IndexFunc(fields, holdsRules)]
		record = invalid(errorAt(rules.line, "%s holds rules in a form that is not known, and the answer would be wrong without them", quote(rules.name)))
	case named < 0 && len(set.open) > 1 && len(set.full) == 0:
		for _, puzzle := range set.open {
			puzzle.Columns = []Column{{Name: "name", Value: fields[puzzle.index].name}}
			r.emitLine(puzzle.Record)
		}
		return true
	}
	r.objects++
	r.emitLine(record)
	return true
}

// withColumns replaces the "columns" object of our own JSON with its members.
func withColumns(members []field) []field {
	at := slices.IndexFunc(members, func(f field) bool { return f.name == "columns" && f.nested && f.text[0] == '{' })
	if at < 0 {
		return members
	}
	columns, _ := peekObject(source.Text(members[at].text, members[at].line)) // the decoder has checked it
	return slices.Concat(members[:at], members[at+1:], columns.members)
}

// namesOnePuzzle reports whether an object with this key is a puzzle's record.
func namesOnePuzzle(key string) bool {
	key = strings.ToLower(key)
	return roleOf(key) == puzzleRole && !strings.HasSuffix(key, "s") || key == "grid" || key == "board" || key == versionKey
}

// isBrokenGrid reports whether a member that holds no puzzle was meant to.
func isBrokenGrid(f field) bool {
	count := countSymbols(f.text)
	return namesOnePuzzle(f.name) && count.all == count.plain() && count.all > len("9x9")
}

// holdsRules reports whether a member of somebody's own JSON adds to the classic rules.
func holdsRules(f field) bool {
	names := []string{"cages", "constraints", "rules", "regions", "thermos", "thermometers", "arrows", "dots", "diagonal", "diagonals"}
	return (f.text == "true" || f.nested && strings.Trim(f.text, "[]{} \t\r\n") != "") && slices.Contains(names, strings.ToLower(f.name))
}
