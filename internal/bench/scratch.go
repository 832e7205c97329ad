//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// inScratch runs work with a scratch folder and a built command.
func (s *settings) inScratch(work func() error) (err error) {
	if s.scratch, err = os.MkdirTemp("", "nonet-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(s.scratch)
	if s.nonet == "" {
		s.nonet = filepath.Join(s.scratch, "nonet")
		build := exec.Command("go", "build", "-o", s.nonet, "github.com/nonet-sudoku/nonet/cmd/nonet")
		if output, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("building the command: %w\n%s", err, output)
		}
	}
	return work()
}

// forgetInputs removes the input files written for a sample.
func (s *settings) forgetInputs() {
	paths, _ := filepath.Glob(filepath.Join(s.scratch, "*.in")) // the pattern is well formed
	for _, path := range paths {
		os.Remove(path)
	}
}
