package render

import (
	"slices"
	"strings"
	"unicode"

	"github.com/nonet-sudoku/nonet/render/internal/lines"
)

// Caption returns the paragraphs that [Drawing.Instructions] sets under an image:
// the setter's words, and then the rules, except for the sentences known already.
func (d *Drawing) Caption(known ...string) []string { return d.ruledCanvas().caption(known) }

func (c *canvas) caption(known []string) []string {
	sentences := slices.DeleteFunc(c.sentences(), func(sentence string) bool {
		return strings.Contains(c.Puzzle.Text, sentence) || slices.Contains(known, sentence)
	})
	paragraphs := append(c.setterWords(), oneLine(strings.Join(append(sentences, c.remarks...), " ")))
	return slices.DeleteFunc(paragraphs, func(paragraph string) bool { return paragraph == "" })
}

// sentences says how the puzzle differs from a classic one.
func (d *Drawing) sentences() []string {
	sentences := d.Puzzle.Instructions(strings.Join(d.alphabet().symbols, ""))
	for i, sentence := range sentences {
		sentences[i] = d.reworded(sentence)
	}
	return sentences
}

func (d *Drawing) reworded(sentence string) string {
	if d.Black {
		return inGreys(sentence)
	}
	return sentence
}

// setterWords returns the setter's title, author and text, as far as a page has room.
func (d *Drawing) setterWords() (paragraphs []string) {
	const lineLength = 54
	heading := d.Puzzle.Title
	if d.Puzzle.Author != "" {
		heading += " by " + d.Puzzle.Author
	}
	room := 40 * lineLength
	for paragraph := range strings.Lines(heading + "\n" + d.Puzzle.Text) {
		text := []rune(oneLine(paragraph))
		if len(text) > room {
			return append(paragraphs, string(text[:room])+"…")
		}
		paragraphs = append(paragraphs, string(text))
		room -= (len(text) + lineLength - 1) / lineLength * lineLength
	}
	return paragraphs
}

// drawInstructions sets them under the board, in a size that keeps its proportion to it.
func (c *canvas) drawInstructions() {
	room := float64(min(max(29, 3*c.Puzzle.Columns()), 42)) // in ems
	size := float64(c.Puzzle.Columns()) * CellSize / room
	gap := size / 2
	for _, paragraph := range c.caption(nil) {
		for _, text := range lines.Wrap(paragraph, room, letterWidth) {
			baseline := c.max.Y + gap + size
			c.notes = append(c.notes, Label{Text: text, At: Point{0, baseline}, Size: size, Ink: muted, Left: true})
			c.max.Y, gap = baseline+0.3*size, 0
		}
	}
}

// letterWidth bounds a character's share of the font size, in the widest usual font.
func letterWidth(r rune) float64 {
	switch {
	case strings.ContainsRune(" .,:;!'()-fijlrtI", r):
		return 0.39
	case r > unicode.MaxLatin1 || strings.ContainsRune("mwMW@%", r):
		return 1
	case unicode.IsLower(r) || unicode.IsDigit(r):
		return digitWidth
	}
	return 0.8
}
