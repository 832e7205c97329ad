// Package static builds the page as a site that needs no server of ours.
package static

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/internal/web"
	"github.com/nonet-sudoku/nonet/internal/web/wasm"
)

// The scripts that only the static site has, at their paths in it.
//
//go:embed offline.js js
var scripts embed.FS

const (
	serviceWorker = "offline.js"
	// The npm package's folder has a hash after this, so that a page never meets the engine of another build.
	enginePrefix = "engine-"
)

// Build writes the site into a folder that is new, empty or holds an earlier
// build. It runs the go command, so it must be called inside the module.
func Build(ctx context.Context, folder string) error {
	entries, _ := os.ReadDir(folder) // writing will report a folder that cannot be used
	if len(entries) > 0 && (!holds(folder, serviceWorker) || !holds(folder, "starter.json")) {
		return fmt.Errorf("%s holds other files, which the site could overwrite: name a new folder", folder)
	}
	engine, err := buildEngine(ctx)
	if err != nil {
		return err
	}
	files, err := Files(engine)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if path := filepath.Join(folder, entry.Name()); strings.HasPrefix(entry.Name(), enginePrefix) && holds(path, wasm.Core) {
			if err := os.RemoveAll(path); err != nil {
				return err
			}
		}
	}
	for name, content := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func holds(folder, name string) bool {
	_, err := os.Stat(filepath.Join(folder, name))
	return err == nil
}

// buildEngine returns the files of the npm package that a browser runs.
func buildEngine(ctx context.Context) (map[string][]byte, error) {
	engine, err := wasm.Build(ctx)
	if err != nil {
		return nil, err
	}
	root, err := wasm.Root(ctx)
	if err != nil {
		return nil, err
	}
	return engine, add(engine, os.DirFS(filepath.Join(root, "js", "lib")), "*.js")
}

// Files returns the content of each of the site's files by its path, given those of the engine.
func Files(engine map[string][]byte) (map[string][]byte, error) {
	files, err := web.Files()
	if err != nil {
		return nil, err
	}
	if err := errors.Join(add(files, scripts, "*.js"), add(files, scripts, "js/*.js")); err != nil {
		return nil, err
	}
	home := enginePrefix + version(engine) + "/"
	for name, content := range engine {
		files[home+name] = content
	}
	files["js/transport.js"] = bytes.ReplaceAll(files["js/transport.js"], []byte("../../../../js/lib/"), []byte("../"+home))
	policy := strings.Replace(web.Policy, "script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'", 1)
	files["index.html"] = bytes.Replace(files["index.html"], []byte("<title>"),
		[]byte(`<meta http-equiv="Content-Security-Policy" content="`+policy+`">`+"\n<title>"), 1)
	files[serviceWorker] = append(release(files, home+wasm.Whole), files[serviceWorker]...)
	return files, nil
}

// add reads the files that match a pattern.
func add(files map[string][]byte, source fs.FS, pattern string) error {
	names, err := fs.Glob(source, pattern)
	for _, name := range names {
		if files[name], err = fs.ReadFile(source, name); err != nil {
			break
		}
	}
	return err
}

// version returns a name that changes with any file.
func version(files map[string][]byte) string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		hash.Write(files[name])
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// release declares what the service worker keeps. A change in it is what makes a
// browser fetch the site again.
func release(files map[string][]byte, rare string) []byte {
	integrity := map[string]string{"./": ""} // some hosts add to a page's HTML
	for name, content := range files {
		// The whole engine stands in for every module but the core.
		isSpare := path.Ext(name) == ".wasmz" && name != rare && path.Base(name) != wasm.Core
		if name != "index.html" && name != serviceWorker && !strings.HasSuffix(name, ".d.ts") && !isSpare {
			sum := sha256.Sum256(content)
			integrity[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
	}
	declared, _ := json.Marshal(map[string]any{"version": version(files), "rare": rare, "files": integrity}) // strings cannot fail
	return fmt.Appendf(nil, "const RELEASE = %s;\n", declared)
}
