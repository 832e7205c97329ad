package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"path"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/internal/api/printing"
	"github.com/nonet-sudoku/nonet/internal/api/scanning"
	"github.com/nonet-sudoku/nonet/internal/web/screens"
)

// The limits on a request.
const (
	maxBody    = 4 << 20
	maxPicture = 32 << 20
	workTime   = 10 * time.Second
	readTime   = 20 * time.Second
	// A body up to this size costs no more memory than its connection does.
	smallBody = 32 << 10
	// stopTime is how long the requests in progress get when the server stops.
	stopTime = 2 * time.Second
	// With several slots a core, a few slow requests do not hold up the quick ones.
	slotsPerCore = 4
)

// A Server answers for the page and the API.
type Server struct {
	// WorkTime is how long a request may wait for its turn, and then how long it may work.
	WorkTime time.Duration

	guard    guard
	files    map[string][]byte
	commands api.Dispatcher
	// A request holds a slot of workers while it runs, and one of uploads for
	// as long as it has a large body in memory.
	workers, uploads *semaphore.Weighted
}

// NewServer returns a server that answers to its own address, to the names of
// loopback, and to the host names given.
func NewServer(hosts ...string) (*Server, error) {
	files, err := Files()
	if err != nil {
		return nil, err
	}
	commands := scanning.Admit(api.NewDispatcher(append(screens.Operations(), printing.Operation())...))
	capacity := int64(slotsPerCore * runtime.GOMAXPROCS(0))
	return &Server{
		guard: guard{hosts: hosts}, files: files, commands: commands, WorkTime: workTime,
		workers: semaphore.NewWeighted(capacity), uploads: semaphore.NewWeighted(capacity),
	}, nil
}

// Serve answers on the listener until ctx ends. It then gives the requests in
// progress a moment to finish, and stops the work of any that have not.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s,
		// This bounds the headers and an idle connection too. Three different
		// deadlines would cost every request two more changes of a timer.
		ReadTimeout:    readTime,
		WriteTimeout:   time.Minute,
		MaxHeaderBytes: smallBody,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTime)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// ServeHTTP implements [http.Handler].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header()["X-Content-Type-Options"] = []string{"nosniff"}
	command, isCall := strings.CutPrefix(r.URL.Path, "/api/")
	shared := isCall && s.guard.share(w.Header(), r)
	switch err := s.guard.check(r); {
	case err != nil:
		write(w, api.Refusal(http.StatusForbidden, err.Error()))
	case isCall && r.Method == http.MethodPost:
		write(w, s.call(w, r, command))
	case shared && r.Method == http.MethodOptions:
		w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
		w.WriteHeader(http.StatusNoContent)
	case isCall:
		refuseMethod(w, "POST")
	case r.Method == http.MethodGet || r.Method == http.MethodHead:
		s.serveFile(w, r)
	default:
		refuseMethod(w, "GET, HEAD")
	}
}

// call runs a command for as long as its client waits, within the limits.
func (s *Server) call(w http.ResponseWriter, r *http.Request, command string) api.Response {
	limit := int64(maxBody)
	if command == "scan" || strings.HasPrefix(r.Header.Get("Content-Type"), "image/") {
		limit = maxPicture
	}
	if r.ContentLength > limit {
		if r.Header.Get("Expect") == "" { // with it, the client holds the body back
			discard(r.Body)
		}
		return tooLarge()
	}
	if r.ContentLength < 0 || r.ContentLength > smallBody {
		if !s.acquire(r.Context(), s.uploads) {
			return tooBusy(w)
		}
		defer s.uploads.Release(1)
	}
	body, err := readBody(w, r, limit)
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		discard(r.Body)
		return tooLarge()
	} else if err != nil {
		return api.Refusal(http.StatusBadRequest, "the request's body cannot be read: "+err.Error())
	}
	if !s.acquire(r.Context(), s.workers) {
		return tooBusy(w)
	}
	defer s.workers.Release(1)
	ctx, cancel := context.WithTimeout(r.Context(), s.WorkTime)
	defer cancel()
	return s.commands.Answer(ctx, command, body)
}

func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength < 0 {
		return io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	}
	body := make([]byte, r.ContentLength)
	_, err := io.ReadFull(r.Body, body)
	return body, err
}

// discard reads the rest of a refused body. Many clients read nothing until they
// have sent it all, and would see a broken connection in place of the status.
func discard(body io.Reader) {
	const most = 16 * maxBody
	_, _ = io.CopyN(io.Discard, body, most) // the refusal stands, however this ends
}

// serveFile looks the path up among the page's files, and never on a disk.
func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	content, found := s.files[name]
	if !found {
		write(w, api.Refusal(http.StatusNotFound, "there is no such page"))
		return
	}
	header := w.Header()
	header.Set("Content-Security-Policy", Policy+"; frame-ancestors 'none'")
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(content)))
	if path.Ext(name) == ".js" {
		// Some systems' tables call it plain text, which a browser will not run.
		header.Set("Content-Type", "text/javascript; charset=utf-8")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

func write(w http.ResponseWriter, response api.Response) {
	w.Header()["Content-Type"] = []string{response.ContentType}
	w.WriteHeader(response.Status)
	_, _ = w.Write(response.Body) // a client that has left needs no answer
}

func refuseMethod(w http.ResponseWriter, allowed string) {
	w.Header().Set("Allow", allowed)
	write(w, api.Refusal(http.StatusMethodNotAllowed, "this address takes only "+allowed))
}

func tooLarge() api.Response {
	return api.Refusal(http.StatusRequestEntityTooLarge, fmt.Sprintf("a request's body may be at most %d MiB, or %d MiB for scan or with the Content-Type of an image", maxBody>>20, maxPicture>>20))
}

func tooBusy(w http.ResponseWriter) api.Response {
	w.Header().Set("Retry-After", "1")
	return api.Refusal(http.StatusServiceUnavailable, "the server is busy with other requests; try again")
}

// acquire reports whether a slot came free before the time for work or ctx ran out.
func (s *Server) acquire(ctx context.Context, slots *semaphore.Weighted) bool {
	if slots.TryAcquire(1) { // spares the usual request a timer
		return true
	}
	ctx, cancel := context.WithTimeout(ctx, s.WorkTime)
	defer cancel()
	return slots.Acquire(ctx, 1) == nil
}
