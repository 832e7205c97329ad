//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/nonet-sudoku/nonet"
)

// A contender is one way to answer a sample.
type contender struct {
	name  string
	trial func(*sample) trial
}

// library returns the bulk call and a loop of single calls, each on one thread.
func library(counting bool) []contender {
	if counting {
		return []contender{{"bulk", inProcess((*sample).checkCount, countAll)}}
	}
	return []contender{
		{"bulk", inProcess((*sample).checkResult, solveAll)},
		{"single", inProcess((*sample).checkResult, solveEach)},
	}
}

func solveEach(puzzles []nonet.Grid, results []nonet.Result) error {
	for i, puzzle := range puzzles {
		solution, err := puzzle.Solve()
		results[i] = nonet.Result{Solution: solution, Verdict: nonet.Unique}
		if errors.Is(err, nonet.ErrMultiple) {
			results[i].Verdict = nonet.Multiple
		} else if err != nil {
			results[i].Verdict = nonet.None
		}
	}
	return nil
}

func inProcess[A any](check func(*sample, int, A) error, answer func([]nonet.Grid, []A) error) func(*sample) trial {
	return func(s *sample) trial {
		return func(times int) (spent time.Duration, err error) {
			puzzles := s.take(times)
			answers := make([]A, len(puzzles))
			clear(answers) // maps the pages, which is the caller's cost
			spent = cpuTime(func() { err = answer(puzzles, answers) })
			for i := 0; i < len(answers) && err == nil; i++ {
				err = check(s, i, answers[i])
			}
			return spent, err
		}
	}
}

// command returns a shell command in which {} stands for a file of the sample so
// many times over. The puzzles are on its standard input as well.
func (s *settings) command(script string, sample *sample, times int) (*exec.Cmd, error) {
	path := filepath.Join(s.scratch, strconv.Itoa(times)+".in")
	if _, err := os.Stat(path); err != nil {
		puzzles := sample.take(times)
		text := make([]byte, 0, 82*len(puzzles))
		for _, puzzle := range puzzles {
			text, _ = puzzle.AppendText(text)
			text = append(text, '\n')
		}
		if err := os.WriteFile(path, text, 0o600); err != nil {
			return nil, err
		}
	}
	return exec.Command("sh", "-c", `exec <"$1"; `+strings.ReplaceAll(script, "{}", `"$1"`), s.nonet, path), nil
}

// run returns the output and CPU time of a script that command completes.
func (s *settings) run(script string, sample *sample, times int) (string, time.Duration, error) {
	cmd, err := s.command(script, sample, times)
	if err != nil {
		return "", 0, err
	}
	return s.execute(cmd)
}

// program is a contender that writes a line for each puzzle to a file.
func (s *settings) program(name, script string) contender {
	return contender{name, func(sample *sample) trial {
		return func(times int) (time.Duration, error) {
			output, spent, err := s.run(script, sample, times)
			answers, puzzles := 0, len(sample.take(times))
			for line := range strings.Lines(output) {
				if err == nil && answers < puzzles {
					err = sample.checkLine(answers, strings.TrimSpace(line))
				}
				answers++
			}
			if err == nil && answers != puzzles {
				err = fmt.Errorf("%d answers to %d puzzles", answers, puzzles)
			}
			if err != nil {
				return 0, fmt.Errorf("%s: %w", name, err)
			}
			return spent, nil
		}
	}}
}

// discarding is program without the file system's share of the time. It leaves
// the checking to program, so it must run beside it.
func (s *settings) discarding(name, script string) contender {
	return contender{name, func(sample *sample) trial {
		return func(times int) (time.Duration, error) {
			_, spent, err := s.run(script+" >/dev/null", sample, times)
			return spent, err
		}
	}}
}

// selfTimed is a contender that checks its own answers and prints its own time
// for one puzzle, as in "0.25 us". It gets the file once.
func (s *settings) selfTimed(name, script string) contender {
	figure := regexp.MustCompile(`(\d+(?:\.\d+)?) us\b`)
	return contender{name, func(sample *sample) trial {
		return func(times int) (time.Duration, error) {
			output, _, err := s.run(script, sample, 1)
			found := figure.FindStringSubmatch(output)
			if err != nil || found == nil {
				return 0, errors.Join(err, fmt.Errorf("%s printed no time: %q", name, output))
			}
			each, err := strconv.ParseFloat(found[1], 64)
			return time.Duration(each * float64(time.Microsecond) * float64(times*len(sample.originals))), err
		}
	}}
}
