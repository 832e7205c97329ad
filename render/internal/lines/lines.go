// Package lines breaks text into lines.
package lines

import "strings"

// Wrap breaks text at its spaces so that no line is wider than room, given the
// width of each character. A word that is too long for any line is cut.
func Wrap(text string, room float64, width func(rune) float64) (lines []string) {
	text = strings.Join(strings.Fields(text), " ")
	for text != "" {
		end, space, used := len(text), 0, 0.0
		for i, r := range text {
			if r == ' ' {
				space = i
			}
			if used += width(r); used > room && i > 0 {
				if end = i; space > 0 {
					end = space
				}
				break
			}
		}
		lines, text = append(lines, text[:end]), strings.TrimPrefix(text[end:], " ")
	}
	return lines
}
