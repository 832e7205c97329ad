package lzstring

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAgreesWithJavaScript(t *testing.T) {
	const text, data = "abababababab aaaaaaa é☃😀", "IYI17SAJlvigS8MBkheDcAB7Q==="
	if got := Compress(text); got != data {
		t.Errorf("compressed to %s", got)
	}
	if got, err := Decompress(data, 100); got != text || err != nil {
		t.Errorf("decompressed to %q, %v", got, err)
	}
}

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.SampledFrom([]rune("aab\x00é☃😀")), 0, 500, -1).Draw(t, "text")
		if got, err := Decompress(Compress(text), 1000); got != text || err != nil {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestRefusals(t *testing.T) {
	data := Compress(strings.Repeat("a", 10_000))
	if _, err := Decompress(data, 9_999); !errors.Is(err, ErrTooLong) {
		t.Errorf("past the limit: %v", err)
	}
	for _, damaged := range []string{"", data[:len(data)/2], data[:9] + "!" + data[10:]} {
		if _, err := Decompress(damaged, 10_000); !errors.Is(err, ErrCorrupt) {
			t.Errorf("%q: %v", damaged, err)
		}
	}
}
