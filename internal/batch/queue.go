package batch

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// maxHeld bounds the bytes of output that wait for the writer.
	maxHeld = 8 << 20
	// pieceCost is what a piece counts for apart from its text.
	pieceCost = 256
)

// A queue is what the three stages share: the parts in input order.
type queue struct {
	threads int

	mu                      sync.Mutex
	reader, workers, writer sync.Cond
	head, tail              *Part    // every part that is not yet written
	open                    []*Part  // those that no worker has claimed, in order
	spare                   [][]byte // written buffers, for reuse
	tasks                   int      // how many were ever added
	held                    int      // bytes in pieces
	closed, stopped         bool
	sourceErr               error
}

// A liveTask is a task in the queue.
type liveTask struct {
	Task
	number int
	span   int // how many items the next part gets
	left   int // items not yet finished
}

func newQueue(threads int) *queue {
	q := &queue{threads: threads}
	q.reader.L, q.workers.L, q.writer.L = &q.mu, &q.mu, &q.mu
	return q
}

// add queues a task, then waits until the workers are about to need another.
// It reports whether the run goes on.
func (q *queue) add(task Task) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	live := &liveTask{Task: task, number: q.tasks, span: 1, left: task.Len}
	if task.Whole {
		live.span = task.Len
	}
	q.tasks++
	part := &Part{To: task.Len, queue: q, task: live}
	if q.head == nil {
		q.head = part
	} else {
		q.tail.next = part
	}
	q.tail = part
	q.open = append(q.open, part)
	q.workers.Broadcast()
	for len(q.open) > q.threads+1 && !q.stopped {
		q.reader.Wait()
	}
	return !q.stopped
}

// close says that no task will follow, and why if the source failed.
func (q *queue) close(err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed, q.sourceErr = true, err
	q.writer.Signal()
}

// stop makes every stage give up.
func (q *queue) stop() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.stopped = true
	q.reader.Signal()
	q.workers.Broadcast()
	q.writer.Signal()
}

// claim waits for the earliest open items. It returns nil when the run stops.
func (q *queue) claim() *Part {
	q.mu.Lock()
	defer q.mu.Unlock()
	for !q.stopped && (len(q.open) == 0 || q.mustWait(q.open[0])) {
		q.workers.Wait()
	}
	if q.stopped {
		return nil
	}
	part := q.open[0]
	q.open = slices.Delete(q.open, 0, 1)
	if part.To-part.From > part.task.span {
		q.split(part, part.From+part.task.span)
	} else {
		q.reader.Signal()
	}
	part.Text = q.buffer()
	return part
}

// mustWait reports whether a part may add no more output for now. The part
// that the writer is waiting for always may, so the queue cannot deadlock.
func (q *queue) mustWait(part *Part) bool {
	return q.held > maxHeld && (part != q.head || len(part.pieces) > 0)
}

// giveBack reopens a slow part's items from the given one on.
func (q *queue) giveBack(part *Part, from int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	part.task.span = 1
	q.split(part, from)
}

// split ends a part before an item and opens a new one with the rest.
func (q *queue) split(part *Part, at int) {
	rest := &Part{From: at, To: part.To, queue: q, task: part.task, next: part.next}
	part.To, part.next = at, rest
	if q.tail == part {
		q.tail = rest
	}
	place, _ := slices.BinarySearchFunc(q.open, rest, func(a, b *Part) int {
		return cmp.Or(cmp.Compare(a.task.number, b.task.number), cmp.Compare(a.From, b.From))
	})
	q.open = slices.Insert(q.open, place, rest)
	q.workers.Broadcast()
}

// pass hands a running part's text to the writer.
func (q *queue) pass(part *Part, then func()) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	for !q.stopped && q.mustWait(part) {
		q.workers.Wait()
	}
	if q.stopped {
		part.Text = part.Text[:0]
		return context.Canceled
	}
	q.hold(part, then)
	part.Text = q.buffer()
	return nil
}

// finish hands over a part's last text, and sizes the task's next part by how
// long this one took. It reports whether the whole task is finished.
func (q *queue) finish(part *Part, err error) bool {
	took, items := time.Since(part.started), part.To-part.From
	q.mu.Lock()
	defer q.mu.Unlock()
	part.finished, part.err = true, err
	q.hold(part, nil)
	task := part.task
	switch {
	case took < partTime && items <= task.Len/4:
		task.span = max(task.span, 4*items)
	case took > 4*partTime:
		task.span = max(1, min(task.span, items/4))
	}
	task.left -= items
	return task.left == 0
}

func (q *queue) hold(part *Part, then func()) {
	part.pieces = append(part.pieces, piece{part.Text, then})
	q.held += cap(part.Text) + pieceCost
	part.Text = nil
	if part == q.head {
		q.writer.Signal()
	}
}

// nextPiece waits for the next output in order. If there is no more, it gives
// the error that ended the run, if any.
func (q *queue) nextPiece() (next piece, more bool, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for !q.stopped {
		switch head := q.head; {
		case head == nil && q.closed:
			return piece{}, false, q.sourceErr
		case head != nil && len(head.pieces) > 0:
			next = head.pieces[0]
			head.pieces[0], head.pieces = piece{}, head.pieces[1:]
			return next, true, nil
		case head == nil || !head.finished:
			q.writer.Wait()
		case head.err != nil:
			return piece{}, false, head.err
		default:
			q.head = head.next
			q.wakeHeldWorkers()
		}
	}
	return piece{}, false, context.Canceled
}

// recycle takes back a written piece's buffer.
func (q *queue) recycle(text []byte) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.wakeHeldWorkers()
	q.held -= cap(text) + pieceCost
	if len(q.spare) < 4*q.threads+4 {
		q.spare = append(q.spare, text[:0])
	}
}

func (q *queue) wakeHeldWorkers() {
	if q.held > maxHeld {
		q.workers.Broadcast()
	}
}

func (q *queue) buffer() []byte {
	if len(q.spare) == 0 {
		return nil
	}
	text := q.spare[len(q.spare)-1]
	q.spare = q.spare[:len(q.spare)-1]
	return text
}
