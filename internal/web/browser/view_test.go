//go:build !wasm

package browser

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

// A view is what one user sees of the page, in any browser.
type view struct {
	testing.TB
	// evaluate returns the value of an expression, or of the promise that it makes, as JSON.
	evaluate func(script string) ([]byte, error)
}

// A viewer is whatever embeds a view.
type viewer interface {
	testing.TB
	run(script string, args ...any) []byte
}

func (t *view) run(script string, args ...any) []byte {
	t.Helper()
	value, err := t.evaluate(fmt.Sprintf(script, args...))
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func eval[T any](t viewer, script string, args ...any) (result T) {
	t.Helper()
	if value := t.run(script, args...); json.Unmarshal(value, &result) != nil {
		t.Fatalf("%.80s gave %s, which is no %T", script, value, result)
	}
	return result
}

// await waits until a script's value satisfies a test, and returns it.
func await[T any](t viewer, what string, done func(T) bool, script string, args ...any) T {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		value := eval[T](t, script, args...)
		if done(value) {
			return value
		}
		if time.Now().After(deadline) {
			t.Fatalf("waited for %s, but got %#v; the notice says %q", what, value, eval[string](t, `document.querySelector("#notice-text")?.textContent ?? ""`))
		}
	}
}

// waitUntilReady also stretches the page's time limits, which a busy machine could pass.
func (t *view) waitUntilReady() {
	t.Helper()
	t.run(`void (window.setTimeout = (usual => (f, ms, ...rest) => usual(f, ms >= 10_000 ? Math.max(ms, %d) : ms, ...rest))(setTimeout))`, patience.Milliseconds())
	t.waitFor("body[data-ready]")
}

func (t *view) waitUntil(script string, args ...any) {
	t.Helper()
	await(t, fmt.Sprintf(script, args...), func(holds bool) bool { return holds }, "(async () => Boolean("+script+"))()", args...)
}

func (t *view) waitFor(selector string) {
	t.Helper()
	t.waitUntil("document.querySelector(%q)?.checkVisibility()", selector)
}

func (t *view) text(selector string) string {
	return eval[string](t, `document.querySelector(%q)?.textContent ?? ""`, selector)
}

func (t *view) count(selector string) int {
	return eval[int](t, "document.querySelectorAll(%q).length", selector)
}

// wantText waits until an element's text holds a phrase.
func (t *view) wantText(selector, phrase string) {
	t.Helper()
	await(t, fmt.Sprintf("%q in %s", phrase, selector), func(text string) bool { return strings.Contains(text, phrase) },
		`document.querySelector(%q)?.textContent ?? ""`, selector)
}

// wantCell waits until a screen reader would describe a cell so.
func (t *view) wantCell(name, description string) {
	t.Helper()
	want := name + ", " + description
	await(t, want, func(label string) bool { return label == want }, `document.querySelector(%q)?.ariaLabel ?? ""`, cell(name))
}

// middle scrolls to an element and returns its middle, once nothing covers it.
func (t *view) middle(selector string) (x, y float64) {
	t.Helper()
	point := await(t, selector+" to be within reach", func(point []float64) bool { return len(point) == 2 }, `(element => {
		element?.scrollIntoView({ block: "nearest" });
		const { x, y, width, height } = element?.getBoundingClientRect() ?? new DOMRect();
		const point = [x + width / 2, y + height / 2];
		return width && element.contains(document.elementFromPoint(...point)) ? point : [];
	})(document.querySelector(%q))`, selector)
	return point[0], point[1]
}

// hit clicks an element by the given means. An answer from the engine can move or replace the
// element at any moment, so a click that misses is kept from the page and made again.
func (t *view) hit(selector string, click func(x, y float64)) {
	t.Helper()
	for range 10 {
		x, y := t.middle(selector)
		t.run(`(selector => {
			const aim = window.aim = new AbortController();
			let pressed;
			const guard = event => {
				const { type, target } = event;
				if (type === "pointerdown") aim.missed = !(pressed = document.querySelector(selector))?.contains(target);
				if (type === "pointerup") aim.missed ||= !pressed?.contains(target) && !target.hasPointerCapture(event.pointerId);
				if (aim.missed) event.preventDefault(), event.stopImmediatePropagation();
			};
			for (const type of ["pointerdown", "pointerup", "touchend", "click"]) addEventListener(type, guard, { capture: true, passive: false, signal: aim.signal });
		})(%q)`, selector)
		click(x, y)
		// This fails if the click has left the page, and then it hit.
		if missed, _ := t.evaluate("window.aim?.abort() ?? window.aim?.missed ?? false"); string(missed) != "true" {
			return
		}
	}
	t.Fatalf("%s keeps moving", selector)
}

// choose picks an option of a menu, whose list the browser draws outside the page.
func (t *view) choose(selector, value string) {
	t.Helper()
	t.waitUntil(`(menu => (menu.value = %q, menu.value && menu.dispatchEvent(new Event("change"))))(document.querySelector(%q))`, value, selector)
}

// givens returns the puzzle on the Play screen as a line.
func (t *view) givens() string {
	return eval[string](t, `[...document.querySelectorAll("#play .cell")].map(cell => cell.matches(".given") ? cell.textContent : ".").join("")`)
}
