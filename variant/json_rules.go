package variant

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/nonet-sudoku/nonet/internal/base/rawjson"
)

// Rules is a list of rules that encoding/json reads and writes in Nonet's form:
// for each, an object with its name as "rule", and then its arguments.
type Rules []Rule

// ditto stands for the last machine in the list, which may be far longer than a line.
const ditto = `"same"`

// MarshalJSON implements [json.Marshaler].
func (rules Rules) MarshalJSON() ([]byte, error) {
	text, anywhere := []byte{'['}, Square(9) // no argument depends on the layout
	var machine *Machine
	for i, rule := range rules {
		d := anywhere.Describe(rule)
		if d.Name == "" {
			return nil, fmt.Errorf("the JSON form cannot hold the %v", rule)
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendQuote(append(text, `{"rule":`...), d.Name)
		for _, argument := range d.List {
			if field, ok := argument.Value.(**Machine); ok && *field == machine && machine != nil {
				argument.Value = json.RawMessage(ditto)
			} else if ok {
				machine = *field
			}
			value, err := json.Marshal(argument.Value)
			if err != nil {
				return nil, plainJSONError(err)
			}
			if !argument.Optional || !slices.Contains([]string{"0", "false", "null", `""`, "[]"}, string(value)) {
				text = append(append(strconv.AppendQuote(append(text, ','), argument.Name), ':'), value...)
			}
		}
		text = append(text, '}')
	}
	return append(text, ']'), nil
}

// UnmarshalJSON implements [json.Unmarshaler].
func (rules *Rules) UnmarshalJSON(text []byte) error {
	if !json.Valid(text) {
		return errNoList
	}
	return rules.read(bytes.TrimSpace(text), 0)
}

var errNoList = errors.New(`"rules" must be a list of objects`)

// A ruleReader reads one list of rules.
type ruleReader struct {
	anywhere Layout
	depth    int
	machine  *Machine       // the last one
	members  []rawjson.Item // of the rule in hand, and not yet taken
}

// read takes valid JSON apart by itself, as encoding/json would check each
// level again, and take half as long over a killer as its search does.
func (rules *Rules) read(text []byte, depth int) error {
	if depth > MaxNesting {
		return fmt.Errorf("rules nest %w of %d deep", ErrLimit, MaxNesting)
	}
	if text[0] != '[' && string(text) != "null" {
		return errNoList
	}
	*rules = nil
	r := ruleReader{anywhere: Square(9), depth: depth}
	for object := range rawjson.Items(text) {
		if object.Value[0] != '{' && string(object.Value) != "null" {
			return errNoList
		}
		r.members = slices.AppendSeq(r.members[:0], rawjson.Items(object.Value))
		rule, err := r.read()
		if err != nil {
			return fmt.Errorf("rule %d: %w", len(*rules)+1, err)
		}
		*rules = append(*rules, rule)
	}
	return nil
}

// take crosses off the members of that name, and returns the value of the last.
func (r *ruleReader) take(name string) (value []byte) {
	r.members = slices.DeleteFunc(r.members, func(member rawjson.Item) (named bool) {
		if named = member.Named(name); named {
			value = member.Value
		}
		return named
	})
	return value
}

func (r *ruleReader) read() (Rule, error) {
	quoted := r.take("rule")
	if quoted == nil || quoted[0] != '"' && string(quoted) != "null" {
		return nil, errors.New(`it must be an object whose "rule" is a name`)
	}
	name, kinds, at := rawjson.Unquote(quoted), Kinds(), 0
	for at < len(kinds) && kinds[at].Name != string(name) {
		at++
	}
	if at == len(kinds) {
		return nil, UnknownRule(name)
	}
	d := kinds[at].Blank.Describe(&r.anywhere)
	for _, argument := range d.List {
		value := r.take(argument.Name)
		inner, nested := argument.Value.(*Rules)
		machine, isMachine := argument.Value.(**Machine)
		switch {
		case value == nil || string(value) == "null":
			if !argument.Optional {
				return nil, fmt.Errorf("%q needs %q", name, argument.Name)
			}
		case nested:
			if err := inner.read(value, r.depth+1); err != nil {
				return nil, err
			}
		case isMachine && string(value) == ditto:
			*machine = r.machine
		case readArgument(value, argument.Value) != nil:
			return nil, fmt.Errorf("the %q of %q cannot be %.40q", argument.Name, name, value)
		case isMachine:
			r.machine = *machine
		}
	}
	if len(r.members) > 0 {
		first := slices.MinFunc(r.members, func(a, b rawjson.Item) int { return bytes.Compare(a.Key, b.Key) })
		return nil, fmt.Errorf("%q has no %.40q", name, rawjson.Unquote(first.Key))
	}
	return d.Rule(), nil
}

// readArgument is [json.Unmarshal], but quick for the numbers and cells that most arguments are.
func readArgument(value []byte, field any) (err error) {
	switch field := field.(type) {
	case *int:
		*field, err = strconv.Atoi(string(value))
		return err
	case *[]Cell:
		if value[0] == '[' {
			*field = make([]Cell, 0, len(value)/len(`"r1c1",`))
			for item := range rawjson.Items(value) {
				var cell Cell
				err = cmp.Or(err, cell.UnmarshalText(rawjson.Unquote(item.Value)))
				*field = append(*field, cell)
			}
			return err
		}
	}
	return json.Unmarshal(value, field)
}

// UnknownRule is the error for a rule of which only the name can be read.
type UnknownRule string

func (name UnknownRule) Error() string {
	return fmt.Sprintf("the rule %.40q is not known, and the answer would be wrong without it", string(name))
}

// An Ordinal is an argument that counts from 0 in Go, and from 1 in a notation.
type Ordinal int

// MarshalJSON implements [json.Marshaler].
func (n Ordinal) MarshalJSON() ([]byte, error) { return json.Marshal(int(n) + 1) }

// UnmarshalJSON implements [json.Unmarshaler].
func (n *Ordinal) UnmarshalJSON(text []byte) error {
	err := json.Unmarshal(text, (*int)(n))
	*n--
	return err
}
