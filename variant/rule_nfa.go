package variant

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// MaxStates is the most that a [Machine] may have.
const MaxStates = 1 << 16

// A Machine is a nondeterministic finite automaton. Its states count from 0.
type Machine struct {
	Start  []int `json:"start"`
	Accept []int `json:"accept"`
	// States holds the moves out of each state.
	States [][]Move `json:"states"`
}

// A Move leads to a state on reading any of its values or, with Break, the break
// between two segments. As text it is "1 2 3 to 7", with "-" for a break.
type Move struct {
	On    Values
	Break bool
	To    int
}

// MarshalText implements [encoding.TextMarshaler].
func (m Move) MarshalText() ([]byte, error) {
	text := m.On.join(" ")
	if m.Break {
		text += " -"
	}
	return fmt.Appendf(nil, "%s to %d", strings.TrimSpace(text), m.To), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Move) UnmarshalText(text []byte) (err error) {
	on, to, _ := strings.Cut(string(text), "to")
	*m = Move{}
	m.To, err = strconv.Atoi(strings.TrimSpace(to))
	for word := range strings.FieldsSeq(on) {
		if word == "-" {
			m.Break = true
			continue
		}
		value, notValue := strconv.ParseUint(word, 10, 8)
		m.On, err = append(m.On, uint8(value)), errors.Join(err, notValue)
	}
	return err
}

// UnmarshalJSON refuses a member that it does not know, which may be a slip for one that it does.
func (m *Machine) UnmarshalJSON(text []byte) error {
	type plain Machine
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode((*plain)(m))
}

// NFA makes a machine accept the digits along a line, which may be in several segments.
type NFA struct {
	// Name is the setter's word for the machine, or "".
	Name     string
	Segments [][]Cell
	// Machine is compiled once for all the rules that point to it.
	Machine *Machine
}

func init() { Register(NFA{}) }

// Describe implements [Described].
func (r NFA) Describe(*Layout) Description {
	name := quoted(r.Name)
	if r.Name == "" && r.Machine != nil {
		name = fmt.Sprintf("of %d states", len(r.Machine.States))
	}
	label, ink := labelFor(r.Name, name)
	return Description{
		Name: "nfa", Title: "State machine", Shape: OnLine,
		Arguments: Bind(&r, OptionalArg("name", &r.Name), Arg("segments", &r.Segments), Arg("machine", &r.Machine)),
		Sentence:  fmt.Sprintf("The digits on a dashed line, read from its label %s, are accepted by the setter's state machine %s.", label, name),
		Look:      machineLook(r.Segments, label, ink),
		ISS:       "NFA~machine~_name~segments",
	}
}

func machineLook(segments [][]Cell, label string, ink Ink) (look []Mark) {
	for _, cells := range segments {
		if len(cells) > 0 {
			look = append(look, Mark{Form: Stroke, Cells: cells, Ink: ink, Width: 5, Dashed: true}, Mark{Form: Disc, Cells: head(cells), Ink: ink, Width: 18})
		}
	}
	return append(look, Mark{Form: Note, Cells: head(slices.Concat(segments...)), Text: label})
}

// String implements [Rule].
func (r NFA) String() string {
	return located(titled(r.Name, "state machine"), slices.Concat(r.Segments...))
}

// Holds implements [Rule].
func (r NFA) Holds(p *Puzzle, g Grid) bool {
	states := r.Machine.Start
	for i, segment := range r.Segments {
		if i > 0 {
			states = r.Machine.step(states, func(move Move) bool { return move.Break })
		}
		for _, value := range p.Values(g, segment...) {
			states = r.Machine.step(states, func(move Move) bool { return slices.Contains(move.On, uint8(value)) })
		}
	}
	return slices.ContainsFunc(states, func(state int) bool { return slices.Contains(r.Machine.Accept, state) })
}

func (m *Machine) step(states []int, takes func(Move) bool) (next []int) {
	for _, state := range states {
		for _, move := range m.States[state] {
			if takes(move) {
				next = append(next, move.To)
			}
		}
	}
	slices.Sort(next)
	return slices.Compact(next)
}

// Constrain implements [Rule].
func (r NFA) Constrain(m *Model) (err error) {
	if m.machines[r.Machine] == nil {
		if m.machines[r.Machine], err = r.Machine.compile(m.Puzzle.Digits); err != nil {
			return err
		}
	}
	if len(r.Segments) > 1 && m.Puzzle.Digits.Len() == MaxSize {
		return fmt.Errorf("segments need fewer than %d digits", MaxSize)
	}
	// A break is read from a variable that holds the digit after the last.
	var variables []search.Var
	for i, segment := range r.Segments {
		if i > 0 && m.spend(1) {
			variables = append(variables, m.unknown(m.Puzzle.Digits.All()+1))
		}
		variables = append(variables, m.variables(segment)...)
	}
	if len(variables) < len(r.Segments) {
		return errors.New("it has no cells")
	}
	m.run(variables, m.machines[r.Machine])
	return nil
}

func (m *Machine) compile(digits Range) (*search.Machine, error) {
	if err := m.validate(digits); err != nil {
		return nil, err
	}
	accepted := make([]bool, len(m.States))
	for _, state := range m.Accept {
		accepted[state] = true
	}
	compiled := &search.Machine{Accept: func(state int64) bool { return accepted[state] }}
	for _, state := range m.Start {
		compiled.Starts = append(compiled.Starts, int64(state))
	}
	compiled.Moves = func(state int64) []search.Move {
		moves := make([]search.Move, len(m.States[state]))
		for i, move := range m.States[state] {
			if moves[i] = (search.Move{Values: search.Set(digits.setOf(move.On)), To: int64(move.To)}); move.Break {
				moves[i].Values |= search.Set(digits.All() + 1)
			}
		}
		return moves
	}
	return compiled, nil
}

func (m *Machine) validate(digits Range) error {
	if m == nil {
		return errors.New("it has no machine")
	}
	if len(m.States) > MaxStates {
		return fmt.Errorf("its %d states are %w of %d", len(m.States), ErrLimit, MaxStates)
	}
	named := slices.Concat(m.Start, m.Accept)
	for _, moves := range m.States {
		for _, move := range moves {
			if err := digits.needAll(move.On); err != nil {
				return err
			}
			named = append(named, move.To)
		}
	}
	for _, state := range named {
		if state < 0 || state >= len(m.States) {
			return fmt.Errorf("its machine has no state %d: they count from 0", state)
		}
	}
	return nil
}
