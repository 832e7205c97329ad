package wasm

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// A function that is renamed would otherwise swell a download, and nothing would say so.
func TestEveryPatternNamesAFunction(t *testing.T) {
	seen := map[[2]string]bool{}
	for _, parts := range lacking {
		for _, p := range parts {
			for folder, patterns := range p {
				for _, pattern := range patterns {
					if key := [2]string{folder, pattern}; !seen[key] {
						if seen[key] = true; !namesAFunction(t, folder, pattern) {
							t.Errorf("%s has no %s", folder, pattern)
						}
					}
				}
			}
		}
	}
}

func namesAFunction(t *testing.T, folder, pattern string) bool {
	names, _ := filepath.Glob(filepath.Join("..", "..", "..", folder, "*.go"))
	return slices.ContainsFunc(names, func(name string) bool {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		whole, _ := without(filepath.Base(name), source, nil)
		cut, err := without(filepath.Base(name), source, []string{pattern})
		if err != nil {
			t.Fatal(err)
		}
		return !bytes.Equal(whole, cut)
	})
}
