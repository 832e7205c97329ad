package render

import (
	"image/color"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// removeColour turns every ink into a grey.
func removeColour(layers []Layer) {
	for _, layer := range layers {
		for i, shape := range layer.Shapes {
			switch s := shape.(type) {
			case Path:
				s.Fill, s.Stroke = s.Fill.grey(), s.Stroke.grey()
				layer.Shapes[i] = s
			case Circle:
				s.Fill, s.Stroke = s.Fill.grey(), s.Stroke.grey()
				layer.Shapes[i] = s
			case Label:
				s.Ink = s.Ink.grey()
				layer.Shapes[i] = s
			}
		}
	}
}

// grey returns the ink without its hue. The colours of rules are all pale, and
// would fade into one another, so they are darkened.
func (i Ink) grey() Ink {
	if i == 0 {
		return 0
	}
	shade := func(theme Theme) Ink { return Ink(color.GrayModel.Convert(i.Color(theme)).(color.Gray).Y) }
	light := shade(Light)
	switch {
	case i == entry || i == muted:
		return black.grey()
	case i == Ink(variant.GreenInk):
		light = 0x90
	case i >= Ink(variant.GreyInk) && i <= Ink(variant.RedInk):
		light -= 0x14
	}
	return ownInk | light*0x010101<<24 | shade(Dark)*0x010101
}

// inGreys rewords a rule's sentence for a drawing without colour.
func inGreys(sentence string) string {
	words := strings.Split(sentence, " ")
	for i, word := range words {
		switch word {
		case "green":
			words[i] = "plain dark grey"
		case "purple":
			words[i] = "pale grey"
		case "blue", "orange", "teal", "pink", "brown", "yellow", "red":
			words[i] = "grey"
		}
	}
	return strings.NewReplacer("An grey", "A grey", " an grey", " a grey").Replace(strings.Join(words, " "))
}
