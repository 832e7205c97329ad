package logic

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file answers for any puzzle what narrow.go, which has the comments,
// answers for the classic one. A cell is its index in a [variant.Grid].
type (
	wideCellID          uint32
	wideHouseID         uint32
	wideDigitSet        = variant.Digits
	widePerCell[T any]  = []T
	widePerHouse[T any] = []T
	widePerDigit[T any] = []T
)

const (
	wideMaxDigits   = variant.MaxSize
	wideSpotBits    = 64
	wideLongestLoop = 8
)

func wideNewPerCell[T any](g wideGeometry) []T  { return make([]T, len(g.cellInfo)) }
func wideNewPerDigit[T any](g wideGeometry) []T { return make([]T, g.size()+1) }

type wideGeometry struct{ *chart }

func newWideBoard(c *chart, position variant.Position) wideBoard {
	b := wideBoard{wideGeometry: wideGeometry{c}, grid: position.Grid(), marks: position.Candidates()}
	b.spots = make([][wideMaxDigits + 1]wideSpots, len(c.houseInfo))
	b.index()
	b.noteGivens(position.Puzzle.Givens)
	return b
}

func (g wideGeometry) size() int               { return g.puzzle.Digits.Len() }
func (g wideGeometry) allDigits() wideDigitSet { return g.puzzle.Digits.All() }
func (g wideGeometry) allCells() wideCellSet   { return g.everyCell }
func (g wideGeometry) houseCount() wideHouseID { return wideHouseID(len(g.houseInfo)) }

func (g wideGeometry) peers(cell wideCellID) wideCellSet { return g.cellInfo[cell].peers }
func (g wideGeometry) peerList(cell wideCellID) []wideCellID {
	return slices.Collect(g.peers(cell).all())
}
func (g wideGeometry) cellsOf(house wideHouseID) wideCellSet   { return g.houseInfo[house].cells }
func (g wideGeometry) cellList(house wideHouseID) []wideCellID { return g.houseInfo[house].list }
func (g wideGeometry) kindOf(house wideHouseID) houseKind      { return g.houseInfo[house].kind }
func (g wideGeometry) isFull(house wideHouseID) bool           { return len(g.cellList(house)) == g.size() }
func (g wideGeometry) searchOrder() []wideHouseID              { return g.order }
func (g wideGeometry) housesOf(cell wideCellID) []wideHouseID  { return g.cellInfo[cell].houses }
func (g wideGeometry) spotsOf(cell wideCellID) []wideSpots     { return g.cellInfo[cell].spots }

func (g wideGeometry) houseSetOf(cell wideCellID) (set wideHouseSet) {
	for _, house := range g.housesOf(cell) {
		set.bits = set.bits.with(wideCellID(house))
	}
	return set
}

func (g wideGeometry) spotOf(cell wideCellID, house wideHouseID) wideSpots {
	return g.spotsOf(cell)[slices.Index(g.housesOf(cell), house)]
}

func (b *wideBoard) setSpots(cell wideCellID, digit uint8) {
	for i, house := range b.housesOf(cell) {
		b.spots[house][digit] |= b.spotsOf(cell)[i]
	}
}

func (b *wideBoard) clearSpots(cell wideCellID, digit uint8) {
	for i, house := range b.housesOf(cell) {
		b.spots[house][digit] &^= b.spotsOf(cell)[i]
	}
}

func (g wideGeometry) grids() [][2]wideHouseID             { return g.firstLines }
func (g wideGeometry) lineCount(line wideHouseID) int      { return len(g.cellList(g.across(line))) }
func (g wideGeometry) across(line wideHouseID) wideHouseID { return g.houseInfo[line].across }
func (wideGeometry) beside(int) wideSpots                  { return ^wideSpots(0) }

// crossable tries the first and the last spot, without making a set.
func (b *wideBoard) crossable(house wideHouseID, digit int, places wideSpots) uint8 {
	if places.len() > 1 {
		cells := b.cellList(house)
		if wideMeetOutside(b.places[digit], b.peers(cells[places.first()]), b.peers(cells[places.last()]), b.cellsOf(house)) {
			return 1
		}
	}
	return 0
}

func (g wideGeometry) largestSet() int {
	switch size := g.size(); {
	case size <= 9:
		return size
	case size <= 16:
		return 4
	}
	return 2
}

func (g wideGeometry) bound() wideCellSet { return g.boundCells }

func (g wideGeometry) clashes(cell wideCellID, digit uint8) []wideClash {
	return g.links[widePlacement{cell, digit}]
}

func (g wideGeometry) ruleBetween(a, b wideCellID) string {
	house, shared := g.houseHolding(wideSetOf(a, b))
	switch {
	case !shared:
		return g.pairRules[[2]wideCellID{min(a, b), max(a, b)}]
	case g.kindOf(house) == ruleKind:
		return g.named(house).Name
	}
	return ""
}

func (g wideGeometry) layout() *variant.Layout               { return &g.puzzle.Layout }
func (g wideGeometry) named(house wideHouseID) variant.House { return g.houseInfo[house].House }
func (g wideGeometry) onBoard(cell wideCellID) variant.Cell  { return g.puzzle.Cell(int(cell)) }
