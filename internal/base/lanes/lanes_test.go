package lanes

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/nonet-sudoku/nonet/internal/base/lanes/layout"
	"github.com/nonet-sudoku/nonet/internal/dev/oracle"
)

func onEveryKernel(t *testing.T, test func(*testing.T, *Search)) {
	for _, kernel := range Kernels() {
		t.Run(kernel.Name, func(t *testing.T) {
			if !kernel.Supported {
				t.Skip("this CPU lacks a feature that the kernel needs")
			}
			test(t, kernel.NewSearch())
		})
	}
}

func gridOf(line string) (grid [81]uint8) {
	for cell, symbol := range strings.ReplaceAll(line, ".", "0") {
		grid[cell] = uint8(symbol - '0')
	}
	return grid
}

func bytesOf[P any](puzzles ...P) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(puzzles))), len(puzzles)*int(unsafe.Sizeof(puzzles[0])))
}

// randomMarks returns pencil marks around a random solution: sometimes with one
// solution, sometimes with many, and sometimes with a cell spoilt.
func randomMarks(r *rand.Rand, solution [81]uint8, wholeCells bool) oracle.Marks {
	marks, relabel := oracle.Marks{}, r.Perm(9)
	for cell, digit := range solution {
		marks[cell] = 1 << relabel[digit-1]
	}
	for _, cell := range r.Perm(81)[:r.IntN(62)] {
		if wholeCells || r.IntN(2) == 0 {
			marks[cell] = 0x1ff
		}
		marks[cell] |= uint16(r.IntN(512))
	}
	if r.IntN(4) == 0 {
		marks[r.IntN(81)] = 1 << r.IntN(9)
	}
	return marks
}

// randomPuzzles returns pencil marks with their counts of solutions up to most,
// and the first half of them again as givens.
func randomPuzzles(r *rand.Rand, most int) (marks []oracle.Marks, grids [][81]uint8, want []int64) {
	var solution [81]uint8
	for solution = range oracle.Solutions(oracle.MarksOf(gridOf(hard))) {
		break
	}
	marks, grids, want = make([]oracle.Marks, 600), make([][81]uint8, 300), make([]int64, 600)
	for i := range marks {
		marks[i] = randomMarks(r, solution, i < len(grids))
		want[i] = int64(oracle.Count(marks[i], most))
	}
	for i := range grids {
		for cell, digits := range marks[i] {
			grids[i][cell] = uint8(max(0, slices.Index(candidatesOfDigit[:10], digits)))
		}
	}
	return marks, grids, want
}

func TestBatchesAgreeWithOracle(t *testing.T) {
	const most = 40
	r := rand.New(rand.NewPCG(1, 2))
	marks, grids, want := randomPuzzles(r, most)
	onEveryKernel(t, func(t *testing.T, s *Search) {
		for _, n := range []int{0, 1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 299} {
			for _, limit := range []int64{1, 2, most} {
				at := r.IntN(len(grids) - n)
				checkJob(t, s, Job{Puzzles: bytesOf(grids[at : at+n]...), Limit: limit}, marks[at:at+n], want[at:])
				at = r.IntN(len(marks) - n)
				checkJob(t, s, Job{Puzzles: bytesOf(marks[at : at+n]...), Marks: true, Limit: limit}, marks[at:at+n], want[at:])
			}
		}
	})
}

func checkJob(t *testing.T, s *Search, job Job, marks []oracle.Marks, want []int64) {
	t.Helper()
	found := make([][][81]uint8, len(marks))
	job.Keep, job.Found = job.Limit, func(i int, solution *[81]uint8) {
		fits := oracle.Solves([81]uint8{}, *solution) && !slices.Contains(found[i], *solution)
		for cell, digit := range solution {
			fits = fits && marks[i][cell]>>(digit-1)&1 != 0
		}
		if !fits {
			t.Fatalf("puzzle %x: wrong or repeated solution %v", marks[i], *solution)
		}
		found[i] = append(found[i], *solution)
	}
	counts := s.Run(&job)
	if len(counts) != len(marks) {
		t.Fatalf("%d counts for %d puzzles", len(counts), len(marks))
	}
	for i, count := range counts {
		if want := min(want[i], job.Limit); count != want || int64(len(found[i])) != want {
			t.Fatalf("puzzle %x, limit %d: counted %d and found %d, want %d", marks[i], job.Limit, count, len(found[i]), want)
		}
	}
}

