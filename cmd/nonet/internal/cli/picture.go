package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"sync"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api/scanning"
	"github.com/nonet-sudoku/nonet/internal/base/prose"
	pictures "github.com/nonet-sudoku/nonet/scan"
	"github.com/nonet-sudoku/nonet/variant"
)

// pictureDecoder returns what reads an input if it is a picture. At a terminal it
// shows the reading, which with alone is drawn as well. Digits with several
// solutions are taken only if completed says that the rest of the puzzle is known.
func (a *app) pictureDecoder(ctx context.Context, in *input, alone bool, completed func(*variant.Puzzle) bool) *format.Decoder {
	return &format.Decoder{Match: pictures.IsPicture, Decode: func(file io.Reader) (variant.Position, error) {
		reading, err := in.readPicture(ctx, file)
		if reading == nil {
			return variant.Position{}, err
		}
		if errors.Is(err, pictures.ErrLoose) && completed(reading.Position.Puzzle) {
			err = nil
		}
		if a.terminal {
			a.warnf("%s", showReading(in.name, reading, alone))
		}
		var left []variant.Cell
		for i, cell := range reading.Position.Puzzle.Cells() {
			if reading.Cells[i].Doubtful {
				left = append(left, cell)
			}
		}
		if left != nil && err == nil {
			a.warnf("%s: warning: left out the handwriting at %s, which is unclear", in.name, prose.List(left, "and"))
		}
		return reading.Position, err
	}}
}

// readPicture reads the input from its file, unless [readAhead] has.
func (in *input) readPicture(ctx context.Context, file io.Reader) (*pictures.Reading, error) {
	readAhead(ctx, in.following)
	ahead := in.picture
	if in.picture = nil; ahead != nil {
		if reading, err := ahead(); reading != nil || err != nil {
			return reading, err
		}
	}
	return scanning.Read(ctx, file)
}

// mostAhead bounds the memory of the pictures that are read before their turn.
const mostAhead = 7

// readAhead starts on those of the inputs that are pictures, each on a core of its own.
func readAhead(ctx context.Context, inputs []*input) {
	for _, in := range inputs {
		if in.picture != nil || in.size < 0 || in.name == "stdin" { // a stream can be read only once
			continue
		}
		read := sync.OnceValues(func() (*pictures.Reading, error) {
			source, err := in.open()
			if err != nil {
				return nil, err
			}
			defer source.Close()
			file := bufio.NewReader(source)
			if head, _ := file.Peek(16); !pictures.IsPicture(head) {
				return nil, nil
			}
			return scanning.Read(ctx, file)
		})
		in.picture = read
		go read() //nolint:errcheck // the input's own turn gets the result
	}
}

// completedByRules returns a test of whether --rule leaves a puzzle at most one solution.
func (a *app) completedByRules(ctx context.Context) func(*variant.Puzzle) bool {
	return func(digits *variant.Puzzle) bool {
		ctx, cancel := a.withTimeout(ctx)
		defer cancel()
		puzzle := digits.Clone()
		puzzle.Rules = a.rules
		_, err := puzzle.Solve(ctx)
		return !errors.Is(err, nonet.ErrMultiple)
	}
}

func showReading(name string, reading *pictures.Reading, drawn bool) string {
	s := &screen{record: format.FromPosition(reading.Position)}
	s.text = append(s.text, "Read from "+name+": "+s.record.String()+"\n"...)
	if !drawn {
		return strings.TrimSuffix(string(s.text), "\n")
	}
	s.drawPuzzle()
	return string(s.text)
}
