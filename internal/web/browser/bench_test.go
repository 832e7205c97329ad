//go:build !wasm

package browser

import (
	"slices"
	"testing"
)

// Each script times some samples of what a user waits for, in the page itself.
const (
	timeNewGames = `for (const level of ["easy", "medium", "hard", "expert", "extreme"]) for (let seed = 0; seed < 8; seed++) {
		await time(async () => (await ask("generate", { level, seed, symmetry: "rotate180" })).columns.level === level);
	}`
	// Every hint of the solves of four extreme puzzles, but for any rated 9 or more.
	timeHints = `for (let seed = 0; seed < 4; seed++) {
		const game = new Game(await openPuzzle((await ask("generate", { rating: "8.2-8.9", seed })).puzzle));
		for (let hint; !game.isFull; game.follow(hint)) {
			await time(async () => (hint = await ask("coach", { puzzle: game.board.puzzle, ...game.progress })).verdict === "found");
			if (hint.stages[3].rating >= 9) times.pop();
		}
	}`
	// From a key to the end of layout, with automatic notes on and the save included.
	timeInput = `const press = (key, code) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
	press("n");
	for (const cell of document.querySelectorAll("#play .cell:not(.given)")) {
		cell.focus();
		await new Promise(requestAnimationFrame);
		await time(() => (press("5", "Digit5"), cell.offsetWidth && cell.textContent === "5"));
	}`
)

func BenchmarkWaits(b *testing.B) {
	for _, c := range []struct {
		name, script string
		host         host
	}{
		{"input", timeInput, startServer(b)},
		{"new-game/server", timeNewGames, startServer(b)},
		{"new-game/static", timeNewGames, startSite(b, nil)},
		{"hint/server", timeHints, startServer(b)},
		{"hint/static", timeHints, startSite(b, nil)},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := newTab(b, c.host)
			var times []float64
			for b.Loop() {
				p.open(linkTo(proper))
				p.run(`Promise.all(["engine", "game", "puzzles"].map(async name => Object.assign(window, await import("./js/" + name + ".js"))))
					.then(() => ask("count", { puzzle: %q }))`, proper)
				times = append(times, eval[[]float64](p, `(async () => {
					const times = [];
					const time = async (action) => {
						const start = performance.now();
						if (!(await action())) throw new Error("a wrong answer");
						times.push(performance.now() - start);
					};
					%s
					return times;
				})()`, c.script)...)
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(times[len(times)-1], "worst-ms")
		})
	}
}
