package format

import (
	"bytes"
	"slices"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/format/internal/source"
	"github.com/nonet-sudoku/nonet/variant"
)

// This file reads what stands in brackets: JSON arrays, and the array literals
// of programming languages, which no JSON parser accepts. A list of cells is a
// row, and a list of strings is lines. JSON objects go to encoding/json.

// A bracketReader reads lists and objects. Once a list has held a puzzle, each of its items gets a record.
type bracketReader struct {
	r      *Reader
	active bool
	lists  []list
	// muted is set while the outermost list is the value of a rule.
	muted bool
	// sawRecord is set once an object has been a record, and huge once one was too long to be.
	sawRecord, huge bool
	// broken is set while the lines are the rest of a broken object.
	broken bool
	// model describes the last object that the bulk path could have read.
	model *table
}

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
	// objects is set if JSON objects or whole grids lie within, among which any other item is a gap.
	objects bool
	// square is set for the brackets of data, as those of a program are more often braces.
	square bool
	// before is how far the reading had come when it opened.
	before progress
	// wrapper is set for a JSON object that only holds puzzles further in.
	wrapper bool
	// streaming is set once the items are passed on as they come.
	streaming bool
	// holdsLines is set if an item is long enough to be a puzzle.
	holdsLines bool
	// muted is set within the value of a rule, which holds no puzzle.
	muted bool
	// begun is set once it has held a puzzle. Until then, missed holds the lines of items without one.
	begun  bool
	missed []int
	// rules holds the keys in it that set rules.
	rules []field
	// solved is set once an item has been a puzzle with its solution.
	solved bool
	// pairs holds the text of the coordinates in it.
	pairs string
	// standing is the number of rules that were set for all puzzles when it opened.
	standing int
}

// A progress changes whenever something is read, or is noted as missing.
type progress struct{ records, parts, rows, pairs, missed int }

func (b *bracketReader) progress() (p progress) {
	if l := b.collection(); l != nil {
		p = progress{b.r.records, b.r.parts.size() + len(b.r.parts.clues), len(b.r.lines.block.rows), len(l.pairs), len(l.missed)}
	}
	return p
}

var literalOpener = notation.Lazily(`[\[{][\[{(|\s]*(?:["']|(?:-?\d+\.?\d*|[._]|null|None|NaN|nan|nil|false)[\s,]|$)|\{\s*(?:row|r|x|y)\s*:\s*\d|^[\[{]{3}|^[\[\s]*\{\s*\}|^\[\s*\[\s*(?:null)?\],|\(\((?:\d\d?, ?){3}`)

// literalStart returns where an array or object starts in a line, or -1.
func literalStart(line []byte) int {
	line = line[:min(len(line), 256)]
	if !bytes.ContainsAny(line, "[{") && !bytes.Contains(line, []byte("((")) {
		return -1
	}
	found := literalOpener().FindIndex(line)
	if found == nil {
		return -1
	}
	// A brace that ends a line of a program more often opens a block than an array.
	before := bytes.TrimSpace(line[:found[0]])
	if len(bytes.Trim(line[found[0]:], "[{( \t")) == 0 && len(before) > 0 && !bytes.ContainsAny(before[len(before)-1:], "=:(],") {
		return -1
	}
	return found[0]
}

// step reads one token, and reports whether it had the input to do so.
func (b *bracketReader) step() bool {
	spacing := " \t,;=|\r\n"
	if len(b.lists) == 0 {
		spacing = " \t,;=|"
	}
	text := b.r.in.Bytes()
	b.r.in.Skip(len(text) - len(bytes.TrimLeft(text, spacing)))
	if text = b.r.in.Bytes(); len(text) == 0 {
		return b.r.in.More()
	}
	switch text[0] {
	case '\r', '\n':
		b.active, b.muted = false, false
		b.r.in.Skip(1)
	case '{':
		return b.stepObject()
	case '[', '(':
		b.openList(false)
	case ']', '}', ')':
		b.r.in.Skip(1)
		b.closeList()
	case ':':
		b.r.in.Skip(1)
		b.nameNextItem()
	default:
		return b.readDigits() || b.stepItem()
	}
	return true
}

func (b *bracketReader) openList(wrapper bool) {
	opened := list{line: b.r.in.Line(), square: b.r.in.Bytes()[0] == '[', wrapper: wrapper, muted: b.muted, standing: len(b.r.parts.standing)}
	if len(b.lists) == maxDepth {
		b.r.fail(tooDeep(opened.line))
		return
	}
	if parent := b.innermost(); parent != nil {
		parent.objects = parent.objects || opensGrid(b.r.in.Bytes()) && parent == b.collection() && len(b.r.lines.block.rows) == 0
		b.settle(parent)
		opened.before = b.progress()
		opened.muted = parent.muted || kindOfKey(parent.key) > listKey || b.namesRule(parent.key)
		if opened.muted && !parent.muted && !b.namesRule(parent.key) {
			parent.rules = append(parent.rules, field{name: parent.key, text: "list", line: opened.line})
		}
		opened.keyed, parent.key, parent.outer = parent.key != "", "", true
	}
	b.lists = append(b.lists, opened)
	b.r.in.Skip(1)
}

// opensGrid reports whether a text starts with a list of lists.
func opensGrid(text []byte) bool {
	return text[0] == '[' && bytes.HasPrefix(bytes.TrimLeft(text[1:], " \t\r\n"), []byte("["))
}

