//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
)

// meterCommand runs a program, and adds its CPU time and peak memory to its
// standard error. It is a process of its own because Linux starts a child's
// peak at that of its parent.
func meterCommand() *cobra.Command {
	return &cobra.Command{
		Use: "meter PROGRAM [ARGUMENT]...", Hidden: true, DisableFlagParsing: true, Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			program := exec.CommandContext(ctx, args[0], args[1:]...)
			program.Stdout, program.Stderr = os.Stdout, os.Stderr
			if err := program.Run(); program.ProcessState == nil || failed(err) && ctx.Err() == nil {
				return err
			}
			state := program.ProcessState
			peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // it is narrower on 32-bit systems
			if runtime.GOOS != "darwin" {
				peak *= 1024
			}
			fmt.Fprintln(os.Stderr, (state.UserTime() + state.SystemTime()).Nanoseconds(), peak)
			return nil
		},
	}
}

// A cost is what a run took.
type cost struct {
	cpu    time.Duration
	memory int64 // bytes at the peak
}

// A metered program runs on one thread, under the meter.
type metered struct {
	*exec.Cmd
	report strings.Builder
}

func meter(args ...string) *metered {
	m := &metered{Cmd: exec.Command(self(), append([]string{"meter"}, args...)...)}
	m.Env, m.Stderr = append(os.Environ(), "GOMAXPROCS=1"), &m.report
	return m
}

func self() string {
	path, _ := os.Executable() // a failure shows when it is run
	return path
}

// cost reads the meter's report. A program that times itself prints its
// nanoseconds first, and those count instead.
func (m *metered) cost(ended error) (cost, error) {
	figures := strings.Fields(m.report.String())
	if ended == nil && len(figures) >= 2 {
		cpu, cpuErr := strconv.ParseInt(figures[0], 10, 64)
		memory, memoryErr := strconv.ParseInt(figures[len(figures)-1], 10, 64)
		if ended = errors.Join(cpuErr, memoryErr); ended == nil {
			return cost{time.Duration(cpu), memory}, nil
		}
	}
	return cost{}, errors.Join(ended, fmt.Errorf("%v: %s", m.Cmd, &m.report))
}

// runMetered returns a program's output. That goes through a pipe, whose cost
// varies far less than a file's.
func runMetered(args ...string) (string, cost, error) {
	m := meter(args...)
	var output strings.Builder
	m.Stdout = &output
	spent, err := m.cost(m.Run())
	return output.String(), spent, err
}

// failed reports whether a program failed. Exit status 1 is a verdict.
func failed(err error) bool {
	exit, exited := errors.AsType[*exec.ExitError](err)
	return err != nil && (!exited || exit.ExitCode() != 1)
}
