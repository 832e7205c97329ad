package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/batch"
	"github.com/nonet-sudoku/nonet/format"
	pictures "github.com/nonet-sudoku/nonet/scan"
	"github.com/nonet-sudoku/nonet/variant"
)

// inputUsage ends the Use line of a command that reads puzzles.
const inputUsage = " [PUZZLE | FILE | -]..."

// chunkSize fills the solver's lanes many times over, and still keeps a chunk's
// text, grids and results in a core's own cache.
const chunkSize = 2048

// largeInput is the number of puzzles from which on a run is worth wider pipes.
const largeInput = 16 * chunkSize

// An input is a file, standard input, or a puzzle given as an argument.
type input struct {
	name   string // for messages
	number int    // its place among the inputs, from 0
	size   int64  // in bytes, or -1 if unknown
	open   func() (io.ReadCloser, error)
	// hasColumn is set once --column has been found in it, or if it needs none.
	hasColumn bool
	// following holds the next inputs, one for each spare core, to start on if this is a picture.
	following []*input
	// picture, if set, waits for the reading of a picture, and returns nothing for any other input.
	picture func() (*pictures.Reading, error)
}

// An inputError is a fault at a place in an input.
type inputError struct {
	name  string
	line  int // 0 for the input as a whole
	cause string
}

func (e *inputError) Error() string {
	if e.line == 0 {
		return fmt.Sprintf("%s: %s", e.name, e.cause)
	}
	return fmt.Sprintf("%s:%d: %s", e.name, e.line, e.cause)
}

// fault places an error in the input: at its own line if it has one, else at line.
func (in *input) fault(line int, err error) error {
	if located, ok := errors.AsType[*format.Error](err); ok {
		return &inputError{in.name, located.Line, located.Cause}
	}
	return &inputError{in.name, line, withoutPath(err).Error()}
}

// addInputFlags adds the flags that bear on reading.
func (a *app) addInputFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.ignoreDrawings, "ignore-drawings", false, "read a variant link without the rules that it only draws or describes")
	cmd.Flags().Func("rule", "put the whole-board rule of this `NAME`, such as anti-knight or x, on every puzzle", func(names string) error {
		rules, err := variant.BoardRules(strings.Split(names, ",")...)
		a.rules = append(a.rules, rules...)
		return err
	})
}

func readsStdin(args []string) bool { return len(args) == 0 || slices.Contains(args, "-") }

// findInputs sorts the arguments into files and puzzles. It fails before any
// work is done if a file is missing.
func findInputs(args []string) ([]*input, error) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	inputs := make([]*input, len(args))
	for i, arg := range args {
		in, err := findInput(arg, "arg"+strconv.Itoa(i+1))
		if err != nil {
			return nil, err
		}
		in.number, inputs[i] = i, in
	}
	return inputs, nil
}

func findInput(arg, nameIfPuzzle string) (*input, error) {
	if arg == "-" {
		info, _ := os.Stdin.Stat() // without it, only the size is unknown
		return &input{name: "stdin", size: sizeOf(info), open: func() (io.ReadCloser, error) { return keptOpen{os.Stdin}, nil }}, nil
	}
	name := printable(arg)
	info, err := os.Stat(arg)
	switch {
	case err == nil && info.IsDir():
		return nil, &inputError{name: name, cause: "is a folder: name the files in it"}
	case err == nil:
		return &input{name: name, size: sizeOf(info), open: func() (io.ReadCloser, error) { return os.Open(arg) }}, nil
	case meantAsPuzzle(arg):
		return &input{name: nameIfPuzzle, size: int64(len(arg)), open: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(arg)), nil }}, nil
	case errors.Is(err, fs.ErrNotExist):
		return nil, &inputError{name: name, cause: "no such file, and not a puzzle either"}
	}
	return nil, &inputError{name: name, cause: withoutPath(err).Error()}
}

// keptOpen is a file that is not ours to close.
type keptOpen struct{ *os.File }

func (keptOpen) Close() error { return nil }

func sizeOf(info fs.FileInfo) int64 {
	if info == nil || !info.Mode().IsRegular() {
		return -1
	}
	return info.Size()
}

// meantAsPuzzle tells a puzzle, even a mistyped one, from a missing file.
func meantAsPuzzle(arg string) bool {
	if len(arg) >= 16 && strings.Trim(arg, ".0123456789") == "" {
		return true
	}
	for record, err := range glance(arg).Records() {
		return errors.Is(err, variant.ErrLimit) || err == nil && (record.Err == nil || !resemblesPath(arg))
	}
	return false
}

// glance returns a reader that never stops to solve a setter's link.
func glance(text string) *format.Reader {
	reader := format.NewReader(strings.NewReader(text))
	reader.IgnoreDrawings = true
	reader.Solve = func(*variant.Puzzle) (variant.Grid, error) { return nil, nonet.ErrMultiple }
	return reader
}

func resemblesPath(arg string) bool {
	if strings.Contains(arg, "://") || strings.ContainsAny(arg, "\n{~") {
		return false
	}
	extension := strings.TrimPrefix(filepath.Ext(arg), ".")
	return strings.ContainsRune(arg, filepath.Separator) ||
		len(extension) >= 2 && len(extension) <= 5 && strings.TrimFunc(extension, unicode.IsLower) == ""
}

// printable quotes a name that could act on a terminal.
func printable(name string) string {
	if name == "" || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) || r == unicode.ReplacementChar }) {
		return strconv.Quote(name)
	}
	return name
}

// A chunk is a batch of records from one input.
type chunk struct {
	format.Batch
	input *input
	first int64 // how many records of the run come before it
}

