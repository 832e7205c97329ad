package pdf

import (
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/render"
)

// This file fills pages with puzzles and with answers.

// The numbers that a page can take. Each one's slots are within those of the next.
var (
	puzzleCounts = []int{6, 4, 2, 1}
	answerCounts = []int{12, 9, 6, 4, 2, 1}
)

// The sides of a cell.
const (
	leastToWriteIn  = 14
	roomyToWriteIn  = 24
	roomyLargePrint = 32
	roomyToRead     = 12.5
)

const slotGap = 16

// slots returns the columns of a page that takes so many, and the room that each has.
func (l *layout) slots(count int) (columns int, slot render.Point) {
	columns = 1
	for (columns+1)*(columns+1) <= count {
		columns++
	}
	if l.area.X > l.area.Y {
		columns = count / columns
	}
	share := func(length float64, n int) float64 { return (length - slotGap*float64(n-1)) / float64(n) }
	return columns, render.Point{X: share(l.area.X, columns), Y: share(l.bottom-l.top, count/columns)}
}

// isRoomy reports whether a block has cells of a size, and clues that do not crowd them.
func (b block) isRoomy(cell float64) bool { return b.legible && b.cell() >= cell && b.growth <= 1.5 }

// most returns, for each exhibit, the first of the counts at which it is as wanted, or else 1 if it is legible at all.
func (l *layout) most(exhibits []*exhibit, choices []int, wanted func(block) bool) ([]int, error) {
	counts := make([]int, len(exhibits))
	for i, e := range exhibits {
		at := slices.IndexFunc(choices, func(count int) bool {
			_, slot := l.slots(count)
			b := l.fit(e, slot)
			return b.legible && (count == 1 || wanted(b))
		})
		if at < 0 {
			return nil, fmt.Errorf("puzzle %s (%s) would be %w", e.name, render.Kind(e.drawing.Puzzle), errNoRoom)
		}
		counts[i] = choices[at]
	}
	return counts, nil
}

// puzzlePages puts so many puzzles on each page or, if that is 0, as many as have room.
func (l *layout) puzzlePages(puzzles []*exhibit, perPage int) error {
	roomy := float64(roomyToWriteIn)
	if l.LargePrint {
		roomy = roomyLargePrint
	}
	choices, wanted := puzzleCounts[1:], func(b block) bool { return b.isRoomy(roomy) }
	if perPage != 0 {
		choices, wanted = puzzleCounts[slices.Index(puzzleCounts, perPage):], func(b block) bool { return b.cell() >= leastToWriteIn }
	}
	counts, err := l.most(puzzles, choices, wanted)
	if err != nil {
		return err
	}
	if fewest := slices.Min(counts); fewest < perPage {
		e := puzzles[slices.Index(counts, fewest)]
		return fmt.Errorf("puzzle %s (%s) would be too small to read at %d to a page: %d to a page would fit", e.name, render.Kind(e.drawing.Puzzle), perPage, fewest)
	}
	l.gridPages(puzzles, counts, perPage == 0)
	return nil
}

func (l *layout) answerPages(answers []*exhibit) error {
	counts, err := l.most(answers, answerCounts, func(b block) bool { return b.isRoomy(roomyToRead) })
	if err != nil {
		return err
	}
	l.gridPages(answers, counts, true)
	return nil
}

// gridPages fills pages in order. If they may grow, the exhibits on a page that is not full do.
func (l *layout) gridPages(exhibits []*exhibit, counts []int, grow bool) {
	for len(exhibits) > 0 {
		taken, count := pageful(counts)
		for _, fewer := range answerCounts {
			if grow && fewer >= taken {
				count = fewer
			}
		}
		l.gridPage(exhibits[:taken], count)
		exhibits, counts = exhibits[taken:], counts[taken:]
	}
}

// pageful returns how many exhibits the next page takes, given the most that
// each can share a page among, and for how many the page is divided.
func pageful(counts []int) (taken, count int) {
	for count = counts[0]; taken < len(counts) && taken < min(count, counts[taken]); taken++ {
		count = min(count, counts[taken])
	}
	return taken, count
}

// gridPage centres each exhibit in its slot. They stay level whatever stands beneath them.
func (l *layout) gridPage(exhibits []*exhibit, count int) {
	l.newPage()
	columns, slot := l.slots(count)
	blocks, tallest := make([]block, len(exhibits)), 0.0
	for i, e := range exhibits {
		blocks[i] = l.fit(e, slot)
		tallest = max(tallest, blocks[i].size.Y)
	}
	for i, b := range blocks {
		top := l.top + float64(i/columns)*(slot.Y+slotGap) + 0.4*(slot.Y-tallest)
		l.put(b, float64(i%columns)*(slot.X+slotGap)+slot.X/2, top)
		if l.Links && !b.isAnswer {
			l.add(func(d *document) { d.Bookmark(b.name+". "+b.exhibit.label, 1, margin+top) })
		}
	}
}
