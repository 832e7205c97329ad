package exactcover

import (
	"context"
	"fmt"
	"iter"
)

// A StepKind says what a [Step] does.
type StepKind uint8

// The kinds of step.
const (
	Choose   StepKind = iota // an option is chosen to cover an item
	Unchoose                 // the latest option chosen is taken back
	DeadEnd                  // an item has no option left
	Solved                   // the options now chosen are a solution
)

// A Step is one move of Algorithm X.
type Step struct {
	Kind StepKind
	// Item is set for [Choose] and [DeadEnd].
	Item int
	// Option is set for [Choose] and [Unchoose].
	Option int
}

// Trace yields every step of a search by dancing links alone, on one goroutine. It
// meets the solutions in the order of [Problem.Solutions].
//
// The given options are chosen beforehand, without steps. If they clash there are no
// steps at all. An error, from ctx or for an option that does not exist, comes last.
func (p *Problem) Trace(ctx context.Context, given ...int) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		l := newLinks(&p.matrix)
		held := make([]int32, p.items) // the column in which each item is given
		for _, option := range given {
			if option < 0 || option >= p.options() {
				yield(Step{}, fmt.Errorf("the problem has no option %d", option))
				return
			}
			for _, column := range p.option(int32(option)) {
				item := p.item(column)
				if l.holders[item] > 0 && (column == item || held[item] != column) {
					return
				}
				held[item] = column
			}
			l.choose(int32(option))
		}
		l.dance(&tracer{cancelled: ctx.Err, yield: yield})
	}
}

// A tracer is the dancer that turns events into steps.
type tracer struct {
	cancelled func() error
	yield     func(Step, error) bool
	items     []int // the item branched on at each level
	done      bool
}

func (t *tracer) emit(step Step) {
	if t.done {
		return
	}
	if err := t.cancelled(); err != nil {
		t.yield(Step{}, err)
		t.done = true
		return
	}
	t.done = !t.yield(step, nil)
}

func (t *tracer) arrive(item int32, options int) bool {
	if options == 0 {
		t.emit(Step{Kind: DeadEnd, Item: int(item)})
		return false
	}
	t.items = append(t.items, int(item))
	return true
}

func (t *tracer) enter(option int32) bool {
	t.emit(Step{Kind: Choose, Item: t.items[len(t.items)-1], Option: int(option)})
	return !t.done
}

func (t *tracer) leave(option int32) { t.emit(Step{Kind: Unchoose, Option: int(option)}) }
func (t *tracer) depart()            { t.items = t.items[:len(t.items)-1] }
func (t *tracer) solved()            { t.emit(Step{Kind: Solved}) }
func (t *tracer) stopped() bool      { return t.done }
