package source

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Fault says why the bytes are not text. Failures of the stream itself are
// passed on as they are.
type Fault string

func (f Fault) Error() string { return string(f) }

// maxZstdWindow is the most memory that zstd data may ask for, as in the zstd command.
const maxZstdWindow = 1 << 27

// Open returns a stream as the text that a [Source] of it has.
func Open(in io.Reader) (io.Reader, error) {
	text, _, err := open(&watched{in: in}, nil)
	return text, err
}

// open undoes compression and UTF-16. It waits for four bytes at most, which
// is less than any puzzle.
func open(stream *watched, divert func([]byte, io.Reader) bool) (text io.Reader, compressed bool, err error) {
	in, head := peek(stream)
	if name := compression(head); name != "" {
		compressed = true
		in, head = peek(&decompressor{name: name, packed: in, stream: stream})
	}
	switch {
	case divert != nil && divert(head, in):
		return in, compressed, io.EOF
	case startsWith(head, "\xef\xbb\xbf"):
		_, err = in.Discard(3)
		return in, compressed, err
	case startsWith(head, "\xff\xfe", "\xfe\xff"):
		return transform.NewReader(in, unicode.BOMOverride(transform.Nop)), compressed, nil
	}
	return in, compressed, refuseBinary(head)
}

// peek returns a reader of in, and the first of its bytes.
func peek(in io.Reader) (*bufio.Reader, []byte) {
	buffered := bufio.NewReaderSize(&watched{in: in}, firstChunk)
	_, _ = buffered.Peek(4) // watched repeats a failure at the next read
	head, _ := buffered.Peek(min(buffered.Buffered(), 512))
	return buffered, head
}

func startsWith(head []byte, signatures ...string) bool {
	for _, signature := range signatures {
		if bytes.HasPrefix(head, []byte(signature)) {
			return true
		}
	}
	return false
}

func compression(head []byte) string {
	switch {
	case startsWith(head, "\x1f\x8b"):
		return "gzip"
	case startsWith(head, "\x28\xb5\x2f\xfd", "\x50\x2a\x4d\x18"): // the second is pzstd's index
		return "zstd"
	}
	return ""
}

func refuseBinary(head []byte) error {
	// After a line of text, control characters are only some field's content.
	if end := LineEnd(head); end >= len("id,puzzle") {
		head = head[:end]
	}
	controls := 0
	for _, b := range head {
		if b < '\t' || '\r' < b && b < '\x1a' {
			controls++
		}
	}
	switch {
	case startsWith(head, "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"):
		return Fault("this is an image, not text")
	case startsWith(head, "%PDF-"):
		return Fault("this is a PDF, not text; type the puzzle's digits instead")
	case startsWith(head, "PK\x03\x04"):
		return Fault("this is a zip archive or a workbook, not text; unpack it, or save it as CSV")
	case controls > 2+len(head)/32:
		return Fault("this is not text in UTF-8, or in UTF-16 with a byte order mark")
	}
	return nil
}

// watched remembers how its reader ended, and ends so at every later read.
type watched struct {
	in  io.Reader
	err error
	// short is set if the last read returned less than was asked for.
	short bool
}

func (w *watched) Read(p []byte) (n int, err error) {
	if w.err == nil {
		n, w.err = w.in.Read(p)
		w.short = n < len(p)
	}
	return n, w.err
}

// A decompressor unpacks gzip or zstd data, and puts its faults in plain words.
type decompressor struct {
	name     string
	packed   io.Reader
	stream   *watched
	unpacked io.Reader
}

func (d *decompressor) Read(p []byte) (n int, err error) {
	if d.unpacked == nil {
		err = d.start()
	}
	if err == nil {
		n, err = d.unpacked.Read(p)
	}
	switch {
	case err == nil || errors.Is(err, io.EOF) || errors.Is(err, d.stream.err):
		return n, err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return n, Fault("the " + d.name + " data ends early; the download or copy is incomplete")
	case errors.Is(err, zstd.ErrWindowSizeExceeded) || errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return n, Fault("the zstd data needs a window past the limit of 128 MiB; unpack it first")
	}
	return n, Fault("the " + d.name + " data is corrupt (" + err.Error() + ")")
}

func (d *decompressor) start() (err error) {
	packed := bufio.NewReaderSize(d.packed, 1<<16)
	if d.name == "gzip" {
		d.unpacked, err = gzip.NewReader(packed)
		return err
	}
	// With a concurrency of 1 the decoder starts no goroutine, so it needs no closing.
	d.unpacked, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
	return err
}
