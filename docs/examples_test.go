package docs

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var otherPrograms = regexp.MustCompile(`\b(curl|gzip|python3)\b`)

// TestExamples runs each page's shell blocks in order, in a folder that holds
// only the bundled examples. contributing.md has the rules.
func TestExamples(t *testing.T) {
	need(t, "bash")
	bin := buildCommand(t)
	for _, page := range pages(t) {
		t.Run(strings.TrimSuffix(filepath.Base(page), ".md"), func(t *testing.T) {
			t.Parallel()
			need(t, otherPrograms.FindAllString(strings.Join(fence.FindAllString(read(t, page), -1), ""), -1)...)
			dir := t.TempDir()
			if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS("../examples")); err != nil {
				t.Fatal(err)
			}
			for _, b := range blocksOf(t, page) {
				switch b.kind {
				case "sh":
					cmd := shell(t, bin, dir, `set -o pipefail; trap '(($? < 2 || $? == 141)) || exit 2' ERR; `+b.text+"\ntrue")
					if output, err := cmd.CombinedOutput(); err != nil {
						t.Errorf("%s:%d: %v\n%.2000s", page, b.line, err, output)
					}
				case "console":
					for _, step := range strings.Split("\n"+b.text, "\n$ ")[1:] {
						checkTranscript(t, bin, dir, step)
					}
				}
			}
		})
	}
}

// checkTranscript runs a command, which may go on after a backslash or a pipe,
// and compares what it prints with the lines that follow it.
func checkTranscript(t *testing.T, bin, dir, transcript string) {
	t.Helper()
	command := regexp.MustCompile(`^(?:.*[\\|]\n)*.*`).FindString(transcript)
	want := strings.Trim(transcript[len(command):], "\n")
	var stdout, stderr strings.Builder
	cmd := shell(t, bin, dir, command)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	_ = cmd.Run() // a failure shows in the output
	got := strings.Trim(stdout.String()+stderr.String(), "\n")
	pattern := strings.ReplaceAll(regexp.QuoteMeta("\n"+want+"\n"), "\n"+`\.\.\.`+"\n", "\n(?:.*\n)*")
	if !regexp.MustCompile("^" + pattern + "$").MatchString("\n" + got + "\n") {
		t.Errorf("$ %s\ngot:\n%.3000s\nwant:\n%s", command, got, want)
	}
}
