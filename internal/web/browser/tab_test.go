//go:build !wasm

package browser

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A tab is one user's view of the page. It fails the test on any console error
// and on any request to another host.
type tab struct {
	testing.TB
	ctx   context.Context
	host  host
	touch bool
	// expected is text that a console error may hold, as when the engine refuses bad input.
	expected string
}

// newTab returns a blank tab with a storage of its own.
func newTab(tb testing.TB, h host) *tab {
	tb.Helper()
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
	t := &tab{TB: tb, ctx: ctx, host: h}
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

func eval[T any](t *tab, script string, args ...any) T {
	t.Helper()
	result, err := chromedp.Run(t.ctx, chromedp.Evaluate[T](fmt.Sprintf(script, args...), chromedp.EvalAwaitPromise))
	if err != nil {
		t.Fatal(err)
	}
	return result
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
	t.waitFor("body[data-ready]")
	return t
}

func (t *tab) reload() {
	t.Helper()
	t.do(chromedp.Reload())
	t.waitFor("body[data-ready]")
}

// await waits until a script's value satisfies a test, and returns it.
func await[T any](t *tab, what string, done func(T) bool, script string, args ...any) T {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		value := eval[T](t, script, args...)
		if done(value) {
			return value
		}
		if time.Now().After(deadline) {
			t.Fatalf("waited for %s, but got %#v; the notice says %q", what, value, t.text("#notice-text"))
		}
	}
}

func (t *tab) waitUntil(script string, args ...any) {
	t.Helper()
	await(t, fmt.Sprintf(script, args...), func(holds bool) bool { return holds }, "(async () => Boolean("+script+"))()", args...)
}

func (t *tab) waitFor(selector string) {
	t.Helper()
	t.waitUntil("document.querySelector(%q)?.checkVisibility()", selector)
}

func (t *tab) text(selector string) string {
	return eval[string](t, `document.querySelector(%q)?.textContent ?? ""`, selector)
}

func (t *tab) count(selector string) int {
	return eval[int](t, "document.querySelectorAll(%q).length", selector)
}

// wantText waits until an element's text holds a phrase.
func (t *tab) wantText(selector, phrase string) {
	t.Helper()
	await(t, fmt.Sprintf("%q in %s", phrase, selector), func(text string) bool { return strings.Contains(text, phrase) },
		`document.querySelector(%q)?.textContent ?? ""`, selector)
}

// wantCell waits until a screen reader would describe a cell so.
func (t *tab) wantCell(name, description string) {
	t.Helper()
	want := name + ", " + description
	await(t, want, func(label string) bool { return label == want }, `document.querySelector(%q)?.ariaLabel ?? ""`, cell(name))
}

// middle scrolls to an element and returns its middle, once nothing covers it.
func (t *tab) middle(selector string) (x, y float64) {
	t.Helper()
	point := await(t, selector+" to be within reach", func(point []float64) bool { return len(point) == 2 }, `{
		const element = document.querySelector(%q);
		element?.scrollIntoView({ block: "nearest" });
		const { x, y, width, height } = element?.getBoundingClientRect() ?? new DOMRect();
		const point = [x + width / 2, y + height / 2];
		width && element.contains(document.elementFromPoint(...point)) ? point : [];
	}`, selector)
	return point[0], point[1]
}

// click clicks each element in turn, or on a phone taps it.
func (t *tab) click(selectors ...string) {
	t.Helper()
	for _, selector := range selectors {
		if x, y := t.middle(selector); t.touch {
			t.do(chromedp.TapXY(x, y))
		} else {
			t.do(chromedp.MouseClickXY(x, y))
		}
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
	eval[chromedp.Void](t, "document.querySelector(%q).select()", selector)
	call(t, input.InsertText, input.InsertTextParams{Text: text})
}

// choose picks an option of a menu, whose list the browser draws outside the page.
func (t *tab) choose(selector, value string) {
	t.Helper()
	t.waitUntil(`(menu => (menu.value = %q, menu.value && menu.dispatchEvent(new Event("change"))))(document.querySelector(%q))`, value, selector)
}

// givens returns the puzzle on the Play screen as a line.
func (t *tab) givens() string {
	return eval[string](t, `[...document.querySelectorAll("#play .cell")].map(cell => cell.matches(".given") ? cell.textContent : ".").join("")`)
}
