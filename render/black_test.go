package render_test

import (
	"image"
	"regexp"
	"testing"

	"github.com/nonet-sudoku/nonet/internal/dev/setter"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/raster"
	"github.com/nonet-sudoku/nonet/variant"
)

// A seen rule is its pixels at 40 to a cell.
type seen struct {
	name, sentence string
	picture        *image.RGBA
}

func see(t *testing.T, name, sentence string, d *render.Drawing) seen {
	t.Helper()
	figure := d.Figure()
	picture, err := raster.Draw(t.Context(), figure, max(raster.MinWidth, int(figure.Size().X*0.4)))
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(picture.Pix); i += 4 {
		if p := picture.Pix[i:]; p[0] != p[1] || p[1] != p[2] {
			t.Fatalf("%s has colour", name)
		}
	}
	return seen{name, sentence, picture}
}

// isLike reports whether next to no pixels differ by an eighth of the way from white to black.
func (s seen) isLike(other seen) bool {
	if s.picture.Rect != other.picture.Rect {
		return false
	}
	differing := 0
	for i := 0; i < len(s.picture.Pix) && differing < 10; i += 4 {
		if a, b := s.picture.Pix[i], other.picture.Pix[i]; max(a, b)-min(a, b) >= 0x20 {
			differing++
		}
	}
	return differing < 10
}

// Each kind is set with the same random numbers, so that all lines lie on the same cells.
func TestEveryRuleStaysDistinctInBlack(t *testing.T) {
	colour := regexp.MustCompile(`(?i)\b(green|purple|blue|orange|teal|pink|brown|yellow|red)\b`)
	var boards, samples []seen
	for _, kind := range variant.Kinds() {
		s := setter.New(variant.Square(9), 3)
		rule, _ := s.Rule(kind, nil)
		if rule == nil || len(s.Describe(rule).Look) == 0 {
			continue
		}
		d := withRules(rule)
		d.Black = true
		keys := d.Keys()
		key := keys[len(keys)-1]
		if colour.MatchString(key.Sentence) || colour.MatchString(d.Caption()[0]) {
			t.Errorf("%s names a colour: %s", kind.Name, key.Sentence)
		}
		boards = append(boards, see(t, kind.Name, key.Sentence, d))
		if key.Sample != nil {
			samples = append(samples, see(t, kind.Name, key.Sentence, key.Sample))
		}
	}
	if len(samples) < 40 {
		t.Errorf("only %d rules have a sample", len(samples))
	}
	for where, all := range map[string][]seen{"on the board": boards, "in the legend": samples} {
		for i, a := range all {
			for _, b := range all[:i] {
				if a.sentence != b.sentence && a.isLike(b) {
					t.Errorf("%s, %s looks like %s", where, a.name, b.name)
				}
			}
		}
	}
}

func TestKind(t *testing.T) {
	cage, thermo := variant.Cage{Cells: cells(11)}, variant.Thermo{Cells: cells(11, 12)}
	for want, p := range map[string]variant.Puzzle{
		"Classic":          {Layout: variant.Square(9)},
		"16×16":            {Layout: variant.Square(16)},
		"5×5 Latin square": {Layout: variant.Latin(5)},
		"Samurai":          {Layout: variant.Samurai()},
		"Killer + Thermo":  {Layout: variant.Square(9), Rules: []variant.Rule{thermo, cage, thermo}},
		"6×6 Diagonal":     {Layout: variant.Square(6), Rules: []variant.Rule{variant.Diagonal{}, variant.Diagonal{Rising: true}}},
		"Variant":          {Layout: variant.Square(9), Rules: markedRules()},
	} {
		if got := render.Kind(&p); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
