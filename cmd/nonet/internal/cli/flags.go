package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/format"
)

const seedUsage = "the `SEED` that fixes every random choice (default: a random one, shown on standard error)"

// addFormatFlag adds --format with the given choices.
func (a *app) addFormatFlag(cmd *cobra.Command, choices ...format.Format) {
	addParsedFlag(cmd, "format", "the form to write", choices, func(name string) error {
		if a.format = format.Format(strings.ToLower(name)); !slices.Contains(choices, a.format) {
			return fmt.Errorf("choose from %s", strings.Join(namesOf(choices), ", "))
		}
		return nil
	})
}

// addChoiceFlag adds a flag whose value the library checks.
func addChoiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, choices []T) {
	addParsedFlag(cmd, name, usage, choices, func(text string) error {
		*value = T(text)
		return nil
	})
}

func addParsedFlag[T any](cmd *cobra.Command, name, usage string, choices []T, parse func(string) error) {
	names := namesOf(choices)
	cmd.Flags().Var(nameValue(parse), name, usage+": "+strings.Join(names, ", "))
	complete(cmd, name, names)
}

// A nameValue is a flag's value that the help shows as NAME.
type nameValue func(string) error

func (v nameValue) Set(name string) error { return v(name) }
func (nameValue) String() string          { return "" }
func (nameValue) Type() string            { return "NAME" }

// complete has the shell offer the choices for a flag.
func complete(cmd *cobra.Command, flag string, choices []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

func namesOf[T any](choices []T) []string {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = fmt.Sprint(choice)
	}
	return names
}

// parseShard reads the K/N of --shard.
func parseShard(text string) (shard, shards int, _ error) {
	k, n, _ := strings.Cut(text, "/")
	shard, kErr := strconv.Atoi(k)
	shards, nErr := strconv.Atoi(n)
	if kErr != nil || nErr != nil || shard < 1 || shard > shards {
		return 0, 0, fmt.Errorf("%.40q is not a shard: --shard takes K/N with K from 1 to N, such as 2/8", text)
	}
	return shard, shards, nil
}

// A durationFlag is a duration in which a bare number means seconds.
type durationFlag time.Duration

func (*durationFlag) Type() string { return "TIME" }

func (d *durationFlag) String() string {
	if *d == 0 {
		return ""
	}
	return time.Duration(*d).String()
}

func (d *durationFlag) Set(text string) error {
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil {
		return errors.New("write a time such as 500ms, 10s or 2m")
	}
	*d = durationFlag(duration)
	return nil
}
