package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/pipe"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/internal/api/printing"
	"github.com/nonet-sudoku/nonet/internal/api/scanning"
)

func pipeCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "pipe",
		Short: "Answer another program's requests on standard input",
		Long: `Answer another program's requests on standard input, until that ends.

A request is a line with a command of the JSON API and its object. The reply is
a line with a status and the result. Replies come in order, and requests that
arrive together are answered on all cores.`,
		Example: `  echo 'solve {"puzzle": "` + examplePuzzle + `"}' | nonet pipe`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			a.started = true
			in, out := os.Stdin, os.Stdout
			widenPipe(in)
			widenPipe(out)
			// No command that a request runs may take requests or write among the replies.
			null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
			if err != nil {
				return err
			}
			os.Stdin, os.Stdout = null, null
			signal.Ignore(syscall.SIGPIPE) // and it must get to remove its unfinished files
			collectSeldom()
			operations := append(api.Operations(), printing.Operation(), scanning.Operation(), api.Define("run", "Run a command on files.", runCommand))
			return pipe.Serve(cmd.Context(), in, out, api.NewDispatcher(operations...))
		},
	}
}

type runRequest struct {
	Args []string `json:"args"`
}

type runResult struct {
	Status   int    `json:"status"`
	Messages string `json:"messages"`
}

// runCommand runs one of the commands whose work is a whole data set. It does so
// in this process, so that it ends with the client as all other work does.
func runCommand(ctx context.Context, request runRequest) (runResult, error) {
	if len(request.Args) == 0 || request.Args[0] != "audit" && request.Args[0] != "generate" {
		return runResult{}, errors.New(`"args" must start with audit or generate`)
	}
	defer debug.SetGCPercent(debug.SetGCPercent(100)) // a command tunes it from the default
	var messages lockedText
	a := newApp()
	a.stderr = &messages
	status := a.execute(ctx, request.Args)
	return runResult{status, messages.String()}, ctx.Err()
}

// A lockedText gathers what several goroutines write.
type lockedText struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *lockedText) Write(text []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(text)
}

func (l *lockedText) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
