package batch

import (
	"iter"
	"time"
)

const (
	// partTime is the work that a part should hold: enough to hide the cost of
	// handing it out, and little enough to keep every core busy to the end.
	partTime = time.Millisecond
	// overdue is when a part gives its remaining items back to the other workers.
	overdue = 10 * partTime
	// flushSize is how much text FlushIfFull gathers before it passes it on.
	flushSize = 64 << 10
)

// A Part is one worker's share of a task, and the place for its output.
type Part struct {
	// From and To bound the part's items: From <= i < To.
	From, To int
	// Text is the output not yet passed on. Append to it.
	Text []byte

	queue   *queue
	task    *liveTask
	started time.Time

	// The queue's lock guards the rest.
	next     *Part
	pieces   []piece
	finished bool
	err      error
}

// A piece is output that waits its turn.
type piece struct {
	text []byte
	then func()
}

// Items yields the part's item numbers. If they prove slow it stops early and
// leaves the rest to other workers, so prefer it to a loop from From to To.
func (p *Part) Items() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := p.From; i < p.To && yield(i); i++ {
			if i+1 < p.To && time.Since(p.started) > overdue {
				p.queue.giveBack(p, i+1)
			}
		}
	}
}

// FlushIfFull calls Flush if there is plenty of text. Called after each line,
// it lets output of any size stream.
func (p *Part) FlushIfFull() error {
	if len(p.Text) < flushSize {
		return nil
	}
	return p.Flush()
}

// Flush passes Text on now. It waits while too much output is held back by
// earlier parts or a slow reader, and fails only when the run has stopped.
func (p *Part) Flush() error { return p.queue.pass(p, nil) }

// Then has the writing stage call f once all text up to here is written. The
// calls come one at a time, in input order. It waits and fails as Flush does.
func (p *Part) Then(f func()) error { return p.queue.pass(p, f) }
