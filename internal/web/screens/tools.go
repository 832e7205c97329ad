package screens

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// atHand names the rules that the editor has a button for, in order. The others are in its menu.
var atHand = []string{
	"cage", "thermo", "arrow", "renban", "whisper", "palindrome", "between", "dot", "xv", "odd", "even",
	"diagonal", "windoku", "anti-king", "anti-knight", "non-consecutive",
}

// A Tool is a kind of rule that the editor can add.
type Tool struct {
	Title    string        `json:"title"`
	Sentence string        `json:"sentence"`
	Shape    variant.Shape `json:"shape"`
	AtHand   bool          `json:"at_hand"`
	// Outlined says that one outline goes round the cells, so they must be joined.
	Outlined bool `json:"outlined,omitempty"`
	// Blank holds the one rule that the editor fills in.
	Blank variant.Rules `json:"blank"`
	// Places are the arguments that take the selected cells (or, outside the grid,
	// their direction), and Inputs those that the setter is asked for.
	Places []Argument `json:"places"`
	Inputs []Argument `json:"inputs"`
}

// An Argument is a key of a rule.
type Argument struct {
	Name string `json:"name"`
	// Type is "cell" or "cells" for a place, and "number", "numbers", "switch" or "word" for an input.
	Type    string   `json:"type"`
	Choices []string `json:"choices,omitempty"`
}

// placings lists, for each shape, the types of the places that a selection can
// fill, and the other arguments that it gives.
var placings = map[variant.Shape]struct{ types, gives []string }{
	variant.OnLine:     {types: []string{"cells", "cell cells", "cells cells"}},
	variant.InCage:     {types: []string{"cells", "cell cells"}},
	variant.OnEdge:     {types: []string{"cell cell"}},
	variant.InCell:     {types: []string{"cell"}},
	variant.OnCorner:   {types: []string{"cell"}},
	variant.Beside:     {[]string{""}, []string{"index", "vertical", "backwards"}},
	variant.OnSlant:    {[]string{"cell"}, []string{"up", "left"}},
	variant.WholeBoard: {types: []string{""}},
}

// tools returns those at hand, and then the others.
func tools() (all []Tool) {
	rank := func(kind variant.Kind) uint { return uint(slices.Index(atHand, kind.Name)) }
	for _, kind := range slices.SortedStableFunc(slices.Values(variant.Kinds()), func(a, b variant.Kind) int {
		return cmp.Compare(rank(a), rank(b))
	}) {
		if tool, offered := toolOf(kind); offered {
			all = append(all, tool)
		}
	}
	return all
}

// toolOf reports false for a rule that needs more than a selection and inputs can give.
func toolOf(kind variant.Kind) (tool Tool, offered bool) {
	tool = Tool{
		Title: kind.Title, Sentence: kind.Told(), Shape: kind.Shape, AtHand: slices.Contains(atHand, kind.Name),
		Blank: variant.Rules{kind.Blank}, Places: []Argument{}, Inputs: []Argument{},
	}
	tool.Outlined = kind.Shape == variant.InCage && slices.ContainsFunc(kind.Look, isOutline)
	placing := placings[kind.Shape]
	var types []string
	for _, field := range kind.List {
		switch argument := argumentOf(field); {
		case slices.Contains(placing.gives, field.Name):
			if field.Name == "backwards" {
				tool.Places = append(tool.Places, argument)
			}
		case argument.Type == "cell" || argument.Type == "cells":
			tool.Places, types = append(tool.Places, argument), append(types, argument.Type)
		case argument.Type == "" && !field.Optional:
			return tool, false
		case argument.Type != "" && !picksForm(kind, field):
			tool.Inputs = append(tool.Inputs, argument)
		}
	}
	_, err := json.Marshal(tool.Blank)
	return tool, err == nil && slices.Contains(placing.types, strings.Join(types, " "))
}

func isOutline(mark variant.Mark) bool {
	return mark.Form == variant.Fence || mark.Form == variant.Wall
}

func argumentOf(field variant.Argument) Argument {
	argument := Argument{Name: field.Name}
	switch value := field.Value.(type) {
	case *variant.Cell:
		argument.Type = "cell"
	case *[]variant.Cell:
		argument.Type = "cells"
	case *int, *int64, *variant.Ordinal:
		argument.Type = "number"
	case *[]int, *variant.Values:
		argument.Type = "numbers"
	case *bool:
		argument.Type = "switch"
	case variant.Choice:
		argument.Type, argument.Choices = "word", value.Choices()
	}
	return argument
}

// picksForm reports whether an argument tells a rule's forms apart, as its colour
// does a dot's. Each form is then a tool. A number stays open to change.
func picksForm(kind variant.Kind, field variant.Argument) bool {
	return argumentOf(field).Type != "number" && slices.ContainsFunc(variant.Kinds(), func(other variant.Kind) bool {
		return other.Name == kind.Name && !reflect.DeepEqual(field.Value, other.Field(field.Name))
	})
}