// chunkTasks reads the inputs, and has plan make a task of each chunk. The
// chunk is reused once its task is done. Calls to plan come in order.
func (a *app) chunkTasks(ctx context.Context, inputs []*input, plan func(*chunk) batch.Task) iter.Seq2[batch.Task, error] {
	return func(yield func(batch.Task, error) bool) {
		s := &scan{app: a, plan: plan, yield: yield}
		s.options = a.readingOptions(ctx)
		s.spare.New = func() any { return new(chunk) }
		for _, in := range inputs {
			if in.size < 0 {
				s.size = -1
				break
			}
			s.size += in.size
		}
		for i, in := range inputs {
			in.following = inputs[i+1 : min(i+1+min(max(a.threads-1, 0), mostAhead), len(inputs))]
			if more, err := s.read(in, a.pictureDecoder(ctx, in, len(inputs) == 1, a.completedByRules(ctx))); err != nil {
				yield(batch.Task{}, in.fault(0, err))
				return
			} else if !more {
				return
			}
		}
		a.progress.SetTotal(s.records)
	}
}

func (a *app) readingOptions(ctx context.Context) format.Options {
	return format.Options{IgnoreDrawings: a.ignoreDrawings, Rules: a.rules, Aside: a.column, Solve: func(p *variant.Puzzle) (variant.Grid, error) {
		ctx, cancel := a.withTimeout(ctx)
		defer cancel()
		return p.Solve(ctx)
	}}
}

// failing returns a task that ends the run.
func failing(err error) batch.Task {
	return batch.Task{Len: 1, Work: func(context.Context, *batch.Part) error { return err }}
}

// A scan is one pass over the inputs.
type scan struct {
	app     *app
	options format.Options
	plan    func(*chunk) batch.Task
	yield   func(batch.Task, error) bool
	spare   sync.Pool

	bytes, size int64 // of the inputs finished, and of all (negative if unknown)
	records     int64
	// ballast is never touched, so it takes no memory. With it the collector waits
	// longer: a stream keeps so little alive that it would run all the time.
	ballast []byte
}

// read yields the tasks of one input, and reports whether more are wanted.
func (s *scan) read(in *input, decoder *format.Decoder) (more bool, err error) {
	source, err := in.open()
	if err != nil {
		return false, err
	}
	defer source.Close()
	if in.size < 0 && in.name == "stdin" && isTerminal(os.Stdin) {
		s.app.prompt("puzzles")
	}
	reader := format.NewReader(source)
	reader.Options, reader.Decoder = s.options, decoder
	reader.Warn = func(warning *format.Error) {
		s.app.warnf("%v", &inputError{in.name, warning.Line, "warning: " + warning.Cause})
	}
	for {
		var task batch.Task
		if fill := reader.Reserve(chunkSize); fill != nil {
			task.Load = func() batch.Task { return s.load(in, fill) }
		} else {
			c := s.spare.Get().(*chunk)
			if err := reader.ReadBatch(&c.Batch, chunkSize); errors.Is(err, io.EOF) {
				s.spare.Put(c)
				s.bytes += in.size
				return true, nil
			} else if err != nil {
				return false, err
			}
			task = s.taskOf(c, in)
			s.estimateTotal(source)
		}
		if !s.yield(task, nil) {
			return false, nil
		}
	}
}

// load is a worker's reading of the lines reserved for it.
func (s *scan) load(in *input, fill func(*format.Batch, func())) batch.Task {
	c := s.spare.Get().(*chunk)
	task := batch.Task{Work: func(context.Context, *batch.Part) error { return nil }, Done: func() { s.spare.Put(c) }}
	fill(&c.Batch, func() { task = s.taskOf(c, in) })
	return task
}

// taskOf plans the next chunk of the run.
func (s *scan) taskOf(c *chunk, in *input) batch.Task {
	c.input, c.first = in, s.records
	s.records += int64(c.Len())
	if c.first < largeInput && s.records >= largeInput {
		widenPipe(os.Stdin)
		widenPipe(os.Stdout)
	}
	if s.ballast == nil && s.records >= chunkSize/4 {
		s.ballast = make([]byte, 8<<20)
	}
	if s.app.column != "" && !in.hasColumn {
		var err error
		if in.hasColumn, err = c.findColumn(s.app.column); err != nil {
			return failing(err)
		}
	}
	task := s.plan(c)
	task.Done = func() { s.spare.Put(c) }
	return task
}

// estimateTotal judges the number of records by the share of the bytes read.
func (s *scan) estimateTotal(source io.Reader) {
	if file, ok := source.(io.Seeker); ok && s.size > 0 {
		if place, err := file.Seek(0, io.SeekCurrent); err == nil {
			s.app.progress.SetTotal(int64(float64(s.records) * float64(s.size) / float64(s.bytes+place)))
		}
	}
}

// readAll returns every puzzle of the arguments, for a command that needs them
// all at once. It reports each unreadable one, and then fails.
func (a *app) readAll(ctx context.Context, args []string) ([]format.Record, error) {
	inputs, err := findInputs(args)
	if err != nil {
		return nil, err
	}
	var records []format.Record
	unreadable := 0
	err = batch.Run(ctx, io.Discard, 1, a.chunkTasks(ctx, inputs, func(c *chunk) batch.Task {
		return batch.Task{Len: c.Len(), Whole: true, Work: func(context.Context, *batch.Part) error {
			for i := range c.Len() {
				if record := c.Record(i); record.Err == nil {
					records = append(records, record)
				} else {
					unreadable++
					a.warnf("%v", c.input.fault(record.Line, record.Err))
				}
			}
			return nil
		}}
	}))
	switch {
	case err != nil:
		return nil, err
	case unreadable > 0:
		return nil, fmt.Errorf("%s could not be read", plural(unreadable, "puzzle"))
	}
	return records, nil
}
