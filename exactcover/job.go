package exactcover

import (
	"context"
	"slices"
	"sync"
)

// A job is one search, and what its workers share.
type job struct {
	settings
	plan
	matrix *matrix

	// emit takes the solutions when one worker lists them; outboxes, when several do.
	// An outbox carries one task's solutions, and they queue in the order of the tasks.
	emit     func(solution []int) bool
	outboxes chan chan [][]int

	claiming sync.Mutex
	claimed  int64 // tasks of this shard handed out

	reporting sync.Mutex
	solutions int64
	fraction  float64
	err       error // why a worker stopped short
}

// workerMemory bounds the total size of the workers' copies of the problem.
const workerMemory = 1 << 26

func newJob(ctx context.Context, m *matrix, list []Setting) (*job, error) {
	s, err := newSettings(list)
	if err != nil {
		return nil, err
	}
	j := &job{settings: s, plan: plan{cut: whole, tasks: 1}, matrix: m}
	if s.threads > 1 || s.shards > 1 {
		if j.plan, err = newPlan(ctx, m, tasksWanted(m, s)); err != nil {
			return nil, err
		}
	}
	j.threads = max(1, min(s.threads, j.tasks, workerMemory/(m.size()+1)))
	return j, ctx.Err()
}

// run returns when all the workers have ended. One of them is the calling goroutine.
func (j *job) run(ctx context.Context) {
	var others sync.WaitGroup
	for range j.threads - 1 {
		others.Go(func() { j.work(ctx) })
	}
	j.work(ctx)
	others.Wait()
}

// list passes the solutions to emit in order, on the calling goroutine, until it
// returns false.
func (j *job) list(ctx context.Context, emit func(solution []int) bool) {
	if j.threads == 1 {
		j.emit = emit
		j.run(ctx)
		return
	}
	j.outboxes = make(chan chan [][]int, j.threads+min(j.tasks, maxOutboxes))
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()
	workers.Go(func() {
		j.run(ctx)
		close(j.outboxes)
	})
	for outbox := range j.outboxes {
		for batch := range outbox {
			for _, solution := range batch {
				if !emit(solution) {
					return
				}
			}
		}
		// A task cut short leaves a gap, which later solutions must not hide.
		if err := ctx.Err(); err != nil {
			j.fail(err)
			return
		}
	}
}

func (j *job) fail(err error) {
	j.reporting.Lock()
	defer j.reporting.Unlock()
	j.err = err
}

// report adds a worker's latest solutions and advance, and reports whether to go on.
func (j *job) report(solutions int64, advance uint64) bool {
	j.reporting.Lock()
	defer j.reporting.Unlock()
	j.solutions += solutions
	j.fraction += float64(advance) / whole / float64(j.threads)
	if j.progress != nil {
		j.progress(j.solutions, min(j.fraction, 1))
	}
	// A list needs the first solutions, not any, so its reader applies the limit.
	return j.limit < 1 || j.solutions < j.limit || j.listing()
}

func (j *job) listing() bool { return j.emit != nil || j.outboxes != nil }

// A worker is the crew of one walker in a job.
type worker struct {
	walker
	job *job
	ctx context.Context

	passed   int64  // tasks met so far
	ticket   int64  // the number of the task claimed
	reported uint64 // the position at the last report

	solution []int
	outbox   chan [][]int
	batch    [][]int
	batched  int // options in batch
}

// The workers may run this far ahead of the reader: so many tasks, each with so many
// batches of so many options.
const (
	maxOutboxes   = 512
	outboxBatches = 8
	batchOptions  = 1024
)

func (j *job) work(ctx context.Context) {
	w := &worker{job: j, ctx: ctx}
	w.walker = walker{crew: w, cut: j.cut}
	if j.listing() || j.filter != nil {
		w.collect = w.take
	}
	if w.drawTicket() {
		w.walk(j.matrix)
	}
	if w.outbox != nil {
		close(w.outbox)
	}
	if !w.done {
		w.position = whole
	}
	w.report()
}

// drawTicket claims the shard's next free task. The shards take the tasks in turn.
func (w *worker) drawTicket() bool {
	j := w.job
	j.claiming.Lock()
	defer j.claiming.Unlock()
	w.ticket = j.claimed*int64(j.shards) + int64(j.shard-1)
	j.claimed++
	if j.outboxes == nil {
		return true
	}
	w.outbox = make(chan [][]int, outboxBatches)
	return send(w, j.outboxes, w.outbox)
}

func (w *worker) claim(bool) bool {
	w.passed++
	return w.passed-1 == w.ticket
}

func (w *worker) finish() bool {
	if w.outbox != nil {
		sent := w.flush()
		close(w.outbox)
		w.outbox = nil
		if !sent {
			return false
		}
	}
	return w.drawTicket()
}

func (w *worker) poll() bool {
	if !w.report() {
		return false
	}
	if err := w.ctx.Err(); err != nil {
		w.job.fail(err)
		return false
	}
	return w.flush()
}

func (w *worker) report() bool {
	solutions, advance := w.solutions, w.position-w.reported
	w.solutions, w.reported = 0, w.position
	return w.job.report(solutions, advance)
}

// take filters a solution and passes it on.
func (w *worker) take(path []int32) bool {
	w.fuel -= 16 * len(path)
	w.solution = resized(w.solution, len(path))
	for i, option := range path {
		w.solution[i] = int(option)
	}
	slices.Sort(w.solution)
	switch j := w.job; {
	case j.filter != nil && !j.filter(w.solution):
		return false
	case j.emit != nil:
		w.done = !j.emit(slices.Clone(w.solution))
	case j.outboxes != nil:
		w.batch = append(w.batch, slices.Clone(w.solution))
		if w.batched += len(path); w.batched >= batchOptions {
			w.done = !w.flush()
		}
	}
	return true
}

func (w *worker) flush() bool {
	batch := w.batch
	w.batch, w.batched = nil, 0
	return len(batch) == 0 || send(w, w.outbox, batch)
}

// send reports whether the value went before the job was cancelled.
func send[T any](w *worker, channel chan<- T, value T) bool {
	select {
	case channel <- value:
		return true
	case <-w.ctx.Done():
		w.job.fail(w.ctx.Err())
		return false
	}
}
