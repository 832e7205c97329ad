// Package batch runs a stream of work on all cores and writes the results in
// input order, in constant memory.
//
// There are three stages. One goroutine reads [Task]s from the source. Workers
// cut each task into [Part]s of about a millisecond, so that cheap items travel
// in thousands and slow ones alone. One goroutine writes each part's text as
// soon as everything before it is out.
package batch

import (
	"context"
	"io"
	"iter"
	"sync"
	"time"
)

// stopGrace is how long a cancelled run waits for a worker that is slow to
// notice, or for a write to a pipe that nobody reads.
const stopGrace = 50 * time.Millisecond

// A Task is a run of items, numbered from 0, such as a batch of puzzles.
type Task struct {
	// Len is the number of items.
	Len int
	// Whole keeps the items in one part, for work that is fastest in bulk and
	// never slow.
	Whole bool
	// Work handles one part of the task. Several goroutines call it at once. An
	// error ends the run, once all that comes before it has been written.
	Work func(ctx context.Context, part *Part) error
	// Done, if set, is called when the work on every part has ended.
	Done func()
}

// One returns a source that holds a single task.
func One(task Task) iter.Seq2[Task, error] {
	return func(yield func(Task, error) bool) { yield(task, nil) }
}

// Run works through the tasks on the given number of threads and writes their
// text to w in order. It ends at the first error of the source, a task or w,
// or when ctx is done. It does not wait for a source that is blocked in a read.
func Run(ctx context.Context, w io.Writer, threads int, source iter.Seq2[Task, error]) error {
	work, stop := context.WithCancel(ctx)
	defer stop()
	q := newQueue(max(threads, 1))
	context.AfterFunc(work, q.stop)

	go q.read(source)
	var stages sync.WaitGroup
	for range q.threads {
		stages.Go(func() { q.work(work) })
	}
	result := make(chan error, 1)
	stages.Go(func() { result <- q.write(w) })

	var err error
	select {
	case err = <-result:
	case <-ctx.Done():
	}
	stop()
	waitBriefly(&stages)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

func waitBriefly(group *sync.WaitGroup) {
	ended := make(chan struct{})
	go func() {
		group.Wait()
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(stopGrace):
	}
}

func (q *queue) read(source iter.Seq2[Task, error]) {
	for task, err := range source {
		if err != nil {
			q.close(err)
			return
		}
		if !q.add(task) {
			return
		}
	}
	q.close(nil)
}

func (q *queue) work(ctx context.Context) {
	for part := q.claim(); part != nil; part = q.claim() {
		part.started = time.Now()
		err := part.task.Work(ctx, part)
		if last := q.finish(part, err); last && part.task.Done != nil {
			part.task.Done()
		}
	}
}

func (q *queue) write(w io.Writer) error {
	for {
		next, more, err := q.nextPiece()
		if !more {
			return err
		}
		if len(next.text) > 0 {
			if _, err := w.Write(next.text); err != nil {
				return err
			}
		}
		if next.then != nil {
			next.then()
		}
		q.recycle(next.text)
	}
}
