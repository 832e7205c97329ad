// Package typeface holds the font of books and PNG pictures, and knows what text it can set.
package typeface

import (
	"fmt"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/runes"
	"golang.org/x/text/unicode/norm"
)

// MaxTitle is the most characters in a title or a name.
const MaxTitle = 120

// em is the size at which glyphs are loaded, which is the font's own unit.
const em = fixed.Int26_6(2048)

// A Face is one weight of DejaVu Sans.
type Face struct {
	TTF   []byte
	font  *sfnt.Font
	ascii [utf8.RuneSelf]float64 // widths
}

var faces = sync.OnceValue(func() (both [2]*Face) {
	for i, ttf := range [][]byte{dejavusans.TTF, dejavusansbold.TTF} {
		f := &Face{TTF: ttf}
		both[i] = f
		f.font, _ = sfnt.Parse(ttf) // it is compiled in
		for r := range f.ascii {
			f.ascii[r] = f.lookUpWidth(rune(r))
		}
	}
	return both
})

// Of returns the bold face or the regular one.
func Of(bold bool) *Face {
	if bold {
		return faces()[1]
	}
	return faces()[0]
}

func (f *Face) glyph(r rune) sfnt.GlyphIndex {
	index, _ := f.font.GlyphIndex(nil, r)
	return index
}

func (f *Face) lookUpWidth(r rune) float64 {
	advance, _ := f.font.GlyphAdvance(nil, f.glyph(r), em, font.HintingNone)
	return float64(advance) / float64(em)
}

// RuneWidth returns the width of a character at size 1.
func (f *Face) RuneWidth(r rune) float64 {
	if r < utf8.RuneSelf {
		return f.ascii[r]
	}
	return f.lookUpWidth(r)
}

// Width returns the width of a text at size 1.
func (f *Face) Width(text string) (width float64) {
	for _, r := range text {
		width += f.RuneWidth(r)
	}
	return width
}

// Outline returns a character's shape, and the size at which that is drawn.
func (f *Face) Outline(r rune) (_ sfnt.Segments, size float64) {
	segments, _ := f.font.LoadGlyph(nil, f.glyph(r), em, nil)
	return segments, float64(em)
}

// Tidy puts text on one line and joins each accent to its letter. It drops the
// invisible characters, such as soft hyphens and changes of direction.
func Tidy(text string) string {
	text = runes.Remove(runes.In(unicode.Cf)).String(text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

// Check refuses a text that is too long, or would come out as empty boxes or backwards.
func Check(what, text string, limit int) error {
	text = Tidy(text)
	if n := utf8.RuneCountInString(text); n > limit {
		return fmt.Errorf("the %s has %d characters, past the limit of %d", what, n, limit)
	}
	for _, r := range text {
		if !canSet(r) {
			return fmt.Errorf("cannot print %q in the %s: use the Latin, Greek, Cyrillic, Armenian or Georgian alphabet", r, what)
		}
	}
	return nil
}

func isPlain(r rune) bool { return ' ' <= r && r <= '~' }

// canSet knows that text is set left to right, and only from the first Unicode plane.
func canSet(r rune) bool {
	return isPlain(r) || Of(false).glyph(r) != 0 && r < utf8.RuneError && !unicode.In(r, unicode.Cc, unicode.Arabic, unicode.Hebrew, unicode.Nko)
}

// Settable puts a question mark for each character of a setter's that cannot be printed.
func Settable(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return !isPlain(r) }) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if canSet(r) {
			return r
		}
		return '?'
	}, Tidy(text))
}
