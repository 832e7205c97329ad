//go:build !wasm

package browser

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nonet-sudoku/nonet/internal/web/wasm"
)

func TestClassicPlayNeedsOnlyTheCore(t *testing.T) {
	p := newTab(t, startSite(t, nil)).open(linkTo(proper))
	p.run(`(async () => {
		const { ask } = await import("./js/engine.js");
		const { puzzle } = await ask("generate", { level: "expert", seed: 1, rate: true });
		for (const command of "open coach walkthrough solve count check hint explain rate minimize canon shuffle draw".split(" ")) await ask(command, { puzzle });
		await ask("check", { puzzle: puzzle.replace(/\d/, ".") });
		await ask("check", { puzzle, spare: true });
		await ask("score", { puzzle, answer: puzzle });
		await ask("coach", { puzzle, entries: Array(81).fill(1), marks: Array(81).fill([1, 2]) });
		const { openPuzzle } = await import("./js/puzzles.js");
		await openPuzzle((await ask("open", { puzzle })).document);
	})()`)
	p.wantModules(wasm.Core)
}

func TestKillerNeedsOneModuleMore(t *testing.T) {
	p := newTab(t, startSite(t, nil)).open(linkTo(proper))
	p.run(`import("./js/engine.js").then(async ({ ask }) => {
		const { puzzle } = await ask("generate", { variant: "killer", size: 6, level: "easy" });
		for (const command of "open coach check rate walkthrough".split(" ")) await ask(command, { puzzle });
	})`)
	p.wantModules(wasm.Core, wasm.Variants)
}

func (t *tab) wantModules(want ...string) {
	t.Helper()
	fetched := eval[[]string](t, `performance.getEntriesByType("resource").map(({ name }) => name.split("/").pop()).filter(name => name.endsWith(".wasmz"))`)
	if slices.Sort(fetched); !slices.Equal(fetched, want) {
		t.Errorf("the page fetched %q, want %q: package wasm leaves too much out", fetched, want)
	}
}

func TestGridWorksBeforeTheEngineLoads(t *testing.T) {
	held := make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	h := startSite(t, func(r *http.Request) {
		if path.Ext(r.URL.Path) == ".wasmz" {
			<-held
		}
	})
	defer release()
	p := newTab(t, h).open("")
	p.click("#play .cell:not(.given)")
	p.press("c5h")
	p.waitFor(`#play [aria-label$="empty, candidates 5"]`)
	p.wantText("#hint-card", "Thinking")
	release()
	p.waitFor("#hint-card .reached")
}

func TestWorkerSurvivesACancelledSearch(t *testing.T) {
	p := newTab(t, startSite(t, nil)).open("")
	outcomes := eval[[]string](p, `(async () => {
		const { ask } = await import("./js/engine.js");
		await ask("count", { puzzle: %q });
		const endless = ask("count", { puzzle: ".".repeat(81), limit: 0 }, AbortSignal.timeout(50));
		const next = ask("solve", { puzzle: %[1]q });
		return [await endless.catch(error => error.name), (await next).verdict];
	})()`, proper)
	if got := strings.Join(outcomes, " "); got != "TimeoutError unique" {
		t.Errorf("the two requests ended with %s", got)
	}
}

func TestSlowWorkHoldsUpNoOtherRequest(t *testing.T) {
	p := newTab(t, startSite(t, nil)).open("")
	first := eval[string](p, `(async () => {
		const { ask } = await import("./js/engine.js");
		const stop = new AbortController();
		const endless = ask("count", { puzzle: ".".repeat(81), limit: 0 }, stop.signal).catch(String);
		return Promise.race([endless, ask("solve", { puzzle: %q }).then(({ verdict }) => verdict)]).finally(() => stop.abort());
	})()`, proper)
	if first != "unique" {
		t.Errorf("the first to end said %q", first)
	}
}

func TestDownloadSizes(t *testing.T) {
	folder, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	site, sizes := os.DirFS(folder), map[string]int{}
	err = fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(site, name)
		if path.Ext(name) == ".wasmz" {
			sizes[path.Base(name)] = len(content)
			return err
		}
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, _ = packer.Write(content) // a buffer cannot fail
		_ = packer.Close()
		sizes["page"] += packed.Len()
		return err
	})
	if t.Log(sizes); err != nil {
		t.Fatal(err)
	}
	// A module much larger has linked something that it should not: go build -ldflags=-dumpdep says how.
	for name, most := range map[string]int{
		"page": 200_000, wasm.Core: 1_780_000, wasm.Solver: 2_800_000, wasm.Variants: 3_900_000,
		wasm.Printer: 2_850_000, wasm.Scanner: 1_850_000, wasm.Whole: 6_100_000,
	} {
		if sizes[name] == 0 || sizes[name] > most {
			t.Errorf("%s has %d bytes compressed, want at most %d", name, sizes[name], most)
		}
	}
}
