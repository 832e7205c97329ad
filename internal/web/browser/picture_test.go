//go:build !wasm

package browser

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/jpeg"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/image/draw"
)

func picture(tb testing.TB, name string) []byte {
	tb.Helper()
	file, err := os.ReadFile("../../../scan/testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

// twelveMegapixels returns the photo at the size that a phone takes it.
func twelveMegapixels(tb testing.TB) []byte {
	tb.Helper()
	small, err := jpeg.Decode(bytes.NewReader(picture(tb, "photo.jpg")))
	if err != nil {
		tb.Fatal(err)
	}
	large := image.NewRGBA(image.Rect(0, 0, 3024, 4032))
	draw.ApproxBiLinear.Scale(large, large.Rect, small, small.Bounds(), draw.Src, nil)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, large, &jpeg.Options{Quality: 95}); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

// The ways to hand the page a transfer that holds a file.
const (
	byChoosing = `Object.assign(document.querySelector("#picture-file"), { files: transfer.files }).dispatchEvent(new Event("change"))`
	byDropping = `document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: transfer, bubbles: true, cancelable: true }))`
	byPasting  = `document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData: transfer, bubbles: true, cancelable: true }))`
)

func (t *tab) hand(file []byte, way string) {
	t.Helper()
	t.run(`{
		const transfer = new DataTransfer();
		transfer.items.add(new File([Uint8Array.fromBase64(%q)], "picture", { type: %q }));
		%s;
	}`, base64.StdEncoding.EncodeToString(file), http.DetectContentType(file), way)
}

func TestPlayingFromAPicture(t *testing.T) {
	onBothTransports(t, func(t *testing.T, h host) {
		p := newTab(t, h).open("")
		p.click(`[popovertarget="more"]`, "#play-picture")
		p.hand(picture(t, "game.png"), byChoosing)
		p.wantText("#picture .status", "Compare the grid")
		p.click("#picture-accept")
		p.wantCell("r1c2", "7")
		p.wantCell("r1c4", "empty, candidates 5 9")
		if got := p.givens(); got != proper {
			t.Errorf("the game is %s", got)
		}
	})
}

func TestCorrectingAPicture(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.hand(picture(t, "unclear.png"), byPasting)
	p.wantText("#picture .status", "ringed cell against the picture: r5c5.")
	p.waitFor(`#picture [aria-label^="r5c5,"][data-flag="doubtful"][aria-selected="true"]`)
	p.press("4")
	p.waitFor(`#picture [aria-label="r5c5, 4, given"]`)
	p.click(`#picture [aria-label^="r1c2,"]`, `#picture .key[value="7"]`, `#picture [aria-label^="r5c5,"]`, `#picture .key[value="0"]`)
	p.wantText("#picture .status", "Compare the grid")
	p.click("#picture-accept")
	p.wantCell("r1c2", "7, given, spare, or on a spare clue")
	p.waitFor(`#verdict[data-verdict="unique"]`)
}

func TestAPictureWithSeveralSolutionsSaysSo(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.hand(picture(t, "anti-knight.png"), byDropping)
	p.wantText("#picture .status", "several solutions")
}

func TestPicturesThatAreRefused(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.expected = "status of 400"
	for file, want := range map[string]string{
		"\x00\x00\x00\x18ftypheic":           "HEIC picture",
		"GIF89a\xff\xff\xff\xff\x00\x00\x00": "64 megapixels",
		string(picture(t, "game.png")[:900]): "damaged",
	} {
		p.hand([]byte(file), byDropping)
		p.wantText("#picture .status", want)
	}
}

func TestPicturesStayInTheBrowser(t *testing.T) {
	var asked, sent atomic.Bool
	h := startSite(t, func(r *http.Request) {
		asked.CompareAndSwap(false, strings.Contains(r.URL.Path, "scanner"))
		sent.CompareAndSwap(false, r.Method != http.MethodGet)
	})
	p := newTab(t, h).open("#solve")
	p.waitUntil("navigator.serviceWorker.controller")
	if asked.Load() {
		t.Error("the reader was loaded unasked")
	}
	p.hand(picture(t, "photo.jpg"), byDropping)
	p.wantText("#picture .status", "Compare the grid")
	h.CloseClientConnections()
	h.Close()
	p.reload()
	p.hand(twelveMegapixels(t), byDropping)
	p.wantText("#picture .status", "Compare the grid")
	p.click("#picture-accept")
	p.wantCell("r1c1", "8, given")
	if sent.Load() {
		t.Error("something was sent to the host")
	}
}

// BenchmarkPicture times a 12-megapixel photo on the static site, from the drop to
// the grid. That includes fetching and compiling the reader.
func BenchmarkPicture(b *testing.B) {
	file, h := twelveMegapixels(b), startSite(b, nil)
	total := 0.0
	for b.Loop() {
		p := newTab(b, h).open("#solve")
		p.hand(file, `
			const start = performance.now(), review = document.querySelector("#picture .review");
			new MutationObserver(() => (window.took = review.hidden ? 0 : performance.now() - start)).observe(review, { attributes: true });
			`+byDropping)
		p.wantText("#picture .status", "Compare the grid")
		total += eval[float64](p, "window.took")
	}
	b.ReportMetric(total/float64(b.N), "ms/picture")
}
