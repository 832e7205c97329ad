package wasm

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// rare lists the functions that the core leaves out of each package, as patterns
// for FILE:FUNCTION or FILE:TYPE.METHOD. In the core each starts with a panic, so
// the linker drops all that lies behind it, and a request that reaches one is put
// to the whole engine. This list can change the size of a download, but never an answer.
var rare = map[string][]string{
	// The general search, and what rules say to it.
	"variant/internal/search": {"*:*.*"},
	"variant": {
		"*:Puzzle.compile", "*:Puzzle.Estimate", "*:Model.*", "*:*.Constrain", "rule_*:*.Holds", "rule_*:*.objection",
	},
	// Techniques and generation off the classic board.
	"logic/internal/clues": {"*:*.*", "*:New"},
	"logic":                {"wide*:*", "climber.go:*"},
	"generate":             {"*:newVariantRequest"},
	// Compressed text, XML and other programs' notations.
	"format/internal/source":   {"*:decompressor.*"},
	"format":                   {"*:newXMLReader", "*:xmlReader.*"},
	"format/internal/notation": {"*:Parse*", "*:ISS", "*:FPuzzlesLink", "*:SudokuPadLink", "*:WithClues"},
	// The page's Learn and Race screens.
	"internal/web/screens": {"*:drill", "*:trace"},
}

// writeOverlay writes the core's versions of files into scratch, and returns the
// path of the file that lists them for go build -overlay.
func writeOverlay(root, scratch string) (string, error) {
	replace := map[string]string{}
	for folder, patterns := range rare {
		names, _ := fs.Glob(os.DirFS(root), folder+"/*.go") // the pattern is valid
		for _, name := range names {
			path := filepath.Join(root, name)
			source, err := without(path, patterns)
			if err != nil {
				return "", err
			}
			replace[path] = filepath.Join(scratch, fmt.Sprint(len(replace), ".go"))
			if err := os.WriteFile(replace[path], source, 0o666); err != nil {
				return "", err
			}
		}
	}
	overlay, _ := json.Marshal(struct{ Replace map[string]string }{replace}) // strings cannot fail
	path := filepath.Join(scratch, "overlay.json")
	return path, os.WriteFile(path, overlay, 0o666)
}

// without returns a file's source with a panic in each function that a pattern names.
func without(path string, patterns []string) ([]byte, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for _, declaration := range slices.Backward(file.Decls) {
		function, ok := declaration.(*ast.FuncDecl)
		if !ok || function.Body == nil {
			continue
		}
		name := function.Name.Name
		if function.Recv != nil {
			name = strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*") + "." + name
		}
		if slices.ContainsFunc(patterns, func(pattern string) bool {
			matched, _ := filepath.Match(pattern, filepath.Base(path)+":"+name) // the patterns are valid
			return matched
		}) {
			source = slices.Insert(source, int(function.Body.Lbrace-file.FileStart)+1, []byte(`panic("not in the core");`)...)
		}
	}
	return source, nil
}
