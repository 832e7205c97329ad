//go:build !wasm

package browser

import (
	"context"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A tab shows the page in Chromium. It fails the test on any console error
// and on any request to another host.
type tab struct {
	view
	ctx   context.Context
	host  host
	touch bool
	// expected is text that a console error may hold, as when the engine refuses bad input.
	expected string
}

// newTab returns a blank tab with a storage of its own.
func newTab(tb testing.TB, h host) *tab {
	tb.Helper()
	needChromium(tb)
	ctx, err := browser()
	if err != nil {
		tb.Fatal(err)
	}
	return attach(ctx, tb, h, chromedp.WithNewBrowserContext())
}

// another returns a second tab of the same user.
func (t *tab) another() *tab { return attach(t.ctx, t.TB, t.host) }

func attach(parent context.Context, tb testing.TB, h host, options ...chromedp.ContextOption) *tab {
	tb.Helper()
	ctx, cancel := chromedp.NewContext(parent, options...)
	t := &tab{ctx: ctx, host: h, view: view{tb, func(script string) ([]byte, error) {
		return chromedp.Run(ctx, chromedp.Evaluate[[]byte](script, chromedp.EvalAwaitPromise))
	}}}
	var watchers sync.WaitGroup
	var complaints, strangers []string
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	watchers.Go(func() {
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Type == "error") {
				complaints = append(complaints, message.String())
			}
		}
	})
	watchers.Go(func() {
		for sent, err := range requests {
			if err == nil && !strings.HasPrefix(strings.TrimPrefix(sent.Request.URL, "blob:"), h.URL+"/") {
				strangers = append(strangers, sent.Request.URL)
			}
		}
	})
	tb.Cleanup(func() {
		cancel()
		watchers.Wait()
		for _, complaint := range complaints {
			if t.expected == "" || !strings.Contains(complaint, t.expected) {
				tb.Errorf("the console says: %s", complaint)
			}
		}
		if strangers != nil {
			tb.Errorf("the page asked for %q", strangers)
		}
	})
	t.do(chromedp.EmulateViewport(1280, 780))
	return t
}

func (t *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(t.ctx, actions...); err != nil {
		t.Fatal(err)
	}
}

func call[P, R any](t *tab, command cdp.Command[P, R], params P) {
	t.Helper()
	if _, err := chromedp.Call(t.ctx, command, params); err != nil {
		t.Fatal(err)
	}
}

func (t *tab) asPhone() *tab {
	t.touch = true
	t.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
	return t
}

func (t *tab) prefer(feature, value string) {
	call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

func (t *tab) toFront() { call(t, page.BringToFront, cdp.Empty{}) }

// open loads the page afresh.
func (t *tab) open(fragment string) *tab {
	t.Helper()
	t.do(chromedp.Navigate("about:blank"), chromedp.Navigate(t.host.page+strings.TrimSpace(fragment)))
	t.waitUntilReady()
	return t
}

func (t *tab) reload() {
	t.Helper()
	t.do(chromedp.Reload())
	t.waitUntilReady()
}

// click clicks each element in turn, or on a phone taps it.
func (t *tab) click(selectors ...string) {
	t.Helper()
	for _, selector := range selectors {
		t.hit(selector, func(x, y float64) {
			if t.touch {
				t.do(chromedp.TapXY(x, y))
			} else {
				t.do(chromedp.MouseClickXY(x, y))
			}
		})
	}
}

// drag draws a finger or the mouse over cells.
func (t *tab) drag(names ...string) {
	t.Helper()
	var x, y float64
	finger, mouse := input.DispatchTouchEventTypeTouchStart, chromedp.MousePressed
	for _, name := range names {
		if x, y = t.middle(cell(name)); t.touch {
			call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: finger, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
		} else {
			t.do(chromedp.MouseEvent(mouse, x, y, chromedp.ButtonLeft))
		}
		finger, mouse = input.DispatchTouchEventTypeTouchMove, chromedp.MouseMoved
	}
	if t.touch {
		call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
	} else {
		t.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft))
	}
}

func (t *tab) press(keys string, modifiers ...chromedp.Modifier) {
	t.Helper()
	t.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// paste replaces the text of a field.
func (t *tab) paste(selector, text string) {
	t.Helper()
	t.click(selector)
	t.run("document.querySelector(%q).select()", selector)
	call(t, input.InsertText, input.InsertTextParams{Text: text})
}
