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
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// writeOverlay writes the versions of files that lack some parts into scratch, and
// returns the path of the file that lists them for go build -overlay.
func writeOverlay(root, scratch string, lacks []part) (string, error) {
	patterns := part{}
	for _, p := range lacks {
		for folder, more := range p {
			patterns[folder] = append(patterns[folder], more...)
		}
	}
	replace := map[string]string{}
	for folder := range patterns {
		names, _ := fs.Glob(os.DirFS(root), folder+"/*.go") // the pattern is valid
		for _, name := range names {
			original := filepath.Join(root, name)
			source, err := os.ReadFile(original)
			if err != nil {
				return "", err
			}
			if source, err = without(name, source, patterns[folder]); err != nil {
				return "", err
			}
			replace[original] = filepath.Join(scratch, fmt.Sprint(len(replace), ".go"))
			if err := os.WriteFile(replace[original], source, 0o666); err != nil {
				return "", err
			}
		}
	}
	overlay, _ := json.Marshal(struct{ Replace map[string]string }{replace}) // strings cannot fail
	list := filepath.Join(scratch, "overlay.json")
	return list, os.WriteFile(list, overlay, 0o666)
}

// without returns a file's source with a panic for the body of each function that a
// pattern names. The imports that only they needed go too, since a package's start-up
// code is linked even if nothing calls it.
func without(name string, source []byte, patterns []string) ([]byte, error) {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, 0)
	if err != nil {
		return nil, err
	}
	uses := file.Unresolved // among which are the names of packages, but not of local variables
	replace := func(node ast.Node, text string) {
		source = slices.Concat(source[:node.Pos()-file.FileStart], []byte(text), source[node.End()-file.FileStart:])
		uses = slices.DeleteFunc(uses, func(use *ast.Ident) bool { return node.Pos() <= use.Pos() && use.Pos() < node.End() })
	}
	for _, declaration := range slices.Backward(file.Decls) {
		function, body := functionOf(declaration)
		switch function = path.Base(name) + ":" + function; {
		case body == nil:
		case matchesAny(patterns, function+"/nil"):
			replace(body, "{ return nil }")
		case matchesAny(patterns, function) && strings.HasSuffix(function, ":init"):
			replace(body, "{}")
		case matchesAny(patterns, function):
			replace(body, `{ panic("not in this module") }`)
		}
	}
	for _, spec := range slices.Backward(file.Imports) {
		imported := path.Base(strings.TrimSuffix(strings.Trim(spec.Path.Value, `"`), "/v2"))
		if spec.Name != nil {
			imported = spec.Name.Name
		}
		if imported != "_" && !slices.ContainsFunc(uses, func(use *ast.Ident) bool { return use.Name == imported }) {
			replace(spec, `_ "unsafe"`) // the one package with no code
		}
	}
	return source, nil
}

// functionOf returns the name and the body of a function, of a method, or of the
// first function literal in the value of a variable.
func functionOf(declaration ast.Decl) (name string, body *ast.BlockStmt) {
	for node := range ast.Preorder(declaration) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv != nil {
				name = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*") + "."
			}
			return name + node.Name.Name, node.Body
		case *ast.ValueSpec:
			name = node.Names[0].Name
		case *ast.FuncLit:
			return name, node.Body
		}
	}
	return "", nil
}

func matchesAny(patterns []string, function string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := path.Match(pattern, function) // the patterns are valid
		return matched
	})
}
