package variant

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/internal/base/rawjson"
)

// jsonVersion is the version of our JSON form.
const jsonVersion = 1

// document is our JSON form, which docs/formats.md describes. It holds the
// values of digits.
type document struct {
	Version    int                  `json:"nonet"`
	Title      string               `json:"title,omitempty"`
	Author     string               `json:"author,omitempty"`
	Text       string               `json:"text,omitempty"`
	Size       *int                 `json:"size,omitempty"`
	Height     int                  `json:"height,omitempty"`
	Width      int                  `json:"width,omitempty"`
	Digits     []int                `json:"digits,omitempty"`
	Symbols    string               `json:"symbols,omitempty"`
	Free       bool                 `json:"free,omitempty"`
	Box        *[]int               `json:"box,omitempty"`
	Regions    []int                `json:"regions,omitempty"`
	Grids      []Cell               `json:"grids,omitempty"`
	Extras     []Extra              `json:"extras,omitempty"`
	Givens     []*int               `json:"givens,omitempty"`
	Candidates []documentCandidates `json:"candidates,omitempty"`
	Rules      Rules                `json:"rules,omitempty"`
	Drawings   []Drawing            `json:"drawings,omitempty"`
}

type documentCandidates struct {
	Cell   Cell  `json:"cell"`
	Digits []int `json:"digits"`
}

// MarshalJSON writes the puzzle in Nonet's JSON form, on one line. Each of its
// rules must be [Described].
func (p Puzzle) MarshalJSON() ([]byte, error) {
	if err := cmp.Or(p.Layout.Validate(), p.validateClues(p.Givens, p.Candidates)); err != nil {
		return nil, err
	}
	doc := document{
		Version: jsonVersion, Title: p.Title, Author: p.Author, Text: p.Text, Size: &p.Width,
		Symbols: p.Symbols, Free: p.Free, Regions: p.Regions, Grids: p.Grids, Extras: p.Extras, Rules: p.Rules, Drawings: p.Drawings,
	}
	usual := Oblong(p.Height, p.Width)
	if p.Height != p.Width {
		doc.Size, doc.Height, doc.Width = nil, p.Height, p.Width
	}
	if p.Digits != usual.Digits {
		doc.Digits = []int{p.Digits.Low, p.Digits.High}
	}
	if p.Regions == nil && (p.BoxHeight != usual.BoxHeight || p.BoxWidth != usual.BoxWidth) {
		doc.Box = new([]int{p.BoxHeight, p.BoxWidth}[:min(2, 2*p.BoxHeight)])
	}
	if slices.ContainsFunc(p.Givens, func(digit uint8) bool { return digit != 0 }) {
		values := make([]int, len(p.Givens))
		doc.Givens = make([]*int, len(p.Givens))
		for index, digit := range p.Givens {
			if digit != 0 {
				values[index] = p.Digits.Value(digit)
			}
			if digit != 0 || p.Digits.Low > 0 {
				doc.Givens[index] = &values[index]
			}
		}
	}
	for _, cell := range p.Cells() {
		if allowed := p.Allowed(cell); allowed != p.Digits.All() {
			doc.Candidates = append(doc.Candidates, documentCandidates{cell, p.Digits.Values(allowed)})
		}
	}
	text, err := json.Marshal(doc)
	return text, plainJSONError(err)
}

// UnmarshalJSON reads a valid puzzle in Nonet's JSON form. A key that it does not
// know is an error.
func (p *Puzzle) UnmarshalJSON(text []byte) error {
	var doc document
	if err := doc.decode(bytes.TrimSpace(text)); err != nil || doc.Version != jsonVersion {
		var head struct{ Nonet json.RawMessage }
		if json.Unmarshal(text, &head) == nil && string(head.Nonet) != fmt.Sprint(jsonVersion) {
			return fmt.Errorf("version %.20q of the JSON form is not known; only %d is", head.Nonet, jsonVersion)
		}
		return plainJSONError(err)
	}
	read := Puzzle{Title: doc.Title, Author: doc.Author, Text: doc.Text, Rules: doc.Rules, Drawings: doc.Drawings}
	if err := doc.readLayout(&read.Layout); err != nil {
		return err
	}
	if err := doc.readCells(&read); err != nil {
		return err
	}
	if err := read.Validate(); err != nil {
		return err
	}
	read.DropRepeats()
	*p = read
	return nil
}

// decode keeps the rules, which are most of the text, from a decoder that would go over them thrice.
func (doc *document) decode(text []byte) error {
	var rules rawjson.Item
	if json.Valid(text) {
		for member := range rawjson.Items(text) {
			if member.Named("rules") {
				rules = member
			}
		}
	}
	if rules.Value != nil {
		text = slices.Concat(text[:rules.Start], []byte("[]"), text[rules.End:])
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(doc)
	if rules.Value != nil {
		return cmp.Or(doc.Rules.read(rules.Value, 0), err)
	}
	return err
}

func (doc *document) readLayout(l *Layout) error {
	switch {
	case doc.Height == 0 && doc.Width == 0:
		*l = Square(*cmp.Or(doc.Size, new(9)))
	case doc.Size == nil:
		*l = Oblong(doc.Height, doc.Width)
	default:
		return errors.New(`a grid has a "size", or else a "height" and a "width"`)
	}
	l.Symbols, l.Free, l.Regions, l.Grids = doc.Symbols, doc.Free, doc.Regions, doc.Grids
	if len(doc.Extras) > 0 {
		l.Extras = doc.Extras
	}
	if len(doc.Digits) == 2 {
		l.Digits = Range{doc.Digits[0], doc.Digits[1]}
	} else if doc.Digits != nil {
		return errors.New(`"digits" is the lowest and the highest digit`)
	}
	switch {
	case doc.Box != nil && len(*doc.Box) == 2:
		l.BoxHeight, l.BoxWidth = (*doc.Box)[0], (*doc.Box)[1]
	case doc.Box != nil && len(*doc.Box) != 0:
		return errors.New(`"box" is a height and a width, or [] for no boxes`)
	case doc.Box != nil || doc.Regions != nil:
		l.BoxHeight, l.BoxWidth = 0, 0
	}
	return l.Validate()
}

func (doc *document) readCells(p *Puzzle) error {
	for _, value := range doc.Givens {
		var digit uint8
		if value != nil {
			if digit = p.Digits.Digit(*value); digit == 0 && *value != 0 {
				return fmt.Errorf("in the givens: %d is out of range (%v)", *value, p.Digits)
			}
		}
		p.Givens = append(p.Givens, digit)
	}
	for _, noted := range doc.Candidates {
		digits, err := p.Digits.Set(noted.Digits...)
		if err != nil {
			return fmt.Errorf("in the candidates of %v: %w", noted.Cell, err)
		}
		if !p.Contains(noted.Cell) {
			return fmt.Errorf("%v has candidates, but is outside the grid", noted.Cell)
		}
		p.Restrict(noted.Cell, digits)
	}
	return nil
}

// plainJSONError leaves Go's types out of a message of encoding/json.
func plainJSONError(err error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%.40q cannot be a JSON %.40s", mismatch.Field, mismatch.Value)
	}
	if wrapped, ok := errors.AsType[*json.MarshalerError](err); ok {
		return wrapped.Unwrap()
	}
	return err
}
