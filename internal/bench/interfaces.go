//go:build unix

package main

import (
	"bufio"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// A way is an interface to one feature.
type way struct {
	name  string
	usual int
	run   runner
	pick  picker
}

// A runner returns the output for some problems, and its cost.
type runner func([]problem) (string, cost, error)

func (t *table) interfacesOf(f *feature) (ways []way) {
	command := append([]string{t.nonet}, strings.Fields(f.command)...)
	as := func(format string) runner {
		return t.onFile(f, append(command[:len(command):len(command)], "--format", format)...)
	}
	add := func(has bool, w way) {
		if has {
			ways = append(ways, w)
		}
	}
	add(f.call != nil, way{"call", f.usual, t.onFile(f, self(), "library", f.name, "call", "{}"), pickField(0)})
	add(f.bulk != nil, way{"bulk", f.usual, t.onFile(f, self(), "library", f.name, "bulk", "{}"), pickField(0)})
	add(true, way{"command", f.usual, t.onFile(f, command...), pickField(f.field)})
	add(f.key != "", way{"json", f.usual, as("json"), pickKey(f.key)})
	add(f.key != "", way{"csv", f.usual, as("csv"), pickColumn(f.key)})
	add(f.requests > 0, way{"http", f.requests, t.overHTTP(f, command[1]), pickKey(f.key)})
	add(f.requests > 0, way{"wasm", f.requests, t.underNode(f, command[1]), pickKey(f.key)})
	return ways
}

// onFile runs a program on a file of the problems.
func (t *table) onFile(f *feature, args ...string) runner {
	return func(problems []problem) (string, cost, error) {
		path, err := t.input(f, problems)
		if err != nil {
			return "", cost{}, err
		}
		blanks := strings.NewReplacer("{}", path, "{n}", strconv.Itoa(len(problems)), "{seed}", strconv.FormatUint(t.seed, 10))
		var filled []string
		for _, arg := range args {
			filled = append(filled, blanks.Replace(arg))
		}
		return runMetered(filled...)
	}
}

func (f *feature) request(p problem) string {
	if len(p.text) == 81 {
		p.text = strconv.Quote(p.text)
	}
	return fmt.Sprintf(f.body, p.text)
}

// overHTTP starts a server, and sends it one request after another on one connection.
func (t *table) overHTTP(f *feature, command string) runner {
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`)
	return func(problems []problem) (string, cost, error) {
		server := meter(t.nonet, "serve", "--addr", "127.0.0.1:0")
		said, err := server.StdoutPipe()
		if err == nil {
			err = server.Start()
		}
		if err != nil {
			return "", cost{}, err
		}
		greeting, err := bufio.NewReader(said).ReadString('\n')
		url := address.FindString(greeting) + "api/" + command
		var output strings.Builder
		for i := 0; i < len(problems) && err == nil; i++ {
			err = post(url, f.request(problems[i]), &output)
		}
		spent, err := server.cost(errors.Join(err, server.Process.Signal(os.Interrupt), server.Wait()))
		return output.String(), spent, err
	}
}

func post(url, body string, out io.Writer) error {
	response, err := http.Post(url, "application/json", strings.NewReader(body))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	_, err = io.Copy(out, response.Body)
	return err
}

//go:embed requests.js
var requestsScript string

// underNode calls the static site's WebAssembly as its worker does.
func (t *table) underNode(f *feature, command string) runner {
	return func(problems []problem) (string, cost, error) {
		program, err := t.wasmFor(command)
		if err != nil {
			return "", cost{}, err
		}
		root, err := exec.Command("go", "env", "GOROOT").Output()
		if err != nil {
			return "", cost{}, err
		}
		var bodies []byte
		for _, p := range problems {
			bodies = append(append(bodies, f.request(p)...), '\n')
		}
		path := filepath.Join(t.scratch, "requests")
		if err := os.WriteFile(path, bodies, 0o600); err != nil {
			return "", cost{}, err
		}
		glue := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js")
		return runMetered("node", "-e", requestsScript, glue, program, command, path)
	}
}

// wasmFor returns the path of the program that has a command, built if need be.
func (t *table) wasmFor(command string) (string, error) {
	program := "engine"
	if command == "print" {
		program = "printer"
	}
	if t.wasm != "" {
		return filepath.Join(t.wasm, program+".wasm"), nil
	}
	path := filepath.Join(t.scratch, program+".wasm")
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	return path, build(path, "internal/web/wasm/"+program, "GOOS=js", "GOARCH=wasm")
}
