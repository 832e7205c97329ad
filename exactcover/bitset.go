package exactcover

import "math/bits"

// A block is 256 members of a bit set. Loops over blocks, with the four words written
// out, run much faster than loops over words, which the compiler does not unroll.
type block [4]uint64

const blockBits = 256

// A bitset is a set of options.
type bitset []block

// blocksFor is never 0, so that every set has a first block.
func blocksFor(options int) int { return max(1, (options+blockBits-1)/blockBits) }

func (s bitset) add(i int32) { s[i>>8][i>>6&3] |= 1 << (i & 63) }

// fill makes s the set of the numbers below n.
func (s bitset) fill(n int) {
	clear(s)
	for i := 0; i < n; i += 64 {
		s[i>>8][i>>6&3] = ^uint64(0) >> max(i+64-n, 0)
	}
}

func (s bitset) remove(other bitset) {
	other = other[:len(s)]
	for i := range s {
		a, b := &s[i], &other[i]
		a[0], a[1], a[2], a[3] = a[0]&^b[0], a[1]&^b[1], a[2]&^b[2], a[3]&^b[3]
	}
}

func (s bitset) merge(other bitset) {
	other = other[:len(s)]
	for i := range s {
		a, b := &s[i], &other[i]
		a[0], a[1], a[2], a[3] = a[0]|b[0], a[1]|b[1], a[2]|b[2], a[3]|b[3]
	}
}

// toggle swaps the membership of each member of other.
func (s bitset) toggle(other bitset) {
	other = other[:len(s)]
	for i := range s {
		a, b := &s[i], &other[i]
		a[0], a[1], a[2], a[3] = a[0]^b[0], a[1]^b[1], a[2]^b[2], a[3]^b[3]
	}
}

// common returns the number of members that the blocks share.
func (a *block) common(b *block) int {
	return bits.OnesCount64(a[0]&b[0]) + bits.OnesCount64(a[1]&b[1]) +
		bits.OnesCount64(a[2]&b[2]) + bits.OnesCount64(a[3]&b[3])
}

// common returns the number of members that the sets share.
func (s bitset) common(other bitset) (n int) {
	other = other[:len(s)]
	for i := range s {
		n += s[i].common(&other[i])
	}
	return n
}

// firstCommon returns the least member that the sets share. There must be one.
func (s bitset) firstCommon(other bitset) int32 {
	for i := 0; ; i++ {
		if word := s[i>>2][i&3] & other[i>>2][i&3]; word != 0 {
			return int32(i<<6 | bits.TrailingZeros64(word))
		}
	}
}

// appendCommon appends the members that the sets share, in order.
func (s bitset) appendCommon(members []int32, other bitset) []int32 {
	other = other[:len(s)]
	for i := range s {
		for j := range s[i] {
			for word := s[i][j] & other[i][j]; word != 0; word &= word - 1 {
				members = append(members, int32(i<<8|j<<6|bits.TrailingZeros64(word)))
			}
		}
	}
	return members
}

// An itemSet is a set of primary items. Most fit a word or two, so it has no blocks.
type itemSet []uint64

func allItems(n int) itemSet {
	s := make(itemSet, (n+63)/64)
	for i := range n {
		s[i>>6] |= 1 << (i & 63)
	}
	return s
}

func (s itemSet) len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// all yields the items in order.
func (s itemSet) all(yield func(item int32) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(int32(i<<6 | bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}
