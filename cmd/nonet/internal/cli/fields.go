package cli

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/internal/base/rawjson"
)

// A selection is what --fields asks for.
type selection struct {
	names   []string
	command string
	picks   []pick // the names as paths into JSON, once they are checked
}

// A pick is a key to keep, with all of its value or only some keys further in.
type pick struct {
	key   string
	inner []pick
}

func (a *app) addFieldsFlag(cmd *cobra.Command) {
	cmd.Flags().Func("fields", "write only the fields of these `NAMES` in JSON or CSV, such as id,puzzle or steps.text", func(names string) error {
		a.fields.command = cmd.Name()
		for name := range strings.SplitSeq(names, ",") {
			if name = strings.TrimSpace(name); name == "" {
				return errors.New("a name is missing")
			} else if !slices.Contains(a.fields.names, name) {
				a.fields.names = append(a.fields.names, name)
			}
		}
		return nil
	})
}

// check refuses a name that is no field, given the columns that CSV would have.
func (s *selection) check(f format.Format, columns, carried []string) error {
	var types []reflect.Type
	known := columns
	if f == format.JSON {
		types = []reflect.Type{reflect.TypeFor[api.Subject](), reflect.TypeFor[api.Failure]()}
		for _, operation := range api.Operations() {
			if operation.Name == s.command {
				types = append(types, operation.Result)
			}
		}
		known = slices.Concat(keysOf(types...), carried)
	}
	for _, name := range s.names {
		path := strings.Split(name, ".")
		if slices.Contains(known, name) {
			path = []string{name}
		} else if f != format.JSON || !slices.Contains(known, path[0]) {
			return fmt.Errorf("--fields: there is no %.40q; choose from %s", name, listNames(known))
		}
		if err := checkPath(path, types); err != nil {
			return fmt.Errorf("--fields: %w", err)
		}
		s.picks = withPath(s.picks, path)
	}
	return nil
}

// checkPath follows a path into the types of a result. What it finds in a column has no type.
func checkPath(path []string, types []reflect.Type) error {
	for i, key := range path[:len(path)-1] {
		field := fieldsOf(types...)[key]
		for field != nil && (field.Kind() == reflect.Slice || field.Kind() == reflect.Pointer) {
			field = field.Elem()
		}
		if field == nil || field.Kind() == reflect.Map {
			return nil
		}
		types = []reflect.Type{field}
		if keys := keysOf(field); keys == nil {
			return fmt.Errorf("%.40q has no fields", key)
		} else if !slices.Contains(keys, path[i+1]) {
			return fmt.Errorf("%.40q has no %.40q; choose from %s", key, path[i+1], listNames(keys))
		}
	}
	return nil
}

// fieldsOf returns the type of each key that JSON has for some structs.
func fieldsOf(types ...reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for _, t := range types {
		if t.Kind() != reflect.Struct {
			continue
		}
		for _, field := range reflect.VisibleFields(t) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
				fields[key] = field.Type
			}
		}
	}
	return fields
}

func keysOf(types ...reflect.Type) []string { return slices.Sorted(maps.Keys(fieldsOf(types...))) }

func withPath(picks []pick, path []string) []pick {
	at := slices.IndexFunc(picks, func(p pick) bool { return p.key == path[0] })
	switch {
	case at < 0 && len(path) == 1:
		return append(picks, pick{key: path[0]})
	case at < 0:
		return append(picks, pick{path[0], withPath(nil, path[1:])})
	case len(path) == 1:
		picks[at].inner = nil
	case picks[at].inner != nil:
		picks[at].inner = withPath(picks[at].inner, path[1:])
	}
	return picks
}

// filter leaves the chosen fields in the line of JSON that ends the text.
func (s *selection) filter(text []byte, start int) []byte {
	if s.picks == nil {
		return text
	}
	members := slices.Collect(rawjson.Items(slices.Clone(text[start:])))
	if at := slices.IndexFunc(members, func(m rawjson.Item) bool { return m.Named("columns") }); at >= 0 {
		members = slices.AppendSeq(members, rawjson.Items(members[at].Value))
	}
	return append(appendMembers(text[:start], members, s.picks), '\n')
}

func appendMembers(text []byte, members []rawjson.Item, picks []pick) []byte {
	text = append(text, '{')
	for _, pick := range picks {
		if at := slices.IndexFunc(members, func(m rawjson.Item) bool { return m.Named(pick.key) }); at >= 0 {
			text = append(appendPicked(append(append(text, members[at].Key...), ':'), members[at].Value, pick.inner), ',')
		}
	}
	return append(bytes.TrimSuffix(text, []byte{','}), '}')
}

// appendPicked appends the keys picked from an object, or from each in a list.
func appendPicked(text, value []byte, picks []pick) []byte {
	switch {
	case picks != nil && value[0] == '{':
		return appendMembers(text, slices.AppendSeq(make([]rawjson.Item, 0, 16), rawjson.Items(value)), picks)
	case picks != nil && value[0] == '[':
		text = append(text, '[')
		for item := range rawjson.Items(value) {
			text = append(appendPicked(text, item.Value, picks), ',')
		}
		return append(bytes.TrimSuffix(text, []byte{','}), ']')
	}
	return append(text, value...)
}
