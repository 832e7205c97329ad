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
		if err := build(s.nonet, "cmd/nonet"); err != nil {
			return err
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

// build compiles one of the module's programs.
func build(path, program string, env ...string) error {
	cmd := exec.Command("go", "build", "-o", path, "github.com/nonet-sudoku/nonet/"+program)
	cmd.Env = append(os.Environ(), env...)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", program, err, output)
	}
	return nil
}
