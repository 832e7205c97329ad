package main

import (
	"encoding"
	"encoding/json"
	"fmt"
	"log"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/textbook"
	"github.com/nonet-sudoku/nonet/variant"
)

// A spelling is a type in each language.
type spelling struct{ typeScript, python string }

// spelt holds the types whose JSON does not follow from their structure.
var spelt = map[reflect.Type]spelling{
	reflect.TypeFor[any]():            {"unknown", "Any"},
	reflect.TypeFor[api.File]():       {"Blob", "bytes"},
	reflect.TypeFor[api.Text]():       {"string | object", "Any"},
	reflect.TypeFor[api.Names]():      {"string | string[]", "str | list[str]"},
	reflect.TypeFor[nonet.Rating]():   {"number", "float"},
	reflect.TypeFor[textbook.Move]():  {"{ move: string; cell?: string; digit?: number; forced?: boolean }", "dict[str, Any]"},
	reflect.TypeFor[variant.Puzzle](): {"PuzzleDocument", "dict[str, Any]"},
	reflect.TypeFor[[]byte]():         {"string", "str"}, // in base64
	reflect.TypeFor[variant.Rules]():  {"Rule[]", "list[dict[str, Any]]"},
}

// A member is one key of a JSON object.
type member struct {
	key      string
	optional bool
	spelling
}

// shapes holds the members of each struct met so far, by its name in other languages.
type shapes map[string][]member

// spell returns how a type is written, and declares the structs in it.
func (all shapes) spell(t reflect.Type) spelling {
	switch kind := t.Kind(); {
	case spelt[t] != spelling{}:
		return spelt[t]
	case kind == reflect.Pointer:
		return all.spell(t.Elem())
	case kind == reflect.String || t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return spelling{"string", "str"}
	case kind == reflect.Bool:
		return spelling{"boolean", "bool"}
	case kind < reflect.Float32:
		return spelling{"number", "int"}
	case kind <= reflect.Float64:
		return spelling{"number", "float"}
	case kind == reflect.Slice || kind == reflect.Array:
		return all.spell(t.Elem()).within("%s[]", "list[%s]")
	case kind == reflect.Map:
		return all.spell(t.Elem()).within("Record<string, %s>", "dict[str, %s]")
	case kind != reflect.Struct || t.Implements(reflect.TypeFor[json.Marshaler]()) && t.Field(0).Tag == "":
		// A marshaler whose fields have tags is taken to keep to them.
		log.Fatalf("the JSON of %v is not known: add it to spelt", t)
	case t.Name() == "":
		return spelling{"object", "dict[str, Any]"}
	}
	name := t.Name()
	if home := path.Base(t.PkgPath()); home != "api" && home != "screens" {
		name = home + name
	}
	name = capitalised(name)
	if _, declared := all[name]; !declared {
		all[name] = nil // it may hold itself
		all[name] = all.members(t)
	}
	return spelling{name, name}
}

func (s spelling) within(typeScript, python string) spelling {
	return spelling{fmt.Sprintf(typeScript, s.typeScript), fmt.Sprintf(python, s.python)}
}

// members lists a struct's keys. As in encoding/json, the least embedded field of a key wins.
func (all shapes) members(t reflect.Type) (members []member) {
	fields := slices.DeleteFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool { return f.Anonymous || !f.IsExported() })
	slices.SortStableFunc(fields, func(a, b reflect.StructField) int { return len(a.Index) - len(b.Index) })
	taken := map[string]bool{"-": true}
	for _, field := range fields {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if taken[key] {
			continue
		}
		taken[key] = true
		optional := options != ""
		for depth := 1; depth < len(field.Index); depth++ {
			optional = optional || t.FieldByIndex(field.Index[:depth]).Type.Kind() == reflect.Pointer
		}
		members = append(members, member{key, optional, all.spell(field.Type)})
	}
	return members
}

func capitalised(name string) string { return strings.ToUpper(name[:1]) + name[1:] }
