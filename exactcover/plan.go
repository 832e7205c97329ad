package exactcover

import "context"

// A plan divides the search tree into tasks, numbered from left to right.
type plan struct {
	cut   uint64 // see [walker.cut]
	tasks int    // how many there are, counted only as far as the number wanted
}

// tasksWanted is enough to even out tasks whose sizes differ widely. A large problem
// gets fewer, as a single node near its root may take time in proportion to its size.
// With shards it ignores the threads, so that separate machines agree on the plan.
func tasksWanted(m *matrix, s settings) int {
	each, parts := 128, s.threads
	if s.shards > 1 {
		each, parts = 1024, s.shards
	}
	parts = min(parts, MaxShards)
	return parts * max(16, min(each, 1<<26/(m.size()+1), 1<<20/parts))
}

// newPlan lowers the cut until there are enough tasks or the tree has no more to give.
func newPlan(ctx context.Context, m *matrix, wanted int) (plan, error) {
	cut := whole / uint64(wanted)
	for step := 1; ; step++ {
		c := &census{cancelled: ctx.Err, wanted: wanted}
		c.walker = walker{crew: c, cut: cut}
		c.walk(m)
		if err := ctx.Err(); err != nil {
			return plan{}, err
		}
		if c.tasks >= wanted || !c.reachedCut || cut == 0 {
			return plan{cut, c.tasks}, nil
		}
		cut >>= step
	}
}

// A census is the crew that counts tasks and claims none.
type census struct {
	walker
	cancelled     func() error
	tasks, wanted int
	reachedCut    bool
}

func (c *census) claim(isSolution bool) bool {
	c.tasks++
	c.reachedCut = c.reachedCut || !isSolution
	c.done = c.tasks >= c.wanted
	return false
}

func (c *census) finish() bool { return true }
func (c *census) poll() bool   { return c.cancelled() == nil }
