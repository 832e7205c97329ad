package batch

import (
	"cmp"
	"context"
	"io"
	"iter"
	"slices"
	"sync"
	"time"
)

const (
	// maxHeld bounds the bytes of output that wait to be written.
	maxHeld = 8 << 20
	// pieceCost is what a piece counts for apart from its text.
	pieceCost = 256
)

// A pipeline is the state of a run. Its methods expect the lock to be held,
// unless they take it themselves.
type pipeline struct {
	threads    int
	out        io.Writer
	pull       func() (Task, error, bool)
	stopSource func()
	buffers    sync.Pool     // of *[]byte; a pool keeps each with the core that used it
	ended      chan struct{} // closed once err is set
	quiet      chan struct{} // closed when, after that, nothing works or writes
	err        error

	mu      sync.Mutex
	due     sync.Cond // idle goroutines wait here
	drained sync.Cond // parts with too much output wait here

	head, tail *Part   // every part that is not yet written, in order
	open       []*Part // those that no worker has claimed, in order
	tasks      int     // how many were ever read
	held       int     // bytes in pieces

	working          int
	reading, writing bool
	exhausted        bool // the source has ended
	stopped          bool
}

// A liveTask is a task in the pipeline.
type liveTask struct {
	Task
	number int
	span   int // how many items the next part gets
	left   int // items not yet finished
}

func newPipeline(out io.Writer, threads int, source iter.Seq2[Task, error]) *pipeline {
	p := &pipeline{threads: threads, out: out, ended: make(chan struct{}), quiet: make(chan struct{})}
	p.pull, p.stopSource = iter.Pull2(source)
	p.due.L, p.drained.L = &p.mu, &p.mu
	p.buffers.New = func() any { return new([]byte) }
	return p
}

// serve takes one step after another until the run stops.
func (p *pipeline) serve(ctx context.Context) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for !p.stopped {
		switch {
		case p.canWrite():
			p.write()
		case p.canWork():
			p.work(ctx)
		case p.canRead():
			p.read()
		default:
			p.due.Wait()
		}
	}
	if !p.reading {
		p.stopSource()
	}
	p.noteQuiet()
}

func (p *pipeline) canWrite() bool {
	return !p.writing && (p.head == nil && p.exhausted || p.head != nil && (p.head.finished || len(p.head.pieces) > 0))
}

func (p *pipeline) canWork() bool {
	return p.hasThread() && len(p.open) > 0 && !p.mustWait(p.open[0])
}

func (p *pipeline) canRead() bool {
	return p.hasThread() && len(p.open) == 0 && !p.reading && !p.exhausted
}

// hasThread reports whether a thread is free. A write takes one too: work that
// overtook it would move to another core, and need fresh memory for its text.
func (p *pipeline) hasThread() bool {
	return p.working < p.threads && (!p.writing || p.working+1 < p.threads)
}

// mustWait reports whether a part may add no more output for now. The part
// whose turn it is always may, so the run cannot deadlock.
func (p *pipeline) mustWait(part *Part) bool {
	return p.held > maxHeld && (part != p.head || len(part.pieces) > 0)
}

// wake has another goroutine take the next step, if one is due.
func (p *pipeline) wake() {
	if p.canWrite() || p.canWork() || p.canRead() {
		p.due.Signal()
	}
}

// unlocked lets the others go on while f runs.
func (p *pipeline) unlocked(f func()) {
	p.wake()
	p.mu.Unlock()
	defer p.mu.Lock()
	f()
}

// read appends the source's next task. Its error takes the place of one.
func (p *pipeline) read() {
	var task Task
	var err error
	var more bool
	p.reading = true
	p.unlocked(func() { task, err, more = p.pull() })
	p.reading, p.exhausted = false, !more || err != nil
	if !more {
		return
	}
	part := &Part{To: task.Len, pipeline: p, finished: err != nil, err: err}
	if p.head == nil {
		p.head = part
	} else {
		p.tail.next = part
	}
	p.tail = part
	if err == nil {
		part.task = &liveTask{Task: task, number: p.tasks, span: 1, left: task.Len}
		p.tasks++
		p.open = append(p.open, part)
	}
}

// work claims the earliest open items and does them.
func (p *pipeline) work(ctx context.Context) {
	part := p.open[0]
	task := part.task
	p.open = slices.Delete(p.open, 0, 1)
	p.working++
	if task.Load != nil {
		var loaded Task
		p.unlocked(func() { loaded = task.Load() })
		task.Task, task.left, part.To = loaded, loaded.Len, loaded.Len
	}
	if !task.Whole && part.To-part.From > task.span {
		p.split(part, part.From+task.span)
	}
	var err error
	var took time.Duration
	p.unlocked(func() {
		part.Text, part.started = p.buffer(), time.Now()
		err = task.Work(ctx, part)
		took = time.Since(part.started)
	})
	p.working--
	part.finished, part.err = true, err
	p.hold(part, nil)
	task.finish(part.To-part.From, took)
}

// finish counts off some items, and sizes the next part by how long they took.
func (t *liveTask) finish(items int, took time.Duration) {
	const step = 4
	switch goal := cmp.Or(t.PartTime, partTime); {
	case took < goal && items <= t.Len/step:
		t.span = max(t.span, step*items)
	case took > step*goal:
		t.span = max(1, min(t.span, items/step))
	}
	if t.left -= items; t.left == 0 && t.Done != nil {
		t.Done()
	}
}

// split ends a part before an item and opens a new one with the rest.
func (p *pipeline) split(part *Part, at int) {
	rest := &Part{From: at, To: part.To, pipeline: p, task: part.task, next: part.next}
	part.To, part.next = at, rest
	if p.tail == part {
		p.tail = rest
	}
	place, _ := slices.BinarySearchFunc(p.open, rest, func(a, b *Part) int {
		return cmp.Or(cmp.Compare(a.task.number, b.task.number), cmp.Compare(a.From, b.From))
	})
	p.open = slices.Insert(p.open, place, rest)
}

// hold queues a part's text to be written.
func (p *pipeline) hold(part *Part, then func()) {
	part.pieces = append(part.pieces, piece{part.Text, then})
	p.held += cap(part.Text) + pieceCost
	part.Text = nil
}

// write puts out the next piece, or moves on to the next part. Holding text back for aligned
// writes of 256 KiB saves a tenth on easy puzzles, but splits lines and can double the time in a virtual machine.
func (p *pipeline) write() {
	switch head := p.head; {
	case head == nil:
		p.stop(nil)
	case len(head.pieces) > 0:
		next := head.pieces[0]
		head.pieces[0], head.pieces = piece{}, head.pieces[1:]
		var err error
		p.writing = true
		p.unlocked(func() { err = next.writeTo(p.out) })
		p.writing = false
		p.held -= cap(next.text) + pieceCost
		if cap(next.text) > 0 {
			p.buffers.Put(&next.text)
		}
		if err != nil {
			p.stop(err)
		}
	case head.err != nil:
		p.stop(head.err)
	default:
		p.head = head.next
	}
	p.drained.Broadcast()
}

func (p *pipeline) buffer() []byte { return (*p.buffers.Get().(*[]byte))[:0] }

// stop ends the run, unless it has ended already.
func (p *pipeline) stop(err error) {
	if p.stopped {
		return
	}
	p.stopped, p.err = true, err
	close(p.ended)
	p.due.Broadcast()
	p.drained.Broadcast()
}

func (p *pipeline) cancel() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stop(context.Canceled)
}

func (p *pipeline) noteQuiet() {
	select {
	case <-p.quiet:
	default:
		if p.working == 0 && !p.writing {
			close(p.quiet)
		}
	}
}
