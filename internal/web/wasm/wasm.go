// Package wasm compiles the engine to WebAssembly, for the npm package and the
// static site. It makes two files of the one program in ./engine: a small core
// for classic puzzles, and the whole, which js/lib loads once the core gives up.
package wasm

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"
)

// The files are compressed here, as many hosts would not. Under the name .gz,
// some would have the browser decompress them a second time.
const (
	Core  = "core.wasmz"
	Whole = "whole.wasmz"
)

// Build returns the content of [Core] and [Whole]. It runs the go command, so it
// must be called inside the module.
func Build(ctx context.Context) (map[string][]byte, error) {
	root, err := Root(ctx)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "nonet-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := writeOverlay(root, scratch)
	if err != nil {
		return nil, err
	}
	var core, whole []byte
	var builds errgroup.Group
	builds.Go(func() (err error) {
		core, err = compile(ctx, root, filepath.Join(scratch, Core), "-tags=core", "-overlay="+overlay)
		return err
	})
	builds.Go(func() (err error) {
		whole, err = compile(ctx, root, filepath.Join(scratch, Whole))
		return err
	})
	err = builds.Wait()
	return map[string][]byte{Core: core, Whole: whole}, err
}

// Root returns the module's folder.
func Root(ctx context.Context) (string, error) {
	return runGo(ctx, "list", "-m", "-f", "{{.Dir}}", "github.com/nonet-sudoku/nonet")
}

// compile leaves the runtime's tables for stack traces alone. To blank them would save
// a ninth of the core, but their layout is private to each version of Go.
func compile(ctx context.Context, root, path string, flags ...string) ([]byte, error) {
	args := append([]string{"build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path}, flags...)
	if _, err := runGo(ctx, append(args, filepath.Join(root, "internal", "web", "wasm", "engine"))...); err != nil {
		return nil, err
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, 7) // 9 takes three times as long to save 1%
	_, err = packer.Write(joinData(binary))
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}

func runGo(ctx context.Context, args ...string) (string, error) {
	var output, complaint strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm"), &output, &complaint
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaint)
	}
	return strings.TrimSpace(output.String()), nil
}
