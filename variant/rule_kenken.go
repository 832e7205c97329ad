package variant

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"github.com/nonet-sudoku/nonet/internal/base/prose"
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

// MarshalText returns the operation's character.
func (o Operation) MarshalText() ([]byte, error) { return []byte{byte(o)}, nil }

// UnmarshalText reads "+", "-", "*" or "/".
func (o *Operation) UnmarshalText(text []byte) error {
	if len(text) != 1 || Operation(text[0]).Sign() == "" {
		return errors.New("an operation is +, -, * or /")
	}
	*o = Operation(text[0])
	return nil
}

// Choices implements [Choice].
func (Operation) Choices() []string { return []string{"+", "-", "*", "/"} }

// Sign returns the operation as it is printed.
func (o Operation) Sign() string {
	switch o {
	case Add:
		return "+"
	case Subtract:
		return "−"
	case Multiply:
		return "×"
	case Divide:
		return "÷"
	}
	return ""
}

// KenKen is a cage whose digits give Target under an operation. They may repeat.
type KenKen struct {
	Cells     []Cell
	Operation Operation
	Target    int64
}

func init() { Register(KenKen{Operation: Add}) }

// Describe implements [Described].
func (r KenKen) Describe(l *Layout) Description {
	outline := Mark{Form: Fence, Cells: r.Cells, Text: strconv.FormatInt(r.Target, 10)}
	if l.BoxHeight == 0 && l.Regions == nil {
		outline.Form = Wall
	}
	if len(r.Cells) > 1 {
		outline.Text += r.Operation.Sign()
	}
	d := Description{
		Name: "kenken", Title: "KenKen cage", Shape: InCage, Family: CageFamily, Scope: OwnCells,
		Arguments: Bind(&r, Arg("cells", &r.Cells), Arg("operation", &r.Operation), Arg("target", &r.Target)),
		Sentence:  "A cage's digits give its number by the operation shown, and may repeat.",
		Look:      []Mark{outline},
	}
	switch r.Operation {
	case Add:
		d.ISS = "Sum~target~cells"
	case Multiply, Divide:
		d.Family = FactorFamily
	}
	return d
}

// String implements [Rule].
func (r KenKen) String() string { return located("cage", r.Cells) }

// Holds implements [Rule].
func (r KenKen) Holds(p *Puzzle, g Grid) bool {
	digits := p.Values(g, r.Cells...)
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
	return r.relates(digits[0], digits[1])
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
	if m.Puzzle.Digits.Low != 1 && (r.Operation == Multiply || r.Operation == Divide) {
		return errors.New("a product or a quotient needs digits that start at 1")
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
	switch _, rest := factorize(r.Target, p.Digits.High); {
	case r.Operation == Multiply && rest != 1:
		return fmt.Sprintf("asks for %d, which is no product of digits from 1 to %d", r.Target, p.Digits.High), nil
	case r.Operation == Add:
		return objectToSum(p, r.Cells, r.Target, false)
	case r.Operation == Subtract && r.Target >= int64(p.Digits.Len()), r.Operation == Divide && r.Target > int64(p.Digits.High):
		return fmt.Sprintf("asks for %d, but digits run only from %v", r.Target, p.Digits), nil
	case !slices.Contains(digits, 0) && !r.Holds(p, p.Givens):
		return fmt.Sprintf("is filled %s, which does not give %d", prose.List(p.Values(p.Givens, r.Cells...), ""), r.Target), r.Cells
	}
	return "", nil
}
