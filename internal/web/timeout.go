package web

import (
	"context"
	"sync"
	"time"
)

// A lazyTimeout is [context.WithTimeout], put off until someone looks at it. A
// classic solve never does, and would spend as long on the timer as on the search.
type lazyTimeout struct {
	request context.Context
	limit   time.Duration

	once   sync.Once
	timed  context.Context
	cancel context.CancelFunc
}

func (l *lazyTimeout) started() context.Context {
	l.once.Do(func() { l.timed, l.cancel = context.WithTimeout(l.request, l.limit) })
	return l.timed
}

func (l *lazyTimeout) Deadline() (time.Time, bool) { return l.started().Deadline() }
func (l *lazyTimeout) Done() <-chan struct{}       { return l.started().Done() }
func (l *lazyTimeout) Err() error                  { return l.started().Err() }
func (l *lazyTimeout) Value(key any) any           { return l.started().Value(key) }

// release stops the timer, if there is one, once the work is over.
func (l *lazyTimeout) release() {
	if l.cancel != nil {
		l.cancel()
	}
}
