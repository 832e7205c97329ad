package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/format/internal/lzstring"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/variant"
)

// sealedNote names the note in which a link of ours holds the puzzle in our JSON
// form, since a picture cannot state a rule. Before it stands the picture's seal.
const sealedNote = "nonet"

// unquoted keeps JSON whole through SudokuPad's shorthand, which mixes up the two quotation marks
// and shortens ":true" even in a string.
var unquoted = strings.NewReplacer("`", `\u0060`, "'", `\u0027`, `":true`, "`: true", `"`, "`")

// seal is a checksum, by which we know that nobody has edited the picture or the words since.
func (pad *padPicture) seal(rules string) string {
	text, _ := json.Marshal(pad) // it holds nothing that JSON cannot
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(append(text, strings.ReplaceAll(strings.TrimSpace(rules), `"`, "'")...)))
}

// unseal returns the puzzle from which we drew the picture, or nil.
func (in *importer) unseal(pad *padPicture) *Reading {
	if in.sealed == "" || in.err != nil {
		return nil
	}
	document, intact := strings.CutPrefix(in.sealed, pad.seal(in.Text))
	p := new(variant.Puzzle)
	if !intact || p.UnmarshalJSON([]byte(strings.ReplaceAll(document, "`", `"`))) != nil {
		return nil
	}
	*in.Puzzle, in.reading.settled = *p, true
	in.setSolution()
	return &in.reading
}

// SudokuPadLink writes a valid puzzle, and a solution unless that is nil, as a link to play.
func SudokuPadLink(p *variant.Puzzle, solution variant.Grid) (string, error) {
	symbols := p.Digits.Symbols()
	if len(symbols) < p.Digits.Len() {
		return "", errors.New("SudokuPad has too few symbols for the puzzle's digits")
	}
	document, err := p.MarshalJSON()
	if err != nil {
		return "", err
	}
	pad, rules := padPictureOf(p), strings.TrimSpace(p.Text+"\n\n"+wording(p.WithParityRules(), p.Text))
	notes := map[string]any{"rules": rules, sealedNote: pad.seal(rules) + unquoted.Replace(string(document))}
	var solved []byte
	for _, digit := range solution {
		solved = append(solved, ("?" + symbols)[digit])
	}
	for name, words := range map[string]string{"title": p.Title, "author": p.Author, "solution": string(solved)} {
		if words != "" {
			notes[name] = words
		}
	}
	// SudokuPad would look for these in the words.
	notes["antiknight"], notes["antiking"] = hasRule[variant.AntiKnight](p), hasRule[variant.AntiKing](p)
	if !hasPlainLines(p) {
		notes["norowcol"] = true
	}
	text, err := json.Marshal(struct {
		*padPicture
		Metadata map[string]any `json:"metadata"`
	}{pad, notes})
	if len(text) > maxExpanded {
		return "", fmt.Errorf("the link would expand %w of 1 MiB", variant.ErrLimit)
	}
	return "https://sudokupad.app/scl" + strings.ReplaceAll(lzstring.Compress(string(text)), "/", "%2F"), err
}

// hasPlainLines reports whether each whole row and column of the board is a house.
func hasPlainLines(p *variant.Puzzle) bool { return !p.Free && p.Area() == p.Height*p.Width }

func padPlaces(cells []variant.Cell) (places [][2]int) {
	for _, cell := range cells {
		places = append(places, [2]int{cell.Row, cell.Column})
	}
	return places
}

