package audit

import "github.com/nonet-sudoku/nonet"

const (
	// shardCount keeps a shard of ten million puzzles within a core's cache.
	shardCount = 256
	// pageSize is in entries. A shard grows by pages, so nothing is ever copied.
	pageSize = 512
)

// A store remembers every puzzle whole, so that duplicates are found exactly.
// The fingerprint only brings the candidates together: it is the same for all
// of a puzzle's disguises, and canonical forms decide among those that share it.
type store struct {
	shards [shardCount][][]entry // each in input order
	others map[string][]position
}

// An entry is a classic puzzle in the store.
type entry struct {
	puzzle      packed
	fingerprint uint32 // the bits that did not choose the shard
	at          position
}

// A classic is a classic puzzle on its way to the store.
type classic struct {
	puzzle      packed
	fingerprint uint64
	row         int // in its section
}

// An other is any other puzzle. It has no disguises.
type other struct {
	identity string
	row      int
}

// A packed grid holds each row as a number of nine decimal digits.
type packed [9]uint32

func pack(grid *nonet.Grid) (rows packed) {
	for row := range rows {
		d := (*[9]uint8)(grid[9*row:])
		three := func(at int) uint32 { return 100*uint32(d[at]) + 10*uint32(d[at+1]) + uint32(d[at+2]) }
		rows[row] = 1e6*three(0) + 1e3*three(3) + three(6)
	}
	return rows
}

func (rows packed) unpack() (grid nonet.Grid) {
	for row, digits := range rows {
		for column := 8; column >= 0; column-- {
			grid[9*row+column], digits = uint8(digits%10), digits/10
		}
	}
	return grid
}

// add takes a section's puzzles, whose rows count from start.
func (s *store) add(section *Section, start position) {
	for i := range section.classics {
		c := &section.classics[i]
		pages := &s.shards[c.fingerprint%shardCount]
		if len(*pages) == 0 {
			*pages = append(*pages, nil) // the first page grows as needed
		} else if len((*pages)[len(*pages)-1]) == pageSize {
			*pages = append(*pages, make([]entry, 0, pageSize))
		}
		page := &(*pages)[len(*pages)-1]
		*page = append(*page, entry{c.puzzle, uint32(c.fingerprint >> 32), start + position(c.row)})
	}
	for _, o := range section.others {
		if s.others == nil {
			s.others = map[string][]position{}
		}
		s.others[o.identity] = append(s.others[o.identity], start+position(o.row))
	}
}
