//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const puzzles = `8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2 1
9....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2 0
.....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2 9
`

func bench(t *testing.T, args ...string) (string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "three.txt")
	if err := os.WriteFile(path, []byte(puzzles), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	root := rootCommand()
	root.SetOut(&out)
	root.SetErr(&out)
	root.SetArgs(append(args, built, "--least=0", "--runs=1", path))
	err := root.Execute()
	return out.String(), err
}

func TestRatiosAreToTheFirstPeer(t *testing.T) {
	out, err := bench(t, "count", "--peer", `right=printf '1\n0\n9\n'`, "--self-timed", "boastful=echo 0.5 us")
	if want := regexp.MustCompile(`\| three.txt( \| \S+ \(\S+×\)){3} \| \S+ \| 0.5 \(\S+×\) \|`); err != nil || !want.MatchString(out) {
		t.Errorf("got %v and\n%s", err, out)
	}
}

func TestWrongAnswersAreRefused(t *testing.T) {
	out, err := bench(t, "solve", "--peer", `echo=cat {}`)
	if err == nil || !strings.Contains(out, "echo: ") || !strings.Contains(out, "is not its solution") {
		t.Errorf("got %v and\n%s", err, out)
	}
}

func TestProjectsEachRoute(t *testing.T) {
	out, err := bench(t, "serial", "--lines=9000")
	if rows := regexp.MustCompile(`(?m)^\| \w+ to \S+( \| [\d.]+){4}× \|$`).FindAllString(out, -1); err != nil || len(rows) != 4 {
		t.Errorf("got %v and\n%s", err, out)
	}
	if speed := (stages{total: 100, reading: 10, writing: 20}).speedOn(16); speed != 5 {
		t.Errorf("writing allows 5 times one core, not %v", speed)
	}
}
