package batch

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

const refreshTime = 125 * time.Millisecond

// A Progress counts finished work and, once shown, draws it as a bar. The zero
// value only counts. It is safe for concurrent use.
type Progress struct {
	done, total, solutions atomic.Int64
	unit                   atomic.Pointer[string]

	mu      sync.RWMutex
	display *mpb.Progress // nil unless the bar is on the screen
}

// Add counts n more items as finished.
func (p *Progress) Add(n int64) { p.done.Add(n) }

// AddSolutions counts solutions found, which shows life during one long search.
func (p *Progress) AddSolutions(n int64) { p.solutions.Add(n) }

// SetTotal says how many items there are, or are thought to be; 0 is unknown.
func (p *Progress) SetTotal(n int64) { p.total.Store(n) }

// SetUnit names the items, which are "puzzles" by default.
func (p *Progress) SetUnit(plural string) { p.unit.Store(&plural) }

// SetFraction says how much of a job is done, from 0 to 1, if it has no items to count.
func (p *Progress) SetFraction(fraction float64) {
	const parts = 1 << 40
	p.total.Store(parts)
	p.SetUnit("")
	p.done.Store(int64(fraction * parts))
}

// ShowAfter draws the bar on a terminal from the delay on, until hide is called.
func (p *Progress) ShowAfter(delay time.Duration, terminal io.Writer) (hide func()) {
	started := time.Now()
	hiding, hidden := make(chan struct{}), make(chan struct{})
	timer := time.AfterFunc(delay, func() {
		defer close(hidden)
		p.draw(terminal, started, hiding)
	})
	return sync.OnceFunc(func() {
		if !timer.Stop() {
			close(hiding)
			<-hidden
		}
	})
}

func (p *Progress) draw(terminal io.Writer, started time.Time, hiding <-chan struct{}) {
	display := mpb.New(mpb.WithOutput(terminal), mpb.WithWidth(24), mpb.WithAutoRefresh(), mpb.WithRefreshRate(refreshTime))
	bar, err := display.Add(0, p.filler(), mpb.AppendDecorators(decor.Any(func(decor.Statistics) string {
		return p.caption(time.Since(started))
	})))
	if err != nil {
		return
	}
	p.mu.Lock()
	p.display = display
	p.mu.Unlock()

	<-hiding
	p.mu.Lock()
	defer p.mu.Unlock()
	bar.Abort(true)
	display.Wait()
	p.display = nil
}

// filler draws a bar when the share done means something, and else a spinner.
func (p *Progress) filler() mpb.BarFiller {
	bar, spinner := mpb.BarStyle().Build(), mpb.SpinnerStyle().PositionLeft().Build()
	return mpb.BarFillerFunc(func(w io.Writer, stats decor.Statistics) error {
		if stats.Current, stats.Total = p.done.Load(), p.total.Load(); stats.Total > 1 {
			return bar.Fill(w, stats)
		}
		stats.RequestedWidth = 1
		return spinner.Fill(w, stats)
	})
}

func (p *Progress) caption(elapsed time.Duration) string {
	done, total, unit := p.done.Load(), p.total.Load(), "puzzles"
	if named := p.unit.Load(); named != nil {
		unit = *named
	}
	var text string
	if unit == "" {
		text = fmt.Sprintf("%.1f%%, ", 100*float64(done)/float64(total))
	} else if done > 0 || total > 1 {
		text = fmt.Sprintf("%d %s, ", done, unit)
	}
	if solutions := p.solutions.Load(); solutions > 0 {
		text += fmt.Sprintf("%d solutions, ", solutions)
	}
	text += elapsed.Round(time.Second).String()
	if 0 < done && done < total {
		const longest = 1 << 62 // a Duration holds no more than twice this
		left := time.Duration(min(float64(elapsed)*float64(total-done)/float64(done), longest))
		text += fmt.Sprintf(", about %v left", left.Round(time.Second))
	}
	return text
}

// Above returns a writer for the terminal that the bar shares: while the bar
// shows, lines written to it appear above the bar.
func (p *Progress) Above(terminal io.Writer) io.Writer { return aboveBar{p, terminal} }

type aboveBar struct {
	progress *Progress
	terminal io.Writer
}

func (a aboveBar) Write(text []byte) (int, error) {
	a.progress.mu.RLock()
	defer a.progress.mu.RUnlock()
	if a.progress.display != nil {
		return a.progress.display.Write(text)
	}
	return a.terminal.Write(text)
}