const hard = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"

func TestValuesOutOfRange(t *testing.T) {
	grids := slices.Repeat([][81]uint8{gridOf(hard)}, 246)
	for i := range grids {
		grids[i][i%81] = uint8(10 + i)
	}
	marks := slices.Repeat([]oracle.Marks{oracle.MarksOf(gridOf(hard))}, 81)
	for i := range marks {
		marks[i][i] |= 0xfe00
	}
	onEveryKernel(t, func(t *testing.T, s *Search) {
		if most := slices.Max(s.Run(&Job{Puzzles: bytesOf(grids...), Limit: 2})); most != 0 {
			t.Errorf("a grid with a value above 9 has %d solutions", most)
		}
		if counts := slices.Compact(s.Run(&Job{Puzzles: bytesOf(marks...), Marks: true, Limit: 2})); !slices.Equal(counts, []int64{1}) {
			t.Errorf("bits above the digits changed the counts to %v", counts)
		}
	})
}

// Work is counted in polls, which come every 256 rounds on any machine.
func TestImpossibleGridsEndSoon(t *testing.T) {
	grids := [][81]uint8{
		{0: 1, 10: 1}, {0: 1, 10: 1, 20: 1}, {0: 1, 1: 1}, {0: 1, 8: 1}, {8: 9, 80: 9},
		// Each of these took over 30,000 rounds without the tour of the boxes.
		gridOf("6.8.....4...9..6.......6.........1...8.1....9.....8..........6...6.....81......4."),
		gridOf("1..6.......3....9........6...9....5...2.........1.62........6......95..........1."),
		gridOf(".84..............7.6...4.......4.7.2.3........2...7................3...4...81..2."),
		gridOf(".8.....................8..........9..3..15.........2....5.....3.2......5.....2..1"),
		gridOf("....7.....9....45....2......4........8...5...9.............43................9..6"),
		gridOf("................53..1...7....2............5.43......7..............75...986.1...."),
	}
	onEveryKernel(t, func(t *testing.T, s *Search) {
		for _, grid := range grids {
			polls := 0
			counts := s.Run(&Job{Puzzles: grid[:], Limit: 2, Poll: func(int64) bool { polls++; return polls < 12 }})
			if !slices.Equal(counts, []int64{0}) {
				t.Errorf("%v: counts %v after %d polls", grid, counts, polls)
			}
		}
	})
}

func TestSpillKeepsNodesInOrder(t *testing.T) {
	s := Kernels()[0].NewSearch()
	s.reset()
	const nodes = 5000
	for node := range nodes {
		if s.top > ceiling {
			s.spill()
		}
		for row := range layout.NodeRows {
			s.stackRow(row)[s.top] = uint16(node + row)
		}
		s.top++
	}
	for node := nodes - 1; node >= 0; node-- {
		window, popped := s.pop(1)
		column := window + bits.TrailingZeros32(popped)
		for row := range layout.NodeRows {
			if got := s.stackRow(row)[column]; bits.OnesCount32(popped) != 1 || got != uint16(node+row) {
				t.Fatalf("node %d, row %d: got %d", node, row, got)
			}
		}
	}
	if !s.empty() {
		t.Error("nodes are left over")
	}
}

func TestDeepSearchesSpillAndStayExact(t *testing.T) {
	onEveryKernel(t, func(t *testing.T, s *Search) {
		marks := slices.Repeat([]oracle.Marks{oracle.MarksOf([81]uint8{}), oracle.MarksOf(gridOf(hard))}, 20)
		checkJob(t, s, Job{Puzzles: bytesOf(marks...), Marks: true, Limit: 500}, marks, slices.Repeat([]int64{500, 1}, 20))
		if s.lanes == maxLanes && len(s.heap) == 0 {
			t.Error("the stack never spilled, so this tests too little")
		}
	})
}

func TestChoose(t *testing.T) {
	kernels := []*Kernel{{Name: "wide"}, {Name: "narrow", Supported: true}, {Name: "plain", Supported: true}}
	for _, c := range []struct {
		asked, want string
		fails       bool
	}{{"", "narrow", false}, {"PLAIN", "plain", false}, {"wide", "narrow", true}, {"other", "narrow", true}} {
		if got, err := choose(kernels, c.asked); got.Name != c.want || (err != nil) != c.fails {
			t.Errorf("asked for %q: got %s and %v", c.asked, got.Name, err)
		}
	}
}
