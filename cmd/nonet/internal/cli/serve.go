package cli

import (
	"fmt"
	"net"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/internal/web"
)

func serveCommand(a *app) *cobra.Command {
	var address string
	var hosts, origins []string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the page to play, solve and learn on, and the JSON API",
		Long: `Serve the page to play, solve and learn on, and the JSON API, until Ctrl-C.

It prints the address to open. Only this computer can reach it, unless --addr
says otherwise; there is no password and no encryption.`,
		Example: "  nonet serve\n  curl -d '{\"puzzle\": \"" + examplePuzzle + "\"}' http://127.0.0.1:8181/api/solve",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			host, _, err := net.SplitHostPort(address)
			if err != nil {
				return fmt.Errorf("--addr takes a host and a port, such as 127.0.0.1:8181, not %q", address)
			}
			if host != "" {
				hosts = append(hosts, host)
			}
			server, err := web.NewServer(hosts...)
			if err != nil {
				return err
			}
			for _, origin := range origins {
				if err := server.AllowOrigin(origin); err != nil {
					return fmt.Errorf("--allow-origin: %w", err)
				}
			}
			a.started = true
			listener, err := net.Listen("tcp", address)
			if err != nil {
				return fmt.Errorf("%w; --addr can choose another address", err)
			}
			defer listener.Close()
			if err := a.announce(listener.Addr().(*net.TCPAddr)); err != nil {
				return err
			}
			collectSeldom()
			return server.Serve(cmd.Context(), listener)
		},
	}
	cmd.Flags().StringVar(&address, "addr", "127.0.0.1:8181", "listen on `HOST:PORT`; port 0 picks a free one")
	cmd.Flags().StringSliceVar(&hosts, "host", nil, "also answer requests addressed to `NAME`, as behind a proxy")
	cmd.Flags().StringSliceVar(&origins, "allow-origin", nil, "let pages at `URL`, such as http://localhost:5173, call the API")
	return cmd
}

// collectSeldom suits a server, in which so little is live that the collector would run all the time.
// A book gains nothing: the fresh memory costs more than the collector did.
func collectSeldom() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400)
	}
}

// announce prints the address to open.
func (a *app) announce(listening *net.TCPAddr) error {
	address := *listening
	if !address.IP.IsLoopback() {
		a.warnf("nonet: anyone who can reach %v can use this server", listening)
	}
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	_, err := fmt.Fprintf(a.stdout, "Nonet is at http://%v/ (Ctrl-C stops it)\n", &address)
	return err
}
