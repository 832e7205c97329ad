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

// A parallelReader hands out stretches of a file.
type parallelReader struct {
	file file // the input, if it is one
	// cleanLines and cleanWidth describe the latest run of clean lines in the last batch.
	cleanLines, cleanWidth int
	reservation            *reservation
}

// A reservation is the stretches handed out since the Reader last read by itself.
type reservation struct {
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
	if r.parallel.reservation == nil {
		r.parallel.reservation = r.startReserving()
	}
	held := r.parallel.reservation
	if held == nil || held.failed.Load() {
		return nil
	}
	limit = max(limit, 1)
	first, before, after := held.reserved, held.turn, make(chan int, 1)
	held.reserved, held.turn = first+limit, after
	return func(b *Batch, inTurn func()) {
		clean := b.readStretch(r.parallel.file, held, first, limit)
		counted := <-before
		if clean && counted == first {
			counted += limit
			inTurn()
		} else {
			held.failed.Store(true)
			b.reset()
		}
		after <- counted
	}
}

func (r *Reader) startReserving() *reservation {
	unread, verbatim := r.in.Unread()
	if r.parallel.file == nil || r.parallel.cleanLines < promisingLines || !verbatim || !r.inBulk() || r.lines.table.header != nil || r.next < len(r.queue) || r.err != nil {
		return nil
	}
	place, err := r.parallel.file.Seek(0, io.SeekCurrent)
	if err != nil {
		r.parallel.file = nil
		return nil
	}
	held := &reservation{start: place - int64(unread), line: r.in.Line(), width: r.parallel.cleanWidth, turn: make(chan int, 1)}
	held.turn <- 0
	return held
}

// endReserving waits for the stretches, and moves on to the end of those that count.
func (r *Reader) endReserving() {
	held := r.parallel.reservation
	if held == nil {
		return
	}
	lines := <-held.turn
	r.parallel.reservation = nil
	r.in.Drop(lines)
	r.noteFast(lines, r.in.Line()-1, true)
	if _, err := r.parallel.file.Seek(held.start+int64(lines)*int64(held.width), io.SeekStart); err != nil {
		r.fail(err)
	}
}

// readStretch reads so many lines of a reservation, and reports whether all are clean.
func (b *Batch) readStretch(f file, held *reservation, first, lines int) bool {
	const step = 512 // lines whose text stays in the cache until it is decoded
	b.reset()
	b.Grids, b.places, b.text = slices.Grow(b.Grids, lines), slices.Grow(b.places, lines), slices.Grow(b.text, step*held.width)
	for b.Len() < lines {
		at, want := first+b.Len(), min(step, lines-b.Len())
		text := b.text[:want*held.width]
		// A failure leaves the text short, and the Reader will meet it again.
		n, _ := f.ReadAt(text, held.start+int64(at)*int64(held.width))
		if added, size := b.addCleanLines(text[:n], held.line+at, want); added < want || size < len(text) {
			return false
		}
	}
	return true
}
