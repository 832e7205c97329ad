//go:build !wasm

package browser

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/internal/web/screens"
	"github.com/nonet-sudoku/nonet/textbook"
	"github.com/nonet-sudoku/nonet/variant"
)

func TestRace(t *testing.T) {
	puzzle, _ := nonet.Parse(proper)
	nodes := func(algorithm textbook.Algorithm) string {
		search, err := textbook.New(algorithm, variant.FromGrid(puzzle))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := search.Any(t.Context()); err != nil {
			t.Fatal(err)
		}
		return strconv.FormatInt(search.Effort.Nodes, 10)
	}
	onBothTransports(t, func(t *testing.T, h host) {
		p := newTab(t, h).open(linkTo(proper))
		wantNodes := func(lane string, algorithm textbook.Algorithm) {
			t.Helper()
			p.waitFor(lane + ".finished")
			if got := strings.ReplaceAll(p.text(lane+` [data-figure="nodes"]`), ",", ""); got != nodes(algorithm) {
				t.Errorf("%s shows %s nodes, not %s", algorithm, got, nodes(algorithm))
			}
		}
		p.show("race")
		p.choose("#race-puzzle", "own")
		for _, method := range screens.NewCatalogue().Algorithms {
			if title := p.text(fmt.Sprintf("#lane-a [value=%q]", method.Name)); !strings.Contains(title, " ") {
				t.Errorf("the menu calls %s %q", method.Name, title)
			}
		}
		p.click("#race-step")
		p.wantText("#lane-a .doing", "Tries 1 in r1c2")
		p.click("#race-end")
		wantNodes("#lane-a", textbook.Scan)

		p.choose("#lane-a select", "propagate")
		p.click("#speed")
		p.press(kb.End)
		p.click("#race-play")
		wantNodes("#lane-a", textbook.Propagate)
		wantNodes("#lane-b", textbook.MRV)
		p.wantText("#race-result", "Constraint propagation needed")
	})
}

func TestARaceWaitsForItsPuzzle(t *testing.T) {
	released := make(chan struct{})
	p := newTab(t, startWatchedServer(t, func(r *http.Request) {
		if r.URL.Path == "/api/generate" {
			<-released
		}
	})).open("#solve")
	release := sync.OnceFunc(func() { close(released) })
	defer release()
	p.click(`nav a[href="#race"]`, "#race-end")
	p.wantText("#race-result", "Fetching the puzzle")
	release()
	p.waitFor("#lane-b.finished")
	if givens := p.count("#lane-b .given"); givens < 17 {
		t.Errorf("the race had %d givens", givens)
	}
}

func TestARaceOfTheGameInPlay(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo(proper))
	p.open("#race").choose("#race-puzzle", "own") // Play has not been shown since the page loaded
	p.wantText("#lane-a .cells", strings.ReplaceAll(proper, ".", ""))

	p.expected = failedRequest
	p.open(linkTo(generated(t, generate.Options{Variant: generate.Killer, Size: 4}))).show("race")
	p.choose("#race-puzzle", "own")
	p.wantText("#race-result", textbook.ErrUnsupported.Error()[1:])
}

func TestARaceWithNoEndShowsItsProgress(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo(generated(t, generate.Options{Size: 16, Level: generate.Medium})))
	p.resize(zoomedLaptop).show("race")
	p.choose("#race-puzzle", "own")
	p.choose("#lane-b select", "propagate")
	p.run(`{
		const moves = document.querySelector('#lane-a [data-figure="made"]');
		window.counts = new Set();
		new MutationObserver(() => counts.add(moves.textContent)).observe(moves, { childList: true });
	}`)
	p.click("#race-end")
	p.wantText("#race-result", "Constraint propagation needed")
	p.wantText("#race-result", "Plain backtracking has not finished")
	if shown := eval[int](p, "counts.size"); shown < 4 {
		t.Errorf("the count of moves was shown only %d times on the way", shown)
	}
	for _, size := range windowSizes {
		p.resize(size).wantApart("#lane-a :is(dt, dd)")
	}
}
