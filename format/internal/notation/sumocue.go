package notation

import (
	"errors"
	"fmt"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

const sumoCuePrefix = "SumoCueV1"

var sumoCueEntry = Lazily(`^([=+])(\d{1,2})(?:J(\d))?`)

// parseSumoCue reads "SumoCueV1", a D if the diagonals are houses, and an entry
// for each of 81 cells: =sum starts a cage, and +index joins the cage of that
// cell. In a jigsaw, J and a region follow each. A cage of one cell is a given.
func parseSumoCue(text string) (*variant.Puzzle, error) {
	p := &variant.Puzzle{Layout: variant.Square(9)}
	text, diagonal := strings.CutPrefix(strings.TrimPrefix(Compact(text), sumoCuePrefix), "D")
	if diagonal {
		p.Rules = append(p.Rules, variant.Diagonal{}, variant.Diagonal{Rising: true})
	}
	var heads, sums []int
	for text != "" {
		entry := sumoCueEntry().FindStringSubmatch(text)
		if entry == nil {
			return nil, fmt.Errorf("unexpected %.10q in entry %d of the SumoCue string", text, len(heads)+1)
		}
		head, sum := len(heads), atoi(entry[2])
		if entry[1] == "+" {
			if sum >= head {
				return nil, errors.New("a cell of the SumoCue string joins a cage that has not begun")
			}
			head = heads[sum]
		}
		if entry[3] != "" {
			p.BoxHeight, p.BoxWidth, p.Regions = 0, 0, append(p.Regions, atoi(entry[3]))
		}
		heads, sums, text = append(heads, head), append(sums, sum), text[len(entry[0]):]
	}
	if len(heads) != p.Area() {
		return nil, fmt.Errorf("the SumoCue string has %d cells, but needs %d", len(heads), p.Area())
	}
	cages, _ := partition(&p.Layout, heads)
	for _, cells := range cages {
		switch sum := sums[p.Index(cells[0])]; {
		case sum == 0:
		case len(cells) == 1 && sum <= p.Digits.High:
			p.Give(cells[0], uint8(sum))
		default:
			p.Rules = append(p.Rules, variant.Cage{Cells: cells, Sum: sum})
		}
	}
	return validated(p)
}
