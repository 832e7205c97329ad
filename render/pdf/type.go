package pdf

import (
	"image/color"
	"strings"

	"github.com/nonet-sudoku/nonet/render/internal/lines"
	"github.com/nonet-sudoku/nonet/render/internal/typeface"
)

// A style is how text is set. Its zero ink is black.
type style struct {
	size float64
	bold bool
	ink  color.RGBA
}

// The anchors: the share of a text's width that lies left of its point.
const (
	start  = 0.0
	middle = 0.5
	end    = 1.0
)

// style returns a size of type, or the book's least if that is more.
func (l *layout) style(size float64) style { return style{size: max(size, l.least)} }

func (l *layout) smallStyle() style { return l.style(8.5) }
func (l *layout) bodyStyle() style  { return l.style(10.5) }

func (l *layout) nameStyle(e *exhibit) style {
	if e.isAnswer {
		return l.style(10).inBold()
	}
	return l.style(12).inBold()
}

func (s style) inBold() style {
	s.bold = true
	return s
}

// ascent leaves room for an accent on a capital.
func (s style) ascent() float64  { return s.size }
func (s style) leading() float64 { return 1.35 * s.size }

func (s style) width(text string) float64 { return typeface.Of(s.bold).Width(text) * s.size }

func (s style) widest(texts []string) (width float64) {
	for _, text := range texts {
		width = max(width, s.width(text))
	}
	return width
}

func (s style) wrap(text string, width float64) []string {
	return lines.Wrap(typeface.Settable(text), width/s.size, typeface.Of(s.bold).RuneWidth)
}

// balance wraps a text into lines of about the same length.
func (s style) balance(text string, width float64) []string {
	texts, longestWord := s.wrap(text, width), s.widest(strings.Fields(text))
	for width -= s.size; len(texts) > 1 && width > longestWord && len(s.wrap(text, width)) == len(texts); width -= s.size {
		texts = s.wrap(text, width)
	}
	return texts
}

// clip returns as much of a text as fits one line.
func (s style) clip(text string, width float64) string {
	if s.width(text) <= width {
		return text
	}
	return s.wrap(text, width-s.width("…"))[0] + "…"
}
