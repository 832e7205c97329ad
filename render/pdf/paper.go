package pdf

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/render"
)

// A Paper is the size of a page: a name in either letter case, or a width and
// a height such as "6x9in" or "148x210mm".
type Paper string

// The usual papers.
const (
	A4     Paper = "A4"
	A5     Paper = "A5"
	Letter Paper = "Letter"
	Legal  Paper = "Legal"
)

var namedPapers = map[string]string{
	"a3": "297x420mm", "a4": "210x297mm", "a5": "148x210mm", "a6": "105x148mm", "b5": "176x250mm",
	"letter": "8.5x11in", "legal": "8.5x14in",
}

// A Length is a number and a unit, which is in, mm, cm or pt: "0.5in".
type Length string

// All measures are in points.
const (
	inch = 72.0
	// margin is a little over the half inch, or 13 mm, that the strictest print shops ask for.
	margin = 38
	// thinnest and smallestType are the least that a press is sure to print.
	thinnest     = 0.75
	smallestType = 7
	largeType    = 16
	// fewestBound is the least number of pages that print shops bind.
	fewestBound = 24
)

// gutters has, for each width, the most pages for which every print shop advises it, and accepts it.
var gutters = []struct {
	inches            float64
	advised, accepted int
}{{0.2, 150, 500}, {0.5, 399, math.MaxInt}, {0.625, 600, math.MaxInt}, {0.75, math.MaxInt, math.MaxInt}}

// measures returns the size of a page, and the gutter if the book sets one.
func (b *Book) measures() (paper render.Point, gutter float64, err error) {
	if paper, err = cmp.Or(b.Paper, A4).size(); err != nil || b.Gutter == "" {
		return paper, 0, err
	}
	number, unit := cutUnit(string(b.Gutter))
	gutter, ok := parseNumber(number)
	if !ok || unit == 0 && gutter != 0 {
		return paper, 0, fmt.Errorf("%.40q is not a gutter: write a length such as 0.5in or 10mm", b.Gutter)
	}
	if gutter *= unit; gutter > paper.X/4 {
		return paper, 0, fmt.Errorf("a gutter of %s is more than a quarter of the page", b.Gutter)
	}
	return paper, gutter, nil
}

func (p Paper) size() (render.Point, error) {
	numbers, unit := cutUnit(cmp.Or(namedPapers[strings.ToLower(string(p))], string(p)))
	first, second, _ := strings.Cut(strings.ReplaceAll(numbers, "×", "x"), "x")
	width, isWidth := parseNumber(first)
	height, isHeight := parseNumber(second)
	if unit == 0 && max(width, height) <= 12 { // as the trade writes "6x9"
		unit = inch
	}
	size := render.Point{X: width * unit, Y: height * unit}
	switch {
	case !isWidth || !isHeight || unit == 0:
		return size, fmt.Errorf("%.40q is not a paper: choose A4, A5, Letter or Legal, or a size such as 6x9in or 148x210mm", p)
	case min(size.X, size.Y) < 3*inch || max(size.X, size.Y) > 48*inch:
		return size, fmt.Errorf("the sides of a paper are from 3 to 48 inches, which %.40q is not", p)
	}
	return size, nil
}

// cutUnit splits off a text's unit, which is 0 if there is none.
func cutUnit(text string) (rest string, unit float64) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	for name, points := range map[string]float64{"in": inch, "mm": inch / 25.4, "cm": inch / 2.54, "pt": 1} {
		if rest, ok := strings.CutSuffix(text, name); ok {
			return strings.Replace(rest, name+"x", "x", 1), points
		}
	}
	return text, 0
}

func parseNumber(text string) (float64, bool) {
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && strings.Trim(text, "0123456789.") == ""
}
