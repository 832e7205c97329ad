package format

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/format/internal/source"
	"github.com/nonet-sudoku/nonet/variant"
)

var xmlStart = notation.Lazily(`(?i)^<(?:\?xml|opensudoku|(?:game|folder|sudokus?|puzzles?|grid|board|cells|givens|clues)[ >])`)

func isXML(line []byte) bool { return line[0] == '<' && xmlStart().Match(line) }

// An xmlReader reads one XML document. It feeds its decoder byte by byte, so
// that no text beyond the document is taken.
type xmlReader struct {
	r       *Reader
	token   source.Peeker // over the token in hand
	decoder *xml.Decoder
	open    []element
}

// An element is an XML element that is still open.
type element struct {
	name string
	line int
	text []byte
	// fields holds its attributes, and its first children if they are only text.
	fields []field
	parent bool
	// standing counts the rules that its attributes set for the puzzles in it.
	standing int
	// holdsGrid is set once a puzzle has stood in it, and ruled if it lies in a rule.
	holdsGrid, ruled bool
}

func newXMLReader(r *Reader) *xmlReader {
	x := &xmlReader{r: r, token: source.Peeker{Source: r.in}}
	x.decoder = xml.NewDecoder(&x.token)
	// The source has undone UTF-16 already.
	x.decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	return x
}

// step reads one token, and reports whether it could without waiting.
func (x *xmlReader) step() bool {
	r := x.r
	if !r.in.Patient {
		// A decoder cannot be resumed, so let it wait unless a plain tag is at hand.
		text := r.in.Bytes()
		if end := bytes.Index(text, []byte("/>")); end < 0 || bytes.ContainsRune(text[:end], '!') || bytes.ContainsRune(text[:end], '?') {
			return false
		}
		r.in.Patient = true
	}
	line := r.in.Line()
	token, err := x.decoder.Token()
	full := x.token.Seen > source.Window
	r.in.Skip(x.token.Seen)
	x.token.Seen = 0
	var syntax *xml.SyntaxError
	switch {
	case full:
		r.fail(tooLong(line))
	case err != nil && r.in.Err() != nil && !errors.Is(r.in.Err(), io.EOF) || errors.Is(err, io.EOF):
		r.finish()
	case errors.As(err, &syntax):
		r.fail(errorAt(r.in.Line(), "the XML is broken: %+q", syntax.Msg[:min(len(syntax.Msg), 100)]))
	case err != nil:
		r.fail(errorAt(line, "the XML cannot be read: %s", quote(err.Error())))
	default:
		x.read(token, line)
	}
	return true
}

func (x *xmlReader) read(token xml.Token, line int) {
	switch token := token.(type) {
	case xml.StartElement:
		x.start(token, line)
	case xml.CharData:
		if len(x.open) == 0 {
			return
		}
		e := &x.open[len(x.open)-1]
		if e.text = append(e.text, bytes.TrimSpace(token)...); len(e.text) > source.Window {
			x.r.fail(tooLong(e.line))
		}
	case xml.EndElement:
		e := x.open[len(x.open)-1]
		x.open = x.open[:len(x.open)-1]
		if x.end(e); len(x.open) == 0 {
			x.r.lines.end()
			x.r.parts.end()
			x.r.xml = nil
		}
	}
}

func (x *xmlReader) start(token xml.StartElement, line int) {
	e := element{name: token.Name.Local, line: line, fields: make([]field, 0, len(token.Attr))}
	for _, attribute := range token.Attr {
		name := attribute.Name.Local
		if e.name == "game" && name == "data" {
			name = "puzzle"
		}
		e.fields = append(e.fields, field{name: name, text: attribute.Value, line: line})
	}
	if len(x.open) == maxDepth {
		x.r.fail(tooDeep(line))
	}
	if len(x.open) > 0 {
		parent := &x.open[len(x.open)-1]
		parent.parent, e.ruled = true, parent.ruled
	}
	e.ruled = e.ruled || kindOfKey(e.name) > listKey
	set := readFields(e.fields, line, x.r.scope())
	if _, found := set.puzzle(); !e.ruled && (found || set.named[puzzleRole] >= 0) {
		record, _ := set.record()
		x.r.lines.emit(record, false)
		e.holdsGrid = true
	} else if e.name == "game" && len(e.fields) > 0 && !e.ruled && len(x.open) > 0 && x.open[0].name == "opensudoku" {
		x.r.lines.emit(invalid(errorAt(line, "this game has no data")), true)
	} else if set.extras.keys != nil && !e.ruled {
		x.r.parts.standing = append(x.r.parts.standing, set.extras.keys...)
		e.standing = len(set.extras.keys)
	} else if !e.ruled {
		for _, f := range e.fields {
			x.r.parts.addRemark(f)
		}
	}
	x.open = append(x.open, e)
}

