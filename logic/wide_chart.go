package logic

import (
	"slices"

	"github.com/nonet-sudoku/nonet/logic/internal/clues"
	"github.com/nonet-sudoku/nonet/variant"
)

// A chart holds a puzzle's houses, peers and links.
type chart struct {
	puzzle     *variant.Puzzle
	everyCell  wideCellSet
	cellInfo   []chartedCell
	houseInfo  []chartedHouse
	order      []wideHouseID
	firstLines [][2]wideHouseID
	boundCells wideCellSet                   // where a rule may tell apart the two fillings of a unique loop
	pairRules  map[[2]wideCellID]string      // the rules that make just two cells differ
	links      map[widePlacement][]wideClash // set anew before each search for chains
}

type chartedCell struct {
	peers  wideCellSet
	houses []wideHouseID
	spots  []wideSpots
}

type chartedHouse struct {
	variant.House
	kind   houseKind
	cells  wideCellSet
	list   []wideCellID
	across wideHouseID // of a line
}

func newChart(p *variant.Puzzle) *chart {
	c := &chart{puzzle: p, cellInfo: make([]chartedCell, p.Area()), pairRules: map[[2]wideCellID]string{}}
	for _, cell := range p.Cells() {
		c.everyCell = c.everyCell.with(c.id(cell))
		if p.Allowed(cell) != p.Digits.All() {
			c.boundCells = c.boundCells.with(c.id(cell))
		}
	}
	groups, ofLayout := p.Groups(), len(p.Houses())
	c.addLines(groups)
	for _, region := range groups[len(c.houseInfo):ofLayout] {
		c.addHouse(region, regionKind, 0)
	}
	for _, group := range clues.NamedApart(groups[ofLayout:]) {
		c.addGroup(group)
	}
	for _, kind := range [...]houseKind{regionKind, columnKind, rowKind, ruleKind} {
		for i := range c.houseInfo {
			if c.houseInfo[i].kind == kind {
				c.order = append(c.order, wideHouseID(i))
			}
		}
	}
	for _, rule := range p.Rules {
		switch d := p.Describe(rule); d.Scope {
		case variant.NoCells:
		case variant.OwnCells:
			c.boundCells = c.boundCells.or(c.setOf(d.Cells()))
		default:
			c.boundCells = c.everyCell
		}
	}
	return c
}

func (c *chart) id(cell variant.Cell) wideCellID { return wideCellID(c.puzzle.Index(cell)) }

func (c *chart) setOf(cells []variant.Cell) (set wideCellSet) {
	for _, cell := range cells {
		set = set.with(c.id(cell))
	}
	return set
}

// addLines adds the rows and columns, with which a layout's houses begin.
func (c *chart) addLines(houses []variant.House) {
	if c.puzzle.Free {
		return
	}
	for range c.puzzle.Corners() {
		row := wideHouseID(len(c.houseInfo))
		column := row + wideHouseID(c.puzzle.Height)
		c.firstLines = append(c.firstLines, [2]wideHouseID{row, column})
		for _, house := range houses[row:column] {
			c.addHouse(house, rowKind, column)
		}
		for _, house := range houses[column:][:c.puzzle.Width] {
			c.addHouse(house, columnKind, row)
		}
	}
}

// addGroup adds cells that a rule makes differ. Two are only peers, and so a
// chess rule adds no houses. A group that says nothing new is left out.
func (c *chart) addGroup(group variant.House) {
	cells := c.setOf(group.Cells)
	if cells.len() == 2 {
		c.pairRules[[2]wideCellID{cells.first(), cells.rest().first()}] = group.Name
		c.boundCells = c.boundCells.or(cells)
		c.addPeers(cells)
		return
	}
	holds := func(house wideHouseID) bool { return cells.within(c.houseInfo[house].cells) }
	if cells.len() == len(group.Cells) && cells.len() <= c.puzzle.Digits.Len() && !slices.ContainsFunc(c.cellInfo[cells.first()].houses, holds) {
		c.addHouse(group, ruleKind, 0)
	} else {
		c.boundCells = c.boundCells.or(cells)
	}
}

func (c *chart) addHouse(house variant.House, kind houseKind, across wideHouseID) {
	charted := chartedHouse{House: house, kind: kind, cells: c.setOf(house.Cells), across: across}
	charted.list = slices.Collect(charted.cells.all())
	for i, cell := range charted.list {
		info := &c.cellInfo[cell]
		info.houses, info.spots = append(info.houses, wideHouseID(len(c.houseInfo))), append(info.spots, 1<<i)
	}
	c.houseInfo = append(c.houseInfo, charted)
	c.addPeers(charted.cells)
}

func (c *chart) addPeers(cells wideCellSet) {
	for cell := range cells.all() {
		c.cellInfo[cell].peers = c.cellInfo[cell].peers.or(cells).without(cell)
	}
}
