package cli

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/batch"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/internal/api/printing"
	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/render/pdf"
	"github.com/nonet-sudoku/nonet/render/raster"
)

func (a *app) printPictures(ctx context.Context, args []string, f *printFlags) error {
	picture := printing.Picture{Title: f.Title, Black: f.Black}
	if f.form == "png" {
		if err := raster.Check(f.width, f.Title); err != nil {
			return err
		}
		picture.Width = f.width
	}
	if err := (&pdf.Book{NumberOffset: f.First - 1}).Validate(); err != nil {
		return err
	}
	records, err := a.readAll(ctx, args)
	if err != nil {
		return err
	}
	if len(records) != 1 && f.folder == "" {
		return fmt.Errorf("a picture holds one puzzle, not %s: make a PDF, or name a folder, as in -o pictures/", prose.Grouped(len(records)))
	}
	// All are solved before any is written, so that a fault leaves a folder as it was.
	puzzles := make([]pdf.Puzzle, len(records))
	err = a.forEach(ctx, len(records), func(ctx context.Context, _ *batch.Part, i int) (err error) {
		if puzzles[i].Drawing = *api.Drawing(records[i]); !f.solved {
			return nil
		}
		ctx, cancel := a.withTimeout(ctx)
		defer cancel()
		if puzzles[i], err = printing.Puzzle(ctx, records[i], false); err != nil {
			return fmt.Errorf("puzzle %d (line %d): %w", i+1, records[i].Line, err)
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case f.folder == "":
		return picture.Write(ctx, a.stdout, puzzles[0])
	}
	return a.fillFolder(ctx, args, f, picture, puzzles)
}

// fillFolder names each file by its puzzle's number alone, and replaces it as -o would.
func (a *app) fillFolder(ctx context.Context, args []string, f *printFlags, picture printing.Picture, puzzles []pdf.Puzzle) error {
	folder := strings.TrimSuffix(f.folder, string(os.PathSeparator)) + string(os.PathSeparator) // not cleaned, as ".." may follow a link
	digits := max(3, len(strconv.Itoa(f.First+len(puzzles)-1)))
	paths := make([]string, len(puzzles))
	for i := range paths {
		paths[i] = fmt.Sprintf("%s%0*d.%s", folder, digits, f.First+i, f.form)
		if old, err := os.Stat(paths[i]); err == nil && isInput(old, args) {
			return fmt.Errorf("%s is also an input: write to another folder", printable(paths[i]))
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", printable(f.folder), withoutPath(err))
	}
	a.progress.SetTotal(int64(len(puzzles)))
	return a.forEach(ctx, len(puzzles), func(ctx context.Context, _ *batch.Part, i int) error {
		out, err := a.system.openOutput(paths[i], args, nil)
		if err != nil {
			return err
		}
		defer out.discard()
		out.atRisk = false // a puzzle that was read whole is right, even if its list was cut short
		if err := picture.Write(ctx, out, puzzles[i]); err != nil {
			return err
		}
		a.progress.Add(1)
		return out.commit(ctx)
	})
}
