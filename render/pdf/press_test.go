package pdf_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/internal/dev/setter"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/pdf"
	"github.com/nonet-sudoku/nonet/variant"
)

func made(t *testing.T, kind generate.Variant, size int) pdf.Puzzle {
	t.Helper()
	generator, err := generate.New(generate.Options{Seed: 1, Variant: kind, Size: size, Level: generate.Easy})
	if err != nil {
		t.Fatal(err)
	}
	puzzle, err := generator.Puzzle(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return pdf.Puzzle{Drawing: render.Drawing{Puzzle: puzzle.Puzzle}, Level: "easy", Solution: puzzle.Solution}
}

// mixedBook has a section of each of several kinds, and the longest texts.
func mixedBook(t *testing.T) pdf.Book {
	t.Helper()
	all := append(puzzles(7), made(t, generate.Killer, 9), made(t, generate.Classic, 16), made(t, "sandwich,whisper", 6), made(t, generate.LittleKiller, 6))
	book := pdf.Book{
		Title: strings.Repeat("Sudoku ", 17), Subtitle: strings.Repeat("W", 40), Author: "Ωμέγα",
		Sections: pdf.Section{Puzzles: all, Text: strings.Repeat("Many words. ", 300)}.Divide(true, true),
	}
	book.Sections[1].Title = strings.Repeat("Щ", 120)
	if err := book.AddExamples(t.Context()); err != nil {
		t.Fatal(err)
	}
	return book
}

// checkPressRules holds a book to the rules that docs/printing.md lists.
func checkPressRules(t *testing.T, book pdf.Book, width, height, inner float64) {
	t.Helper()
	file := write(t, book)
	for _, banned := range []string{"/Annots", "/Outlines", "/Transparency", "/ExtGState", "/Title", "/Type1"} {
		if bytes.Contains(file, []byte(banned)) {
			t.Errorf("the file has %s", banned)
		}
	}
	if fonts, embedded := bytes.Count(file, []byte("/Type /FontDescriptor")), bytes.Count(file, []byte("/FontFile2")); fonts != embedded || fonts == 0 {
		t.Errorf("%d of %d fonts are embedded", embedded, fonts)
	}
	pages, least := read(t, file), 7.0
	if book.LargePrint {
		least = 16
	}
	if len(pages)%2 != 0 {
		t.Errorf("%d pages", len(pages))
	}
	for i, p := range pages {
		left, right := inner, 36.0
		if i%2 == 1 {
			left, right = right, left
		}
		if p.left < left || p.right > width-right || p.bottom < 36 || p.top > height-36 {
			t.Errorf("page %d has ink from %.1f to %.1f across, and %.1f to %.1f up", i+1, p.left, p.right, p.bottom, p.top)
		}
		if p.thinnest < 0.75 || p.palest > 0.9 || p.coloured && book.Black {
			t.Errorf("page %d has a line of %v, a grey of %v, or colour: %t", i+1, p.thinnest, p.palest, p.coloured)
		}
		if small := slices.IndexFunc(p.texts, func(x text) bool { return x.size < least }); small >= 0 {
			t.Errorf("page %d has %v", i+1, p.texts[small])
		}
	}
}

func TestBooksKeepThePressRules(t *testing.T) {
	book := mixedBook(t)
	for _, paper := range [][2]float64{{432, 648}, {612, 792}, {792, 612}} {
		for _, large := range []bool{false, true} {
			book.Paper, book.LargePrint, book.Black, book.Gutter = pdf.Paper(fmt.Sprintf("%vx%vpt", paper[0], paper[1])), large, large, "0.5in"
			checkPressRules(t, book, paper[0], paper[1], 72)
		}
	}
}

func TestTheGutterGrowsWithThePages(t *testing.T) {
	blank := pdf.Puzzle{Drawing: render.Drawing{Puzzle: &variant.Puzzle{Layout: variant.Square(4)}}}
	for pages, inner := range map[int]float64{25: 0.7, 151: 1, 401: 1.125, 701: 1.25} {
		checkPressRules(t, pdf.Book{Paper: "6x9in", PerPage: 1, Puzzles: slices.Repeat([]pdf.Puzzle{blank}, pages)}, 432, 648, inner*72)
	}
	// This grid has no room beside the widest gutter, and is not refused for that.
	large := pdf.Puzzle{Drawing: render.Drawing{Puzzle: &variant.Puzzle{Layout: variant.Square(16)}}}
	large.Puzzle.Give(variant.Cell{}, 1)
	checkPressRules(t, pdf.Book{Paper: "6x9in", LargePrint: true, PerPage: 1, Puzzles: append(slices.Repeat([]pdf.Puzzle{blank}, 701), large)}, 432, 648, 72)
}

func TestEveryRuleIsPrintedInLargeBlackType(t *testing.T) {
	book := pdf.Book{Paper: "20x24in", Black: true, LargePrint: true}
	for _, kind := range variant.Kinds() {
		s := setter.New(variant.Square(9), 3)
		if rule, _ := s.Rule(kind, nil); rule != nil {
			s.Rules = []variant.Rule{rule}
			book.Sections = append(book.Sections, pdf.Section{Puzzles: []pdf.Puzzle{{Drawing: render.Drawing{Puzzle: s.Puzzle}}}})
		}
	}
	checkPressRules(t, book, 20*72, 24*72, 36)
}

func TestPageNumbersAndLinksLeadWhereTheySay(t *testing.T) {
	book := mixedBook(t)
	book.Links, book.NumberOffset, book.FirstPage = true, 100, 11
	file := write(t, book)
	pages := read(t, file)
	shows := func(page int, words string) bool {
		return slices.ContainsFunc(pages[page].texts, func(x text) bool { return x.text == words })
	}
	references := 0
	for i, p := range pages {
		name, links := "", p.links
		for j, x := range p.texts {
			if j > 0 && regexp.MustCompile(`^1[01]\d$`).MatchString(x.text) {
				name = x.text
			}
			if _, number, ok := strings.Cut(x.text, "page "); ok {
				if fmt.Sprint(links[0]+11) != number || !shows(links[0], name) || !slices.Contains(pages[links[0]].links, i) {
					t.Errorf("puzzle %s says %q, and leads to page %d", name, x.text, links[0]+11)
				}
				references, links = references+1, links[1:]
			}
		}
	}
	if references != 2*11 {
		t.Errorf("%d references", references)
	}
	for i, title := range []string{"Classic, hard", "", "16×16, easy", "6×6 Sandwich + Whisper, easy", "6×6 Little killer, easy", "Answers"} {
		to := pages[2].links[i]
		if to%2 != 0 || !shows(2, fmt.Sprint(to+11)) || title != "" && !shows(to, title) {
			t.Errorf("the contents lead to %q for %q", pages[to], title)
		}
	}
	if bookmarks := bytes.Count(file, []byte("<</Title ")); bookmarks != 1+6+11 {
		t.Errorf("%d bookmarks", bookmarks)
	}
}
