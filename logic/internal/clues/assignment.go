package clues

// forbidden is the worth of a digit in a cell that cannot hold it.
const forbidden = -1 << 20

// assign gives each of some cells a digit of its own, of as many, so that they are worth the most
// in all. It returns that, and replaces each worth[cell][digit] by how much less is the most
// with that digit in that cell. It is the Hungarian method.
func assign(worth [][]int) (most int) {
	n := len(worth)
	scratch := make([]int, 6*(n+1))
	part := func(i int) []int { return scratch[i*(n+1) : (i+1)*(n+1)] }
	// The price of a cell and that of a digit cover their worth together, exactly so if the cell holds it.
	cellPrice, digitPrice, holder, from, gap, seen := part(0), part(1), part(2), part(3), part(4), part(5)
	for digit := range n {
		holder[digit] = -1
	}
	for cell := range n {
		at := n // a digit that stands for none
		for digit := range gap {
			gap[digit], seen[digit] = 1<<30, 0
		}
		for holder[n] = cell; holder[at] >= 0; {
			seen[at] = 1
			mover, next := holder[at], -1
			for digit, w := range worth[mover] {
				if seen[digit] != 0 {
					continue
				}
				if g := cellPrice[mover] + digitPrice[digit] - w; g < gap[digit] {
					gap[digit], from[digit] = g, at
				}
				if next < 0 || gap[digit] < gap[next] {
					next = digit
				}
			}
			step := gap[next]
			for digit := range gap {
				if gap[digit] -= step; seen[digit] != 0 {
					cellPrice[holder[digit]] -= step
					digitPrice[digit] += step
				}
			}
			at = next
		}
		for ; at != n; at = from[at] {
			holder[at] = holder[from[at]]
		}
	}
	for digit, cell := range holder[:n] {
		most += worth[cell][digit]
	}
	regret(worth, holder[:n])
	return most
}

// regret does the second half of [assign], given the cell that holds each digit. A cell
// that takes another digit starts a round of moves, which ends when one takes its own.
func regret(worth [][]int, holder []int) {
	n := len(worth)
	loss := make([]int, n*n) // the least, of moves from one digit on to another
	for a, cell := range holder {
		for b, w := range worth[cell] {
			loss[a*n+b] = worth[cell][a] - w
		}
	}
	for via := range n {
		for a := range n {
			first, row := loss[a*n+via], loss[a*n:][:n]
			for b, second := range loss[via*n:][:n] {
				row[b] = min(row[b], first+second)
			}
		}
	}
	for a, cell := range holder {
		held := worth[cell][a]
		for b, w := range worth[cell] {
			worth[cell][b] = held - w + loss[b*n+a]
		}
	}
}
