// Command site builds the page as a static site, with the engine as WebAssembly.
// From a checkout:
//
//	go run ./internal/web/site FOLDER
package main

import (
	"context"
	"log"
	"os"

	"github.com/nonet-sudoku/nonet/internal/web/static"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || os.Args[1] == "" || os.Args[1][0] == '-' {
		log.Fatal("usage: go run ./internal/web/site FOLDER")
	}
	if err := static.Build(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
	log.Printf("The site is in %s. Any web server can host it.", os.Args[1])
}
