package logic_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/render"
)

const manual = "../docs/techniques.md"

var rewriteManual = flag.Bool("rewrite-manual", false, "redraw the examples of "+manual+" from their commands")

// A lesson is a technique's heading and prose, a command, and then the grid and sentence of its step.
var lesson = regexp.MustCompile("(?s)### ([^\n]+)\n(.*?)```text\nnonet explain ([^\n]+)\n(.*?```\n\n> [^\n]*\n)")

func TestManualShowsEveryTechniqueAsItIs(t *testing.T) {
	text, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	untaught := logic.Techniques()
	redrawn := lesson.ReplaceAllStringFunc(string(text), func(section string) string {
		parts := lesson.FindStringSubmatch(section)
		technique, shown := logic.Technique(parts[1]), parts[4]
		untaught = slices.DeleteFunc(untaught, func(u logic.Technique) bool { return u == technique })
		example := drawExample(t, technique, strings.Fields(parts[3]))
		if example != shown && !*rewriteManual {
			t.Errorf("the example of %s is out of date (run with -rewrite-manual). It should be:\n%s", technique, example)
		}
		return strings.TrimSuffix(section, shown) + example
	})
	if len(untaught) > 0 {
		t.Errorf("the manual does not teach %v", untaught)
	}
	if *rewriteManual {
		if err := os.WriteFile(manual, []byte(redrawn), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// drawExample returns the first step with the technique that explain gives for the arguments.
func drawExample(t *testing.T, technique logic.Technique, args []string) string {
	puzzle, err := nonet.Parse(args[0])
	if err != nil {
		t.Fatal(err)
	}
	var off []logic.Technique
	if i := slices.Index(args, "--without"); i >= 0 {
		for name := range strings.SplitSeq(args[i+1], ",") {
			family, err := logic.ParseFamily(name)
			if err != nil {
				t.Fatal(err)
			}
			off = append(off, family...)
		}
	}
	position, number := nonet.Position{Givens: puzzle}, 0
	path := logic.Explain(t.Context(), position, off...)
	if slices.Contains(args, "--rating-path") {
		path = logic.RatingPath(t.Context(), nonet.Position{Givens: puzzle})
	}
	for step, err := range path {
		if err != nil {
			t.Fatal(err)
		}
		if technique == logic.DirectClaiming && step.Technique == logic.DirectPointing {
			// It is on no path, as a Direct Pointing always comes first.
			twins, err := logic.Find(t.Context(), position, technique)
			if len(twins) == 0 {
				t.Fatalf("no %s beside the %s: %v", technique, step.Technique, err)
			}
			step = twins[0]
		}
		if number++; step.Technique == technique {
			position = nonet.Position{Givens: position.Grid(), Marks: position.Marks} // draw the entries plainly
			return fmt.Sprintf("\n%s```\n\n> Step %d, rated %v. %s\n", render.Step(position, step).Text(false), number, step.Rating, step.Text)
		}
		position = step.Apply(position)
	}
	t.Errorf("no step of %v is a %s", args, technique)
	return "```\n\n> \n"
}
