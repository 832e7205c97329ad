package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/cobra"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/batch"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api/printing"
	"github.com/nonet-sudoku/nonet/render/pdf"
)

// bookSettings is a book's file, whose keys are the names of the flags.
type bookSettings struct {
	Title, Subtitle, Author, Paper, Gutter, Sections string

	First        int
	FirstPage    int  `toml:"first-page"`
	PerPage      int  `toml:"per-page"`
	LargePrint   bool `toml:"large-print"`
	NoAnswers    bool `toml:"no-answers"`
	Black, Links bool

	Section []sectionSettings
}

type sectionSettings struct {
	Title, Text string
	Files       []string
	PerPage     int `toml:"per-page"`
	// Level is printed in place of each puzzle's own, which is then not worked out.
	Level string
}

var divisions = []string{"file", "kind", "level"}

// readBookFile takes the settings that no flag has given.
func (a *app) readBookFile(cmd *cobra.Command, f *printFlags) error {
	given := map[string]string{}
	for name := range strings.FieldsSeq("title first black " + formFlags[0].names) {
		if flag := cmd.Flag(name); flag.Changed {
			given[name] = flag.Value.String()
		}
	}
	if err := decodeBookFile(f.bookFile, &f.bookSettings); err != nil {
		a.started = true
		return err
	}
	for name, value := range given {
		_ = cmd.Flags().Set(name, value) // it took this value before
	}
	a.otherInputs = append(a.otherInputs, f.bookFile)
	folder, _ := filepath.Split(f.bookFile)
	for _, section := range f.Section {
		for i, file := range section.Files {
			if !filepath.IsAbs(file) {
				section.Files[i] = folder + file
			}
		}
		a.otherInputs = append(a.otherInputs, section.Files...)
	}
	return nil
}

func decodeBookFile(path string, settings *bookSettings) error {
	fault := func(line int, cause string) error { return &inputError{printable(path), line, cause} }
	file, err := os.Open(path)
	if err != nil {
		return fault(0, withoutPath(err).Error())
	}
	defer file.Close()
	text, err := readSmall(transform.NewReader(file, unicode.BOMOverride(encoding.Nop.NewDecoder())))
	if err != nil {
		return fault(0, withoutPath(err).Error())
	}
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(settings)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return fault(line, fmt.Sprintf("a book has no setting %.40q", strings.Join(unknown.Errors[0].Key(), ".")))
	} else if wrong, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := wrong.Position()
		if strings.Contains(wrong.Error(), "cannot decode") { // the rest names Go's types
			return fault(line, "the value is of the wrong kind: only texts and lengths go in quotes, and files in brackets")
		}
		return fault(line, strings.TrimPrefix(wrong.Error(), "toml: "))
	} else if err != nil {
		return fault(0, err.Error())
	}
	return nil
}

// sources returns the sections of the book's file or, if it has none, those that the arguments make.
func (s *bookSettings) sources(args []string, byFile bool) (sources []sectionSettings, _ error) {
	switch {
	case s.Section != nil && len(args) > 0:
		return nil, errors.New("the book's file names its own puzzles: give no others")
	case s.Section != nil:
		for i, section := range s.Section {
			if len(section.Files) == 0 {
				return nil, fmt.Errorf(`section %d needs its puzzles, as in files = ["easy.txt"]`, i+1)
			}
		}
		return s.Section, nil
	case !byFile || len(args) == 0:
		return []sectionSettings{{Files: args}}, nil
	}
	for _, arg := range args {
		source := sectionSettings{Files: []string{arg}}
		if info, err := os.Stat(arg); err == nil && info.Mode().IsRegular() {
			source.Title = titleOfFile(arg)
		}
		sources = append(sources, source)
	}
	return sources, nil
}

// titleOfFile turns "sets/warm_up.txt.gz" into "Warm up".
func titleOfFile(path string) string {
	name := filepath.Base(path)
	if compressors[extensionOf(name)] != nil {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	letters := []rune(strings.ReplaceAll(strings.TrimSuffix(name, filepath.Ext(name)), "_", " "))
	first := min(1, len(letters))
	return strings.ToUpper(string(letters[:first])) + string(letters[first:])
}

func (a *app) printBook(ctx context.Context, args []string, s *bookSettings) error {
	by := strings.Fields(strings.ToLower(strings.ReplaceAll(s.Sections, ",", " ")))
	for _, word := range by {
		if !slices.Contains(divisions, word) {
			return fmt.Errorf("a section starts for each file, kind or level, not %.40q", word)
		}
	}
	sources, err := s.sources(args, slices.Contains(by, "file"))
	if err != nil {
		return err
	}
	book := pdf.Book{
		Title: s.Title, Subtitle: s.Subtitle, Author: s.Author, Paper: pdf.Paper(s.Paper), Gutter: pdf.Length(s.Gutter), PerPage: s.PerPage,
		NumberOffset: s.First - 1, FirstPage: s.FirstPage, LargePrint: s.LargePrint, Black: s.Black, Links: s.Links,
	}
	for _, source := range sources {
		if _, err := findInputs(source.Files); err != nil {
			return err
		}
		book.Sections = append(book.Sections, pdf.Section{Title: source.Title, Text: source.Text, PerPage: source.PerPage})
	}
	if err := book.Validate(); err != nil {
		return err
	}
	a.holdBallast()
	var divided []pdf.Section
	before := 0
	for i, section := range book.Sections {
		records, err := a.readAll(ctx, sources[i].Files)
		if err != nil {
			return err
		}
		if section.Puzzles, err = a.bookPuzzles(ctx, records, before, sources[i].Level, s.NoAnswers); err != nil {
			return err
		}
		before += len(records)
		divided = append(divided, section.Divide(slices.Contains(by, "kind"), slices.Contains(by, "level"))...)
	}
	if book.Sections = divided; len(by) == 0 && s.Section == nil {
		book.Puzzles, book.Sections = divided[0].Puzzles, nil
	}
	if err := book.AddExamples(ctx); errors.Is(err, pdf.ErrNoExample) {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			a.warnf("nonet: warning: %s", line)
		}
	} else if err != nil {
		return err
	}
	return book.Write(ctx, a.stdout)
}

// bookPuzzles solves the records that come after so many others, and rates them unless it is given their level.
func (a *app) bookPuzzles(ctx context.Context, records []format.Record, before int, level string, noAnswers bool) ([]pdf.Puzzle, error) {
	puzzles := make([]pdf.Puzzle, len(records))
	a.progress.SetTotal(int64(before + len(records)))
	return puzzles, a.forEach(ctx, len(records), func(ctx context.Context, part *batch.Part, i int) error {
		ctx, cancel := a.withTimeout(ctx)
		defer cancel()
		puzzle, err := printing.Puzzle(ctx, records[i], level == "")
		improper := nonet.IsImproper(err)
		switch number, line := before+i+1, records[i].Line; {
		case improper && noAnswers:
			err = part.Then(func() { a.warnf("nonet: warning: puzzle %d (line %d) is not proper", number, line) })
		case improper:
			err = fmt.Errorf("puzzle %d (line %d): %w; --no-answers prints it all the same", number, line, err)
		case noAnswers:
			puzzle.Solution = nil
		}
		if level != "" {
			puzzle.Level = level
		}
		puzzles[i] = puzzle
		a.progress.Add(1)
		return err
	})
}
