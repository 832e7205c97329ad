package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	pictures "github.com/nonet-sudoku/nonet/scan"
	"github.com/nonet-sudoku/nonet/variant"
)

// inputUsage ends the Use line of a command that reads puzzles.
const inputUsage = " [PUZZLE | FILE | -]..."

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

// readSmall reads all of a file that a flag names.
func readSmall(file io.Reader) ([]byte, error) {
	const limit = 1 << 20
	text, err := io.ReadAll(io.LimitReader(file, limit+1))
	if len(text) > limit {
		return nil, errors.New("the file may be at most 1 MiB")
	}
	return text, err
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