func (x *xmlReader) end(e element) {
	const mostFields = 2 * variant.MaxSize
	parts, own := &x.r.parts, field{name: e.name, text: string(e.text), line: e.line}
	parent := &element{}
	if len(x.open) > 0 {
		parent = &x.open[len(x.open)-1]
	}
	if !e.parent && len(parent.fields) < mostFields {
		parent.fields = append(parent.fields, own)
		if len(e.fields) == 1 && own.text == "" && slices.Contains(digitKeys, e.fields[0].name) {
			parent.fields[len(parent.fields)-1].text = e.fields[0].text
		}
	}
	clue, isCell := cellIn(append(append(make([]field, 0, 8), field{name: "value", text: own.text}), e.fields...), e.line)
	switch {
	case parent.ruled:
	case kindOfKey(e.name) != plainKey:
		if e.parent && e.ruled || own.text == "" && len(e.fields) > 0 && !e.parent {
			own.text = "elements"
		} else if own.text == "" && rulesNamed(e.name) != nil {
			own.text = "true"
		}
		for _, key := range ruleKeys(own) {
			parts.addKey(key)
		}
	case isCell:
		parts.addClues(clue)
	case e.parent && strings.EqualFold(e.name, "row"):
		x.readRow(e)
		return
	case !e.parent && !e.holdsGrid:
		if e.holdsGrid = x.readText(own); !e.holdsGrid {
			parts.addRemark(own)
		}
	}
	if e.parent {
		e.holdsGrid = e.holdsGrid || len(x.r.lines.block.rows) > 0
		x.r.lines.block.end()
		parts.apart = parts.apart || !isCell && !e.ruled && kindOfKey(e.name) == plainKey
	}
	// Rules beside <grid> belong to it, but nothing outside <puzzle> does.
	if e.standing > 0 || e.holdsGrid && (e.name == "game" || e.parent && e.name != "grid" && e.name != "givens") {
		parts.end()
		parts.standing = slices.Clip(parts.standing[:len(parts.standing)-e.standing])
	}
	parent.holdsGrid = parent.holdsGrid || e.holdsGrid
}

// readRow reads a row that has an element for each cell.
func (x *xmlReader) readRow(e element) {
	var cells []string
	for _, f := range e.fields {
		if f.name == e.fields[len(e.fields)-1].name {
			cells = append(cells, cmp.Or(f.text, "."))
		}
	}
	if next, shape := newRow(cells, e.line); shape == rowLine && len(x.r.parts.clues) == 0 {
		x.r.lines.addRow(next, 0)
	}
}

// readText reads the text of an element, and reports whether it is a puzzle.
func (x *xmlReader) readText(f field) bool {
	lines, parts := &x.r.lines, &x.r.parts
	switch role := roleOf(f.name); {
	case strings.EqualFold(f.name, "row"):
		lines.readCells(f.text, f.line, false)
		return false
	case role == solutionRole && parts.grid != nil && parts.grid != &listed:
		parts.grid.claim(f)
		return false
	case role != puzzleRole && len(f.text) < classicArea-2 && !namesOnePuzzle(f.name):
		return false
	}
	set := readFields([]field{f}, f.line, x.r.scope())
	record, found := set.record()
	if set.extras.regions != nil {
		parts.addMap(set.extras.regions, f.line)
	} else if found || record.Err != nil {
		record.Columns = nil
		lines.block.end()
		parts.addGrid(record, true)
	}
	return found
}
