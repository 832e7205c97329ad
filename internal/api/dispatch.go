package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
)

// The statuses of a [Response] are those of HTTP. They are spelt out here to
// keep net/http out of the WebAssembly build.
const (
	statusOK         = 200
	statusBadRequest = 400
	statusNotFound   = 404
	statusTimeout    = 504
)

const jsonType = "application/json"

// A Response is the answer to a request, whatever carried it.
type Response struct {
	Status      int
	ContentType string
	Body        []byte
}

// Refusal returns the response that names why a request got no answer.
func Refusal(status int, cause string) Response {
	body, _ := json.Marshal(Failure{Verdict: nonet.Invalid, Error: cause}) // two strings cannot fail
	return Response{status, jsonType, append(body, '\n')}
}

// A Handler answers the JSON body of a request.
type Handler func(ctx context.Context, body []byte) (Response, error)

// An Operation is a row of the table that the command, HTTP and WebAssembly
// share, and from which other languages' types are generated.
type Operation struct {
	Name, Doc string
	// Request and Result are structs, as encoding/json reads and writes them.
	// A puzzle with no solution or several may get a [Failure] for its result.
	Request, Result reflect.Type
	// AboutPuzzle says that the result's keys follow those of a [Subject].
	AboutPuzzle bool
	handler     Handler
}

// A Dispatcher holds the handler of each operation.
type Dispatcher map[string]Handler

// NewDispatcher returns the dispatcher of a table of operations.
func NewDispatcher(operations ...Operation) Dispatcher {
	d := Dispatcher{}
	for _, operation := range operations {
		d[operation.Name] = operation.handler
	}
	return d
}

// Answer runs a command. A puzzle with no or several solutions is an answer like
// any other; only a request that cannot be read, or runs out of time, is not.
func (d Dispatcher) Answer(ctx context.Context, command string, body []byte) Response {
	handler, known := d[command]
	if !known {
		return Refusal(statusNotFound, fmt.Sprintf("%.40q is not a command: choose from %s", command, strings.Join(slices.Sorted(maps.Keys(d)), ", ")))
	}
	response, err := handler(ctx, body)
	if err == nil {
		return response
	}
	failure := FailureOf(err)
	response, _ = respond(failure) // two strings cannot fail
	switch failure.Verdict {
	case nonet.Invalid:
		response.Status = statusBadRequest
	case nonet.Timeout:
		response.Status = statusTimeout
	}
	return response
}

// A File is a result that is not JSON.
type File struct {
	ContentType string
	Content     []byte
}

// Define returns an operation whose result stands alone.
func Define[Request, Result any](name, doc string, answer func(context.Context, Request) (Result, error)) Operation {
	return define[Request, Result](name, doc, false, func(ctx context.Context, request Request) (Response, error) {
		result, err := answer(ctx, request)
		if file, isFile := any(result).(File); isFile || err != nil {
			return Response{statusOK, file.ContentType, file.Content}, err
		}
		return respond(result)
	})
}

// A puzzleRequest leads to a puzzle, most often through its [Source].
type puzzleRequest interface {
	Record(context.Context) (format.Record, error)
}

// onPuzzle returns an operation whose result, like the command's --format json,
// starts with the puzzle.
func onPuzzle[Request puzzleRequest, Result any](name, doc string, answer func(Request, context.Context, format.Record) (Result, error)) Operation {
	return define[Request, Result](name, doc, true, func(ctx context.Context, request Request) (Response, error) {
		record, err := request.Record(ctx)
		if err != nil {
			return Response{}, err
		}
		result, err := answer(request, ctx, record)
		switch {
		case nonet.IsImproper(err):
			return respondAbout(record, FailureOf(err))
		case err != nil:
			return Response{}, err
		}
		return respondAbout(record, result)
	})
}

func define[Request, Result any](name, doc string, aboutPuzzle bool, answer func(context.Context, Request) (Response, error)) Operation {
	return Operation{name, doc, reflect.TypeFor[Request](), reflect.TypeFor[Result](), aboutPuzzle, func(ctx context.Context, body []byte) (Response, error) {
		var request Request
		if err := decode(body, &request); err != nil {
			return Response{}, err
		}
		return answer(ctx, request)
	}}
}

// decode reads a request. A key that it does not have is an error, since a
// misspelt option would otherwise change the answer in silence.
func decode(body []byte, request any) error {
	body = bytes.TrimPrefix(body, []byte("\ufeff")) // as in a file saved on Windows
	if !utf8.Valid(body) {
		return errors.New("the request is not UTF-8")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(request)
	mismatch, mismatched := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case errors.Is(err, io.EOF):
		return nil // no body asks for the defaults
	case mismatched && mismatch.Field == "":
		return errors.New("the request must be a JSON object")
	case mismatched:
		key := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		return fmt.Errorf("%q cannot be a JSON %.40s", key, mismatch.Value)
	case err != nil:
		return fmt.Errorf("the request cannot be read: %.200s", strings.TrimPrefix(err.Error(), "json: "))
	case len(bytes.TrimSpace(body[decoder.InputOffset():])) > 0:
		return errors.New("the request must be one JSON object, with nothing after it")
	}
	return nil
}

func respond(result any) (Response, error) {
	body, err := marshal(result)
	return Response{statusOK, jsonType, body}, err
}

func respondAbout(record format.Record, result any) (Response, error) {
	body, err := AppendJSON(nil, record, result, false)
	return Response{statusOK, jsonType, body}, err
}
