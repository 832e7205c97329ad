//go:build wasip1

// Command engine is the engine as a WebAssembly library, which js/lib/instance.js calls.
package main

import (
	"bytes"
	"context"
	"sync"
	"unsafe"

	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/internal/api/printing"
	"github.com/nonet-sudoku/nonet/internal/api/scanning"
	"github.com/nonet-sudoku/nonet/internal/web/screens"
)

// Each table of operations is made apart, so that a module can do without it.
var printer = sync.OnceValue(func() api.Dispatcher { return api.NewDispatcher(printing.Operation()) })
var scanner = sync.OnceValue(func() api.Dispatcher { return api.NewDispatcher(scanning.Operation()) })
var others = sync.OnceValue(func() api.Dispatcher {
	commands := api.NewDispatcher(screens.Operations()...)
	commands["lines"] = solveLines
	return commands
})

var request []byte

// reserve returns where to put the next request: its command, a space and its body.
//
//go:wasmexport reserve
func reserve(size int32) *byte {
	request = make([]byte, size)
	return unsafe.SliceData(request)
}

// answer runs the request. Nothing can interrupt a search here, so the caller
// stops one by ending the worker that it runs in.
//
//go:wasmexport answer
func answer() {
	command, body, _ := bytes.Cut(request, []byte(" "))
	commands := others
	switch string(command) {
	case "print":
		commands = printer
	case "scan":
		commands = scanner
	}
	response := commands().Answer(context.Background(), string(command), body)
	respond(int32(response.Status), response.ContentType, unsafe.SliceData(response.Body), int32(len(response.Body)))
}

//go:wasmimport nonet respond
func respond(status int32, contentType string, body *byte, size int32)

func main() {}
