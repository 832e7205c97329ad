package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/audit"
	"github.com/nonet-sudoku/nonet/format"
)

// openClean opens the file of --clean with all the care that -o gets.
func (a *app) openClean(path string, args []string) (*output, error) {
	here, _ := filepath.Abs(followPlain(path))
	report, _ := filepath.Abs(followPlain(a.outputPath))
	switch {
	case path == "":
		return nil, errors.New("--clean needs the name of a file")
	case here == report && path != "-":
		return nil, errors.New("--clean and -o name the same file")
	}
	if err := checkOutputName(path, false); err != nil {
		return nil, err
	}
	return a.system.openOutput(path, args, a.otherInputs)
}

// followPlain is [followLinks] for a path that may hold a loop.
func followPlain(path string) string {
	if _, err := os.Stat(path); err != nil && !errors.Is(err, os.ErrNotExist) {
		return path
	}
	return followLinks(path)
}

// spool lets an input be read twice even if it is a stream, by way of a temporary file.
func (in *input) spool() (remove func(), _ error) {
	if in.size >= 0 && in.name != "stdin" {
		return func() {}, nil
	}
	file, err := os.CreateTemp("", "nonet-")
	if err != nil {
		return nil, err
	}
	open := in.open
	in.open = func() (io.ReadCloser, error) {
		in.open = func() (io.ReadCloser, error) { return os.Open(file.Name()) }
		stream, err := open()
		return struct {
			io.Reader
			io.Closer
		}{io.TeeReader(stream, file), stream}, err
	}
	return func() {
		file.Close()
		os.Remove(file.Name())
	}, nil
}

// writeClean copies the rows that passed, and reads them back as it goes.
func (a *app) writeClean(ctx context.Context, out *output, inputs []*input, rows [][]audit.Row) error {
	var visible io.Writer = out
	if isTerminal(out.file) {
		visible = inertWriter{out: out}
	}
	written, copied := io.Pipe()
	defer context.AfterFunc(ctx, func() { written.CloseWithError(ctx.Err()) })()
	var group errgroup.Group
	group.Go(func() error {
		reader := format.NewReader(unpaused{written})
		reader.Options = a.readingOptions(ctx)
		err := audit.Verify(reader, rows)
		_, _ = io.Copy(io.Discard, written) // the writer has the same failure
		return err
	})
	err := sift(io.MultiWriter(visible, copied), inputs, rows)
	copied.Close()
	if fault := group.Wait(); err == nil && fault != nil {
		return fmt.Errorf("cannot clean the input: %w", fault)
	}
	return err
}

// unpaused fills each read, as a file does. A reader takes a pause for the end of a puzzle.
type unpaused struct{ io.Reader }

func (u unpaused) Read(p []byte) (int, error) {
	n, err := io.ReadFull(u.Reader, p)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return n, err
}

func sift(out io.Writer, inputs []*input, rows [][]audit.Row) error {
	sieve := audit.NewSieve(out)
	for i, in := range inputs {
		source, err := in.open()
		if err != nil {
			return in.fault(0, err)
		}
		file := bufio.NewReader(source)
		// Spreadsheets need the byte order mark to read UTF-8 as such.
		if head, _ := file.Peek(2); i == 0 && slices.Contains([]string{"\xef\xbb", "\xff\xfe", "\xfe\xff"}, string(head)) {
			_, _ = io.WriteString(out, "\ufeff") // a failure comes again below
		}
		text, err := format.Text(file)
		if err == nil {
			err = sieve.Copy(text, rows[i], len(inputs) == 1)
		}
		if source.Close(); err != nil {
			return fmt.Errorf("cannot clean %s: %w", in.name, err)
		}
	}
	return nil
}
