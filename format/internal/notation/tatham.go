package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// isSolo looks at what precedes the colon.
func isSolo(head string) bool {
	head = withoutSettings(head)
	return strings.Trim(head, decimal+"xjk") == "" && strings.ContainsAny(head, "xj")
}

// withoutSettings drops the symmetry and difficulty with which Solo was asked
// for the puzzle, as in "3x3r4du".
func withoutSettings(head string) string {
	if at := strings.IndexAny(head, "adrm"); at >= 0 && strings.Trim(head[at:], "248abdeimrtu") == "" {
		return head[:at]
	}
	return head
}

// parseSolo reads a game ID of Solo, from Simon Tatham's puzzle collection: a
// grid with boxes or a jigsaw, perhaps with diagonals or killer cages.
func parseSolo(text string) (*variant.Puzzle, error) {
	head, body, _ := strings.Cut(strings.TrimSpace(text), ":")
	head = withoutSettings(head)
	shape := strings.TrimRight(head, "jxk")
	flags := head[len(shape):]
	jigsaw, killer := strings.Contains(flags, "j"), strings.Contains(flags, "k")
	if jigsaw && !strings.Contains(shape, "x") {
		shape += "x1"
	}
	layout, err := boxed(shape)
	if err != nil {
		return nil, err
	}
	p := &variant.Puzzle{Layout: layout}
	parts, want := strings.Split(body, ","), 1
	if jigsaw {
		want++
	}
	if killer {
		want += 2
	}
	if len(parts) != want {
		return nil, fmt.Errorf("a Solo ID of type %.20s needs %d parts between commas, but this has %d", head, want, len(parts))
	}
	if err := readSoloGivens(p, parts[0]); err != nil {
		return nil, err
	}
	if jigsaw {
		p.BoxHeight, p.BoxWidth = 0, 0
		if _, p.Regions, err = readWalls(&layout, parts[1]); err != nil {
			return nil, err
		}
	}
	if strings.Contains(flags, "x") {
		p.Rules = append(p.Rules, variant.Diagonal{}, variant.Diagonal{Rising: true})
	}
	if killer {
		if err := readSoloCages(p, parts[want-2], parts[want-1]); err != nil {
			return nil, err
		}
	}
	return validated(p)
}

func readSoloGivens(p *variant.Puzzle, text string) error {
	givens, err := readRuns(text, p.Area())
	if err != nil {
		return fmt.Errorf("the givens: %w", err)
	}
	p.Givens = make(variant.Grid, len(givens))
	for index, given := range givens {
		if given > p.Width {
			return fmt.Errorf("%v holds %d, but digits run from 1 to %d", p.Cell(index), given, p.Width)
		}
		p.Givens[index] = uint8(given)
	}
	return nil
}

func readSoloCages(p *variant.Puzzle, walls, sumText string) error {
	cages, _, err := readWalls(&p.Layout, walls)
	if err != nil {
		return err
	}
	sums, err := readRuns(sumText, p.Area())
	if err != nil {
		return fmt.Errorf("the sums: %w", err)
	}
	for _, cells := range cages {
		cage := variant.Cage{Cells: cells}
		for _, cell := range cells {
			if sum := sums[p.Index(cell)]; sum != 0 && cage.Sum != 0 {
				return fmt.Errorf("the %v has two sums", cage)
			} else if sum != 0 {
				cage.Sum = sum
			}
		}
		if cage.Sum == 0 {
			return fmt.Errorf("the %v has no sum", cage)
		}
		p.Rules = append(p.Rules, cage)
	}
	return nil
}

var keenOperations = [...]variant.Operation{'a': variant.Add, 's': variant.Subtract, 'm': variant.Multiply, 'd': variant.Divide}

