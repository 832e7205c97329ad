package search

import "testing"

// SetWidePatience has a wide search start after so many dead ends, until the test ends.
func SetWidePatience(t *testing.T, deadEnds int64) {
	usual := widePatience
	t.Cleanup(func() { widePatience = usual })
	widePatience = deadEnds
}
