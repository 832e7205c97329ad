package web

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nonet-sudoku/nonet/internal/api"
)

const (
	solveBody = `{"puzzle": "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"}`
	solution  = `"solution":"874592136`
)

func newTestServer(tb testing.TB, hosts ...string) *Server {
	tb.Helper()
	server, err := NewServer(hosts...)
	if err != nil {
		tb.Fatal(err)
	}
	return server
}

// record hands a request straight to the server, with no network between. The
// headers are pairs of a name and a value.
func record(ctx context.Context, server *Server, method, path string, body io.Reader, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequestWithContext(ctx, method, "http://127.0.0.1:8181"+path, body)
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	recorder := httptest.NewRecorder()
	server.ServeHTTP(recorder, request)
	return recorder
}

func TestAllowedOrigin(t *testing.T) {
	const app, allow = "http://localhost:5173", "Access-Control-Allow-Origin"
	ask := func(server *Server, method, path, origin string) *httptest.ResponseRecorder {
		return record(t.Context(), server, method, path, strings.NewReader(solveBody), "Origin", origin, "Sec-Fetch-Site", "same-site")
	}
	closed, open := newTestServer(t), newTestServer(t)
	if err := errors.Join(open.AllowOrigin("http://LocalHost:5173/"), open.AllowOrigin("https://app.example:443")); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		server               *Server
		method, path, origin string
		status               int
		allowed              bool
	}{
		{open, "POST", "/api/solve", app, 200, true},
		{open, "OPTIONS", "/api/solve", app, 204, true},
		{open, "POST", "/api/nothing", app, 404, true},
		{open, "POST", "/api/solve", "https://app.example", 200, true},
		{open, "GET", "/", app, 200, false},
		{open, "POST", "/api/solve", "http://localhost:5174", 403, false},
		{open, "POST", "/api/solve", "null", 403, false},
		{open, "OPTIONS", "/api/solve", "https://localhost:5173", 405, false},
		{closed, "POST", "/api/solve", app, 403, false},
		{closed, "OPTIONS", "/api/solve", app, 405, false},
	} {
		got := ask(c.server, c.method, c.path, c.origin)
		if said := got.Header().Get(allow); got.Code != c.status || c.allowed && said != c.origin || !c.allowed && said != "" {
			t.Errorf("%s %s from %s: status %d, allowing %q", c.method, c.path, c.origin, got.Code, said)
		}
	}
	for _, address := range []string{"", "*", "null", "localhost:5173", "http://*.example", app + "/app", app + "?x", "http://me@localhost", "file://x"} {
		if closed.AllowOrigin(address) == nil {
			t.Errorf("%q was taken for an origin", address)
		}
	}
}

func TestGuard(t *testing.T) {
	server := newTestServer(t, "puzzles.example")
	arrivedOn := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.IPv4(192, 0, 2, 7)})
	for _, c := range []struct {
		header, value string
		want          int
	}{
		{"Host", "localhost:8181", 200},
		{"Host", "LOCALHOST", 200},
		{"Host", "[::1]:8181", 200},
		{"Host", "192.0.2.7:8181", 200},
		{"Host", "Puzzles.example", 200},
		{"Host", "192.0.2.8:8181", 403},
		{"Host", "other.example:8181", 403},
		{"Host", "localhost.other.example", 403},
		{"Host", "127.0.0.1.other.example", 403},
		{"Host", "", 403},
		{"Origin", "http://127.0.0.1:8181", 200},
		{"Origin", "http://127.0.0.1:8182", 403},
		{"Origin", "https://other.example", 403},
		{"Origin", "null", 403},
		{"Sec-Fetch-Site", "same-origin", 200},
		{"Sec-Fetch-Site", "same-site", 403},
		{"Sec-Fetch-Site", "cross-site", 403},
	} {
		if got := record(arrivedOn, server, "POST", "/api/solve", strings.NewReader(solveBody), c.header, c.value); got.Code != c.want {
			t.Errorf("%s: %s got %d, want %d: %s", c.header, c.value, got.Code, c.want, got.Body)
		}
	}
	if got := record(t.Context(), server, "GET", "/", nil, "Host", "other.example"); got.Code != 403 {
		t.Errorf("a foreign host got the page, with status %d", got.Code)
	}
}

func TestStatuses(t *testing.T) {
	server := newTestServer(t)
	padded := func(size int) string { return solveBody + strings.Repeat(" ", size-len(solveBody)) }
	for _, c := range []struct {
		method, path, body string
		want               int
		phrase             string
	}{
		{"POST", "/api/solve", solveBody, 200, solution},
		{"POST", "/api/solve", padded(maxBody), 200, solution},
		{"POST", "/api/solve", padded(maxBody + 1), 413, "4 MiB"},
		{"POST", "/api/solve", "{", 400, "cannot be read"},
		{"POST", "/api/solve", `{"puzzle": "server.go"}`, 400, "invalid"},
		{"POST", "/api/print", solveBody, 200, "%PDF-"},
		{"POST", "/api/print", `{"puzzle": "1...............", "answer": true}`, 400, "exactly one solution"},
		{"POST", "/api/print", `{"puzzle": "1...............", "paper": "A9"}`, 400, "A9"},
		{"POST", "/api/nothing", "{}", 404, "choose from"},
		{"GET", "/api/solve", "", 405, "POST"},
		{"PUT", "/", "", 405, "GET"},
		{"GET", "/", "", 200, "<title>Nonet"},
		{"GET", "/starter.json", "", 200, `"puzzles"`},
		{"GET", "/js/", "", 404, "no such page"},
		{"GET", "/../server.go", "", 404, "no such page"},
	} {
		// The second reader hides its length, as a chunked body does.
		for _, body := range []io.Reader{strings.NewReader(c.body), io.MultiReader(strings.NewReader(c.body))} {
			if got := record(t.Context(), server, c.method, c.path, body); got.Code != c.want || !strings.Contains(got.Body.String(), c.phrase) {
				t.Errorf("%s %s %.60s: got %d %.200s", c.method, c.path, c.body, got.Code, got.Body)
			}
		}
	}
}

