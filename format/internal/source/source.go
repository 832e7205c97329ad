// Package source turns a stream of bytes into text that can be looked at
// before it is consumed, in bounded memory and without needless waiting.
package source

import (
	"bufio"
	"bytes"
	"io"
	"time"
)

// Window is the most text that can be looked at in one piece.
const Window = 1 << 20

const (
	// chunk is the usual size of the buffer: a few thousand puzzles, which
	// still fit in a core's cache.
	chunk = 1 << 18
	// firstChunk is enough for a pasted puzzle.
	firstChunk = 1 << 12
	// slack lets a piece of exactly the window's size be seen with its line end.
	slack = 2
)

// A Source is a buffered stream of text that counts lines.
type Source struct {
	// Patient allows [Source.More] to wait for input.
	Patient bool
	// Divert, if set, sees the first bytes and may take the stream, which leaves no text.
	Divert func(head []byte, stream io.Reader) (taken bool)

	stream     watched
	in         io.Reader // the stream as text
	opened     bool
	compressed bool
	buffer     []byte
	start      int   // of the text not yet consumed
	err        error // what follows the buffer
	line       int
	afterCR    bool // the text consumed ends in CR, so a LF next is the same line end
	shortRead  bool // the last read returned less than was asked for
	// awaited is closed when a read that [Source.Await] began has ended.
	awaited chan struct{}
}

// New returns a Source of in, which may be compressed or in UTF-16.
func New(in io.Reader) *Source { return &Source{stream: watched{in: in}, line: 1} }

// Text returns a Source of text that is at hand, and starts on the given line.
func Text(text string, line int) *Source {
	return &Source{buffer: []byte(text), err: io.EOF, line: line, opened: true}
}

// Bytes returns the text that has arrived and is not consumed. It is valid
// until the next call of [Source.More].
func (s *Source) Bytes() []byte { return s.buffer[s.start:] }

// Line returns the number of the line on which [Source.Bytes] starts.
func (s *Source) Line() int { return s.line }

// Err returns what follows [Source.Bytes]: [io.EOF], a failure, or nil if more may.
func (s *Source) Err() error { return s.err }

// Full reports whether [Source.Bytes] is longer than the window.
func (s *Source) Full() bool { return len(s.Bytes()) >= Window+slack }

// Drained reports whether all that was sent has arrived, so that the other end
// may be waiting for an answer.
func (s *Source) Drained() bool {
	return s.awaited != nil || s.err == nil && s.shortRead && s.stream.short && !s.compressed
}

// More extends [Source.Bytes], and reports whether to look again. It does
// nothing if the source has ended, is full or is not patient.
func (s *Source) More() bool {
	if s.err != nil || s.Full() || !s.Patient {
		return false
	}
	if !s.opened {
		s.opened = true
		if s.in, s.compressed, s.err = open(&s.stream, s.Divert); s.err != nil {
			return true
		}
	}
	if s.awaited != nil {
		<-s.awaited
		s.awaited = nil
	}
	s.makeRoom()
	room := s.buffer[len(s.buffer):cap(s.buffer)]
	n, err := s.in.Read(room)
	s.buffer, s.err, s.shortRead = s.buffer[:len(s.buffer)+n], err, n < len(room)
	s.joinCRLF()
	return true
}

// Await reports whether a patient source gets more input, or its end, in so much time.
func (s *Source) Await(longest time.Duration) bool {
	if s.awaited == nil {
		in, done := bufio.NewReader(s.in), make(chan struct{})
		s.in, s.awaited = in, done
		go func() {
			_, _ = in.Peek(1) // watched repeats a failure at the next read
			close(done)
		}()
	}
	select {
	case <-s.awaited:
		return true
	case <-time.After(longest):
		return false
	}
}

