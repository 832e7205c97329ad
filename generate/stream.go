package generate

import (
	"fmt"
	"hash/fnv"
	"math/bits"
	"math/rand/v2"
)

// A stream is the random numbers of one attempt at one puzzle. Nothing else
// feeds an attempt, so attempts can be made in any order or all at once.
type stream struct{ rand.PCG }

func newStream(seed, index, attempt uint64) (s stream) {
	s.Seed(seed, index)
	s.Seed(s.Uint64()+attempt, s.Uint64())
	return s
}

// salted mixes a request into its seed. Without it, the easy and the hard list of
// one seed would share solutions, and a book of both would give answers away.
func salted(seed uint64, request ...any) uint64 {
	hash := fnv.New64a()
	fmt.Fprintln(hash, request...)
	return seed ^ hash.Sum64()
}

// below returns a number from 0 to n-1. Its bias, under n in 2^64, is too small
// to be worth the retry that [rand.Rand.IntN] makes.
func (s *stream) below(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

func shuffle[T any](s *stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
