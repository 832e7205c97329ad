package main

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/nonet-sudoku/nonet/internal/api"
)

const pagePrelude = `import type { PuzzleDocument, Rule } from "./state.js";
export * from "./state.js";
`

const packagePrelude = `export type PuzzleDocument = Record<string, unknown>;
export type Rule = { rule: string; [key: string]: unknown };
`

// typeScript declares an interface for each struct, and Requests and Results, whose keys are the operations.
func typeScript(operations []api.Operation, prelude string) string {
	all, bodies := shapes{}, map[string]string{}
	for _, operation := range operations {
		result := all.spell(operation.Result).typeScript
		if operation.AboutPuzzle {
			result = all.spell(reflect.TypeFor[api.Subject]()).typeScript + " & " + result
		}
		bodies["Requests"] += fmt.Sprintf("  /** %s */\n  %s: Partial<%s>;\n", operation.Doc, operation.Name, all.spell(operation.Request).typeScript)
		bodies["Results"] += fmt.Sprintf("  %s: %s;\n", operation.Name, result)
	}
	for name, members := range all {
		bodies[name] = ""
		for _, m := range members {
			if m.optional {
				m.key += "?"
			}
			bodies[name] += fmt.Sprintf("  %s: %s;\n", m.key, m.typeScript)
		}
	}
	text := "// " + notice + "\n\n" + prelude
	for _, name := range slices.Sorted(maps.Keys(bodies)) {
		text += fmt.Sprintf("\nexport interface %s {\n%s}\n", name, bodies[name])
	}
	return text
}
