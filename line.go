package nonet

import "encoding/binary"

// An easy puzzle is solved in less time than a loop over its 81 characters
// takes, so lines are converted eight bytes at a time.

const everyByte = 0x0101010101010101

// decodeLine reads digits and dots. It reports false, and leaves g unchanged, if
// there is any other character.
func (g *Grid) decodeLine(line *[81]byte) bool {
	var grid Grid
	var stray uint64
	for i := 0; i < len(line); i += 8 {
		at := min(i, len(line)-8)
		text := binary.LittleEndian.Uint64(line[at:])
		dots := ^text >> 4 & everyByte // of the symbols allowed, only '.' lacks this bit
		digits := text ^ '0'*everyByte ^ dots*('.'^'0')
		stray |= digits&(dots*0xff) | (digits|(digits+6*everyByte))&(0xf0*everyByte)
		binary.LittleEndian.PutUint64(grid[at:], digits)
	}
	if stray != 0 {
		return false
	}
	*g = grid
	return true
}

func (g *Grid) encodeLine(line *[81]byte) {
	for i := 0; i < len(g); i += 8 {
		at := min(i, len(g)-8)
		digits := binary.LittleEndian.Uint64(g[at:])
		filled := (digits + 0x7f*everyByte) >> 7 & everyByte
		binary.LittleEndian.PutUint64(line[at:], digits+'.'*everyByte+filled*('0'-'.'))
	}
}
