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
