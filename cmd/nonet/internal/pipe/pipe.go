// Package pipe answers requests on a pair of streams, for programs in other
// languages that keep the command running as a child. docs/pipe.md has the protocol.
package pipe

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"strconv"
	"time"

	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/batch"
	"github.com/nonet-sudoku/nonet/internal/api"
)

const (
	bufferSize = 1 << 20
	maxLine    = 64 << 20 // room for a picture in base64
)

var (
	errLongLine       = errors.New("a request may take 64 MiB at most")
	errNoMoreRequests = errors.New("the input has ended")
)

type server struct {
	operations api.Dispatcher
	in         *bufio.Reader
	out        *output
}

// Serve answers the requests of in until it ends, ctx ends or nobody reads out.
// It may then be blocked in a read of in, which it leaves behind.
func Serve(ctx context.Context, in io.Reader, out io.Writer, operations api.Dispatcher) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	s := &server{operations, bufio.NewReaderSize(in, bufferSize), &output{to: out}}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		stop(s.serve(ctx))
	}()
	go func() { stop(s.out.beat(ctx)) }()
	<-ctx.Done()
	if s.out.working.Load() {
		select { // let the work remove any file that it has half written
		case <-ended:
		case <-time.After(time.Second):
		}
	}
	if err := context.Cause(ctx); !errors.Is(err, errNoMoreRequests) {
		return err
	}
	return nil
}

func (s *server) serve(ctx context.Context) error {
	for {
		line, err := s.readLine()
		name, count, _ := bytes.Cut(line, []byte(" "))
		switch form, isFrame := gridForms[string(name)]; {
		case errors.Is(err, errLongLine):
			_, err = s.out.Write(appendReply(nil, api.Refusal(http.StatusRequestEntityTooLarge, err.Error())))
		case errors.Is(err, io.EOF):
			return errNoMoreRequests
		case err != nil:
		case isFrame:
			err = s.solveGrids(ctx, form, string(count))
		default:
			err = s.answerLines(ctx, line)
		}
		if err != nil {
			return err
		}
	}
}

// readLine returns the next line that is not blank.
func (s *server) readLine() ([]byte, error) {
	var line []byte
	for {
		piece, err := s.in.ReadSlice('\n')
		if len(line) <= maxLine {
			line = append(line, piece...)
		}
		switch request := bytes.TrimSpace(line); {
		case errors.Is(err, bufio.ErrBufferFull):
		case len(line) > maxLine:
			return nil, errLongLine
		case len(request) > 0:
			return request, nil
		case err != nil:
			return nil, err
		default:
			line = line[:0]
		}
	}
}

// takeArrived takes the whole lines that can be had without waiting, up to any frame of grids.
func (s *server) takeArrived() (lines [][]byte) {
	arrived, _ := s.in.Peek(s.in.Buffered()) // cannot fail
	taken := 0
	for line := range bytes.Lines(arrived) {
		request := bytes.TrimSpace(line)
		name, _, _ := bytes.Cut(request, []byte(" "))
		if _, isFrame := gridForms[string(name)]; isFrame || line[len(line)-1] != '\n' {
			break
		}
		if taken += len(line); len(request) > 0 {
			lines = append(lines, bytes.Clone(request))
		}
	}
	_, _ = s.in.Discard(taken) // nor can this
	return lines
}

// answerLines answers a line, and with it on all cores those that have come too.
func (s *server) answerLines(ctx context.Context, first []byte) error {
	s.out.working.Store(true)
	defer s.out.working.Store(false)
	lines := append([][]byte{first}, s.takeArrived()...)
	if len(lines) == 1 { // waking another thread would take longer than most answers
		reply := s.answer(ctx, first)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		_, err := s.out.Write(appendReply(nil, reply))
		return err
	}
	return batch.Run(ctx, s.out, runtime.GOMAXPROCS(0), batch.One(batch.Task{Len: len(lines), Work: func(ctx context.Context, part *batch.Part) error {
		for i := range part.Items() {
			reply := s.answer(ctx, lines[i])
			if ctx.Err() != nil {
				return ctx.Err()
			}
			part.Text = appendReply(part.Text, reply)
		}
		return nil
	}}))
}

// answer runs the request "NAME [SECONDS] OBJECT".
func (s *server) answer(ctx context.Context, line []byte) api.Response {
	name, body, _ := bytes.Cut(line, []byte(" "))
	if len(body) > 0 && '0' <= body[0] && body[0] <= '9' {
		word, rest, _ := bytes.Cut(body, []byte(" "))
		seconds, err := strconv.ParseFloat(string(word), 64)
		if err != nil {
			return api.Refusal(http.StatusBadRequest, fmt.Sprintf("%.40q is not a number of seconds", word))
		}
		const forever = 1e9 // a Duration holds little more
		timed, cancel := context.WithTimeout(ctx, time.Duration(min(seconds, forever)*float64(time.Second)))
		defer cancel()
		ctx, body = timed, rest
	}
	return s.operations.Answer(ctx, string(name), body)
}

// appendReply appends "STATUS OBJECT" as one line.
func appendReply(text []byte, response api.Response) []byte {
	object := bytes.TrimSuffix(response.Body, []byte("\n"))
	if response.ContentType != "application/json" {
		object, _ = json.Marshal(map[string]any{"content_type": response.ContentType, "content": response.Body}) // cannot fail
	}
	text = append(strconv.AppendInt(text, int64(response.Status), 10), ' ')
	return append(append(text, object...), '\n')
}
