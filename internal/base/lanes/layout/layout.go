// Package layout fixes where everything lies in the kernel's memory. The
// generator and the search loop both read it.
//
// Memory is a column of rows. A row is one vector, and holds one 16-bit word
// for each lane.
package layout

// A cell's word has a bit for each candidate. The four spare bits below them
// let a small count act as a mask, and a set of digits as a shift count of 16
// or more. The three above absorb carries where lanes share an integer.
const (
	DigitShift = 4
	AllDigits  = 0x1ff << DigitShift
)

// The rows of a node, which move together between the lanes and the stack.
const (
	Cells    = 0           // 81 rows, in reading order
	Key      = Cells + 81  // the cell to branch on: score<<8 | row<<4 | column
	Choices  = Key + 1     // its candidates, of which a sibling must drop the lowest
	Puzzle   = Choices + 1 // the index of the node's puzzle in its batch
	NodeRows = Puzzle + 1
)

// The rows that only the lanes have.
const (
	Triads    = NodeRows       // for each box, the digits of its 3 row and 3 column triads
	TriadKeys = Triads + 54    // for each triad, its share of a Key: bias<<8, and its row<<4 or column
	Busy      = TriadKeys + 54 // zero in the lanes that branch
	Placed    = Busy + 1       // the digit that a branch leaves in its cell, if it leaves just one
	Moved     = Placed + 1     // the digits that left a row triad in the last pass
	Faults    = Moved + 1      // not zero if a box lacks or repeats a digit
	Liked     = Faults + 1     // the digits that a dive guesses first
	OnRow     = Liked + 1      // 9 masks, for the lanes whose Key is in that row
	OnColumn  = OnRow + 9      // and in that column
	From      = OnColumn + 9   // the lane that each lane is loaded from; higher numbers are stack columns
	Shuffles  = From + 1       // 4 rows in which a back end keeps From in its own form
	Masks     = Shuffles + 4   // 32-bit lane masks passed to and from a routine, in up to 4 rows
	Spills    = Masks + 4      // values that did not fit in registers
	Rows      = Spills + 32
)

// The lane masks at row Masks.
const (
	Alive   = iota // out: lanes with no contradiction
	Solved         // out: lanes with no open cell
	Stalled        // out: lanes that should branch
	Rigid          // out: lanes whose solution allows no swap
	Leaving        // in: lanes whose node is pushed, or whose sibling is loaded
	Free           // in: lanes to be loaded
	Popped         // in: stack columns to be loaded
)

// Stride is the number of words from one row of the stack to the next. It is an
// odd number of cache lines, so that a node's rows share no cache set.
const Stride = 35 * 32

// MaxBias is the most that a triad may add to the score of its cells.
const MaxBias = 20

// Grids are fetched ahead in parts of so many bytes a lane, with other work between
// them. All at once, they would stall the processor for as long as memory takes.
const (
	PrefetchParts = 4
	PrefetchBytes = 22
)
