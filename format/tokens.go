package format

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/source"
)

// readDigits reads a run of items that are one digit each, as most of a matrix is, and reports whether there is one.
func (b *bracketReader) readDigits() bool {
	l, text, at := b.innermost(), b.r.in.Bytes(), 0
	if l == nil || l.key != "" || l.wrapper || l.muted {
		return false
	}
	l.items = slices.Grow(l.items, classicSide)
	for line := b.r.in.Line(); len(l.items) < classicArea && at+2 < len(text) && isDigit(text[at]) && (text[at+1] == ',' || text[at+1] == ']'); {
		l.items, l.size = append(l.items, field{text: "0123456789"[text[at]-'0':][:1], line: line}), l.size+1
		for at++; at < len(text) && (text[at] == ',' || text[at] == ' '); {
			at++
		}
	}
	b.r.in.SkipLines(at, 0)
	return at > 0
}

// stepItem reads a string, a bare word or a comment.
func (b *bracketReader) stepItem() bool {
	length := itemLength(b.r.in.Bytes())
	for length < 0 && b.r.in.More() {
		length = itemLength(b.r.in.Bytes())
	}
	switch {
	case length > source.Window || length < 0 && b.r.in.Full():
		b.r.fail(tooLong(b.r.in.Line()))
		return true
	case length < 0 && b.r.in.Err() == nil:
		return false
	case length < 0:
		length = len(b.r.in.Bytes())
	}
	text := b.r.in.Bytes()
	token, line := string(text[:length]), b.r.in.Line()
	b.r.in.SkipLines(length, 0)
	if (token == "#" && length < source.LineEnd(text) || !isComment(token)) && !strings.HasPrefix(token, "/*") {
		b.addItem(field{text: unquote(token), line: line})
	} else {
		b.r.parts.addRemark(field{text: token})
	}
	return true
}

// itemLength returns the length of the token with which text starts, or -1 if it may go on.
func itemLength(text []byte) int {
	switch {
	case bytes.HasPrefix(text, []byte("/*")):
		if end := bytes.Index(text[:min(len(text), 256)], []byte("*/")); end > 0 && source.LineEnd(text[:end]) < 0 {
			return end + 2
		}
		return source.LineEnd(text)
	case isComment(string(text[:min(2, len(text))])) && !bytes.HasPrefix(text, []byte("#,")) && !bytes.HasPrefix(text, []byte("#]")):
		return source.LineEnd(text)
	case text[0] != '"' && text[0] != '\'':
		return bytes.IndexAny(text, " \t\r\n,;=:|[]{}()")
	}
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '\n' || text[i] == '\r':
			return i
		case text[i] == text[0]:
			return i + 1
		case text[i] == '\\' && i+1 < len(text) && text[i+1] >= ' ':
			i++
		}
	}
	return -1
}

func unquote(token string) string {
	if strings.Contains(token, `\`) {
		var text string
		if json.Unmarshal([]byte(token), &text) == nil {
			return text
		}
	}
	return strings.Trim(token, `"'`)
}
