//go:build !wasm

package browser

import (
	"bytes"
	"io"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/nonet-sudoku/nonet/internal/web"
	"github.com/nonet-sudoku/nonet/internal/web/static"
	"github.com/nonet-sudoku/nonet/internal/web/wasm"
)

// A fickleHost serves a release of the site with ordinary cache headers, and can change its mind.
type fickleHost struct {
	host
	files atomic.Pointer[map[string][]byte]
	// fault answers a request in the host's place, if it returns true.
	fault atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
}

func startFickleHost(t *testing.T) *fickleHost {
	t.Helper()
	h := new(fickleHost)
	h.publish(t, "first")
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fault := h.fault.Load(); fault != nil && (*fault)(w, r) {
			return
		}
		name := r.URL.Path[1:]
		if name == "" {
			name = "index.html"
		}
		content, found := (*h.files.Load())[name]
		if !found {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Cache-Control", "max-age=600")
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}))
	h.page = h.URL + "/"
	t.Cleanup(h.vanish)
	return h
}

// publish replaces the site with one whose engine sets the global variable release.
func (h *fickleHost) publish(t *testing.T, release string) {
	t.Helper()
	folder, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	paths, _ := filepath.Glob(filepath.Join(folder, "engine-*", "*")) // the pattern is valid
	engine := map[string][]byte{}
	for _, path := range paths {
		if engine[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			t.Fatal(err)
		}
	}
	engine["engine.js"] = append(engine["engine.js"], "globalThis.release = '"+release+"';"...)
	files, err := static.Files(engine)
	if err != nil {
		t.Fatal(err)
	}
	h.files.Store(&files)
}

// spoil has a handler answer for one file.
func (h *fickleHost) spoil(name string, handler http.HandlerFunc) {
	h.fault.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		if path.Base(r.URL.Path) != name {
			return false
		}
		handler(w, r)
		return true
	}))
}

func (h *fickleHost) vanish() {
	_ = h.Listener.Close() // first, or the browser could connect again
	h.CloseClientConnections()
	h.Close()
}

func fail(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }

// hang sends the start of an answer, and no more.
func hang(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	_ = http.NewResponseController(w).Flush() // the test server can
	<-r.Context().Done()
}

func (t *tab) waitUntilKept() {
	t.Helper()
	t.waitUntil(`navigator.serviceWorker.controller && (await Promise.all((await caches.keys()).map(async name => (await caches.open(name)).keys())))
		.flat().some(({ url }) => url.endsWith(%q))`, wasm.Whole)
}

// outcome returns "answered", "unreachable", or any other failure of a request.
func (t *tab) outcome(command string) string {
	return eval[string](t, `import("./js/engine.js").then(({ ask, isUnreachable }) =>
		ask(%q, { puzzle: %q }).then(() => "answered", error => isUnreachable(error) ? "unreachable" : String(error)))`, command, proper)
}

func (t *tab) wantOutcome(command, want string) {
	t.Helper()
	if got := t.outcome(command); got != want {
		t.Fatalf("%s: got %s, want %s", command, got, want)
	}
}

// impatiently runs f while the page's long timers are short.
func (t *tab) impatiently(f func()) {
	t.run(`{ const usual = globalThis.usual = setTimeout; globalThis.setTimeout = (f, ms, ...rest) => usual(f, ms > 10_000 ? 300 : ms, ...rest) }`)
	f()
	t.run(`void (globalThis.setTimeout = usual)`)
}

