// Command skips reads the output of go test -json, and fails if a test skipped
// for a reason that CI does not allow.
package main

import (
	"encoding/json"
	"errors"
	"io"
	"log"
	"os"
	"regexp"
	"strings"
)

type test struct{ Package, Test string }

func main() {
	log.SetFlags(0)
	allowed := regexp.MustCompile(`are not in \.\./shared|this CPU lacks`)
	output, failed := map[test][]string{}, false
	for events := json.NewDecoder(os.Stdin); ; {
		var event struct {
			test
			Action, Output string
		}
		if err := events.Decode(&event); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			log.Fatal(err)
		}
		output[event.test] = append(output[event.test], event.Output)
		if event.Action == "skip" && event.Test != "" {
			reason := strings.Join(output[event.test], "")
			log.Printf("%s: %s", event.Package, reason)
			failed = failed || !allowed.MatchString(reason)
		}
	}
	if failed {
		log.Fatal("only missing public data or a missing CPU feature may skip a test")
	}
}
