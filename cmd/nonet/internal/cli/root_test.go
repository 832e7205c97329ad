package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestEveryHelpHasAnExample(t *testing.T) {
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("the help of %q has no example of it", cmd.CommandPath())
		}
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	visit(Command())
}

func TestACommandIsMadeAloneUnderItsName(t *testing.T) {
	for _, cmd := range Command().Commands() {
		if made := rootCommand(newApp(), []string{cmd.Name(), "x"}).Commands(); len(made) != 1 || made[0].Name() != cmd.Name() {
			t.Errorf("%s: made %d commands", cmd.Name(), len(made))
		}
	}
}
