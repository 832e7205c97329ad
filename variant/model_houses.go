package variant

import (
	"slices"
	"sync"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// A frame is a layout's houses as the search takes them. It never changes.
type frame struct {
	layout Layout
	bands  [][][]search.Var
	groups [][]search.Var
	peers  *search.Peers
}

// frames holds the last that was used, as the puzzles of a file tend to share a layout.
var frames sync.Pool

// addHouses states the rules that the layout brings.
func (m *Model) addHouses() {
	f, _ := frames.Get().(*frame)
	if f == nil || !f.layout.sameHouses(&m.Puzzle.Layout) {
		f = m.newFrame()
	}
	frames.Put(f)
	m.problem.Groups, m.problem.Bands, m.problem.Peers = slices.Concat(f.groups, m.problem.Groups), f.bands, f.peers
}

func (l *Layout) sameHouses(other *Layout) bool {
	return l.Height == other.Height && l.Width == other.Width && l.BoxHeight == other.BoxHeight && l.BoxWidth == other.BoxWidth &&
		l.Free == other.Free && slices.Equal(l.Regions, other.Regions) && slices.Equal(l.Grids, other.Grids) && slices.Equal(l.Extras, other.Extras)
}

func (m *Model) newFrame() *frame {
	f := &frame{layout: m.Puzzle.Layout}
	l := &f.layout
	l.Regions, l.Grids, l.Extras = slices.Clone(l.Regions), slices.Clone(l.Grids), slices.Clone(l.Extras)
	for _, band := range l.bands() {
		houses := make([][]search.Var, len(band))
		for i, cells := range band {
			houses[i] = m.variables(cells)
		}
		f.bands = append(f.bands, houses)
	}
	f.groups = slices.Concat(f.bands...)
	f.peers = search.NewPeers(m.problem.Cells, f.groups)
	if l.BoxHeight > 0 && len(l.Grids) <= 1 {
		regions, across := f.bands[len(f.bands)-1], l.Width/l.BoxWidth
		for stack := range across {
			var boxes [][]search.Var
			for box := stack; box < len(regions); box += across {
				boxes = append(boxes, regions[box])
			}
			f.bands = append(f.bands, boxes)
		}
	}
	return f
}
