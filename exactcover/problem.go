package exactcover

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// The reasons for which an option is refused. Test for them with [errors.Is].
var (
	ErrUnknownItem    = errors.New("is not an item of the problem")
	ErrRepeatedItem   = errors.New("is repeated in the option")
	ErrColoredItem    = errors.New("is primary, so it cannot have a colour")
	ErrNoPrimaryItem  = errors.New("an option needs at least one primary item")
	errProblemTooLong = errors.New("the problem has more than 2^30 items and uses of items")
)

// maxSize keeps every index within an int32.
const maxSize = math.MaxInt32 / 2

// An ItemError names the item for which an option was refused.
type ItemError struct {
	Item int
	Err  error
}

// Error names the item by its number.
func (e *ItemError) Error() string { return fmt.Sprintf("item %d %v", e.Item, e.Err) }

// Unwrap returns the reason.
func (e *ItemError) Unwrap() error { return e.Err }

// A Use is an item as an option uses it.
type Use struct {
	Item int
	// Color is 0 if the option needs the item to itself. Otherwise the option shares
	// the item, which must be secondary, with options that give it the same colour.
	Color int
}

// A Problem is a set of items and a list of options. Any number of searches may run
// on it at once, but no option may be added meanwhile.
type Problem struct {
	matrix
	shades  map[Use]int32 // the column of each coloured use
	seen    []int         // for each item, the last attempt that named it
	attempt int
}

// New returns a problem with no options yet. Its primary items are 0 to primary-1,
// and the secondary ones follow. It panics if either number is negative.
func New(primary, secondary int) *Problem {
	if primary < 0 || secondary < 0 {
		panic("exactcover: negative number of items")
	}
	return &Problem{
		matrix: matrix{primary: primary, items: primary + secondary, starts: []int32{0}},
		shades: map[Use]int32{},
		seen:   make([]int, primary+secondary),
	}
}

// Len returns the number of options, which is the number that the next one will get.
func (p *Problem) Len() int { return p.options() }

// Add adds an option without colours. On error the problem is unchanged.
func (p *Problem) Add(items ...int) error {
	uses := make([]Use, 0, 16)
	for _, item := range items {
		uses = append(uses, Use{Item: item})
	}
	return p.AddColored(uses...)
}

// AddColored adds an option. On error the problem is unchanged.
func (p *Problem) AddColored(uses ...Use) error {
	if err := p.check(uses); err != nil {
		return err
	}
	start := len(p.entries)
	for _, use := range uses {
		p.entries = append(p.entries, p.column(use))
	}
	slices.Sort(p.entries[start:])
	p.endOption()
	return nil
}

func (p *Problem) check(uses []Use) error {
	p.attempt++
	hasPrimary := false
	for _, use := range uses {
		switch item := use.Item; {
		case item < 0 || item >= p.items:
			return &ItemError{item, ErrUnknownItem}
		case p.seen[item] == p.attempt:
			return &ItemError{item, ErrRepeatedItem}
		case item < p.primary && use.Color != 0:
			return &ItemError{item, ErrColoredItem}
		}
		p.seen[use.Item] = p.attempt
		hasPrimary = hasPrimary || use.Item < p.primary
	}
	if !hasPrimary {
		return ErrNoPrimaryItem
	}
	if p.size()+len(uses) > maxSize {
		return errProblemTooLong
	}
	return nil
}

func (p *Problem) column(use Use) int32 {
	if use.Color == 0 {
		return int32(use.Item)
	}
	column, ok := p.shades[use]
	if !ok {
		column = p.addShade(int32(use.Item))
		p.shades[use] = column
	}
	return column
}
