package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/batch"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api/printing"
)

type printFlags struct {
	bookSettings
	bookFile string
	solved   bool
	width    int
	form     string // pdf, svg or png
	folder   string // where a picture of each puzzle goes, if -o names one
}

// formFlags lists the flags that only some forms take.
var formFlags = []struct{ names, forms, purpose string }{
	{"book subtitle author paper gutter per-page sections large-print links no-answers", "pdf", "a PDF: a picture has no pages"},
	{"solved", "svg png", "a picture: a book has its answers at the back"},
	{"width", "png", "a PNG"},
}

func printCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "print" + inputUsage,
		Short: "Make a PDF book of puzzles, or pictures of them",
		Long: `Make a PDF book of puzzles, or pictures of them.

A book has numbered puzzles with their kinds and levels, and the answers at the
back. Each variant has its rules drawn and explained. With sections, a subtitle,
an author, a gutter or 24 pages, it is set for a print shop to bind.

An -o name that ends in .svg or .png gives a picture of one puzzle, and one that
ends in a slash gives a folder with a picture of each.`,
		Example: `  nonet generate -n 24 --level medium | nonet print --title "Friday puzzles" -o book.pdf
  nonet print easy.txt killers.txt --sections kind,level --paper 6x9in --black -o interior.pdf
  nonet print --book book.toml -o interior.pdf
  nonet print puzzles.txt --format png --width 600 -o pictures/
  nonet print -o puzzle.svg ` + examplePuzzle,
	}
	var f printFlags
	flags := cmd.Flags()
	flags.StringVar(&f.Title, "title", "", "the `TEXT` that heads a book (default Sudoku) or a picture")
	flags.StringVar(&f.Subtitle, "subtitle", "", "the `TEXT` under the title on the title page")
	flags.StringVar(&f.Author, "author", "", "the `NAME` on the title page")
	flags.StringVar(&f.Paper, "paper", "", "the `SIZE` of a page: A4 (default), A5, Letter, Legal, or such as 6x9in or 148x210mm")
	flags.StringVar(&f.Gutter, "gutter", "", "widen the inner margin by a `LENGTH` such as 0.5in (default: by the number of pages)")
	flags.IntVar(&f.PerPage, "per-page", 0, "put `N` puzzles on a page: 1, 2, 4 or 6 (default: as many as have room)")
	flags.StringVar(&f.Sections, "sections", "", "start a section for each `WHAT`: file, kind, level, or several with commas")
	flags.IntVar(&f.First, "first", 1, "number the puzzles from `N`")
	flags.BoolVar(&f.LargePrint, "large-print", false, "keep every digit and word of a book at 16 pt or more")
	flags.BoolVar(&f.Black, "black", false, "use no colour")
	flags.BoolVar(&f.Links, "links", false, "add bookmarks and links, for a screen; some print shops refuse them")
	flags.BoolVar(&f.NoAnswers, "no-answers", false, "leave the answers out of a book")
	flags.StringVar(&f.bookFile, "book", "", "read a book's settings and sections from a TOML `FILE`")
	flags.BoolVar(&f.solved, "solved", false, "fill the solution into a picture")
	flags.IntVar(&f.width, "width", printing.DefaultWidth, "make a PNG `N` pixels wide")
	complete(cmd, "paper", []string{"A4", "A5", "Letter", "Legal", "6x9in"})
	complete(cmd, "sections", divisions)
	a.addFormatFlag(cmd, "pdf", "svg", "png")
	a.addInputFlags(cmd)
	a.addTimeoutFlag(cmd, "give up if solving a puzzle takes this long")

	// This runs before the output is opened, which must know of a folder and of the book's files.
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if err := a.chooseForm(cmd, &f); err != nil {
			return err
		}
		if f.form == "pdf" && !flags.Changed("title") {
			f.Title = "Sudoku"
		}
		if flags.Changed("book") {
			return a.readBookFile(cmd, &f)
		}
		return nil
	}
	return a.command(cmd, func(ctx context.Context, args []string) error {
		switch {
		case !utf8.ValidString(f.Title) || strings.ContainsFunc(f.Title, actsOnTerminal):
			return fmt.Errorf("--title takes UTF-8 text with no control characters, not %.40q", f.Title)
		case f.form != "svg" && f.folder == "" && a.terminal:
			return fmt.Errorf("a %s is not for a terminal: name a file, as in -o puzzles.%s", strings.ToUpper(f.form), f.form)
		case f.form == "pdf":
			return a.printBook(ctx, args, &f.bookSettings)
		}
		return a.printPictures(ctx, args, &f)
	})
}

// chooseForm settles what to make from --format and the name of the output, and refuses the flags of other forms.
func (a *app) chooseForm(cmd *cobra.Command, f *printFlags) error {
	f.form = "pdf"
	info, err := os.Stat(a.outputPath)
	switch path, extension := a.outputPath, contentExtension(a.outputPath); {
	case path != "" && path != "-" && (os.IsPathSeparator(path[len(path)-1]) || err == nil && info.IsDir()):
		if a.format == "pdf" {
			return fmt.Errorf("%s is a folder, which takes SVG or PNG pictures: name a file for a PDF", printable(path))
		}
		f.form, f.folder, a.outputPath = "svg", path, "-"
	case isDrawn(extension):
		if f.form = extension[1:]; a.format != "" && a.format != format.Format(f.form) {
			return fmt.Errorf("--format %s does not make a %s file", a.format, extension)
		}
	}
	if a.format != "" {
		f.form = string(a.format)
	}
	for _, group := range formFlags {
		for name := range strings.FieldsSeq(group.names) {
			if cmd.Flags().Changed(name) && !slices.Contains(strings.Fields(group.forms), f.form) {
				return fmt.Errorf("--%s is for %s", name, group.purpose)
			}
		}
	}
	return nil
}

// forEach does the work for each of n puzzles, on all threads.
func (a *app) forEach(ctx context.Context, n int, work func(ctx context.Context, part *batch.Part, i int) error) error {
	return batch.Run(ctx, io.Discard, a.threads, batch.One(batch.Task{Len: n, Work: func(ctx context.Context, part *batch.Part) error {
		for i := range part.Items() {
			if err := work(ctx, part, i); err != nil {
				return err
			}
		}
		return nil
	}}))
}
