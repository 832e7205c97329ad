package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// A ruleForm is a rule's name in our JSON form, and the keys that its fields
// have there, in the order of the fields. A key that ends in ? may be left out.
type ruleForm struct {
	name string
	zero variant.Rule
	keys string
}

func ruleForms() []ruleForm {
	return []ruleForm{
		{"cage", variant.Cage{}, "cells sum?"},
		{"kenken", variant.KenKen{}, "cells operation target"},
		{"diagonal", variant.Diagonal{}, "rising?"},
		{"windoku", variant.Windoku{}, ""},
		{"anti-king", variant.AntiKing{}, ""},
		{"anti-knight", variant.AntiKnight{}, ""},
		{"non-consecutive", variant.NonConsecutive{}, ""},
		{"odd", variant.Odd{}, "cell"},
		{"even", variant.Even{}, "cell"},
		{"thermo", variant.Thermo{}, "cells"},
		{"arrow", variant.Arrow{}, "bulb shaft"},
		{"between", variant.Between{}, "cells"},
		{"palindrome", variant.Palindrome{}, "cells"},
		{"renban", variant.Renban{}, "cells"},
		{"whisper", variant.Whisper{}, "cells difference"},
		{"region-sum", variant.RegionSum{}, "cells"},
		{"dot", variant.Dot{}, "a b color"},
		{"strict-kropki", variant.StrictKropki{}, "only?"},
		{"xv", variant.XV{}, "a b sum"},
		{"strict-xv", variant.StrictXV{}, ""},
		{"quad", variant.Quad{}, "corner digits"},
		{"sandwich", variant.Sandwich{}, "vertical? index sum"},
		{"little-killer", variant.LittleKiller{}, "start up? left? sum"},
	}
}

func marshalRule(rule variant.Rule) ([]byte, error) {
	forms := ruleForms()
	at := slices.IndexFunc(forms, func(form ruleForm) bool { return reflect.TypeOf(form.zero) == reflect.TypeOf(rule) })
	if at < 0 {
		return nil, fmt.Errorf("the JSON form cannot hold the %v", rule)
	}
	text := fmt.Appendf(nil, `{"rule":%q`, forms[at].name)
	for i, key := range strings.Fields(forms[at].keys) {
		field := reflect.ValueOf(rule).Field(i)
		key, optional := strings.CutSuffix(key, "?")
		if optional && field.IsZero() {
			continue
		}
		value, err := json.Marshal(spell(key, field.Interface()))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, ",%q:%s", key, value)
	}
	return append(text, '}'), nil
}

// spell returns the value of a rule's field as it is written.
func spell(key string, value any) any {
	switch value := value.(type) {
	case variant.Operation:
		return string(rune(value))
	case variant.Color:
		return map[variant.Color]string{variant.White: "white", variant.Black: "black"}[value]
	case []uint8:
		return widen(value)
	case int:
		if key == "index" {
			return value + 1
		}
	}
	return value
}

func parseRule(text []byte) (variant.Rule, error) {
	var members map[string]json.RawMessage
	var name string
	if json.Unmarshal(text, &members) != nil || json.Unmarshal(members["rule"], &name) != nil {
		return nil, errors.New(`it must be an object whose "rule" is a name`)
	}
	delete(members, "rule")
	forms := ruleForms()
	at := slices.IndexFunc(forms, func(form ruleForm) bool { return form.name == name })
	if at < 0 {
		return nil, unknownRule(name)
	}
	rule := reflect.New(reflect.TypeOf(forms[at].zero)).Elem()
	for i, key := range strings.Fields(forms[at].keys) {
		key, optional := strings.CutSuffix(key, "?")
		value, present := members[key]
		if present = present && string(value) != "null"; !present && !optional {
			return nil, fmt.Errorf("%q needs %q", name, key)
		}
		if delete(members, key); present && !unspell(key, value, rule.Field(i).Addr().Interface()) {
			return nil, fmt.Errorf("the %q of %q cannot be %.40q", key, name, value)
		}
	}
	if len(members) > 0 {
		return nil, fmt.Errorf("%q has no %.40q", name, sortedKeys(members)[0])
	}
	return rule.Interface().(variant.Rule), nil
}

// unspell undoes spell, and reports whether it could.
func unspell(key string, text []byte, field any) bool {
	var word string
	var numbers []int
	var err error
	switch field := field.(type) {
	case *variant.Operation:
		if json.Unmarshal(text, &word) != nil || len(word) != 1 {
			return false
		}
		*field = variant.Operation(word[0])
	case *variant.Color:
		err = json.Unmarshal(text, &word)
		*field = map[string]variant.Color{"white": variant.White, "black": variant.Black}[word]
		return err == nil && *field != 0
	case *[]uint8:
		if err = json.Unmarshal(text, &numbers); err == nil {
			*field, err = digitsUpTo(numbers, 1, variant.MaxSize)
		}
	case *int:
		if err = json.Unmarshal(text, field); key == "index" {
			*field--
		}
	default:
		err = json.Unmarshal(text, field)
	}
	return err == nil
}

func unknownRule(name string) error {
	return fmt.Errorf("the rule %.40q is not known, and the answer would be wrong without it", name)
}

func sortedKeys[V any](members map[string]V) []string { return slices.Sorted(maps.Keys(members)) }
