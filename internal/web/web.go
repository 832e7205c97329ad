// Package web serves the page and the JSON API over HTTP.
//
// The page is the plain files in the folder page. It reaches the engine through
// the operations of packages api and screens: here over HTTP, and in the static site that
// ./site builds, through the npm package in js/ and the WebAssembly engine of ./wasm.
package web

//go:generate go run ./lessons page/lessons.json ../../docs/techniques.md ../../docs/cages.md

import (
	"context"
	"embed"
	"encoding/json"
	"io/fs"
	"strings"
	"sync"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/internal/web/screens"
)

//go:embed page
var page embed.FS

// Policy is the page's content security policy: it may use its own files, a
// picture that the user hands it, and nothing else.
const Policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; font-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'"

// Files returns the content of each of the page's files, by its path.
func Files() (map[string][]byte, error) {
	first, err := starter()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{"starter.json": first}
	err = fs.WalkDir(page, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(path, "page/")], err = page.ReadFile(path)
		}
		return err
	})
	return files, err
}

var starter = sync.OnceValues(newStarter)

// newStarter returns what the page needs to offer a classic game before the
// engine has loaded: the menus, an empty board and some first puzzles.
func newStarter() ([]byte, error) {
	const firstPuzzles = 32
	board, err := screens.BoardOf(format.Record{})
	if err != nil {
		return nil, err
	}
	generator, err := generate.New(generate.Options{Level: generate.Easy, Symmetry: generate.Rotate180, MinGivens: 32, MaxGivens: 36}.WithSeed(0))
	if err != nil {
		return nil, err
	}
	var puzzles []string
	for puzzle, err := range generator.Puzzles(context.Background(), 0, firstPuzzles) {
		if err != nil {
			return nil, err
		}
		givens, _ := puzzle.Classic()
		puzzles = append(puzzles, givens.String())
	}
	return json.Marshal(struct {
		screens.Catalogue
		Board   screens.Board `json:"board"`
		Puzzles []string      `json:"puzzles"`
	}{screens.NewCatalogue(), board, puzzles})
}
