package audit

import (
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"slices"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Row is what cleaning needs to know of a record.
type Row struct {
	line   uint32
	digest uint32 // of its puzzle
	keep   bool
}

// Kept counts the rows that pass.
func Kept(rows []Row) (kept int) {
	for _, row := range rows {
		if row.keep {
			kept++
		}
	}
	return kept
}

// identity returns a text that two puzzles share if they have the same board,
// givens and rules, whatever their titles, drawings and order of rules.
func identity(record format.Record) (string, error) {
	p := record.Puzzle()
	text, err := format.Line.Append(nil, format.FromVariant(&variant.Puzzle{Layout: p.Layout, Givens: p.Givens, Candidates: p.Candidates}))
	if err != nil {
		return "", err
	}
	rules := make([]string, len(p.Rules))
	for i := range rules {
		rule, err := json.Marshal(variant.Rules(p.Rules[i : i+1]))
		if err != nil {
			return "", err
		}
		rules[i] = string(rule)
	}
	slices.Sort(rules)
	for _, rule := range slices.Compact(rules) {
		text = append(text, rule...)
	}
	return string(text), nil
}

func digestOf(identity string) uint32 { return crc32.ChecksumIEEE([]byte(identity)) }

func (rows packed) digest() (digest uint32) {
	for _, row := range rows {
		digest = digest*0x9e3779b1 + row
	}
	return digest
}

// ErrNotRows says that leaving text out of an input did not leave the right puzzles.
var ErrNotRows = errors.New("its puzzles are not rows that can be left out one by one: write them as rows first, with 'nonet convert --format csv' or json")

// Verify reads a cleaned text to its end, and checks that it holds exactly the
// puzzles that were to be kept of each file.
func Verify(reader *format.Reader, files [][]Row) error {
	var want []uint32
	for _, rows := range files {
		for _, row := range rows {
			if row.keep {
				want = append(want, row.digest)
			}
		}
	}
	var b format.Batch
	for read := 0; ; read += b.Len() {
		if err := reader.ReadBatch(&b, 4096); read == len(want) && (errors.Is(err, io.EOF) || err != nil && read == 0) {
			return nil
		} else if err != nil || read+b.Len() > len(want) {
			return ErrNotRows
		}
		others := b.Others()
		for i, digest := range want[read : read+b.Len()] {
			got := pack(&b.Grids[i]).digest()
			if len(others) > 0 && others[0] == i {
				var s Section
				if s.keep(b.Record(i)) != nil {
					return ErrNotRows
				}
				got, others = s.rows[0].digest, others[1:]
			}
			if got != digest {
				return ErrNotRows
			}
		}
	}
}
