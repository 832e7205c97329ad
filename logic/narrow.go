package logic

import (
	"sync"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// The classic board's values are the small ones of package nonet.
type (
	cellID          = nonet.Cell
	houseID         = nonet.House
	digitSet        = nonet.Digits
	perCell[T any]  = [81]T
	perHouse[T any] = [27]T
	perDigit[T any] = [maxDigits + 1]T
)

const (
	maxDigits   = 9
	spotBits    = 16
	longestLoop = 18 // of a unique loop
)

func newPerCell[T any](geometry) (zero perCell[T])   { return zero }
func newPerDigit[T any](geometry) (zero perDigit[T]) { return zero }

// A geometry is all that the patterns know of a board's shape and rules. Houses
// are numbered with the lines first, then the regions, then the groups of rules.
type geometry struct{}

var (
	classic       geometry
	classicLayout = variant.Square(9)
	// classicHouses is indexed by [nonet.House].
	classicHouses = sync.OnceValue(classicLayout.Houses)
)

// The first house of each kind.
const (
	rows    houseID = 0
	columns houseID = 9
	boxes   houseID = 18
)

var boxesColumnsRows = [27]houseID{18, 19, 20, 21, 22, 23, 24, 25, 26, 9, 10, 11, 12, 13, 14, 15, 16, 17, 0, 1, 2, 3, 4, 5, 6, 7, 8}

// newBoard returns the board with the grid's digits placed and, in its empty
// cells, the candidates in marks.
func newBoard(grid nonet.Grid, marks nonet.Candidates) board {
	b := board{grid: grid, marks: marks}
	b.index()
	return b
}

func (geometry) size() int           { return 9 }
func (geometry) allDigits() digitSet { return nonet.AllDigits }
func (geometry) allCells() cellSet   { return cellSet{1<<64 - 1, 1<<17 - 1} }
func (geometry) houseCount() houseID { return 27 }

func (geometry) peers(cell cellID) cellSet         { return peerSet[cell] }
func (geometry) peerList(cell cellID) *[20]cellID  { return &peerCells[cell] }
func (geometry) cellsOf(house houseID) cellSet     { return houseCellSet[house] }
func (geometry) cellList(house houseID) *[9]cellID { return &houseCells[house] }
func (geometry) kindOf(house houseID) houseKind    { return houseKind(house / 9) }
func (geometry) isFull(houseID) bool               { return true }

// searchOrder is the order in which SE takes houses for singles and sets.
func (geometry) searchOrder() *[27]houseID { return &boxesColumnsRows }

// housesOf lists a cell's houses, its region first.
func (geometry) housesOf(cell cellID) *[3]houseID { return &cellHouses[cell] }

func (geometry) houseSetOf(cell cellID) houseSet {
	houses := &cellHouses[cell]
	return 1<<houses[0] | 1<<houses[1] | 1<<houses[2]
}

// spotOf returns the spot of a cell in one of its houses.
func (geometry) spotOf(cell cellID, house houseID) spots { return cellSpots[cell][(house/9+1)%3] }

// setSpots puts a candidate into the view by house.
func (b *board) setSpots(cell cellID, digit uint8) {
	houses, at := &cellHouses[cell], &cellSpots[cell]
	b.spots[houses[0]][digit] |= at[0]
	b.spots[houses[1]][digit] |= at[1]
	b.spots[houses[2]][digit] |= at[2]
}

// clearSpots takes it out.
func (b *board) clearSpots(cell cellID, digit uint8) {
	houses, at := &cellHouses[cell], &cellSpots[cell]
	b.spots[houses[0]][digit] &^= at[0]
	b.spots[houses[1]][digit] &^= at[1]
	b.spots[houses[2]][digit] &^= at[2]
}

// grids lists each grid's first row and first column.
func (geometry) grids() [1][2]houseID { return [1][2]houseID{{rows, columns}} }

// lineCount returns how many lines of its grid run as this one does.
func (geometry) lineCount(houseID) int { return 9 }

// across returns the first of the lines that cross a line: its spot i lies on the ith.
func (geometry) across(line houseID) houseID { return columns - line/9*9 }

// beside returns the parallel lines that may hold fins together with the ith.
func (geometry) beside(i int) spots { return 7 << (i / 3 * 3) }

// crossable returns 1 if a digit has several spots in a house and a cell outside might see them all, or else 0.
func (geometry) crossable(_ houseID, _ int, places spots) uint8 { return crossableSpots[places&511] }

// largestSet bounds the searches that try every subset of a house.
func (geometry) largestSet() int { return 9 }

// bound returns the cells where something besides the houses may tell two digits apart.
func (geometry) bound() cellSet { return cellSet{} }

// clashes lists the candidates that rules forbid together with this one.
func (geometry) clashes(cellID, uint8) []clash { return nil }

// ruleBetween names the rule that makes two cells peers, unless a line or region does.
func (geometry) ruleBetween(_, _ cellID) string { return "" }

// layout is what a [Step] holds.
func (geometry) layout() *variant.Layout           { return nil }
func (geometry) named(house houseID) variant.House { return classicHouses()[house] }
func (geometry) onBoard(cell cellID) variant.Cell {
	return variant.Cell{Row: cell.Row(), Column: cell.Column()}
}