func TestFirstPDFAfterARestartOffline(t *testing.T) {
	needChromium(t)
	h, profile := startFickleHost(t), filepath.Join(scratch, t.Name())
	visit := func(use func(*tab)) {
		ctx, quit := launch(profile)
		defer quit()
		if err := chromedp.Do(ctx); err != nil {
			t.Fatal(err)
		}
		use(attach(ctx, t, h.host).open(linkTo(proper)))
	}
	visit((*tab).waitUntilKept)
	h.vanish()
	// Only the service worker's copy is to be left.
	if err := os.RemoveAll(filepath.Join(profile, "Default", "Cache")); err != nil {
		t.Fatal(err)
	}
	visit(func(p *tab) {
		p.click("#hint")
		p.wantText("#hint-card", "Where to look")
		p.run(`import("./js/engine.js").then(({ ask }) => ask("generate", { variant: "killer", size: 6 }))`)
		p.wantOutcome("print", "answered")
	})
}

func TestUpdateComesWholeOrNotAtAll(t *testing.T) {
	h := startFickleHost(t)
	p := newTab(t, h.host).open("")
	p.waitUntilKept()
	update := func() string {
		return eval[string](p, `navigator.serviceWorker.ready.then(async registration => {
			const worker = (await registration.update()).installing ?? registration.waiting;
			while (worker.state === "installing") await new Promise(go => worker.onstatechange = go);
			return worker.state;
		})`)
	}
	stale := (*h.files.Load())["js/transport.js"]
	h.publish(t, "second")
	h.spoil("transport.js", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(stale) })
	if state := update(); state != "redundant" {
		t.Fatalf("an update with a stale file is %s", state)
	}
	h.fault.Store(nil)
	if state := update(); state != "installed" {
		t.Fatalf("the update is %s", state)
	}
	p.waitUntil(`release === "first"`)
	p.wantOutcome("print", "answered") // by the old engine, which the host no longer has

	p.expected = "ERR_CONNECTION_REFUSED" // if the browser bypasses the worker, the printer is asked for in vain
	h.vanish()
	await(p, "the second release", func(release string) bool {
		if release != "second" {
			p.open("")
		}
		return release == "second"
	}, "release")
	p.wantOutcome("print", "answered")
}

func TestSiteRecoversFromFailedDownloads(t *testing.T) {
	h := startFickleHost(t)
	h.spoil(wasm.Core, fail)
	p := newTab(t, h.host)
	p.expected = "Failed to load resource"
	p.open("").wantOutcome("solve", "unreachable")
	h.spoil(wasm.Core, hang)
	p.impatiently(func() { p.wantOutcome("solve", "unreachable") })

	failed := make(chan struct{})
	report := sync.OnceFunc(func() { close(failed) })
	h.spoil(wasm.Whole, func(w http.ResponseWriter, r *http.Request) {
		fail(w, r)
		report()
	})
	h.CloseClientConnections()
	await(p, "an answer", func(bool) bool { return p.outcome("solve") == "answered" }, `dispatchEvent(new Event("online"))`)
	p.waitUntil(`dispatchEvent(new Event("online")) && navigator.serviceWorker.controller`)
	<-failed
	h.fault.Store(nil)
	p.waitUntilKept()
	h.vanish()
	p.reload()
	p.wantOutcome("print", "answered")
}

func TestFailingOrHangingServerIsUnreachable(t *testing.T) {
	handler, err := web.NewServer()
	if err != nil {
		t.Fatal(err)
	}
	faults := map[string]http.HandlerFunc{"/api/count": fail, "/api/rate": hang}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fault := faults[r.URL.Path]; fault != nil {
			_, _ = io.Copy(io.Discard, r.Body) // only then does the server notice that a client has left
			fault(w, r)
		} else {
			handler.ServeHTTP(w, r)
		}
	}))
	defer server.Close()
	p := newTab(t, host{server, server.URL + "/"})
	p.expected = "Failed to load resource"
	p.open("").wantOutcome("count", "unreachable")
	p.impatiently(func() { p.wantOutcome("rate", "unreachable") })
	if got := p.outcome("drill"); !strings.Contains(got, "unknown field") {
		t.Errorf("a refusal came as %s", got)
	}
	server.CloseClientConnections()
	server.Close()
	p.wantOutcome("solve", "unreachable")
}
