//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// cpuTime returns the CPU time that this process spends on work.
func cpuTime(work func()) time.Duration {
	spent := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only for a bad argument
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	start := spent()
	work()
	return spent() - start
}

// execute runs a program with its standard output in a file, and returns that
// output and the program's CPU time.
func (s *settings) execute(cmd *exec.Cmd) (string, time.Duration, error) {
	out, err := os.Create(filepath.Join(s.scratch, "out"))
	if err != nil {
		return "", 0, err
	}
	defer out.Close()
	var complaints strings.Builder
	cmd.Stdout, cmd.Stderr = out, &complaints
	if err := cmd.Run(); failed(err) {
		return "", 0, fmt.Errorf("%v: %w\n%s", cmd, err, &complaints)
	}
	output, err := os.ReadFile(out.Name())
	return string(output), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), err
}

// A trial does its work so many times over, checks the answers, and returns the
// CPU time of the work alone.
type trial func(times int) (time.Duration, error)

// measure returns the best time of one repetition of each trial. The trials take
// turns, so that a busy spell on the machine hits them alike. None is asked for
// more than most repetitions at once.
func (s *settings) measure(trials []trial, most int) ([]time.Duration, error) {
	best, times := make([]time.Duration, len(trials)), make([]int, len(trials))
	for run := range s.runs {
		for i, try := range trials {
			var spent time.Duration
			for done := 0; done == 0 || spent < s.least; {
				times[i] = max(times[i], 1)
				took, err := try(times[i])
				if err != nil {
					return nil, err
				}
				// A short run mostly measures starting up, so it only sizes the next.
				if took < s.least/2 && times[i] < most {
					times[i] = min(most, times[i]*int(1+s.least/max(took, time.Microsecond)))
					continue
				}
				spent, done = spent+took, done+times[i]
				if each := spent / time.Duration(done); spent >= s.least && (run == 0 || each < best[i]) {
					best[i] = each
				}
			}
		}
	}
	return best, nil
}
