package variant_test

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// bruteForce fills the houses in every way that the clues allow, and keeps the
// grids that the rules' plain checkers accept.
func bruteForce(p *variant.Puzzle) []variant.Grid {
	var cells []variant.Cell
	for _, cell := range p.Cells() {
		cells = append(cells, cell)
	}
	peers := make([][]int, len(cells))
	for i, a := range cells {
		for _, b := range cells {
			if p.Sees(a, b) {
				peers[i] = append(peers[i], p.Index(b))
			}
		}
	}
	grid := make(variant.Grid, p.Area())
	copy(grid, p.Givens)
	var solutions []variant.Grid
	var fill func(i int)
	fill = func(i int) {
		if i == len(cells) {
			if !slices.ContainsFunc(p.Rules, func(rule variant.Rule) bool { return !rule.Holds(p, grid) }) {
				solutions = append(solutions, slices.Clone(grid))
			}
			return
		}
		index, given := p.Index(cells[i]), p.Given(cells[i])
		for digit := range p.Allowed(cells[i]).All() {
			if (given == 0 || given == digit) && !slices.ContainsFunc(peers[i], func(peer int) bool { return grid[peer] == digit }) {
				grid[index] = digit
				fill(i + 1)
			}
		}
		grid[index] = given
	}
	fill(0)
	return solutions
}

// A setter makes random rules for a layout.
type setter struct {
	*rand.Rand
	*variant.Puzzle
}

