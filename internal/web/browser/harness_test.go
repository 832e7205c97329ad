//go:build !wasm

package browser

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/nonet-sudoku/nonet/internal/web"
	"github.com/nonet-sudoku/nonet/internal/web/static"
)

// patience bounds each wait. Only a failing test uses it up.
const patience = time.Minute

// scratch is a folder, and stopBrowser a function, that last as long as the tests.
var (
	scratch     string
	stopBrowser = func() {}
)

func TestMain(m *testing.M) {
	flag.Parse()
	if run := flag.Lookup("test.run").Value; testing.Short() && run.String() == "" {
		_ = run.Set("^TestSmoke$") // a string flag takes any value
	}
	var err error
	if scratch, err = os.MkdirTemp("", "nonet-browser"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	defer func() { stopBrowser() }()
	m.Run()
}

var chromiumPath = sync.OnceValue(func() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
})

var browser = sync.OnceValues(func() (ctx context.Context, _ error) {
	ctx, stopBrowser = launch(filepath.Join(scratch, "profile"))
	return ctx, chromedp.Do(ctx)
})

// launch returns a browser, which starts when it is first used, and a function that closes it.
func launch(profile string) (context.Context, func()) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromiumPath()), chromedp.DisableGPU,
		chromedp.UserDataDir(profile), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	return ctx, func() {
		_ = chromedp.Cancel(ctx) // to close it as a user would; if that fails, it is killed
		stop()
		stopAllocator()
	}
}

var builtSite = sync.OnceValues(func() (string, error) {
	folder := filepath.Join(scratch, "site")
	return folder, static.Build(context.Background(), folder)
})

func needChromium(tb testing.TB) {
	tb.Helper()
	if chromiumPath() == "" {
		tb.Skip("Chromium is not on the PATH")
	}
}

// A host serves the page.
type host struct {
	*httptest.Server
	page string
}

func startServer(tb testing.TB) host {
	tb.Helper()
	handler, err := web.NewServer()
	if err != nil {
		tb.Fatal(err)
	}
	handler.WorkTime = patience // a busy machine must not change an answer
	server := httptest.NewServer(handler)
	tb.Cleanup(server.Close)
	return host{server, server.URL + "/"}
}

// startSite hosts the static site under a folder, as many hosts would. Each
// request is first shown to watch, unless that is nil.
func startSite(tb testing.TB, watch func(*http.Request)) host {
	tb.Helper()
	folder, err := builtSite()
	if err != nil {
		tb.Fatal(err)
	}
	files := http.StripPrefix("/games/sudoku", http.FileServer(http.Dir(folder)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if watch != nil {
			watch(r)
		}
		files.ServeHTTP(w, r)
	}))
	tb.Cleanup(server.Close)
	return host{server, server.URL + "/games/sudoku/"}
}

// onBothTransports runs a test on the server and on the static site.
func onBothTransports(t *testing.T, test func(t *testing.T, h host)) {
	t.Run("server", func(t *testing.T) { test(t, startServer(t)) })
	t.Run("static", func(t *testing.T) { test(t, startSite(t, nil)) })
}

func fixture(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// cell is the selector of a cell of the screen that is showing.
func cell(name string) string {
	return fmt.Sprintf(`.screen:not([hidden]) [aria-label^="%s,"]`, name)
}
