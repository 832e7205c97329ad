//go:build js && wasm

// Package wasm hands a dispatcher to the JavaScript worker that runs the program.
package wasm

import (
	"context"
	"syscall/js"

	"github.com/nonet-sudoku/nonet/internal/api"
)

// Serve defines the global function answer(command, body), and never returns.
// Go's timers cannot interrupt a search here, so the page stops one by ending
// the worker.
func Serve(commands api.Dispatcher) {
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		response := commands.Answer(context.Background(), args[0].String(), []byte(args[1].String()))
		body := js.Global().Get("Uint8Array").New(len(response.Body))
		js.CopyBytesToJS(body, response.Body)
		return map[string]any{"status": response.Status, "type": response.ContentType, "body": body}
	}))
	select {}
}
