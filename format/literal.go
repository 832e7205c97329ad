package format

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/nonet-sudoku/nonet/format/internal/source"
	"github.com/nonet-sudoku/nonet/variant"
)

// This file reads what stands in brackets: JSON arrays, and the array literals
// of programming languages, which no JSON parser accepts. A list of cells is a
// row, and a list of strings is lines. JSON objects go to encoding/json.

// A list is a bracket that is still open.
type list struct {
	line  int
	items []field
	size  int    // of the items, in bytes
	long  int    // the items that are long enough to be puzzles
	key   string // the name of the next item
	// keyed is set if the list is itself the value of a key.
	keyed bool
	// outer is set if other lists lie within, so that it ends a grid.
	outer bool
	// wrapper is set for a JSON object that only holds puzzles further in.
	wrapper bool
	// streaming is set once the items are passed on as they come.
	streaming bool
}

var literalOpener = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[\[{][\[{(\s]*(?:["']|(?:-?\d+\.?\d*|\.|null|None)[\s,]|$)|^[\[{]{3}`)
})

// literalStart returns where an array or object starts in a line, or -1.
func literalStart(line []byte) int {
	line = line[:min(len(line), 256)]
	if !bytes.ContainsAny(line, "[{") {
		return -1
	}
	found := literalOpener().FindIndex(line)
	if found == nil {
		return -1
	}
	// A brace that ends a line of a program more often opens a block than an array.
	before := bytes.TrimSpace(line[:found[0]])
	if len(bytes.Trim(line[found[0]:], "[{( \t")) == 0 && len(before) > 0 && !bytes.ContainsAny(before[len(before)-1:], "=:(]") {
		return -1
	}
	return found[0]
}

// stepLiteral reads one token, and reports whether it had the input to do so.
func (r *Reader) stepLiteral() bool {
	spacing := " \t,;=\r\n"
	if len(r.lists) == 0 {
		spacing = " \t,;="
	}
	text := r.in.Bytes()
	r.in.Skip(len(text) - len(bytes.TrimLeft(text, spacing)))
	if text = r.in.Bytes(); len(text) == 0 {
		return r.in.More()
	}
	switch text[0] {
	case '\r', '\n':
		r.inLiteral = false
		r.in.Skip(1)
	case '{':
		return r.stepObject()
	case '[', '(':
		r.openList(false)
	case ']', '}', ')':
		r.in.Skip(1)
		r.closeList()
	case ':':
		r.in.Skip(1)
		r.nameNextItem()
	default:
		return r.stepItem()
	}
	return true
}

func (r *Reader) openList(wrapper bool) {
	opened := list{line: r.in.Line(), wrapper: wrapper}
	if len(r.lists) == maxDepth {
		r.fail(tooDeep(opened.line))
		return
	}
	if len(r.lists) > 0 {
		parent := &r.lists[len(r.lists)-1]
		opened.keyed, parent.key, parent.outer = parent.key != "", "", true
	}
	r.lists = append(r.lists, opened)
	r.in.Skip(1)
}

// nameNextItem turns the last item into the key of the next.
func (r *Reader) nameNextItem() {
	if len(r.lists) == 0 {
		return
	}
	if l := &r.lists[len(r.lists)-1]; len(l.items) > 0 {
		last := len(l.items) - 1
		l.key, l.items = l.items[last].text, l.items[:last]
		if l.wrapper && r.hugeLine > 0 && namesOnePuzzle(l.key) {
			r.fail(tooLong(l.line))
		}
	}
}

// stepItem reads a string, a bare word or a comment.
func (r *Reader) stepItem() bool {
	length := itemLength(r.in.Bytes())
	for length < 0 && r.in.More() {
		length = itemLength(r.in.Bytes())
	}
	switch {
	case length > source.Window || length < 0 && r.in.Full():
		r.fail(tooLong(r.in.Line()))
		return true
	case length < 0 && r.in.Err() == nil:
		return false
	case length < 0:
		length = len(r.in.Bytes())
	}
	token, line := string(r.in.Bytes()[:length]), r.in.Line()
	r.in.SkipLines(length, 0)
	if !isComment(token) && !strings.HasPrefix(token, "/*") {
		r.addItem(field{text: unquote(token), line: line})
	}
	return true
}

// itemLength returns the length of the token with which text starts, or -1 if it may go on.
func itemLength(text []byte) int {
	switch {
	case bytes.HasPrefix(text, []byte("/*")):
		if end := bytes.Index(text[:min(len(text), 256)], []byte("*/")); end > 0 && source.LineEnd(text[:end]) < 0 {
			return end + 2
		}
		return source.LineEnd(text)
	case isComment(string(text[:min(2, len(text))])):
		return source.LineEnd(text)
	case text[0] != '"' && text[0] != '\'':
		return bytes.IndexAny(text, " \t\r\n,;=:[]{}()")
	}
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '\n' || text[i] == '\r':
			return i
		case text[i] == text[0]:
			return i + 1
		case text[i] == '\\' && i+1 < len(text) && text[i+1] >= ' ':
			i++
		}
	}
	return -1
}

func unquote(token string) string {
	if strings.Contains(token, `\`) {
		var text string
		if json.Unmarshal([]byte(token), &text) == nil {
			return text
		}
	}
	return strings.Trim(token, `"'`)
}

func (r *Reader) addItem(item field) {
	if len(r.lists) == 0 {
		if len(item.text) > maxSymbolSide {
			r.readItem(item)
		}
		return
	}
	l := &r.lists[len(r.lists)-1]
	item.name, l.key = l.key, ""
	if l.wrapper {
		// Only the last item can matter, as a key.
		l.items = append(l.items[:0], item)
		return
	}
	l.items, l.size = append(l.items, item), l.size+len(item.text)
	if len(item.text) >= 16 {
		l.long++
	}
	if l.long > 4 || l.streaming && len(item.text) >= 16 {
		r.readItems(l.items)
		l.items, l.size, l.long, l.streaming = l.items[:0], 0, 0, true
	}
	if len(l.items) > variant.MaxSize*variant.MaxSize || l.size > source.Window {
		if !l.keyed && !l.streaming {
			r.fail(pastLimit(l.line, "the list has more cells than a grid at the limit of 64x64"))
		}
		l.items, l.size, l.streaming = l.items[:0], 0, true
	}
}

func (r *Reader) readItems(items []field) {
	for _, item := range items {
		r.readItem(item)
	}
}

// readItem reads a string as the line or the lines that it holds.
func (r *Reader) readItem(item field) {
	for text := range strings.Lines(item.text) {
		if !r.readCells(strings.TrimRight(text, "\r\n"), item.line) {
			r.block.end()
		}
	}
}

func (r *Reader) closeList() {
	if len(r.lists) == 0 {
		return
	}
	l := r.lists[len(r.lists)-1]
	r.lists = r.lists[:len(r.lists)-1]
	isShort := func(item field) bool {
		return len(item.text) < variant.MinSize || item.text == "null" || item.text == "None"
	}
	switch {
	case l.wrapper || len(l.items) == 0:
	case l.long > 0 && !l.streaming && r.readTuple(l):
	case l.long > 0 || l.streaming || !slices.ContainsFunc(l.items, isShort):
		r.readItems(l.items)
		l.outer = true
	case !l.keyed || len(l.items) == classicArea:
		r.addCells(l)
	}
	if l.outer || l.streaming {
		r.block.end()
	}
}

// readTuple reads a list that is one puzzle with its solution or id, and reports whether it is.
func (r *Reader) readTuple(l list) bool {
	set := readFields(l.items, l.line, r.scope())
	if len(set.open) != 1 || len(set.full) > 1 || set.many {
		return false
	}
	record, _ := set.record()
	r.emitLine(record)
	return true
}

func (r *Reader) addCells(l list) {
	cells := make([]string, len(l.items))
	for i, item := range l.items {
		switch cells[i] = bareCell(plainSymbols(item.text)); cells[i] {
		case "", "null", "None", "nil", "-1":
			cells[i] = "."
		}
	}
	if next, shape := newRow(cells, l.line); shape == rowLine {
		r.addRow(next, 0)
	}
}

// endLiteral reports a bracket that the input ends in.
func (r *Reader) endLiteral() {
	if len(r.lists) > 0 {
		r.block.rows = nil
		r.emit(invalid(errorAt(r.lists[0].line, "the bracket that opens here never closes; the file looks cut short")))
	}
}
