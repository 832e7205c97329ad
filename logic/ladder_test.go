package logic

import (
	"slices"
	"testing"
)

func TestASharedSearchRunsBeforeTheTechniquesThatRelyOnIt(t *testing.T) {
	for _, order := range [][]entry{hintEntries(), ladder()} {
		for i, e := range order {
			if e.after != "" && !slices.ContainsFunc(order[:i], func(first entry) bool {
				return first.technique == e.after && first.after == "" && first.unique == e.unique && first.upTo == e.upTo
			}) {
				t.Errorf("%s can be tried without %s", e.technique, e.after)
			}
		}
	}
}
