// Command build writes the WebAssembly engine's files into a folder, as npm does
// for js/lib before it packs the package.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"

	"github.com/nonet-sudoku/nonet/internal/web/wasm"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./internal/web/wasm/build FOLDER")
	}
	files, err := wasm.Build(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), content, 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