// namesRule reports whether a key's value is a rule that has been taken for all puzzles.
func (b *bracketReader) namesRule(key string) bool {
	return slices.ContainsFunc(b.r.parts.standing, func(rule field) bool { return rule.name == key })
}

// innermost returns the list that opened last, or nil.
func (b *bracketReader) innermost() *list {
	if len(b.lists) == 0 {
		return nil
	}
	return &b.lists[len(b.lists)-1]
}

// inCollection reports whether the items of the innermost list may be puzzles.
func (b *bracketReader) inCollection() bool {
	return len(b.lists) > 0 && b.innermost() == b.collection()
}

// collection returns the innermost list whose items may be puzzles, or nil.
func (b *bracketReader) collection() *list {
	for i := len(b.lists) - 1; i >= 0; i-- {
		if l := &b.lists[i]; !l.wrapper && (i == 0 || l.keyed) {
			return l
		}
	}
	return nil
}

// miss notes an item that holds no puzzle.
func (b *bracketReader) miss(line int) {
	if l := b.collection(); l != nil && len(l.missed) < maxColumns {
		if l.missed = append(l.missed, line); l.begun {
			b.begin()
		}
	}
}

// begin notes that a puzzle comes next, so that the items before it were meant as puzzles too.
func (b *bracketReader) begin() {
	for i := range b.lists {
		l := &b.lists[i]
		for _, line := range l.missed {
			b.r.parts.addWhole(invalid(errorAt(line, "this item of the list holds no puzzle")))
		}
		l.begun, l.missed = true, nil
	}
}

func (b *bracketReader) emit(record Record) {
	b.begin()
	b.r.lines.emit(record, true)
}

// settle reads the items of a collection that stand beside lists or objects.
func (b *bracketReader) settle(l *list) {
	if l != b.collection() || l.muted || !l.objects && slices.ContainsFunc(l.items, func(item field) bool { return allDigits(item.text) }) {
		return
	}
	for _, item := range l.items {
		if l.objects && item.name == "" && len(item.text) < 16 {
			b.miss(item.line)
		} else if isPlaceholder(item.text) || len(item.text) >= 16 || l.begun && len(b.r.lines.block.rows) == 0 {
			b.readItem(item)
		}
	}
	l.items, l.size, l.long = l.items[:0], 0, 0
}

// nameNextItem turns the last item into the key of the next.
func (b *bracketReader) nameNextItem() {
	if l := b.innermost(); l != nil && len(l.items) > 0 {
		last := len(l.items) - 1
		l.key, l.items = l.items[last].text, l.items[:last]
		if l.wrapper && b.huge && namesOnePuzzle(l.key) {
			b.r.fail(tooLong(l.line))
		}
	}
}

func (b *bracketReader) addItem(item field) {
	l := b.innermost()
	if l == nil {
		if len(item.text) > maxSymbolSide {
			b.readItem(item)
		}
		return
	}
	item.name, l.key = l.key, ""
	if keys := ruleKeys(item); keys != nil && !l.muted && !b.namesRule(item.name) { // in a dictionary that is not JSON
		l.rules = append(l.rules, keys...)
		return
	}
	if l.wrapper || l.muted {
		// Only the last item can matter, as a key.
		l.items = append(l.items[:0], item)
		return
	}
	l.items, l.size = append(l.items, item), l.size+len(item.text)
	if len(item.text) >= 16 {
		l.long++
		l.holdsLines = l.holdsLines || len(item.text) > 2*maxSymbolSide
	}
	if l.long > 4 || l.streaming && len(item.text) >= 16 {
		b.readItems(l.items)
		l.items, l.size, l.long, l.streaming = l.items[:0], 0, 0, true
	}
	if len(l.items) > variant.MaxSize*variant.MaxSize || l.size > source.Window {
		if !l.keyed && !l.streaming {
			b.r.fail(pastLimit(l.line, "the list has more cells than a grid at the limit of 64x64"))
		}
		l.items, l.size, l.streaming = l.items[:0], 0, true
	}
}

func (b *bracketReader) closeList() {
	l, parts := b.innermost(), &b.r.parts
	if l == nil {
		return
	}
	parts.standing = append(parts.standing, l.rules...)
	isItem := len(b.lists) > 1 && &b.lists[len(b.lists)-2] == b.collection() && !l.muted
	isHeader := slices.ContainsFunc(l.items, func(item field) bool { return len(item.text) > 2 && namesOnePuzzle(item.text) })
	// Among whole puzzles, a few cells are no row.
	if isStub := isItem && b.collection().objects && !l.outer && l.long == 0 && len(l.items) < smallestArea; !l.muted && !isStub {
		b.readList(l)
	}
	if l.outer || l.streaming {
		if len(b.r.lines.block.rows) > 0 {
			b.begin()
		}
		b.r.lines.block.end()
	}
	if len(parts.standing) > l.standing {
		parts.end()
		parts.standing = slices.Clip(parts.standing[:l.standing])
	}
	if b.lists = b.lists[:len(b.lists)-1]; b.inCollection() {
		if parts.apart = parts.apart || l.outer; !l.muted && !isHeader && (b.collection().square || len(l.items) == 0) && b.progress() == l.before {
			b.miss(l.line)
		}
	}
}

// end reports a bracket that the input ends in.
func (b *bracketReader) end() {
	if len(b.lists) > 0 {
		b.r.lines.block.rows = nil
		b.r.parts.addWhole(invalid(errorAt(b.lists[0].line, "the bracket that opens here never closes; the file looks cut short")))
	}
}
