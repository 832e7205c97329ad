package lines_test

import (
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/render/internal/lines"
)

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{"": "", " a \n b ": "a b", "ab cd ef": "ab cd|ef", "abcde f": "abcde|f", "a ßßßßßßß b": "a|ßßßßß|ßß b"} {
		if got := strings.Join(lines.Wrap(text, 5, func(rune) float64 { return 1 }), "|"); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
