package pipe

import (
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

const beatInterval = 200 * time.Millisecond

// An output takes whole replies, and puts blank lines between them during long work.
// Only a write can tell, on every system, that the client has been killed. It
// also lets a client on Windows, where a read cannot be interrupted, notice Ctrl-C.
type output struct {
	mu      sync.Mutex
	to      io.Writer
	working atomic.Bool // set only while all that is written is whole lines
}

func (o *output) Write(text []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.to.Write(text)
}

// beat writes the blank lines until that fails or ctx ends.
func (o *output) beat(ctx context.Context) (err error) {
	for err == nil {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(beatInterval):
		}
		o.mu.Lock()
		if o.working.Load() {
			_, err = io.WriteString(o.to, "\n")
		}
		o.mu.Unlock()
	}
	return err
}
