package diagnose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/variant"
)

// The verdicts of a diagnosis. If several apply, the first of these is given.
const (
	Conflict      = nonet.Repeat        // a given or an entry is repeated
	None          = nonet.None          // the puzzle has no solution
	Multiple      = nonet.Multiple      // it has several
	Mistake       = nonet.Mistake       // the player has gone wrong
	WrongSolution = nonet.WrongSolution // the claimed solution is not one
	Unique        = nonet.Unique        // all is well
)

// A Placement is a digit in a cell.
type Placement struct {
	Cell  variant.Cell `json:"cell"`
	Digit uint8        `json:"digit"`
}

// String returns the placement as players write it: "r1c2=5".
func (p Placement) String() string { return fmt.Sprintf("%v=%d", p.Cell, p.Digit) }

// A Report is a diagnosis. Its lists of cells are in reading order.
type Report struct {
	Verdict nonet.Verdict `json:"verdict"`
	// Solutions is the number of the puzzle's solutions. If AtLimit is set, the
	// count stopped there and there may be more.
	Solutions int64 `json:"solutions"`
	AtLimit   bool  `json:"at_limit,omitempty"`
	// Conflicts holds every repeated digit.
	Conflicts []variant.Conflict `json:"conflicts,omitempty"`

	// Repairs holds every way to make the puzzle proper by undoing one [Slip], the
	// likeliest first. Changes holds the new digits of those that change one given.
	Repairs []Repair    `json:"repairs,omitempty"`
	Changes []Placement `json:"changes,omitempty"`

	// Impasse is a plain reason why there is no solution, if one was found.
	Impasse *Impasse `json:"impasse,omitempty"`
	// Suspects holds every given whose removal makes the puzzle solvable.
	Suspects []Placement `json:"suspects,omitempty"`
	// Contradiction is set if no single given is to blame. These givens cannot
	// all hold, but without any one of them the others can.
	Contradiction []Placement `json:"contradiction,omitempty"`

	// Differing holds the cells in which the solutions differ.
	Differing []variant.Cell `json:"differing,omitempty"`
	// Additions holds givens that together make the puzzle proper, with none to
	// spare. There is only one whenever one is enough.
	Additions []Placement `json:"additions,omitempty"`
	// LooseRegions says that some solutions of a chaos construction have the same
	// digits, so that no additions were found.
	LooseRegions bool `json:"loose_regions,omitempty"`

	// Spare is set for a proper puzzle, if it was asked for.
	Spare *Spare `json:"spare,omitempty"`

	// GameRight says that a game in a proper puzzle was checked, and has no mistake.
	GameRight bool `json:"game_right,omitempty"`
	// WrongEntries holds the player's entries that are not in the solution.
	WrongEntries []Placement `json:"wrong_entries,omitempty"`
	// StruckOut holds the solution's digits that the pencil marks rule out.
	StruckOut []Placement `json:"struck_out,omitempty"`

	// SolutionRight says that a solution was claimed, and is one.
	SolutionRight bool `json:"solution_right,omitempty"`
	// SolutionFault says why the claimed solution is not one.
	SolutionFault string `json:"solution_fault,omitempty"`
	// WrongCells is where the claimed solution differs from the only one.
	WrongCells []variant.Cell `json:"wrong_cells,omitempty"`

	// Incomplete says that a variant puzzle was too hard to finish looking for
	// causes and cures. The verdict holds, and so does all that is reported.
	Incomplete bool `json:"incomplete,omitempty"`

	// Symbols holds the character that stands for each digit in sentences, such
	// as "ABCDEFGHIJKLMNOP". Without it, digits are written as numbers.
	Symbols string `json:"-"`

	shift int // from a digit to its value
}

// InValues returns a copy that has each digit's value in its place, as JSON shows
// them. The two differ only on a board that does not start at 1.
func (r *Report) InValues() *Report {
	shown := *r
	shown.Conflicts, shown.Symbols, shown.shift = nil, "", 0
	for _, c := range r.Conflicts {
		shown.Conflicts = append(shown.Conflicts, variant.Conflict{Digit: uint8(c.Value()), House: c.House, Cells: c.Cells})
	}
	lists := []*[]Placement{&shown.Suspects, &shown.Changes, &shown.Contradiction, &shown.Additions, &shown.WrongEntries, &shown.StruckOut}
	shown.Repairs = slices.Clone(r.Repairs)
	for i := range shown.Repairs {
		lists = append(lists, &shown.Repairs[i].Remove, &shown.Repairs[i].Add)
	}
	if r.Spare != nil {
		shown.Spare = new(*r.Spare)
		lists = append(lists, &shown.Spare.Givens)
	}
	for _, list := range lists {
		*list = slices.Clone(*list)
		for i, placement := range *list {
			(*list)[i].Digit = uint8(int(placement.Digit) + r.shift)
		}
	}
	return &shown
}

// An Impasse is a cell with no digit, a house with no place for one, or rules
// that cannot hold.
type Impasse struct {
	Reason string         `json:"reason"`
	Cells  []variant.Cell `json:"cells,omitempty"`
}

