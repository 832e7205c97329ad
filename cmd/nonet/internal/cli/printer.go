package cli

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/batch"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api"
)

// A reply is one result, in each of the forms that it may be asked for.
type reply struct {
	// data is a result of package api, for JSON.
	data any
	// fields make the piped line.
	fields []string
	// row holds a value for each of the job's columns in CSV, if fields does not.
	row []string
	// show draws the result for a person: at a terminal, and for --format grid.
	show func(*screen)
	// failed gives exit status 1.
	failed bool
}

// stock returns a reply that is to be printed many times, with its JSON made once.
func stock(r reply) reply {
	if object, err := json.Marshal(r.data); err == nil {
		r.data = json.RawMessage(object)
	}
	return r
}

// A style is how a run writes its results.
type style struct {
	format format.Format
	// forPerson says that the format was not asked for, but suits one puzzle at a terminal.
	forPerson bool
}

// styleFor chooses the style, given whether there is just one puzzle.
func (a *app) styleFor(single bool) style {
	switch {
	case a.format != "":
		return style{format: a.format}
	case a.terminal && single:
		return style{format: format.Grid, forPerson: true}
	}
	return style{format: format.Line}
}

// A printer writes results into one part of the output.
type printer struct {
	app   *app
	part  *batch.Part
	style style

	header  *header // the CSV header that the next row follows
	opening bool    // whether the header is still to be written
	first   bool    // whether nothing comes before the next result
}

func (a *app) newPrinter(part *batch.Part, s style) *printer {
	return &printer{app: a, part: part, style: s}
}

// begin starts on the results for record number index of the run, from 0. Only
// CSV has a header.
func (p *printer) begin(index int64, h *header) {
	p.first, p.header = index == 0, h
	p.opening = h != nil && h.from == index
}

// A fatalError is a failure on one puzzle that ends the whole run.
type fatalError struct{ error }

// printReply writes an answer for a record.
func (p *printer) printReply(record *format.Record, r reply) error {
	p.app.noteAnswer()
	return p.writeReply(record, r)
}

func (p *printer) writeReply(record *format.Record, r reply) (err error) {
	if r.failed {
		p.app.raise(exitFailed)
	}
	text := p.part.Text
	switch p.style.format {
	case format.Line:
		for i, field := range r.fields {
			if i > 0 {
				text = append(text, '\t')
			}
			text = append(text, field...)
		}
		text = append(text, '\n')
	case format.JSON:
		text, err = p.appendJSON(text, record, r.data)
	case format.CSV:
		if r.row == nil {
			r.row = r.fields
		}
		text, err = p.appendRow(text, record, r.row)
	default:
		s := &screen{text: p.separate(text), record: *record, colour: p.app.colour}
		r.show(s)
		text = s.text
	}
	return p.end(text, err)
}

// printPuzzle writes a result that is itself a puzzle.
func (p *printer) printPuzzle(record *format.Record) (err error) {
	p.app.noteAnswer()
	text := p.part.Text
	switch f := p.style.format; {
	case p.style.forPerson:
		s := &screen{text: p.separate(text), record: *record, colour: p.app.colour}
		s.drawPuzzle()
		text, err = format.Line.Append(s.text, *record)
	case f == format.CSV:
		text, err = p.appendRow(text, record, nil)
	case f == format.JSON:
		text, err = p.appendJSON(text, record, nil)
	case f.InRows():
		text, err = f.Append(p.separate(text), *record)
	default:
		text, err = f.Append(text, *record)
	}
	return p.end(text, err)
}

// separate puts an empty line between results of several lines.
func (p *printer) separate(text []byte) []byte {
	if p.first {
		return text
	}
	return append(text, '\n')
}

func (p *printer) appendJSON(text []byte, record *format.Record, result any) ([]byte, error) {
	const flat = true
	longer, err := api.AppendJSON(text, *record, result, flat)
	if err != nil {
		return nil, err
	}
	return p.app.fields.filter(longer, len(text)), nil
}

func (p *printer) appendRow(text []byte, record *format.Record, answers []string) ([]byte, error) {
	if p.opening {
		text = p.header.appendTo(text)
	}
	return p.header.appendRow(text, record, answers)
}

// end takes the part's text with one more whole result in it.
func (p *printer) end(text []byte, err error) error {
	if err != nil {
		return fatalError{err}
	}
	p.part.Text, p.first, p.opening = text, false, false
	return p.part.FlushIfFull()
}

// printFailure writes the result for a record that got no answer because of err.
func (p *printer) printFailure(record *format.Record, err error, in *input) error {
	if fatal, ok := errors.AsType[fatalError](err); ok {
		return in.fault(record.Line, fatal.error)
	}
	failure := api.FailureOf(err)
	// Only these formats have a place for a word that is not a puzzle.
	f := p.style.format
	hasPlace := f == format.Line || f == format.JSON || f == format.CSV
	switch failure.Verdict {
	case nonet.Invalid:
		p.app.raise(exitError)
		failure.Error = causeOf(err)
	case nonet.Timeout:
		p.app.raise(exitTimeout)
		err = fmt.Errorf("no answer within %v", p.app.timeout)
		if failure.Found != nil {
			err = fmt.Errorf("%w, but %s found so far", err, plural(*failure.Found, "solution"))
		}
	default:
		p.app.raise(exitFailed)
		if hasPlace {
			p.app.noteAnswer()
		}
	}
	if hasPlace {
		if err := p.writeReply(record, reply{data: failure, fields: []string{failure.Verdict.String()}}); err != nil {
			return err
		}
	}
	if hasPlace && failure.Verdict != nonet.Invalid && failure.Found == nil {
		return nil
	}
	fault := in.fault(record.Line, err)
	return p.part.Then(func() { p.app.warnf("%v", fault) })
}
