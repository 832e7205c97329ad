package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// signalDelay is how long a signal may take to cancel the run. Ctrl-C also ends
// the program that feeds a pipe, and the end of the input can get here first.
const signalDelay = 25 * time.Millisecond

// An output is where results go. A regular file is written under another name
// and takes the old one's place only on commit.
type output struct {
	file       *os.File
	name       string         // as the user knows it
	target     string         // what commit renames the file to; empty if it is written in place
	atRisk     bool           // whether an old file is to be replaced, and an input is a pipe
	replaces   bool           // whether there is an old file
	compressor io.WriteCloser // writes to file; nil unless the name asks for one
	committed  bool
}

// openOutput opens the -o path, or standard output if there is none. Any of the
// command's arguments, and of the values of its flags, may name an input file.
func (s system) openOutput(path string, args, flagValues []string) (*output, error) {
	out, err := s.openFile(path, args, flagValues)
	if err != nil {
		return nil, err
	}
	if compress := compressors[extensionOf(path)]; compress != nil {
		out.compressor = compress(out.file)
	}
	return out, nil
}

func (s system) openFile(path string, args, flagValues []string) (*output, error) {
	stdout := &output{file: os.Stdout, name: "standard output"}
	inputs := slices.Concat(args, flagValues)
	if path == "" || path == "-" {
		// A run that appends to its own input would never reach the end of it.
		if info, err := os.Stdout.Stat(); err == nil && info.Mode().IsRegular() && isInput(info, inputs) {
			return nil, errors.New("standard output is also an input: write to another file")
		}
		return stdout, nil
	}
	out := &output{name: printable(path)}
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = out.stage(path, nil)
	case err != nil:
	case old.Mode().IsRegular() && isInput(old, inputs):
		return nil, fmt.Errorf("%s is also an input: write to another file", out.name)
	case (old.Mode().IsRegular() || s.tellsDevicesApart) && isOpenAs(old, os.Stdout):
		return stdout, nil
	case old.Mode().IsRegular():
		out.replaces, out.atRisk = true, readsPipe(args)
		err = out.stage(path, old)
	default:
		out.file, err = s.openDevice(path)
	}
	return out, out.explain(err)
}

func isInput(file fs.FileInfo, inputs []string) bool {
	for _, input := range inputs {
		if info, err := os.Stat(input); err == nil && os.SameFile(info, file) {
			return true
		}
	}
	return isOpenAs(file, os.Stdin)
}

func readsPipe(inputs []string) bool {
	isPipe := func(info fs.FileInfo, err error) bool { return err == nil && info.Mode()&fs.ModeNamedPipe != 0 }
	return readsStdin(inputs) && isPipe(os.Stdin.Stat()) ||
		slices.ContainsFunc(inputs, func(input string) bool { return isPipe(os.Stat(input)) })
}

func isOpenAs(file fs.FileInfo, stream *os.File) bool {
	info, err := stream.Stat()
	return err == nil && os.SameFile(info, file)
}

// stage creates the file that will replace old, which is nil if there is none.
func (o *output) stage(path string, old fs.FileInfo) error {
	mode := fs.FileMode(0o666)
	if old != nil {
		// A rename needs no right to the file, so ask whether it is read-only.
		probe, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		probe.Close()
		mode = old.Mode().Perm()
	}
	target := followLinks(path)
	dir, _ := filepath.Split(target)
	file, err := os.OpenFile(dir+".nonet-"+rand.Text()[:8], os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(mode) // undoes the umask, where the file system has modes
	}
	o.file, o.target = file, target
	return nil
}

// followLinks returns the file that path leads to, which need not exist yet.
// The path must hold no loop. It is not cleaned, as ".." may follow a link.
func followLinks(path string) string {
	for {
		next, err := os.Readlink(path)
		if err != nil {
			return path
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(next) {
			next = dir + next
		}
		path = next
	}
}

// isStaged reports whether what is written can still be taken back.
func (o *output) isStaged() bool { return o.target != "" }

func (o *output) Write(text []byte) (n int, err error) {
	if o.compressor != nil {
		n, err = o.compressor.Write(text)
	} else {
		n, err = o.file.Write(text)
	}
	return n, o.explain(err)
}

// commit ends a complete output, unless the run was interrupted.
func (o *output) commit(ctx context.Context) error {
	if o.compressor != nil && ctx.Err() == nil {
		if err := o.compressor.Close(); err != nil {
			return o.explain(err)
		}
	}
	// On a busy machine, one long sleep could pass before the signal's goroutines had a turn.
	for waited := time.Duration(0); o.atRisk && waited < signalDelay && ctx.Err() == nil; waited += time.Millisecond {
		time.Sleep(time.Millisecond)
	}
	if ctx.Err() != nil || o.file == os.Stdout {
		return ctx.Err()
	}
	err := o.file.Close()
	if err == nil && o.isStaged() {
		err = os.Rename(o.file.Name(), o.target)
	}
	o.committed = err == nil
	return o.explain(err)
}

// discard removes whatever was not committed.
func (o *output) discard() {
	if o.isStaged() {
		o.file.Close()
		os.Remove(o.file.Name())
	}
}

// fate tells what became of a file that was not written. It is empty for any other output.
func (o *output) fate() string {
	switch {
	case o == nil || !o.isStaged() || o.committed:
		return ""
	case o.replaces:
		return o.name + " is kept as it was"
	}
	return o.name + " was not written"
}

func (o *output) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", o.name, withoutPath(err))
}

// withoutPath strips the call and the file name from a system error.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
