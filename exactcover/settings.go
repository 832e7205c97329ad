package exactcover

import (
	"cmp"
	"fmt"
	"runtime"
)

// A Setting adjusts a search. Other packages would call it an Option, but here
// that word is taken.
type Setting func(*settings)

type settings struct {
	threads       int
	limit         int64
	shard, shards int
	filter        func(solution []int) bool
	progress      func(solutions int64, fraction float64)
}

// MaxShards is the most parts into which [Shard] divides a search.
const MaxShards = 1 << 16

// Threads sets the most goroutines that a search keeps busy. The default, and what any
// n below 1 means, is [runtime.GOMAXPROCS]. It never changes an answer or its order.
func Threads(n int) Setting { return func(s *settings) { s.threads = n } }

// Limit stops a search at n solutions. Any n below 1 means no limit, the default.
func Limit(n int64) Setting { return func(s *settings) { s.limit = n } }

// Shard restricts a search to part k of n, for k from 1 to n. Each solution is in
// exactly one part, and the parts are the same on every machine.
func Shard(k, n int) Setting { return func(s *settings) { s.shard, s.shards = k, n } }

// Filter leaves out the solutions for which keep returns false. Several goroutines may
// call keep at once, and it must not retain or change its argument.
func Filter(keep func(solution []int) bool) Setting { return func(s *settings) { s.filter = keep } }

// Progress has a search report, many times a second, the solutions found so far and an
// estimate of the fraction of the work that is done. The calls do not overlap.
func Progress(report func(solutions int64, fraction float64)) Setting {
	return func(s *settings) { s.progress = report }
}

func newSettings(list []Setting) (settings, error) {
	s := settings{shard: 1, shards: 1}
	for _, apply := range list {
		apply(&s)
	}
	if s.shard < 1 || s.shard > s.shards || s.shards > MaxShards {
		return s, fmt.Errorf("shard %d/%d: want K/N with 1 <= K <= N <= %d", s.shard, s.shards, MaxShards)
	}
	s.threads = cmp.Or(max(s.threads, 0), runtime.GOMAXPROCS(0))
	return s, nil
}
