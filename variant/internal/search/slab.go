package search

// A Slab hands out short slices from a few long ones. Allocating each by itself
// takes longer than it does to solve an easy problem.
type Slab[T any] struct {
	rest  []T
	taken int
}

// Take returns n zeros, with no room to append. It never returns nil.
func (s *Slab[T]) Take(n int) []T {
	if n > len(s.rest) || s.rest == nil {
		s.rest = make([]T, max(4*min(n, 64), n, min(s.taken, 1024)))
	}
	part := s.rest[:n:n]
	s.rest, s.taken = s.rest[n:], s.taken+n
	return part
}

// Clone returns a copy, with no room to append.
func (s *Slab[T]) Clone(items []T) []T { return append(s.Take(len(items))[:0], items...) }
