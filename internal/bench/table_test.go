//go:build unix

package main

import (
	"log"
	"os"
	"strings"
	"testing"
)

// built is the flag that names a command built once for all the tests.
var built string

// TestMain also lets the tool start itself.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && (os.Args[1] == "meter" || os.Args[1] == "library") {
		main()
		return
	}
	var s settings
	if err := s.inScratch(func() error {
		built = "--nonet=" + s.nonet
		m.Run()
		return nil
	}); err != nil {
		log.Fatal(err)
	}
}

func output(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	root := rootCommand()
	root.SetOut(&out)
	root.SetArgs(append(args, built))
	if err := root.Execute(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTheTableHasEveryFeature(t *testing.T) {
	out := output(t, "table", "--seed=1", "--scale=0.0001", "--through=call,bulk,command,json,csv")
	for _, f := range features() {
		if !strings.Contains(out, "| "+f.name+", command |") {
			t.Errorf("no row for %s in\n%s", f.name, out)
		}
	}
}

func TestTheTableReachesTheServer(t *testing.T) {
	if out := output(t, "table", "--scale=0.0001", "--through=http", "solve"); !strings.Contains(out, "| solve, http | 1 |") {
		t.Error(out)
	}
}

func TestEveryFeatureRefusesAWrongAnswer(t *testing.T) {
	for _, f := range features() {
		stock, err := newStock(1, f.kind, 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, output := range []string{"", "none\n", strings.Repeat("1", 81) + "\n"} {
			if f.check([]problem{f.problem(stock, 0)}, &answers{output, pickField(0)}) == nil {
				t.Errorf("%s accepts %q", f.name, output)
			}
		}
	}
}
