package notation

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// jsonVersion is the version of our own JSON form.
const jsonVersion = 1

// document is our own JSON form, which docs/formats.md describes.
type document struct {
	Version    int                  `json:"nonet"`
	Title      string               `json:"title,omitempty"`
	Author     string               `json:"author,omitempty"`
	Size       int                  `json:"size"`
	Box        *[]int               `json:"box,omitempty"`
	Regions    []int                `json:"regions,omitempty"`
	Grids      []variant.Cell       `json:"grids,omitempty"`
	Givens     []int                `json:"givens,omitempty"`
	Candidates []documentCandidates `json:"candidates,omitempty"`
	Rules      []json.RawMessage    `json:"rules,omitempty"`
}

type documentCandidates struct {
	Cell   variant.Cell `json:"cell"`
	Digits []int        `json:"digits"`
}

// ParseJSON reads our own JSON form. A key that it does not know is an error.
func ParseJSON(text []byte) (*variant.Puzzle, error) {
	var head struct{ Nonet json.RawMessage }
	if json.Unmarshal(text, &head) == nil && string(head.Nonet) != fmt.Sprint(jsonVersion) {
		return nil, fmt.Errorf("version %.20q of the JSON form is not known; only %d is", head.Nonet, jsonVersion)
	}
	doc := document{Size: 9}
	if err := decodeStrictly(text, &doc); err != nil {
		return nil, err
	}
	p := &variant.Puzzle{Layout: variant.Square(doc.Size)}
	p.Regions, p.Grids = doc.Regions, doc.Grids
	switch {
	case doc.Box != nil && len(*doc.Box) == 2:
		p.BoxHeight, p.BoxWidth = (*doc.Box)[0], (*doc.Box)[1]
	case doc.Box != nil && len(*doc.Box) != 0:
		return nil, errors.New(`"box" is a height and a width, or [] for no boxes`)
	case doc.Box != nil || doc.Regions != nil:
		p.BoxHeight, p.BoxWidth = 0, 0
	}
	if err := p.Layout.Validate(); err != nil {
		return nil, err
	}
	if err := doc.readCells(p); err != nil {
		return nil, err
	}
	for i, text := range doc.Rules {
		rule, err := parseRule(text)
		if err != nil {
			return nil, fmt.Errorf("rule %d: %w", i+1, err)
		}
		p.Rules = append(p.Rules, rule)
	}
	dropRepeats(p)
	return validated(p)
}

// dropRepeats keeps one of each rule on the whole grid. A few bytes state one,
// so thousands of copies would cost far more memory than their text.
func dropRepeats(p *variant.Puzzle) {
	if len(p.Rules) > variant.MaxRules {
		return
	}
	seen := map[variant.Rule]bool{}
	p.Rules = slices.DeleteFunc(p.Rules, func(rule variant.Rule) (repeat bool) {
		if reflect.TypeOf(rule).Comparable() {
			repeat, seen[rule] = seen[rule], true
		}
		return repeat
	})
}

func (doc *document) readCells(p *variant.Puzzle) (err error) {
	if p.Givens, err = digitsUpTo(doc.Givens, 0, p.Size); err != nil {
		return fmt.Errorf("in the givens: %w", err)
	}
	for _, noted := range doc.Candidates {
		digits, err := digitsUpTo(noted.Digits, 1, p.Size)
		if err != nil {
			return fmt.Errorf("in the candidates of %v: %w", noted.Cell, err)
		}
		if !p.Contains(noted.Cell) {
			return fmt.Errorf("%v has candidates, but is outside the grid", noted.Cell)
		}
		p.Restrict(noted.Cell, variant.DigitsOf(digits...))
	}
	return nil
}

// digitsUpTo narrows numbers that must lie between two bounds.
func digitsUpTo(numbers []int, low, high int) (digits []uint8, err error) {
	for _, n := range numbers {
		if n < low || n > high {
			return nil, fmt.Errorf("%d is out of range (%d to %d)", n, low, high)
		}
		digits = append(digits, uint8(n))
	}
	return digits, nil
}

// widen keeps encoding/json from writing digits as base64.
func widen(digits []uint8) []int {
	numbers := make([]int, len(digits))
	for i, digit := range digits {
		numbers[i] = int(digit)
	}
	return numbers
}

func decodeStrictly(text []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return plainJSONError(decoder.Decode(into))
}

// plainJSONError leaves Go's types out of the decoder's message.
func plainJSONError(err error) error {
	var mismatch *json.UnmarshalTypeError
	if errors.As(err, &mismatch) {
		return fmt.Errorf("%.40q cannot be a JSON %.40s", mismatch.Field, mismatch.Value)
	}
	return err
}

// JSON writes our own JSON form, on one line.
func JSON(p *variant.Puzzle) ([]byte, error) {
	doc := document{Version: jsonVersion, Size: p.Size, Regions: p.Regions, Grids: p.Grids}
	if usual := variant.Square(p.Size); p.Regions == nil && p.BoxHeight != usual.BoxHeight {
		doc.Box = &[]int{}
		if p.BoxHeight > 0 {
			doc.Box = &[]int{p.BoxHeight, p.BoxWidth}
		}
	}
	if slices.ContainsFunc(p.Givens, func(digit uint8) bool { return digit != 0 }) {
		doc.Givens = widen(p.Givens)
	}
	for _, cell := range p.Cells() {
		if allowed := p.Allowed(cell); allowed != variant.DigitsUpTo(p.Size) {
			doc.Candidates = append(doc.Candidates, documentCandidates{cell, widen(slices.Collect(allowed.All()))})
		}
	}
	for _, rule := range p.Rules {
		text, err := marshalRule(rule)
		if err != nil {
			return nil, err
		}
		doc.Rules = append(doc.Rules, text)
	}
	return json.Marshal(doc)
}
