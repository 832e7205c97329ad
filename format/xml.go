package format

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"

	"github.com/nonet-sudoku/nonet/format/internal/source"
)

func isXML(line []byte) bool {
	return slices.ContainsFunc([]string{"<?xml", "<opensudoku", "<game ", "<folder "}, func(start string) bool {
		return bytes.HasPrefix(line, []byte(start))
	})
}

// An xmlReader reads one XML document. It feeds its decoder byte by byte, so
// that no text beyond the document is taken.
type xmlReader struct {
	in      *source.Source
	decoder *xml.Decoder
	taken   int // the bytes of the token in hand
	depth   int
}

func newXMLReader(in *source.Source) *xmlReader {
	x := &xmlReader{in: in}
	x.decoder = xml.NewDecoder(x)
	// The source has undone UTF-16 already.
	x.decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	return x
}

func (x *xmlReader) ReadByte() (byte, error) {
	for x.taken == len(x.in.Bytes()) {
		if !x.in.More() {
			return 0, io.EOF
		}
	}
	x.taken++
	return x.in.Bytes()[x.taken-1], nil
}

func (x *xmlReader) Read(buffer []byte) (n int, err error) {
	if buffer[0], err = x.ReadByte(); err != nil {
		return 0, err
	}
	return 1, nil
}

// stepXML reads one token, and reports whether it could without waiting.
func (r *Reader) stepXML() bool {
	x := r.xml
	if !r.in.Patient {
		// A decoder cannot be resumed, so let it wait unless a plain tag is at hand.
		text := r.in.Bytes()
		if end := bytes.Index(text, []byte("/>")); end < 0 || bytes.ContainsAny(text[:end], "!?") {
			return false
		}
		r.in.Patient = true
	}
	line := r.in.Line()
	token, err := x.decoder.Token()
	full := x.taken > source.Window
	r.in.Skip(x.taken)
	x.taken = 0
	var syntax *xml.SyntaxError
	switch {
	case full:
		r.fail(tooLong(line))
	case err != nil && r.in.Err() != nil && !errors.Is(r.in.Err(), io.EOF) || errors.Is(err, io.EOF):
		r.finish()
	case errors.As(err, &syntax):
		r.fail(errorAt(r.in.Line(), "the XML is broken: %+q", syntax.Msg[:min(len(syntax.Msg), 100)]))
	case err != nil:
		r.fail(errorAt(line, "the XML cannot be read: %s", quote(err.Error())))
	default:
		r.readXMLToken(token, line)
	}
	return true
}

func (r *Reader) readXMLToken(token xml.Token, line int) {
	var fields []field
	switch token := token.(type) {
	case xml.StartElement:
		if r.xml.depth++; r.xml.depth > maxDepth {
			r.fail(tooDeep(line))
		}
		for _, attribute := range token.Attr {
			name := attribute.Name.Local
			if token.Name.Local == "game" && name == "data" {
				name = "puzzle"
			}
			fields = append(fields, field{name: name, text: attribute.Value})
		}
	case xml.CharData:
		if text := bytes.TrimSpace(token); len(text) >= classicArea-2 {
			fields = []field{{text: string(text)}}
		}
	case xml.EndElement:
		if r.xml.depth--; r.xml.depth == 0 {
			r.xml = nil
		}
	}
	if record, found := readFields(fields, line, r.scope()).record(); found || record.Err != nil {
		r.emitLine(record)
	}
}
