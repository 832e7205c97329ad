package notation

import (
	"math"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file reads a setter's colours, and names them.

const (
	black variant.Tint = 0x000000ff
	white variant.Tint = 0xffffffff
)

func isPaper(tint variant.Tint) bool { return tint == 0 || tint>>8 == white>>8 }

// tintOf reads a colour. Of one that it does not know it makes grey, so that the drawing still shows.
func tintOf(text label) (tint variant.Tint) {
	named := map[label]variant.Tint{"": 0, "none": 0, "transparent": 0, "#0": black, "black": black, "#F": white, "white": white}
	if tint, ok := named[text]; ok {
		return tint
	}
	if tint.UnmarshalText([]byte("#"+strings.TrimPrefix(string(text), "#"))) != nil {
		return 0x999999ff
	}
	return tint
}

// colourNames returns the words that setters have for a colour, with "|" between them.
func colourNames(tint variant.Tint) string {
	r, g, b := float64(uint8(tint>>24)), float64(uint8(tint>>16)), float64(uint8(tint>>8))
	switch high := max(r, g, b); {
	case isPaper(tint):
		return "white"
	case high < 60 && uint8(tint) > 200:
		return "black"
	case high-min(r, g, b) < 24:
		return "grey|gray"
	}
	switch hue := math.Mod(math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b)*180/math.Pi+360, 360); {
	case hue < 14 || hue >= 345:
		return "red"
	case hue < 42:
		return "orange|peach|brown"
	case hue < 68:
		return "yellow|gold"
	case hue < 160:
		return "green"
	case hue < 186:
		return "teal|turquoise|cyan"
	case hue < 250:
		return "blue"
	}
	return "purple|pink|magenta|violet|lavender|lilac"
}