// padPictureOf states what SudokuPad can check, and draws the rest as we would.
func padPictureOf(p *variant.Puzzle) *padPicture {
	pad, symbols := &padPicture{Cells: make([][]padCell, p.Rows())}, p.Digits.Symbols()
	for index := range p.Area() {
		var to padCell
		cell := p.Cell(index)
		if given := p.Given(cell); given != 0 {
			to.Value = label(symbols[given-1 : given])
		}
		pad.Cells[cell.Row] = append(pad.Cells[cell.Row], to)
		if p.IsGap(index) {
			pad.Overlays = append(pad.Overlays, padMark{Center: &[2]measure{measure(cell.Row) + 0.5, measure(cell.Column) + 0.5}, Width: 1, Height: 1, Background: "#ffffffff"})
		}
	}
	regions := regionsOf(&p.Layout)
	groups, _ := partition(&p.Layout, regions)
	for _, cells := range groups {
		if regions[p.Index(cells[0])] >= 0 {
			pad.Regions = append(pad.Regions, padPlaces(cells))
		}
	}
	for _, corner := range p.Corners() {
		last := variant.Cell{Row: corner.Row + p.Height - 1, Column: corner.Column + p.Width - 1}
		for i := 0; i < p.Height+p.Width && !p.Free && !hasPlainLines(p); i++ {
			from, to := corner, last
			if i < p.Height {
				from.Row, to.Row = corner.Row+i, corner.Row+i
			} else {
				from.Column, to.Column = last.Column+p.Height-i, last.Column+p.Height-i
			}
			pad.Cages = append(pad.Cages, padCage{Cells: padPlaces(block(from, to)), Type: "rowcol", Unique: new(true), Hidden: true})
		}
	}
	drawn := p.Clone()
	drawn.Givens = nil
	drawn.Rules = slices.DeleteFunc(drawn.Rules, func(rule variant.Rule) bool {
		cage, isCage := rule.(variant.Cage)
		if isCage {
			pad.Cages = append(pad.Cages, padCage{Cells: padPlaces(cage.Cells), Value: label(p.Describe(cage).Look[0].Text), Sum: measure(cage.Sum), Unique: new(true)})
		}
		return isCage
	})
	for _, layer := range (&render.Drawing{Puzzle: drawn}).Figure().Layers {
		if layer.Name == "paper" {
			layer.Shapes = layer.Shapes[1:] // the sheet itself
		}
		for _, shape := range layer.Shapes {
			if layer.Name != "grid" {
				pad.draw(shape, layer.Name)
			}
		}
	}
	return pad
}

// rounded goes by way of a whole number, which has no -0 to upset the seal.
func rounded(length, unit float64) measure { return measure(int(math.Round(length/unit*1000))) / 1000 }

func padPlace(p render.Point) *[2]measure {
	return &[2]measure{rounded(p.Y, render.CellSize), rounded(p.X, render.CellSize)}
}

// padColor states the opacity, lest SudokuPad thin the colour.
func padColor(ink render.Ink) label {
	if ink == 0 {
		return ""
	}
	c := ink.Color(render.Light)
	return label(fmt.Sprintf("#%02x%02x%02xff", c.R, c.G, c.B))
}

func (pad *padPicture) draw(shape render.Shape, layer string) {
	const cell, pixel = render.CellSize, float64(render.CellSize) / padPixels
	switch s := shape.(type) {
	case render.Circle:
		across := rounded(2*s.Radius, cell)
		pad.Overlays = append(pad.Overlays, padMark{
			Center: padPlace(s.Center), Width: across, Height: across, Rounded: 1,
			Background: padColor(s.Fill), Border: padColor(s.Stroke), Thickness: rounded(s.Width, pixel),
		})
	case render.Label:
		// Ours stands on its baseline, and SudokuPad's is centred.
		if s.At.Y -= 0.36 * s.Size; s.Left {
			s.At.X += 0.28 * s.Size * float64(utf8.RuneCountInString(s.Text))
		}
		pad.Overlays = append(pad.Overlays, padMark{
			Center: padPlace(s.At), Width: 0.01, Height: 0.01, Angle: measure(s.Angle),
			Text: label(s.Text), Color: padColor(s.Ink), FontSize: max(rounded(s.Size, pixel)-4, 1),
		})
	case render.Path:
		mark := padMark{Color: padColor(s.Stroke), Fill: padColor(s.Fill), Thickness: rounded(s.Width, pixel)}
		if mark.Color == "" {
			mark.Color, mark.Thickness = mark.Fill, 0.1
		}
		if s.Dash != 0 {
			mark.Dashes = label(strconv.Itoa(int(s.Dash / pixel)))
		}
		if mark.Target = map[string]label{"paper": "underlay", "clues": "overlay", "digits": "overlay"}[layer]; s.Closed && layer == "rules" {
			mark.Target = "overlay"
		}
		marks := &pad.Lines
		if len(s.Runs) == 2 && len(s.Runs[1]) == 3 && s.Runs[1][1] == s.Runs[0][len(s.Runs[0])-1] { // a shaft and its barbs
			marks, s.Runs, mark.HeadLength, mark.Target = &pad.Arrows, s.Runs[:1], 0.3, ""
		}
		for _, run := range s.Runs {
			if mark.WayPoints = nil; s.Closed {
				run = append(slices.Clip(run), run[0])
			}
			for _, point := range run {
				mark.WayPoints = append(mark.WayPoints, *padPlace(point))
			}
			*marks = append(*marks, mark)
		}
	}
}
