package variant

import (
	"encoding"
	"slices"
	"sync"
	"sync/atomic"
)

// A Described rule says what it is, and so can be drawn, put into words and
// written in any notation that has it. To be read back it must be [Register]ed.
type Described interface {
	Rule
	// Describe must cope with a rule that has no cells yet. Its receiver is a
	// value, so that the [Arguments] point into a copy.
	Describe(l *Layout) Description
}

// A Description is all that readers, writers, drawings, the page's editor and the
// manual know of a rule.
type Description struct {
	// Name stands in our JSON form, and Title in menus and tables.
	Name, Title string
	Shape       Shape
	Arguments
	// Sentence tells a player the rule. In place of "{}" stands Number or, if
	// the puzzle's rules of this kind differ in that, a tag on each of them.
	Sentence string
	Number   int
	// Look is drawn in order, from the bottom up.
	Look []Mark
	// ISS spells the rule for the Interactive Sudoku Solver, or is "": a name,
	// and after each "~" the name of an argument, "#" and a list's name for its
	// length, or a literal. Spellings after a " | " are read but not written.
	ISS      string
	FPuzzles FPuzzles
	// SudokuMaker is the type of its constraint there, or 0 if it has none or an irregular one.
	SudokuMaker int
	// Family and Scope serve hints, which are sound without either.
	Family Family
	Scope  Scope
}

// A Family is rules of which players speak alike. Each has a technique with words of
// its own. Of a rule in none, a hint quotes the sentence.
type Family uint8

// The families.
const (
	NoFamily     Family = iota
	CageFamily          // cells that make a sum or a difference
	FactorFamily        // cells that make a product or a quotient
	ThermoFamily
	ArrowFamily
	RenbanFamily
	WhisperFamily
	DotFamily
	XVFamily
	SandwichFamily
	QuadFamily
)

// A Scope promises where a rule can tell two digits apart. Hints that rely on
// uniqueness swap digits only in cells where no rule can.
type Scope uint8

// The scopes.
const (
	AnyCells Scope = iota // no promise
	OwnCells              // those that its arguments name
	NoCells               // it only adds to [Puzzle.Groups]
)

// FPuzzles spells a rule for f-puzzles. The shape says where the cells go.
type FPuzzles struct {
	// Key is the member of the puzzle's JSON, or "" if the rule has none.
	Key string
	// Value is what an item's "value" holds: the name of an argument, or a literal.
	Value string
	// Script and Color are set for a rule that f-puzzles knows only through a
	// user script: its name there, and how it is drawn for those without the script.
	Script, Color string
}

// A Shape says where a rule lies, and so which arguments place it.
type Shape string

// The shapes.
const (
	OnLine     Shape = "line"     // "cells" in order; or two lists, of which the first is the head
	InCage     Shape = "cage"     // "cells" in any order
	InGroups   Shape = "groups"   // "groups": several lists of cells
	OnEdge     Shape = "edge"     // "a" and "b", which share a side
	InCell     Shape = "cell"     // "cell"
	OnCorner   Shape = "corner"   // "corner", the top left cell of a 2x2 square
	Beside     Shape = "outside"  // "index", "vertical" and perhaps "backwards": a row or column
	OnSlant    Shape = "slant"    // "start", "up" and "left": a diagonal from the border
	WholeBoard Shape = "board"    // nothing
	Composite  Shape = "compound" // "rules"
)

// An Argument is a field of a rule, by name.
type Argument struct {
	Name string
	// Value points to the field. Our JSON form holds it as encoding/json writes it.
	Value any
	// Optional says that our JSON form leaves a zero value out.
	Optional bool
}

// A Choice is the type of an argument that is one of a few words.
type Choice interface {
	encoding.TextMarshaler
	Choices() []string
}

// Arg returns an argument that must be stated.
func Arg(name string, field any) Argument { return Argument{Name: name, Value: field} }

// OptionalArg returns an argument that is zero unless it is stated.
func OptionalArg(name string, field any) Argument { return Argument{name, field, true} }

// Arguments are the fields of one copy of a rule. A writer reads through them;
// a reader sets them, and then takes the rule.
type Arguments struct {
	List []Argument
	into binding
}

type binding interface {
	rule() Rule
	hasType(Rule) bool
}

type bound[R Rule] struct{ target *R }

func (b bound[R]) rule() Rule { return *b.target }

func (bound[R]) hasType(rule Rule) bool {
	_, ok := rule.(R)
	return ok
}

// Bind returns the arguments that point into a rule.
func Bind[R Rule](rule *R, list ...Argument) Arguments { return Arguments{list, bound[R]{rule}} }

// Rule returns the rule as its arguments now stand.
func (a Arguments) Rule() Rule { return a.into.rule() }

// Field returns the pointer that is the argument's value, or nil if there is no such argument.
func (a Arguments) Field(name string) any {
	for _, argument := range a.List {
		if argument.Name == name {
			return argument.Value
		}
	}
	return nil
}

// Cells returns the cells that the arguments name, in order.
func (a Arguments) Cells() (cells []Cell) {
	for _, argument := range a.List {
		switch field := argument.Value.(type) {
		case *Cell:
			cells = append(cells, *field)
		case *[]Cell:
			cells = append(cells, *field...)
		case *[][]Cell:
			cells = append(cells, slices.Concat(*field...)...)
		}
	}
	return cells
}

// Describe returns a rule's description. A rule that has none gets one with
// only a sentence.
func (l *Layout) Describe(rule Rule) Description {
	if described, ok := rule.(Described); ok {
		// A rule that embeds another is not that other.
		if d := described.Describe(l); d.into == nil || d.into.hasType(rule) {
			return d
		}
	}
	return Description{Sentence: "Also: " + rule.String() + "."}
}

// A Kind is a row of the table of rules.
type Kind struct {
	// Blank is a rule with no cells, whose other fields hold their defaults.
	Blank Described
	// Description is the blank's on a classic board. It must not be changed:
	// to make a rule, describe the blank anew.
	Description
}

var table struct {
	sync.Mutex
	blanks []Described
	kinds  atomic.Pointer[[]Kind] // made on first use, so that a program pays nothing at its start
}

// Register adds to the table of rules, usually from an init function. A rule
// that takes several forms, as a white and a black dot do, has a blank for each.
// The first of them must leave its optional arguments zero.
func Register(blanks ...Described) {
	table.Lock()
	defer table.Unlock()
	table.blanks = append(table.blanks, blanks...)
	table.kinds.Store(nil)
}

// Kinds returns the table of rules, which the caller must not change.
func Kinds() []Kind {
	if kinds := table.kinds.Load(); kinds != nil {
		return *kinds
	}
	table.Lock()
	defer table.Unlock()
	kinds, classic := make([]Kind, len(table.blanks)), Square(9)
	for i, blank := range table.blanks {
		kinds[i] = Kind{blank, blank.Describe(&classic)}
	}
	table.kinds.Store(&kinds)
	return kinds
}