func (s *Source) makeRoom() {
	rest := s.Bytes()
	switch {
	case s.buffer == nil:
		s.buffer = make([]byte, 0, firstChunk)
	case !s.shortRead && cap(s.buffer) < chunk, len(rest) >= cap(s.buffer)/2 && cap(s.buffer) < 2*Window:
		s.buffer = append(make([]byte, 0, max(chunk, 2*cap(s.buffer))), rest...)
	case s.start > 0:
		s.buffer = append(s.buffer[:0], rest...)
	}
	s.start = 0
}

func (s *Source) joinCRLF() {
	if rest := s.Bytes(); s.afterCR && len(rest) > 0 {
		s.afterCR = false
		if rest[0] == '\n' {
			s.start++
		}
	}
}

// Skip consumes n bytes. If they end inside a CRLF, it consumes that whole.
func (s *Source) Skip(n int) {
	if n == 0 {
		return
	}
	text := s.Bytes()[:n]
	s.SkipLines(n, CountLines(text))
	s.afterCR = text[n-1] == '\r'
	s.joinCRLF()
}

// SkipLines consumes n bytes that are known to be that many whole lines.
func (s *Source) SkipLines(n, lines int) {
	s.start += n
	s.line += lines
}

// Unread returns how many bytes have been taken from the stream and are not
// consumed. That is known only if the text is the stream verbatim, and goes on.
func (s *Source) Unread() (n int, known bool) {
	in, direct := s.in.(*bufio.Reader)
	return len(s.Bytes()), s.opened && direct && s.awaited == nil && in.Buffered() == 0 && !s.compressed && !s.afterCR && s.err == nil
}

// Drop forgets the unread bytes, for a caller that moves the stream on by so
// many lines from their start.
func (s *Source) Drop(lines int) { s.SkipLines(len(s.Bytes()), lines) }

// PeekLine returns the rest of the line, without its end. If that is not
// whole, it is as much as could be had.
func (s *Source) PeekLine() (line []byte, whole bool) {
	for searched := 0; ; {
		text := s.Bytes()
		if end := LineEnd(text[searched:]); end >= 0 {
			return text[:searched+end], searched+end <= Window
		}
		if searched = len(text); !s.More() {
			return text, s.err == io.EOF && len(text) <= Window //nolint:errorlint // a Reader returns io.EOF itself
		}
	}
}

// SkipLine consumes n bytes and the line end that follows them, if one does.
func (s *Source) SkipLine(n int) { s.Skip(min(n+1, len(s.Bytes()))) }

// A Peeker reads a source's text without consuming it.
type Peeker struct {
	Source *Source
	Seen   int // how many bytes
}

func (p *Peeker) Read(buffer []byte) (int, error) {
	for p.Seen == len(p.Source.Bytes()) {
		if !p.Source.More() {
			return 0, io.EOF
		}
	}
	n := copy(buffer, p.Source.Bytes()[p.Seen:])
	p.Seen += n
	return n, nil
}

// ReadByte keeps a decoder from reading ahead into a buffer of its own.
func (p *Peeker) ReadByte() (byte, error) {
	if text := p.Source.Bytes(); p.Seen < len(text) {
		p.Seen++
		return text[p.Seen-1], nil
	}
	var one [1]byte
	_, err := p.Read(one[:])
	return one[0], err
}

// LineEnd returns the index of the first CR or LF, or -1.
func LineEnd(text []byte) int {
	// Piece by piece, so that a file with only one of them is not searched to its end for each line.
	const step = 512
	for at := 0; at < len(text); at += step {
		piece := text[at:min(at+step, len(text))]
		lf := bytes.IndexByte(piece, '\n')
		if lf >= 0 {
			piece = piece[:lf]
		}
		if cr := bytes.IndexByte(piece, '\r'); cr >= 0 {
			return at + cr
		}
		if lf >= 0 {
			return at + lf
		}
	}
	return -1
}

// CountLines returns the number of line ends, each a LF, a CRLF or a lone CR.
func CountLines(text []byte) int {
	lines := bytes.Count(text, []byte{'\n'})
	if crs := bytes.Count(text, []byte{'\r'}); crs > 0 {
		lines += crs - bytes.Count(text, []byte("\r\n"))
	}
	return lines
}
