//go:build !wasm

package browser

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

type object = map[string]any

// A driven browser is one that the tests reach by W3C WebDriver.
type driven struct {
	name string
	// programs must be on the PATH. The first is the driver.
	programs     []string
	capabilities object
}

var otherBrowsers = []driven{
	{"Firefox", []string{"geckodriver", "firefox"}, object{"moz:firefoxOptions": object{"args": []string{"-headless"}}}},
	{"WebKit", []string{"WebKitWebDriver", "Xvfb"}, object{}}, // it has no headless mode
}

// start opens the browser with a new profile, and returns the address of its session.
func (b driven) start(t *testing.T) (session string) {
	t.Helper()
	for _, program := range b.programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s needs %s, which is not on the PATH", b.name, program)
		}
	}
	address := freeAddress(t)
	driver := exec.Command(b.programs[0], fmt.Sprint("--port=", address.Port))
	// The last lets the driver stop Firefox from fetching its settings from Mozilla.
	driver.Env = append(os.Environ(), "HOME="+scratch, "TMPDIR="+scratch, "MOZ_REMOTE_SETTINGS_DEVTOOLS=1")
	if b.programs[1] == "Xvfb" {
		// Without a graphics card, compositing only costs time.
		driver.Env = append(driver.Env, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "GDK_BACKEND=x11", "DISPLAY=:"+startDisplay(t))
	}
	startProcess(t, driver)
	root := "http://" + address.String()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		if _, err := command(http.MethodGet, root+"/status", nil); err == nil {
			break
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
	var opened struct{ SessionID string }
	value, err := command(http.MethodPost, root+"/session", object{"capabilities": object{"alwaysMatch": b.capabilities}})
	if err != nil || json.Unmarshal(value, &opened) != nil {
		t.Fatalf("%s does not start: %v %s", b.name, err, value)
	}
	session = root + "/session/" + opened.SessionID
	t.Cleanup(func() {
		if _, err := command(http.MethodDelete, session, nil); err != nil {
			t.Error(err)
		}
	})
	return session
}

func freeAddress(t *testing.T) *net.TCPAddr {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr)
}

// startDisplay starts an X server, and returns its number once it is ready.
func startDisplay(t *testing.T) string {
	t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1366x900x24")
	output, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	startProcess(t, server)
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(number)
}

func startProcess(t *testing.T, process *exec.Cmd) {
	t.Helper()
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = process.Process.Signal(os.Interrupt) // it may have ended
		_ = process.Wait()                       // which reports the signal
	})
}

// command sends a request to a driver, and returns its value.
func command(method, address string, parameters object) ([]byte, error) {
	var body []byte
	if parameters != nil {
		body, _ = json.Marshal(parameters) // they are plain data
	}
	request, err := http.NewRequest(method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: 3 * patience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s %.200s: %.400s", address, body, answer.Value)
	}
	return answer.Value, nil
}

// Keys that WebDriver spells with private characters.
const (
	shift   = "\uE008"
	control = "\uE009"
	enter   = "\uE007"
)

// A window shows the page in a driven browser. It fails the test on any uncaught error.
type window struct {
	view
	session string
}

func newWindow(t *testing.T, session string) *window {
	t.Helper()
	w := &window{session: session, view: view{t, func(script string) ([]byte, error) {
		return command(http.MethodPost, session+"/execute/sync", object{"script": "return " + script, "args": []any{}})
	}}}
	w.post("/window/rect", object{"width": 1280, "height": 860})
	t.Cleanup(w.wantNoErrors)
	return w
}

func (w *window) post(path string, parameters object) {
	w.Helper()
	if _, err := command(http.MethodPost, w.session+path, parameters); err != nil {
		w.Fatal(err)
	}
}

// open loads an address afresh.
func (w *window) open(address string) {
	w.Helper()
	w.wantNoErrors()
	w.post("/url", object{"url": "about:blank"})
	w.post("/url", object{"url": address})
	w.watch()
}

func (w *window) reload() {
	w.Helper()
	w.wantNoErrors()
	w.post("/refresh", object{})
	w.watch()
}

// watch collects errors from now on. An earlier one would have kept the page from being ready.
func (w *window) watch() {
	w.Helper()
	w.run(`["error", "unhandledrejection", "securitypolicyviolation"].forEach(type => addEventListener(type, event =>
		document.body.dataset.errors += " " + (event.message ?? event.reason ?? event.violatedDirective)))`)
	w.waitUntilReady()
}

func (w *window) wantNoErrors() {
	w.Helper()
	if errors := eval[string](w, `document.body?.dataset.errors ?? ""`); errors != "" {
		w.Errorf("the page threw %s", errors)
	}
}

// click clicks each element in turn.
func (w *window) click(selectors ...string) {
	w.Helper()
	for _, selector := range selectors {
		w.hit(selector, func(x, y float64) { w.act("pointer", []object{moveTo(x, y), buttonDown, buttonUp}) })
	}
}

// drag draws the mouse over elements.
func (w *window) drag(selectors ...string) {
	w.Helper()
	var steps []object
	for i, selector := range selectors {
		if steps = append(steps, moveTo(w.middle(selector))); i == 0 {
			steps = append(steps, buttonDown)
		}
	}
	w.act("pointer", append(steps, buttonUp))
}

var buttonDown, buttonUp = object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0}

func moveTo(x, y float64) object {
	return object{"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0}
}

// press presses each key in turn, with any others held.
func (w *window) press(keys string, held ...string) {
	w.Helper()
	var steps []object
	add := func(kind string, keys ...string) {
		for _, key := range keys {
			steps = append(steps, object{"type": kind, "value": key})
		}
	}
	add("keyDown", held...)
	for _, key := range keys {
		add("keyDown", string(key))
		add("keyUp", string(key))
	}
	add("keyUp", held...)
	w.act("key", steps)
}

func (w *window) chooseFile(selector, path string) {
	w.Helper()
	const reference = "element-6066-11e4-a52e-4f735466cecf" // the key under which WebDriver returns an element
	input := eval[map[string]string](w, "document.querySelector(%q)", selector)
	w.post("/element/"+input[reference]+"/value", object{"text": path})
}

func (w *window) act(device string, steps []object) {
	w.Helper()
	w.post("/actions", object{"actions": []object{{"id": device, "type": device, "actions": steps}}})
}
