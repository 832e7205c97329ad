package audit

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"unicode"

	"github.com/nonet-sudoku/nonet/internal/base/rawjson"
)

// A Sieve copies the text of files without the rows that did not pass, so what
// is kept stays as it was, byte for byte. It goes by the look of the text, and
// so its output needs [Verify].
type Sieve struct {
	out      *bufio.Writer
	preamble []byte // what stood above the first row
	header   string // the line of that which names a table's columns
	begun    bool
	midLine  bool
}

// NewSieve returns a sieve that writes to out.
func NewSieve(out io.Writer) *Sieve { return &Sieve{out: bufio.NewWriterSize(out, 1<<16)} }

// Copy copies the next file. alone says that there is no other.
func (s *Sieve) Copy(text io.Reader, rows []Row, alone bool) error {
	if s.midLine {
		s.write([]byte{'\n'})
	}
	text, document := jsonDocument(text, len(rows))
	if sifted, ok := siftLists(nil, document, rows); !ok {
		if err := s.copyLines(text, rows, alone); err != nil {
			return err
		}
	} else if s.write(sifted); !alone {
		return errors.New("a JSON list cannot be joined to other files: clean it alone")
	}
	return s.out.Flush()
}

// write leaves a failure to the next flush.
func (s *Sieve) write(text []byte) {
	if len(text) > 0 {
		_, _ = s.out.Write(text)
		s.midLine = text[len(text)-1] != '\n' && text[len(text)-1] != '\r'
	}
}

// jsonDocument returns the whole text if that is one JSON value which holds the
// rows, and in any case a reader of it.
func jsonDocument(text io.Reader, rows int) (_ io.Reader, document []byte) {
	var seen bytes.Buffer
	var value json.RawMessage
	decoder := json.NewDecoder(io.TeeReader(text, &seen))
	if decoder.Decode(&value) == nil && (value[0] == '[' || rows > 1) {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			document = bytes.TrimLeft(seen.Bytes(), " \t\r\n")
		}
	}
	return io.MultiReader(bytes.NewReader(seen.Bytes()), text), document
}

// siftLists appends a JSON value with the outermost lists sifted that have an
// item for each row, and reports whether there are any.
func siftLists(out, value []byte, rows []Row) (_ []byte, found bool) {
	if len(value) == 0 {
		return out, false
	}
	items := slices.Collect(rawjson.Items(value))
	if len(items) == len(rows) && value[0] == '[' {
		out = append(out, value[:items[0].Start]...)
		var gap []byte
		for i, item := range items {
			if rows[i].keep {
				if out = append(append(out, gap...), item.Value...); i+1 < len(items) {
					gap = value[item.End:items[i+1].Start]
				}
			}
		}
		return append(out, value[items[len(items)-1].End:]...), true
	}
	copied := 0
	for _, item := range items {
		var holdsRows bool
		out, holdsRows = siftLists(append(out, value[copied:item.Start]...), item.Value, rows)
		copied, found = item.End, found || holdsRows
	}
	return append(out, value[copied:]...), found
}

// copyLines takes a row to reach from its own line to the next row's.
func (s *Sieve) copyLines(text io.Reader, rows []Row, alone bool) error {
	lines := bufio.NewScanner(text)
	lines.Buffer(make([]byte, 1<<18), 1<<21)
	lines.Split(scanLine)
	var stretch, title []byte
	line := uint32(1)
	readTo := func(end uint32) (count int) {
		for stretch = stretch[:0]; line < end && lines.Scan(); line, count = line+1, count+1 {
			stretch = append(stretch, lines.Bytes()...)
		}
		return count
	}
	readTo(rows[0].line)
	preamble := slices.Clone(stretch)
	for i, row := range rows {
		end := ^uint32(0)
		if i+1 < len(rows) {
			end = rows[i+1].line
		}
		count := readTo(end)
		if i == 0 {
			if err := s.writePreamble(preamble, headerOf(preamble, stretch), rows, alone); err != nil {
				return err
			}
		}
		own, rest := stretch, []byte(nil)
		if count > 1 {
			own, rest = splitStretch(stretch)
		}
		if row.keep {
			s.write(title)
			s.write(own)
		}
		if title = append(title[:0], rest...); i+1 == len(rows) || holdsHeader(rest) {
			s.write(title)
			title = title[:0]
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return ErrNotRows
	}
	return lines.Err()
}

// headerOf returns the line that names the columns of a first row, or "" if it is no table's.
func headerOf(preamble, row []byte) string {
	preamble = bytes.TrimSpace(preamble)
	last := preamble[bytes.LastIndexAny(preamble, "\r\n")+1:]
	if !holdsHeader(last) || !holdsHeader(row) {
		return ""
	}
	return string(last)
}

// writePreamble writes a header once, and mends a count of the puzzles.
func (s *Sieve) writePreamble(preamble []byte, header string, rows []Row, alone bool) error {
	switch {
	case !s.begun:
		s.preamble, s.header, s.begun = preamble, header, true
	case header != s.header: // other programs would read its rows under the first file's header
		return errors.New("its columns are not those of the first file: clean it alone, with the other in --against")
	case header != "" || bytes.Equal(bytes.TrimSpace(preamble), bytes.TrimSpace(s.preamble)):
		return nil
	}
	count := []byte(strconv.Itoa(len(rows)))
	for line := range bytes.Lines(preamble) {
		if !bytes.Equal(bytes.TrimSpace(line), count) {
			s.write(line)
		} else if alone {
			s.write(bytes.Replace(line, count, []byte(strconv.Itoa(Kept(rows))), 1))
		}
	}
	return nil
}

// scanLine cuts off a line with its end, which is LF, CRLF or CR.
func scanLine(text []byte, atEOF bool) (length int, line []byte, _ error) {
	for length < len(text) && text[length] != '\n' && text[length] != '\r' {
		length++
	}
	switch {
	case length+1 >= len(text) && !atEOF || len(text) == 0:
		return 0, nil, nil
	case bytes.HasPrefix(text[length:], []byte("\r\n")):
		length++
	}
	length = min(length+1, len(text))
	return length, text[:length], nil
}

// splitStretch divides the lines from one row to the next into the row's own,
// and the words that head the next.
func splitStretch(stretch []byte) (own, rest []byte) {
	end, lastBlank := 0, 0
	for at, quoted := 0, false; at < len(stretch); {
		length, line, _ := scanLine(stretch[at:], true)
		switch at += length; {
		case end == 0 || quoted || !isWords(line):
			end, quoted = at, quoted != (bytes.Count(line, []byte{'"'})%2 == 1)
		case len(bytes.TrimSpace(line)) == 0:
			lastBlank = at
		}
	}
	if !holdsHeader(stretch[end:]) {
		end = max(end, lastBlank)
	}
	return stretch[:end], stretch[end:]
}

// isWords reports whether a line is blank, a comment, or mostly letters but no ISS rule.
func isWords(line []byte) bool {
	if line = bytes.TrimSpace(line); len(line) == 0 || isComment(line) {
		return true
	}
	balance := 0
	for _, char := range string(line) {
		if unicode.IsLetter(char) {
			balance++
		} else if unicode.IsDigit(char) {
			balance--
		}
	}
	return balance > 0 && line[0] != '.'
}

func isComment(line []byte) bool { return line[0] == '#' || line[0] == '%' || line[0] == '/' }

func holdsHeader(words []byte) bool {
	for line := range bytes.Lines(words) {
		if !isComment(line) && bytes.ContainsAny(line, ",;\t|") {
			return true
		}
	}
	return false
}