// parseKeen reads a game ID of Keen, the KenKen of Simon Tatham's puzzle collection.
func parseKeen(text string) (*variant.Puzzle, error) {
	head, body, _ := strings.Cut(strings.TrimSpace(text), ":")
	walls, clues, _ := strings.Cut(body, ",")
	size, err := number(head)
	if err != nil {
		return nil, err
	}
	p := &variant.Puzzle{Layout: variant.Latin(size)}
	if err := p.Layout.Validate(); err != nil {
		return nil, err
	}
	cages, _, err := readWalls(&p.Layout, walls)
	if err != nil {
		return nil, err
	}
	for _, cells := range cages {
		cage := variant.KenKen{Cells: cells}
		if clues == "" || int(clues[0]) >= len(keenOperations) || keenOperations[clues[0]] == 0 {
			return nil, fmt.Errorf("the %v needs a clue that starts with a, s, m or d, not %.10q", cage, clues)
		}
		var digits string
		cage.Operation = keenOperations[clues[0]]
		digits, clues = cutDigits(clues[1:])
		if cage.Target, err = strconv.ParseInt(digits, 10, 64); err != nil {
			return nil, fmt.Errorf("the %v needs a number, not %.30q", cage, digits)
		}
		p.Rules = append(p.Rules, cage)
	}
	if clues != "" {
		return nil, fmt.Errorf("unexpected %.10q after the clues of all %d cages", clues, len(cages))
	}
	return validated(p)
}

// isRunSymbol reports whether the symbol stands for a run: '_' of 0, 'a' of 1 and so on.
func isRunSymbol(symbol byte) bool { return symbol == '_' || 'a' <= symbol && symbol <= 'z' }

func runLength(symbol byte) int { return max(int(symbol)-'a'+1, 0) }

// readRuns reads numbers between runs of blanks, which it returns as 0.
func readRuns(text string, count int) ([]int, error) {
	numbers := make([]int, 0, count)
	for text != "" && len(numbers) <= count {
		if isRunSymbol(text[0]) {
			numbers, text = append(numbers, make([]int, runLength(text[0]))...), text[1:]
			continue
		}
		digits, rest := cutDigits(text)
		n, err := number(digits)
		if err != nil || n == 0 {
			return nil, fmt.Errorf("unexpected %.10q", text)
		}
		numbers, text = append(numbers, n), rest
	}
	if len(numbers) > count {
		return nil, fmt.Errorf("more than the grid's %d cells", count)
	} else if len(numbers) < count {
		return nil, fmt.Errorf("%d cells, but the grid has %d", len(numbers), count)
	}
	return numbers, nil
}

// readWalls returns the areas that the walls enclose, as [partition] does.
func readWalls(l *variant.Layout, text string) ([][]variant.Cell, []int, error) {
	size := l.Width
	open, err := readEdges(text, 2*size*(size-1))
	if err != nil {
		return nil, nil, err
	}
	labels := slices.Repeat([]int{-1}, size*size)
	var flood func(row, column, label int)
	flood = func(row, column, label int) {
		if labels[row*size+column] >= 0 {
			return
		}
		labels[row*size+column] = label
		across, down := open[row*(size-1):], open[(size+column)*(size-1):]
		for _, step := range [2]int{-1, 1} {
			if edge := min(column, column+step); 0 <= edge && edge < size-1 && across[edge] {
				flood(row, column+step, label)
			}
			if edge := min(row, row+step); 0 <= edge && edge < size-1 && down[edge] {
				flood(row+step, column, label)
			}
		}
	}
	for index := range labels {
		flood(index/size, index%size, index)
	}
	areas, numbers := partition(l, labels)
	return areas, numbers, nil
}

// readEdges returns which of the inner edges are open. Each symbol is a run of
// open edges and a wall, but for 'z', which the games write for 25 open edges
// and no wall. A number after a symbol repeats it. One more wall ends the list.
func readEdges(text string, count int) ([]bool, error) {
	open := make([]bool, 0, count+1)
	for text != "" {
		symbol, repeats := text[0], 1
		digits, rest := cutDigits(text[1:])
		if digits != "" {
			repeats, _ = number(digits)
		}
		if !isRunSymbol(symbol) || repeats == 0 {
			return nil, fmt.Errorf("the walls: unexpected %.10q", text)
		}
		for ; repeats > 0 && len(open) <= count+1; repeats-- {
			for range min(runLength(symbol), 25) {
				open = append(open, true)
			}
			if symbol != 'z' {
				open = append(open, false)
			}
		}
		text = rest
	}
	if len(open) != count+1 || open[count] {
		return nil, errors.New("the walls do not fit the grid")
	}
	return open, nil
}
