// Package lzstring reads and writes the Base64 form of lz-string, the variety
// of LZW in which f-puzzles and SudokuPad put a puzzle into a link. Unlike the
// published packages, it bounds what it expands.
//
// The data is a series of codes, lowest bit first, each just wide enough for
// the size of the dictionary. The text is in UTF-16.
package lzstring

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

// The codes that are not in the dictionary.
const (
	newByte = iota // 8 bits of a new character follow
	newUnit        // 16 bits do
	end
	reserved
)

const base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The errors of [Decompress].
var (
	ErrCorrupt = errors.New("the data is damaged or cut short")
	ErrTooLong = errors.New("the data expands past the limit")
)

// Decompress returns the text, unless it has more than limit characters.
func Decompress(data string, limit int) (string, error) {
	type phrase struct{ start, length int } // a place in the text
	var text []uint16
	var last phrase
	dictionary := make([]phrase, reserved)
	in := bitReader{data: data}
	for len(text) <= limit {
		code, start := in.read(bits.Len(uint(len(dictionary)))), len(text)
		switch {
		case code == newByte || code == newUnit:
			text = append(text, uint16(in.read(8<<code)))
			dictionary = append(dictionary, phrase{start, 1})
		case code >= reserved && code < len(dictionary):
			text = append(text, text[dictionary[code].start:][:dictionary[code].length]...)
		case code == len(dictionary) && start > 0:
			text = append(append(text, text[last.start:]...), text[last.start])
		case code == end && !in.failed:
			return string(utf16.Decode(text)), nil
		default:
			return "", ErrCorrupt
		}
		if in.failed {
			return "", ErrCorrupt
		}
		if start > 0 {
			dictionary = append(dictionary, phrase{last.start, last.length + 1})
		}
		last = phrase{start, len(text) - start}
	}
	return "", ErrTooLong
}

type bitReader struct {
	data   string
	at     int // in bits
	failed bool
}

func (r *bitReader) read(width int) (value int) {
	for bit := range width {
		digit := -1
		if r.at/6 < len(r.data) {
			digit = strings.IndexByte(base64, r.data[r.at/6])
		}
		if digit < 0 {
			r.failed = true
			return end
		}
		value |= digit >> (5 - r.at%6) & 1 << bit
		r.at++
	}
	return value
}

// Compress returns the data for a text.
func Compress(text string) string {
	var out bitWriter
	codes := make(trie, reserved, reserved+len(text)/4) // as long as the reader's dictionary
	for units, last := utf16.Encode([]rune(text)), 0; len(units) > 0; {
		width, first := bits.Len(uint(len(codes))), units[0]
		code, length := codes.find(0, first), 1
		isNew := code == 0
		if isNew {
			code = codes.add(0, first)
		}
		if last != 0 {
			codes.add(last, first)
		}
		for ; !isNew && length < len(units); length++ {
			longer := codes.find(code, units[length])
			if longer == 0 {
				break
			}
			code = longer
		}
		switch {
		case !isNew:
			out.write(code, width)
		case first < 1<<8:
			out.write(newByte|int(first)<<width, width+8)
		default:
			out.write(newUnit, width)
			out.write(int(first), 16)
		}
		units, last = units[length:], code
	}
	out.write(end, bits.Len(uint(len(codes))))
	out.write(0, 6-out.held)
	return string(out.data) + "==="[:-len(out.data)&3]
}

// A trie holds the phrase of each code. Code 0 stands for the empty phrase.
type trie []trieNode

type trieNode struct {
	unit uint16 // the phrase's last
	// child is the latest phrase that is one unit longer, and sibling the one before this.
	child, sibling int
}

// find returns the code of a phrase with one more unit, or 0.
func (t trie) find(prefix int, unit uint16) int {
	code := t[prefix].child
	for code != 0 && t[code].unit != unit {
		code = t[code].sibling
	}
	return code
}

func (t *trie) add(prefix int, unit uint16) (code int) {
	code = len(*t)
	*t = append(*t, trieNode{unit: unit, sibling: (*t)[prefix].child})
	(*t)[prefix].child = code
	return code
}

type bitWriter struct {
	data        []byte
	digit, held int
}

func (w *bitWriter) write(value, width int) {
	for bit := range width {
		w.digit = w.digit<<1 | value>>bit&1
		if w.held++; w.held == 6 {
			w.data = append(w.data, base64[w.digit])
			w.digit, w.held = 0, 0
		}
	}
}
