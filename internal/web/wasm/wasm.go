// Package wasm compiles the engine to WebAssembly, for the npm package and the
// static site. It makes several modules of the one program in ./engine, each with
// other parts left out, so that js/lib can fetch the smallest that answers a request.
package wasm

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// Build returns the content of each module's file. It runs the go command, so it
// must be called inside the module.
func Build(ctx context.Context) (map[string][]byte, error) {
	root, err := Root(ctx)
	if err != nil {
		return nil, err
	}
	names := slices.Sorted(maps.Keys(lacking))
	contents := make([][]byte, len(names))
	var builds errgroup.Group
	builds.SetLimit(2) // one links and compresses while the other compiles
	for i, name := range names {
		builds.Go(func() (err error) {
			contents[i], err = compile(ctx, root, lacking[name])
			return err
		})
	}
	if err := builds.Wait(); err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for i, name := range names {
		files[name] = contents[i]
	}
	return files, nil
}

// Root returns the module's folder.
func Root(ctx context.Context) (string, error) {
	return runGo(ctx, "list", "-m", "-f", "{{.Dir}}", "github.com/nonet-sudoku/nonet")
}

// compile leaves the runtime's tables for stack traces alone. To blank them would save
// a ninth of the core, but their layout is private to each version of Go. To turn
// inlining off shrinks them, but the code grows by more.
func compile(ctx context.Context, root string, lacks []part) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "nonet-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := writeOverlay(root, scratch, lacks)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(scratch, "engine.wasm")
	args := []string{"build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-overlay=" + overlay, "-o", path}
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