// Sentences puts the report into words.
func (r *Report) Sentences() []string {
	var text []string
	say := func(applies bool, format string, args ...any) {
		if applies {
			text = append(text, fmt.Sprintf(format, args...))
		}
	}
	for _, conflict := range r.Conflicts {
		if r.Symbols == "" {
			say(true, "%v.", conflict)
		} else {
			say(true, "%s is repeated in %v (%s).", r.symbol(conflict.Digit), conflict.House, prose.List(conflict.Cells, ""))
		}
	}
	say(r.Verdict == Unique, "The puzzle has exactly one solution.")
	text = append(text, r.spareSentences()...)
	say(r.Verdict == None || r.Solutions == 0 && r.Impasse != nil, "The puzzle has no solution%s.", r.Impasse.clause())
	say(r.Repairs != nil && r.Solutions == 0, "The likely typo: %s.", r.repairsText())
	say(r.Suspects != nil, "It can be solved without %s%s.", anyOneOf(len(r.Suspects)), r.list(r.Suspects, "or"))
	say(len(r.Contradiction) == 1, "The given %s cannot hold, and it is not the only one at fault.", r.list(r.Contradiction, "and"))
	say(len(r.Contradiction) > 1, "No single given is to blame, but these cannot all hold: %s.", r.list(r.Contradiction, "and"))

	say(r.AtLimit, "The puzzle has at least %d solutions.", r.Solutions)
	say(!r.AtLimit && r.Solutions > 1, "The puzzle has %d solutions.", r.Solutions)
	say(r.Differing != nil, "They differ in %s.", cellsText(r.Differing))
	say(r.LooseRegions, "Some have the same digits in other regions, which only a clue about regions can tell apart.")
	say(r.Additions != nil, "Adding %s makes it proper.", r.list(r.Additions, "and"))
	say(r.Repairs != nil && r.Solutions > 1, "If it was copied, the likely typo: %s.", r.repairsText())

	say(r.GameRight, "The game has no mistake so far.")
	say(len(r.WrongEntries) == 1, "The entry %s is wrong.", r.list(r.WrongEntries, "and"))
	say(len(r.WrongEntries) > 1, "The entries %s are wrong.", r.list(r.WrongEntries, "and"))
	for _, struck := range r.StruckOut {
		say(true, "The %s in %v should not have been struck out.", r.symbol(struck.Digit), struck.Cell)
	}
	say(r.SolutionRight, "The claimed solution is right.")
	say(r.SolutionFault != "", "The claimed solution is wrong: %s.", r.SolutionFault)
	say(r.WrongCells != nil, "It differs from the true one in %s.", cellsText(r.WrongCells))
	say(r.Incomplete, "The puzzle is too hard to say more.")
	return text
}

// String returns the sentences as one line.
func (r *Report) String() string { return strings.Join(r.Sentences(), " ") }

func (i *Impasse) clause() string {
	if i == nil {
		return ""
	}
	return ": " + i.Reason
}

func (r *Report) symbol(digit uint8) string {
	if 1 <= digit && int(digit) <= len(r.Symbols) {
		return r.Symbols[digit-1 : digit]
	}
	return strconv.Itoa(int(digit) + r.shift)
}

func (r *Report) list(placements []Placement, conjunction string) string {
	names := make([]string, len(placements))
	for i, placement := range placements {
		names[i] = placement.Cell.String() + "=" + r.symbol(placement.Digit)
	}
	return prose.List(names, conjunction)
}

func anyOneOf(count int) string {
	if count == 1 {
		return ""
	}
	return "any one of "
}

// repairsText words the repairs in their order, with all the changes of a cell together.
func (r *Report) repairsText() string {
	var ways []string
	for _, repair := range r.Repairs {
		if way := r.repairText(repair); !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
	}
	if len(ways) == 1 {
		return ways[0] + ", and the puzzle is proper"
	}
	return strings.Join(ways, ", or ") + ". Each makes it proper, so compare with the original"
}

func (r *Report) repairText(repair Repair) string {
	switch cells := repair.Cells(); repair.Slip {
	case WrongDigit:
		var symbols []string
		for _, change := range r.Changes {
			if change.Cell == cells[0] {
				symbols = append(symbols, r.symbol(change.Digit))
			}
		}
		return fmt.Sprintf("change %v to %s", cells[0], prose.List(symbols, "or"))
	case WrongCell:
		return fmt.Sprintf("move the %s in %v to %v", r.symbol(repair.Add[0].Digit), cells[0], cells[1])
	case Swap:
		return "swap " + prose.List(cells, "and")
	case Stray:
		return "clear " + cells[0].String()
	default:
		return "add " + r.list(repair.Add, "")
	}
}

// cellsText names cells, or counts them if they are too many to read.
func cellsText(cells []variant.Cell) string {
	const most = 27
	if len(cells) > most {
		return fmt.Sprintf("%d cells, from %v to %v", len(cells), cells[0], cells[len(cells)-1])
	}
	return prose.List(cells, "and")
}
