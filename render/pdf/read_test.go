package pdf_test

import (
	"bytes"
	"compress/zlib"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/nonet-sudoku/nonet/render/internal/typeface"
)

// A page is what a PDF's page draws, read back from the file.
type page struct {
	texts                    []text
	left, right, bottom, top float64 // of all its ink
	thinnest, palest         float64
	coloured                 bool
	links                    []int // the pages that they lead to, from 0
}

type text struct {
	text string
	size float64
}

func (p page) String() string {
	var words []string
	for _, t := range p.texts {
		words = append(words, t.text)
	}
	return strings.Join(words, " ")
}

func (p *page) include(x, y, distance float64) {
	p.left, p.right, p.bottom, p.top = min(p.left, x-distance), max(p.right, x+distance), min(p.bottom, y-distance), max(p.top, y+distance)
}

var (
	token       = regexp.MustCompile(`(?s)\((?:[^\\)]|\\.)*\)|\S+`)
	destination = regexp.MustCompile(`/Dest \[(\d+) 0 R`)
	boldObject  = regexp.MustCompile(`(\d+) 0 obj\n<</Type /Font\n/Subtype /Type0\n/BaseFont /\w+B\n`)
)

func read(t *testing.T, file []byte) (pages []page) {
	t.Helper()
	boldName := regexp.MustCompile(`(/F\w+) ` + string(boldObject.FindSubmatch(file)[1]) + ` 0 R`).FindSubmatch(file)[1]
	for _, object := range bytes.Split(file, []byte("<</Type /Page\n"))[1:] {
		head, stream, _ := bytes.Cut(object, []byte("stream\n"))
		inflater, err := zlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			t.Fatal(err)
		}
		content, err := io.ReadAll(inflater)
		if err != nil {
			t.Fatal(err)
		}
		p := interpret(string(content), string(boldName))
		for _, match := range destination.FindAllSubmatch(head, -1) {
			number, _ := strconv.Atoi(string(match[1]))
			p.links = append(p.links, (number-3)/2)
		}
		pages = append(pages, p)
	}
	return pages
}

func interpret(content, boldName string) page {
	p := page{left: math.Inf(1), bottom: math.Inf(1), thinnest: math.Inf(1)}
	unescape := strings.NewReplacer(`\\`, `\`, `\(`, `(`, `\)`, `)`, `\r`, "\r")
	var x, y, size, width float64 // x and y are the last two numbers
	var bold bool
	var path [][2]float64
	for _, word := range token.FindAllString(content, -1) {
		switch word {
		case "Tf":
			size = y
		case "w":
			width = y
		case "m", "l", "c":
			p.include(x, y, 0)
			path = append(path, [2]float64{x, y})
		case "S", "B":
			for _, point := range path {
				p.include(point[0], point[1], width/2)
			}
			p.thinnest, path = min(p.thinnest, width), nil
		case "f":
			path = nil
		case "rg", "RG":
			p.coloured = true
		case "g", "G":
			if y < 1 {
				p.palest = max(p.palest, y)
			}
		}
		switch word[0] {
		case '/':
			bold = word == boldName
		case '(':
			decoded, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(unescape.Replace(word[1 : len(word)-1]))
			p.texts = append(p.texts, text{decoded, size})
			p.include(x, y, 0)
			p.include(x+typeface.Of(bold).Width(decoded)*size, y+0.76*size, 0)
		case '-', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
			x = y
			y, _ = strconv.ParseFloat(word, 64)
		}
	}
	return p
}
