package variant

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/nonet-sudoku/nonet/internal/prose"
)

// An Operation combines the digits of a [KenKen] cage.
type Operation byte

// The operations. Subtract and Divide take two digits, the larger first.
const (
	Add      Operation = '+'
	Subtract Operation = '-'
	Multiply Operation = '*'
	Divide   Operation = '/'
)

// KenKen is a cage whose digits give Target under an operation. They may repeat.
type KenKen struct {
	Cells     []Cell
	Operation Operation
	Target    int64
}

// String implements [Rule].
func (r KenKen) String() string { return located("cage", r.Cells) }

// Holds implements [Rule].
func (r KenKen) Holds(p *Puzzle, g Grid) bool {
	digits := p.Read(g, r.Cells...)
	switch r.Operation {
	case Add:
		return int64(sum(digits)) == r.Target
	case Multiply:
		product := big.NewInt(1)
		for _, digit := range digits {
			product.Mul(product, big.NewInt(int64(digit)))
		}
		return product.IsInt64() && product.Int64() == r.Target
	}
	return r.relates(int(digits[0]), int(digits[1]))
}

func (r KenKen) relates(a, b int) bool {
	if r.Operation == Subtract {
		return int64(distance(a, b)) == r.Target
	}
	return max(a, b)%min(a, b) == 0 && int64(max(a, b)/min(a, b)) == r.Target
}

// Constrain implements [Rule].
func (r KenKen) Constrain(m *Model) error {
	if r.Target < 0 {
		return fmt.Errorf("its target of %d is negative", r.Target)
	}
	switch r.Operation {
	case Add:
		m.Sum(r.Cells, int(min(r.Target, maxTotal)))
	case Multiply:
		m.product(r.Cells, r.Target)
	case Subtract, Divide:
		if len(r.Cells) != 2 {
			return errors.New("a difference or a quotient needs exactly two cells")
		}
		m.relate(r.Cells[0], r.Cells[1], m.relation([2]int64{int64(r.Operation), r.Target}, r.relates))
	default:
		return fmt.Errorf("%q is not an operation: use +, -, * or /", rune(r.Operation))
	}
	return needSet(r.Cells)
}

func (r KenKen) objection(p *Puzzle) (string, []Cell) {
	digits := p.givensIn(r.Cells)
	switch _, rest := factorize(r.Target, p.Size); {
	case r.Operation == Multiply && rest != 1:
		return fmt.Sprintf("asks for %d, which is no product of digits from 1 to %d", r.Target, p.Size), nil
	case r.Operation == Add:
		return objectToSum(p, r.Cells, r.Target, false)
	case r.Operation == Subtract && r.Target >= int64(p.Size), r.Operation == Divide && r.Target > int64(p.Size):
		return fmt.Sprintf("asks for %d, but digits run only from 1 to %d", r.Target, p.Size), nil
	case !slices.Contains(digits, 0) && !r.Holds(p, p.Givens):
		return fmt.Sprintf("is filled %s, which does not give %d", prose.List(digits, ""), r.Target), r.Cells
	}
	return "", nil
}
