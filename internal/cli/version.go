package cli

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
)

func versionCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version and the search kernel in use",
		Long: `Print the version and the search kernel in use.

The kernel is the fastest that the processor can run, unless NONET_KERNEL names
another. That changes the speed and never the output.`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			a.started = true
			kernel, err := nonet.Kernel()
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(a.stdout, "nonet %s\nkernel %s\n", version(), kernel)
			return err
		},
	}
}

// version is what the Go tool stamped on the build.
func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
