package variant

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strconv"
	"strings"
	"sync"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// maxPattern is the most symbols in a pattern, with its repeats written out.
const maxPattern = 2048

// Regex makes the digits along a line match a regular expression, as a whole. It
// has ( ) | . [ ] [^ ] * + ? and { }, and A to Z in either case for 10 to 35.
type Regex struct {
	Pattern string
	Cells   []Cell
}

func init() { Register(Regex{}) }

// Describe implements [Described].
func (r Regex) Describe(*Layout) Description {
	label, ink := labelFor("", r.Pattern)
	return Description{
		Name: "regex", Title: "Regular expression", Shape: OnLine,
		Arguments: Bind(&r, Arg("pattern", &r.Pattern), Arg("cells", &r.Cells)),
		Sentence:  fmt.Sprintf("The digits on a dashed line, read from its label %s, match the regular expression “%s”.", label, r.Pattern),
		Look:      machineLook([][]Cell{r.Cells}, label, ink),
		ISS:       "Regex~pattern~cells",
	}
}

// String implements [Rule].
func (r Regex) String() string { return located("regular expression", r.Cells) }

// Holds implements [Rule].
func (r Regex) Holds(p *Puzzle, g Grid) bool {
	var text strings.Builder
	for _, value := range p.Values(g, r.Cells...) {
		text.WriteRune(patternSymbol(value))
	}
	pattern, err := regexp.CompilePOSIX("^(" + strings.ToUpper(r.Pattern) + ")$")
	return err == nil && pattern.MatchString(text.String())
}

// patternSymbol returns for a value past 35 one that only "." and "[^ ]" match.
func patternSymbol(value int) rune {
	if value < 10 {
		return '0' + rune(value)
	}
	return 'A' + rune(value-10)
}

// Constrain implements [Rule].
func (r Regex) Constrain(m *Model) error {
	if m.machines[r.Pattern] == nil {
		program, err := compilePattern(strings.ToUpper(r.Pattern), m.Puzzle.Digits)
		if err != nil || !m.spend(len(program.Inst)) {
			return err
		}
		m.machines[r.Pattern] = machineOf(program, m.Puzzle.Digits)
	}
	m.run(m.variables(r.Cells), m.machines[r.Pattern])
	return nil
}

var patternParts = sync.OnceValue(func() (matches func(string) bool) {
	return regexp.MustCompile(`^([0-9A-Z.()|*+?]|\{(0|[1-9]\d*)(,(0|[1-9]\d*)?)?\}|\[\^?(\d-\d|[A-Z]-[A-Z]|[0-9A-Z])+\])*$`).MatchString
})

func compilePattern(pattern string, digits Range) (*syntax.Prog, error) {
	tooLarge := fmt.Errorf("its pattern is %w of %d symbols, or of 1000 repeats", ErrLimit, maxPattern)
	if len(pattern) > 16*maxPattern {
		return nil, tooLarge
	}
	if !patternParts()(pattern) {
		return nil, fmt.Errorf("its pattern %.40q may hold only digits, ( ) | . [ ] [^ ] * + ? and { }", pattern)
	}
	inBraces := false
	for _, symbol := range pattern {
		inBraces = symbol == '{' || inBraces && symbol != '}'
		if value, err := strconv.ParseInt(string(symbol), 36, 0); err == nil && !inBraces && digits.Digit(int(value)) == 0 {
			return nil, fmt.Errorf("its pattern has %q, which is not a digit from %v", symbol, digits)
		}
	}
	// As in POSIX, "1+?" repeats a repeat.
	tree, err := syntax.Parse(pattern, syntax.POSIX)
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		if fault.Code == syntax.ErrLarge || fault.Code == syntax.ErrNestingDepth || fault.Code == syntax.ErrInvalidRepeatSize && !shrinks(fault.Expr) {
			return nil, tooLarge
		}
		return nil, fmt.Errorf("its pattern %.40q is malformed: %s", pattern, fault.Code)
	}
	if writtenOut(tree) > maxPattern {
		return nil, tooLarge
	}
	return syntax.Compile(tree.Simplify())
}

// shrinks tells a repeat such as {3,2} from one that is too large.
func shrinks(repeat string) bool {
	var least, most int
	_, err := fmt.Sscanf(repeat, "{%d,%d}", &least, &most)
	return err == nil && most < least
}

func writtenOut(tree *syntax.Regexp) int {
	size := 0
	for _, part := range tree.Sub {
		size += writtenOut(part)
	}
	switch tree.Op {
	case syntax.OpLiteral:
		return len(tree.Rune)
	case syntax.OpRepeat:
		return size * max(tree.Min, tree.Max, 1)
	case syntax.OpConcat, syntax.OpAlternate:
		return size
	}
	return size + 1
}

// machineOf has a state for each instruction that comes after a symbol.
func machineOf(program *syntax.Prog, digits Range) *search.Machine {
	matched := make([]search.Set, len(program.Inst))
	for at, inst := range program.Inst {
		for digit := range digits.All().All() {
			if len(inst.Rune) > 0 && inst.MatchRune(patternSymbol(digits.Value(digit))) {
				matched[at] |= search.Set(DigitsOf(digit))
			}
		}
	}
	// follow passes through all that reads nothing.
	follow := func(state int64) (moves []search.Move, accepts bool) {
		seen := make([]bool, len(program.Inst))
		for ahead := []uint32{uint32(state)}; len(ahead) > 0; {
			at := ahead[len(ahead)-1]
			if ahead = ahead[:len(ahead)-1]; seen[at] {
				continue
			}
			seen[at] = true
			switch inst := &program.Inst[at]; inst.Op {
			case syntax.InstAlt:
				ahead = append(ahead, inst.Out, inst.Arg)
			case syntax.InstNop, syntax.InstCapture:
				ahead = append(ahead, inst.Out)
			case syntax.InstMatch:
				accepts = true
			default:
				moves = append(moves, search.Move{Values: matched[at], To: int64(inst.Out)})
			}
		}
		return moves, accepts
	}
	return &search.Machine{
		Starts: []int64{int64(program.Start)},
		Moves:  func(state int64) []search.Move { moves, _ := follow(state); return moves },
		Accept: func(state int64) bool { _, accepts := follow(state); return accepts },
	}
}
