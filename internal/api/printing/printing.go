// Package printing is the print operation. It stands apart so that the page
// loads the PDF writer, the rasteriser and their fonts only when someone prints.
package printing

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/pdf"
	"github.com/nonet-sudoku/nonet/render/raster"
)

// Operation returns print's row of the table of operations.
func Operation() api.Operation {
	return api.Define("print", "Make a PDF or a PNG of one puzzle.", printOne)
}

// Puzzle returns a record as a book shows it, with its solution and, if asked,
// its level. Where that fails, the puzzle comes back without them.
func Puzzle(ctx context.Context, record format.Record, rated bool) (pdf.Puzzle, error) {
	puzzle := pdf.Puzzle{Drawing: *api.Drawing(record)}
	solution, err := puzzle.Puzzle.Solve(ctx)
	if err != nil {
		return puzzle, err
	}
	if puzzle.Solution = solution; !rated {
		return puzzle, nil
	}
	level, err := generate.LevelOf(ctx, puzzle.Puzzle)
	puzzle.Level = level.String()
	return puzzle, err
}

// DefaultWidth is that of a PNG, in pixels.
const DefaultWidth = 1200

// A Picture says how to draw one puzzle.
type Picture struct {
	Title string
	Black bool
	// Width is that of a PNG, or 0 for an SVG.
	Width int
}

// Write draws the puzzle with its rules and, if it has one, its solution.
func (p Picture) Write(ctx context.Context, w io.Writer, puzzle pdf.Puzzle) error {
	drawing := puzzle.Drawing
	drawing.Title, drawing.Black, drawing.Instructions = p.Title, p.Black, true
	if puzzle.Solution != nil {
		drawing.Entries = puzzle.Solution
	}
	if p.Width == 0 {
		_, err := w.Write(drawing.SVG(render.Light))
		return err
	}
	if err := raster.Check(p.Width, p.Title); err != nil {
		return err
	}
	pixels, err := raster.Draw(ctx, drawing.Figure(), p.Width)
	if err != nil {
		return err
	}
	return png.Encode(w, pixels)
}

type printRequest struct {
	api.Source
	// Format is "pdf", which is the default, or "png".
	Format string    `json:"format"`
	Title  string    `json:"title"`
	Paper  pdf.Paper `json:"paper"`
	// Answer adds the level, and the solution on a second page. In a picture it fills the solution in.
	Answer     bool `json:"answer"`
	LargePrint bool `json:"large_print"`
	Black      bool `json:"black"`
	// Width is that of a PNG, in pixels.
	Width int `json:"width"`
}

var contentTypes = map[string]string{"pdf": "application/pdf", "png": "image/png"}

func printOne(ctx context.Context, request printRequest) (api.File, error) {
	form := cmp.Or(request.Format, "pdf")
	picture := Picture{Title: request.Title, Black: request.Black}
	switch {
	case contentTypes[form] == "":
		return api.File{}, fmt.Errorf("%.40q is not a format: choose pdf or png", form)
	case form == "png" && (request.Paper != "" || request.LargePrint):
		return api.File{}, errors.New(`"paper" and "large_print" are for a PDF`)
	case form == "png":
		picture.Width = cmp.Or(request.Width, DefaultWidth)
	case request.Width != 0:
		return api.File{}, errors.New(`"width" is for a PNG`)
	}
	record, err := request.Record(ctx)
	if err != nil {
		return api.File{}, err
	}
	puzzle := pdf.Puzzle{Drawing: *api.Drawing(record)}
	if request.Answer {
		puzzle, err = Puzzle(ctx, record, form == "pdf")
	}
	if nonet.IsImproper(err) {
		return api.File{}, errors.New("only a puzzle with exactly one solution can be printed with its answer")
	} else if err != nil {
		return api.File{}, err
	}
	var file bytes.Buffer
	if form == "pdf" {
		book := pdf.Book{
			Title: request.Title, Paper: request.Paper, LargePrint: request.LargePrint, Black: request.Black,
			Links: true, PerPage: 1, Puzzles: []pdf.Puzzle{puzzle},
		}
		err = book.Write(ctx, &file)
	} else {
		err = picture.Write(ctx, &file, puzzle)
	}
	return api.File{ContentType: contentTypes[form], Content: file.Bytes()}, err
}