func newRandom(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

func (s setter) cell() variant.Cell {
	for {
		if cell := s.Cell(s.IntN(s.Area())); s.Contains(cell) {
			return cell
		}
	}
}

// line wanders by king's moves for about so many cells, and at least two.
func (s setter) line(length int) []variant.Cell {
	cells := []variant.Cell{s.cell()}
	for tries := 0; len(cells) < 2 || len(cells) < length && tries < 30; tries++ {
		last := cells[len(cells)-1]
		next := variant.Cell{Row: last.Row + s.IntN(3) - 1, Column: last.Column + s.IntN(3) - 1}
		if s.Contains(next) && !slices.Contains(cells, next) {
			cells = append(cells, next)
		}
	}
	return cells
}

func (s setter) anyLine() []variant.Cell { return s.line(2 + s.IntN(4)) }

func (s setter) edge() (a, b variant.Cell) {
	for {
		if line := s.line(2); line[0].Adjacent(line[1]) {
			return line[0], line[1]
		}
	}
}

func (s setter) digit() uint8 { return uint8(1 + s.IntN(s.Size)) }

func (s setter) coin() bool { return s.IntN(2) == 0 }

// A maker makes random rules of one kind.
type maker func(s setter) variant.Rule

func makers() map[string]maker {
	return map[string]maker{
		"cage": func(s setter) variant.Rule { return variant.Cage{Cells: s.anyLine(), Sum: s.IntN(4 * s.Size)} },
		"kenken sum": func(s setter) variant.Rule {
			return variant.KenKen{Cells: s.line(2 + s.IntN(7)), Operation: variant.Add, Target: s.Int64N(int64(5 * s.Size))}
		},
		"kenken product": func(s setter) variant.Rule {
			target := int64(s.digit()) * int64(s.digit()) * int64(s.digit())
			return variant.KenKen{Cells: s.anyLine(), Operation: variant.Multiply, Target: target}
		},
		"kenken pair": func(s setter) variant.Rule {
			operation := [...]variant.Operation{variant.Subtract, variant.Divide}[s.IntN(2)]
			return variant.KenKen{Cells: s.line(2), Operation: operation, Target: s.Int64N(4)}
		},
		"diagonal":        func(s setter) variant.Rule { return variant.Diagonal{Rising: s.coin()} },
		"windoku":         func(setter) variant.Rule { return variant.Windoku{} },
		"anti-king":       func(setter) variant.Rule { return variant.AntiKing{} },
		"anti-knight":     func(setter) variant.Rule { return variant.AntiKnight{} },
		"non-consecutive": func(setter) variant.Rule { return variant.NonConsecutive{} },
		"odd":             func(s setter) variant.Rule { return variant.Odd{Cell: s.cell()} },
		"even":            func(s setter) variant.Rule { return variant.Even{Cell: s.cell()} },
		"thermo":          func(s setter) variant.Rule { return variant.Thermo{Cells: s.anyLine()} },
		"arrow": func(s setter) variant.Rule {
			return variant.Arrow{Bulb: []variant.Cell{s.cell()}, Shaft: append(s.line(2), s.cell())[:1+s.IntN(3)]}
		},
		"pill":       func(s setter) variant.Rule { return variant.Arrow{Bulb: s.line(2), Shaft: s.line(7)} },
		"between":    func(s setter) variant.Rule { return variant.Between{Cells: append(s.anyLine(), s.cell())} },
		"palindrome": func(s setter) variant.Rule { return variant.Palindrome{Cells: append(s.anyLine(), s.cell())} },
		"renban":     func(s setter) variant.Rule { return variant.Renban{Cells: s.anyLine()} },
		"whisper": func(s setter) variant.Rule {
			return variant.Whisper{Cells: s.anyLine(), Difference: 1 + s.IntN(s.Size/2+1)}
		},
		"region sum": func(s setter) variant.Rule { return variant.RegionSum{Cells: s.line(3 + s.IntN(5))} },
		"dot": func(s setter) variant.Rule {
			a, b := s.edge()
			return variant.Dot{A: a, B: b, Color: variant.Color(1 + s.IntN(2))}
		},
		"strict kropki": func(s setter) variant.Rule { return variant.StrictKropki{Only: variant.Color(s.IntN(3))} },
		"xv": func(s setter) variant.Rule {
			a, b := s.edge()
			return variant.XV{A: a, B: b, Sum: 5 + 5*s.IntN(2)}
		},
		"strict xv": func(setter) variant.Rule { return variant.StrictXV{} },
		"quad": func(s setter) variant.Rule {
			return variant.Quad{Corner: s.cell(), Digits: []uint8{s.digit(), s.digit(), s.digit(), s.digit()}[:1+s.IntN(4)]}
		},
		"sandwich": func(s setter) variant.Rule {
			return variant.Sandwich{Vertical: s.coin(), Index: s.IntN(s.Size), Sum: s.IntN(s.Size * s.Size / 2)}
		},
		"little killer": func(s setter) variant.Rule {
			return variant.LittleKiller{Start: s.cell(), Up: s.coin(), Left: s.coin(), Sum: s.IntN(s.Size * s.Size / 2)}
		},
	}
}

func allMakers() []maker {
	var all []maker
	for _, name := range slices.Sorted(maps.Keys(makers())) {
		all = append(all, makers()[name])
	}
	return all
}

// add gives the puzzle a rule of one of the kinds: one that the grid obeys if it
// soon finds one, and otherwise any or none.
func (s setter) add(kinds []maker, grid variant.Grid, orAny bool) {
	kind := kinds[s.IntN(len(kinds))]
	for tries := 100; tries >= 0; tries-- {
		rule := kind(s)
		alone := variant.Puzzle{Layout: s.Layout, Rules: []variant.Rule{rule}}
		if alone.Validate() == nil && (rule.Holds(s.Puzzle, grid) || tries == 0 && orAny) {
			s.Rules = append(s.Rules, rule)
			return
		}
	}
}

// reveal gives so many random cells of the grid, some of them twice.
func (s setter) reveal(grid variant.Grid, count int) {
	for range count {
		cell := s.cell()
		s.Give(cell, grid[s.Index(cell)])
	}
}

// smallLayouts returns layouts of every kind that brute force can cope with.
func smallLayouts() []variant.Layout {
	return []variant.Layout{
		variant.Square(4),
		{Size: 4},
		variant.Square(6),
		{Size: 6, BoxHeight: 3, BoxWidth: 2},
		{Size: 5, Regions: []int{0, 0, 0, 1, 1, 0, 0, 2, 1, 1, 3, 2, 2, 2, 1, 3, 3, 2, 4, 4, 3, 3, 4, 4, 4}},
		{Size: 4, BoxHeight: 2, BoxWidth: 2, Grids: []variant.Cell{{}, {Row: 2, Column: 2}}},
	}
}
