// Package knuth reads exact cover problems in the text format of Donald Knuth's DLX
// programs.
//
//	| A line that begins with a bar is a comment.
//	p q r | x y
//	p x:A
//	q r x:A y
//
// The first other line names the primary items and, after a lone bar, the secondary
// ones. Each later line is an option, in which a secondary item may have a colour.
// Names and colours may have any length. Blank lines are ignored.
package knuth

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/nonet-sudoku/nonet/exactcover"
)

// MaxLine is the length in bytes of the longest line that [Read] accepts.
const MaxLine = 64 << 20

// A File is a problem together with the names in which it was written.
type File struct {
	// Problem numbers the items and options in the order of the file.
	Problem *exactcover.Problem

	text string // the options, end to end
	ends []int
}

// Option returns an option as the file wrote it, with one space between items.
func (f *File) Option(option int) string { return f.text[f.ends[option]:f.ends[option+1]] }

// An Error says what is wrong with a line.
type Error struct {
	Line int // counted from 1
	Err  error
}

// Error gives the line and the cause.
func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// Read reads a problem. A fault in a line is reported as an [*Error].
func Read(r io.Reader) (*File, error) {
	text := bufio.NewReaderSize(transform.NewReader(r, textunicode.BOMOverride(transform.Nop)), 64<<10)
	p := parser{items: map[string]int{}, colors: map[string]int{}}
	var chunk []byte
	var err error
	for number := 0; err == nil; {
		chunk, err = appendLine(chunk[:0], text)
		if len(chunk) > MaxLine {
			return nil, &Error{number + 1, fmt.Errorf("the line is longer than the limit of %d MiB", MaxLine>>20)}
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		// A lone CR ends a line too.
		for line := range bytes.SplitSeq(chunk, []byte("\r")) {
			number++
			if err := p.line(bytes.TrimSpace(line)); err != nil {
				return nil, &Error{number, err}
			}
		}
	}
	if p.Problem == nil {
		return nil, errors.New("no line names the items")
	}
	p.text = p.written.String()
	return &p.File, nil
}

// appendLine appends a line without its LF or CRLF, and gives up past MaxLine. A
// bufio.Scanner would search a long line again after every read.
func appendLine(line []byte, text *bufio.Reader) ([]byte, error) {
	for {
		part, more, err := text.ReadLine()
		if line = append(line, part...); !more || len(line) > MaxLine {
			return line, err
		}
	}
}

type parser struct {
	File
	written strings.Builder
	names   []string
	items   map[string]int
	colors  map[string]int
	uses    []exactcover.Use
}

func (p *parser) line(line []byte) error {
	switch {
	case len(line) == 0 || line[0] == '|':
		return nil
	case !utf8.Valid(line) || bytes.ContainsFunc(line, isControl):
		return errors.New("the line is not UTF-8 text, or holds a control character")
	case p.Problem == nil:
		return p.header(line)
	}
	return p.option(line)
}

func isControl(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }

func (p *parser) header(line []byte) error {
	primary := -1
	for word := range bytes.FieldsSeq(line) {
		name := string(word)
		_, repeated := p.items[name]
		switch {
		case name == "|" && primary < 0:
			primary = len(p.names)
			continue
		case name == "|":
			return errors.New(`the list of items has a second "|"`)
		case bytes.ContainsAny(word, ":|"):
			return fmt.Errorf(`item %.40q has ":" or "|" in its name`, name)
		case repeated:
			return fmt.Errorf("item %.40q is repeated in the list of items", name)
		}
		p.items[name] = len(p.names)
		p.names = append(p.names, name)
	}
	if primary < 0 {
		primary = len(p.names)
	}
	p.Problem, p.ends = exactcover.New(primary, len(p.names)-primary), []int{0}
	return nil
}

func (p *parser) option(line []byte) error {
	p.uses = p.uses[:0]
	for word := range bytes.FieldsSeq(line) {
		use, err := p.use(word)
		if err != nil {
			return err
		}
		if p.uses = append(p.uses, use); len(p.uses) > 1 {
			p.written.WriteByte(' ')
		}
		p.written.Write(word)
	}
	p.ends = append(p.ends, p.written.Len())
	err := p.Problem.AddColored(p.uses...)
	if refused, ok := errors.AsType[*exactcover.ItemError](err); ok {
		return fmt.Errorf("item %.40q %w", p.names[refused.Item], refused.Err)
	}
	return err
}

func (p *parser) use(word []byte) (exactcover.Use, error) {
	name, color, colored := bytes.Cut(word, []byte(":"))
	item, ok := p.items[string(name)]
	switch {
	case !ok:
		return exactcover.Use{}, fmt.Errorf("%.40q %w", name, exactcover.ErrUnknownItem)
	case !colored:
		return exactcover.Use{Item: item}, nil
	case len(color) == 0 || bytes.ContainsAny(color, ":|"):
		return exactcover.Use{}, fmt.Errorf("%.40q is not of the form ITEM:COLOUR", word)
	}
	number, ok := p.colors[string(color)]
	if !ok {
		number = len(p.colors) + 1
		p.colors[string(color)] = number
	}
	return exactcover.Use{Item: item, Color: number}, nil
}