func TestAClientThatSendsAllBeforeReadingHearsOfTheLimit(t *testing.T) {
	server := httptest.NewServer(newTestServer(t))
	defer server.Close()
	large := strings.Repeat(" ", 4*maxBody)
	for _, body := range []io.Reader{strings.NewReader(large), io.MultiReader(strings.NewReader(large))} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, server.URL+"/api/solve", body)
		if err != nil {
			t.Fatal(err)
		}
		conn, err := net.Dial("tcp", request.Host)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		if err := request.Write(conn); err != nil {
			t.Fatal(err)
		}
		if status, err := bufio.NewReader(conn).ReadString('\n'); !strings.Contains(status, "413") {
			t.Errorf("got %q, %v", status, err)
		}
	}
}

func TestFilesHaveAPolicyAndRevalidate(t *testing.T) {
	server := newTestServer(t)
	header := record(t.Context(), server, "GET", "/js/main.js", nil).Header()
	policy := header.Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || !strings.HasPrefix(header.Get("Content-Type"), "text/javascript") {
		t.Errorf("the headers are %v", header)
	}
	if got := record(t.Context(), server, "GET", "/js/main.js", nil, "If-None-Match", header.Get("ETag")); got.Code != http.StatusNotModified {
		t.Errorf("an unchanged file got status %d", got.Code)
	}
}

func TestASearchThatRunsOutOfTime(t *testing.T) {
	server := newTestServer(t)
	server.WorkTime = time.Millisecond
	got := record(t.Context(), server, "POST", "/api/count", strings.NewReader(`{"limit": 0, "puzzle": "`+strings.Repeat(".", 81)+`"}`))
	if got.Code != 504 || !strings.HasPrefix(got.Body.String(), `{"verdict":"timeout","found":`) {
		t.Errorf("got %d %s", got.Code, got.Body)
	}
}

func TestWorkIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := newTestServer(t)
		var running atomic.Int32
		release := make(chan struct{})
		server.commands["hold"] = func(context.Context, []byte) (api.Response, error) {
			running.Add(1)
			<-release
			return api.Response{Status: 200}, nil
		}
		var clients sync.WaitGroup
		capacity := slotsPerCore * runtime.GOMAXPROCS(0)
		for range capacity {
			clients.Go(func() { record(t.Context(), server, "POST", "/api/hold", nil) })
		}
		synctest.Wait()
		if got := record(t.Context(), server, "POST", "/api/hold", nil); got.Code != 503 || int(running.Load()) != capacity {
			t.Errorf("one request too many got status %d, with %d running", got.Code, running.Load())
		}
		clients.Go(func() {
			if got := record(t.Context(), server, "POST", "/api/solve", strings.NewReader(solveBody)); got.Code != 200 {
				t.Errorf("a request that waited its turn got status %d", got.Code)
			}
		})
		synctest.Wait()
		close(release)
		clients.Wait()
	})
}

func TestWorkStopsWhenTheClientLeavesOrTheServerStops(t *testing.T) {
	for _, leaver := range []string{"client", "server"} {
		t.Run(leaver, func(t *testing.T) {
			server := newTestServer(t)
			server.WorkTime = time.Hour
			started, ended := make(chan struct{}), make(chan error, 1)
			server.commands["hold"] = func(ctx context.Context, _ []byte) (api.Response, error) {
				close(started)
				<-ctx.Done()
				ended <- ctx.Err()
				return api.Response{}, ctx.Err()
			}
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			if err != nil {
				t.Fatal(err)
			}
			serving, stop := context.WithCancel(t.Context())
			defer stop()
			stopped := make(chan error, 1)
			go func() { stopped <- server.Serve(serving, listener) }()

			client, err := net.Dial("tcp", listener.Addr().String())
			if err != nil {
				t.Fatal(err)
			}
			defer client.Close()
			if _, err := io.WriteString(client, "POST /api/hold HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{}"); err != nil {
				t.Fatal(err)
			}
			if <-started; leaver == "client" {
				client.Close()
			} else {
				stop()
			}
			if err := <-ended; !errors.Is(err, context.Canceled) {
				t.Errorf("the work ended with %v", err)
			}
			stop()
			if err := <-stopped; err != nil {
				t.Errorf("the server ended with %v", err)
			}
		})
	}
}
