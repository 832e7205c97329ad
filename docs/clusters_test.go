package docs

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

const sshd = "/usr/sbin/sshd"

// TestClusterRecipes runs the recipes as they stand in the page, on two SSH
// servers on loopback. One dies in the middle of its first job.
func TestClusterRecipes(t *testing.T) {
	need(t, "bash", "parallel", "rsync", "bc", "ps", "ssh", "ssh-keygen", sshd)
	if _, err := os.Stat("/run/sshd"); err != nil && os.Geteuid() == 0 {
		t.Skip("sshd needs the folder /run/sshd to run as root")
	}
	bin := buildCommand(t)
	var recipes []string
	for _, b := range blocksOf(t, "clusters.md") {
		if b.kind == "sh cluster" {
			recipes = append(recipes, b.text)
		}
	}
	cases := []struct{ name, result, alone string }{
		// Every block holds an improper puzzle, so every job exits with status 1.
		{"rate", "ratings.tsv", `nonet generate -n 5000 --seed 1 --level easy | sed '0~500s/[1-9]/./g' > puzzles.csv; nonet rate puzzles.csv; true`},
		{"hunt", "extreme.txt", "nonet generate -n 200 --level extreme --seed 1"},
		{"cover", "count.txt", "nonet cover queens 13 --count"},
	}
	if len(recipes) != 1+len(cases) {
		t.Fatalf("the page has %d recipes", len(recipes))
	}
	for i, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			run := func(script string) (string, error) {
				cmd := shell(t, bin, dir, script)
				cmd.Env = append(cmd.Env, "PARALLEL_HOME="+dir)
				output, err := cmd.CombinedOutput()
				return string(output), err
			}
			want, err := run(`for key in host user; do ssh-keygen -q -t ed25519 -N '' -f $key; done; ` + c.alone)
			if err != nil {
				t.Fatal(err, want)
			}
			write(t, filepath.Join(dir, "workers"), startWorker(t, dir, "mortal", bin)+startWorker(t, dir, "steady", bin))

			recipe := recipes[0] + recipes[1+i]
			if output, err := run(recipe); err == nil {
				t.Fatalf("the recipe succeeded though a worker died:\n%s", output)
			}
			if _, err := os.Stat(filepath.Join(dir, c.result)); err == nil {
				t.Fatal("an incomplete result was written")
			}
			if output, err := run(recipe); err != nil {
				t.Fatalf("resuming: %v\n%s", err, output)
			}
			if got := read(t, filepath.Join(dir, c.result)); got != want {
				t.Errorf("got %d bytes that differ from one machine's %d", len(got), len(want))
			}
			checkJobLog(t, read(t, filepath.Join(dir, c.name+".log")))
		})
	}
}

// checkJobLog fails if any job succeeded twice, or none was cut off after some output.
func checkJobLog(t *testing.T, log string) {
	t.Helper()
	succeeded, cutOff := map[string]bool{}, false
	for _, line := range strings.Split(strings.TrimSpace(log), "\n")[1:] {
		fields := strings.Split(line, "\t")
		job, received, status := fields[0], fields[5], fields[6]
		if succeeded[job] {
			t.Errorf("job %s ran again after it had succeeded", job)
		}
		succeeded[job] = status == "0"
		cutOff = cutOff || status != "0" && received != "0"
	}
	if !cutOff {
		t.Errorf("no job was cut off:\n%s", log)
	}
}

// mortal stands in for nonet. It prints the start of the answer, and then kills
// its own connection and the server that the test started.
const mortal = `#!/bin/sh
%q "$@" | head -c 3
sleep 0.5
server=$(cat %q) session=$$
while parent=$(($(ps -o ppid= -p $session))); [ $parent -ne $server ]; do
  [ $parent -gt 1 ] || exit 9
  child=$session session=$parent
done
kill -9 $server $session $child
exit 9
`

// startWorker starts an SSH server with a home of its own, and returns its line for the list of workers.
func startWorker(t *testing.T, dir, name, bin string) string {
	t.Helper()
	home, pidFile := filepath.Join(dir, name), filepath.Join(dir, name+".pid")
	write(t, filepath.Join(home, "ssh_config"), fmt.Sprintf(
		"IdentityFile %[1]s/user\nIdentitiesOnly yes\nUserKnownHostsFile %[2]s/known\nStrictHostKeyChecking accept-new\nLogLevel ERROR\n", dir, home))
	if name == "mortal" {
		if err := os.WriteFile(filepath.Join(home, "nonet"), fmt.Appendf(nil, mortal, filepath.Join(bin, "nonet"), pidFile), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	probe, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port := strconv.Itoa(probe.Addr().(*net.TCPAddr).Port)
	probe.Close()

	server := exec.CommandContext(t.Context(), sshd, "-D", "-f", os.DevNull, "-p", port, "-h", filepath.Join(dir, "host"))
	for _, option := range []string{
		"ListenAddress=127.0.0.1", "PasswordAuthentication=no", "StrictModes=no", "PidFile=" + pidFile,
		"AuthorizedKeysFile=" + filepath.Join(dir, "user.pub"),
		fmt.Sprintf("SetEnv=HOME=%[1]s PATH=%[1]s:%[2]s:/usr/bin:/bin", home, bin),
		`ForceCommand=cd && eval "$SSH_ORIGINAL_COMMAND"`,
	} {
		server.Args = append(server.Args, "-o", option)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // the test's context kills it
	// The server writes its pid once it listens.
	for start := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(pidFile); err == nil {
			return fmt.Sprintf("ssh -F %s/ssh_config -p %s 127.0.0.1\n", home, port)
		} else if time.Since(start) > time.Minute {
			t.Fatal("sshd did not start")
		}
	}
}
