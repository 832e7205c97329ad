package main

import (
	"fmt"
	"maps"
	"slices"

	"github.com/nonet-sudoku/nonet/internal/api"
)

const pythonPrelude = `"""The options that each operation takes, and the results that it gives."""

from __future__ import annotations

from typing import Any, TypedDict

from ._result import About, Result
`

// notOptions are the keys of a request that Python takes as arguments of their own, or offers through another call.
var notOptions = []string{"puzzle", "answer", "picture", "estimate", "solutions"}

// pythonKeywords are the keys that cannot name an attribute, which gets an underscore after it.
var pythonKeywords = []string{"from", "in", "is", "as", "with", "class", "pass"}

// python declares a TypedDict of each operation's options, and a class for each struct in a result.
func python(operations []api.Operation) string {
	text := "# " + notice + "\n" + pythonPrelude
	all, resultOf := shapes{}, map[string]api.Operation{}
	for _, operation := range operations {
		text += fmt.Sprintf("\n\nclass %sOptions(TypedDict, total=False):\n    \"\"\"The options of `%s`.\"\"\"\n\n", capitalised(operation.Name), operation.Name)
		for _, m := range all.members(operation.Request) {
			if !slices.Contains(notOptions, m.key) {
				text += fmt.Sprintf("    %s: %s\n", m.key, m.python)
			}
		}
		text += "    timeout: float\n"
		name := all.spell(operation.Result).python
		resultOf[name] = operation
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		base, doc := "Result", "A part of a result."
		if operation, ok := resultOf[name]; ok {
			doc = fmt.Sprintf("The result of `%s`. %s", operation.Name, operation.Doc)
			if operation.AboutPuzzle {
				base = "About"
			}
		}
		text += fmt.Sprintf("\n\nclass %s(%s):\n    \"\"\"%s\"\"\"\n\n", name, base, doc)
		for _, m := range all[name] {
			if slices.Contains(pythonKeywords, m.key) {
				m.key += "_"
			}
			if m.optional {
				m.python += " | None"
			}
			text += fmt.Sprintf("    %s: %s\n", m.key, m.python)
		}
	}
	return text
}
