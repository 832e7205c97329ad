package format

import (
	"io"
	"slices"
	"sync/atomic"
)

// This file lets several cores read one file. Amid clean lines, the place of
// every later line can be guessed, so the Reader hands out stretches of the file
// unseen. A stretch counts only if it and all before it prove clean. From the
// first that does not, the Reader goes on by itself.

// promisingLines is how many clean lines in a row make the guess worth trying.
const promisingLines = 1000

// A file is an input that can be read anywhere, unless Seek fails as on a pipe.
type file interface {
	io.ReaderAt
	io.Seeker
}

// A leap is the stretches handed out since the Reader last read by itself.
type leap struct {
	start       int64 // the place of the first line in the file
	line, width int   // its number, and the bytes of every line
	reserved    int   // lines handed out
	// turn gets the number of lines that count, when the last stretch is done.
	turn   chan int
	failed atomic.Bool
}

// Reserve sets the next lines of a large file aside for another goroutine to
// read. It returns nil if it cannot, and then [Reader.ReadBatch] comes next.
//
// Otherwise fill must be called, once. It replaces the contents of b with limit
// records or with none, and if it has records it calls inTurn. Fills may run at
// the same time, but each waits for those reserved before it, so that the calls
// of inTurn come in order. ReadBatch waits for them all.
func (r *Reader) Reserve(limit int) (fill func(b *Batch, inTurn func())) {
	if r.leap == nil {
		r.leap = r.startLeap()
	}
	l := r.leap
	if l == nil || l.failed.Load() {
		return nil
	}
	limit = max(limit, 1)
	first, before, after := l.reserved, l.turn, make(chan int, 1)
	l.reserved, l.turn = first+limit, after
	return func(b *Batch, inTurn func()) {
		clean := b.readStretch(r.file, l, first, limit)
		counted := <-before
		if clean && counted == first {
			counted += limit
			inTurn()
		} else {
			l.failed.Store(true)
			b.reset()
		}
		after <- counted
	}
}

func (r *Reader) startLeap() *leap {
	unread, verbatim := r.in.Unread()
	if r.file == nil || r.cleanLines < promisingLines || !verbatim || !r.betweenRecords() || r.table != nil || r.next < len(r.queue) || r.err != nil {
		return nil
	}
	place, err := r.file.Seek(0, io.SeekCurrent)
	if err != nil {
		r.file = nil
		return nil
	}
	l := &leap{start: place - int64(unread), line: r.in.Line(), width: r.cleanWidth, turn: make(chan int, 1)}
	l.turn <- 0
	return l
}

// endLeap waits for the stretches, and moves on to the end of those that count.
func (r *Reader) endLeap() {
	l := r.leap
	lines := <-l.turn
	r.leap = nil
	r.in.Drop(lines)
	r.noteFast(l.line, lines)
	if _, err := r.file.Seek(l.start+int64(lines)*int64(l.width), io.SeekStart); err != nil {
		r.fail(err)
	}
}

// readStretch reads so many lines of a leap, and reports whether all are clean.
func (b *Batch) readStretch(f file, l *leap, first, lines int) bool {
	const step = 512 // lines whose text stays in the cache until it is decoded
	b.reset()
	b.Grids, b.places, b.text = slices.Grow(b.Grids, lines), slices.Grow(b.places, lines), slices.Grow(b.text, step*l.width)
	for b.Len() < lines {
		at, want := first+b.Len(), min(step, lines-b.Len())
		text := b.text[:want*l.width]
		// A failure leaves the text short, and the Reader will meet it again.
		n, _ := f.ReadAt(text, l.start+int64(at)*int64(l.width))
		if added, size := b.addCleanLines(text[:n], l.line+at, want); added < want || size < len(text) {
			return false
		}
	}
	return true
}
