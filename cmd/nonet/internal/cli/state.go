package cli

import (
	"bufio"
	"context"
	"strings"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

// readState returns the text of --state, which may name a file, even a picture.
func (a *app) readState(ctx context.Context, arg string) (string, error) {
	if arg == "" {
		return "", nil
	}
	in, err := findInput(arg, "--state")
	if err != nil && strings.Trim(arg, "0123456789._*-, ") == "" && len(arg) > len("..") {
		return arg, nil // too few cells for a puzzle, but perhaps those of a small board
	}
	if err != nil {
		return "", err
	}
	source, err := in.open()
	if err != nil {
		return "", in.fault(0, err)
	}
	defer source.Close()
	givenApart := func(*variant.Puzzle) bool { return true }
	file, pictures := bufio.NewReader(source), a.pictureDecoder(ctx, in, true, givenApart)
	if head, _ := file.Peek(16); pictures.Match(head) { // a failure comes again below
		position, err := pictures.Decode(file)
		if err != nil {
			return "", in.fault(0, err)
		}
		return format.FromPosition(position).State(), nil
	}
	text, err := readSmall(file)
	if err == nil && len(strings.Fields(string(text))) != 1 {
		// What a lone line must hold depends on the puzzle's board.
		_, err = glance(string(text)).One()
	}
	if err != nil {
		return "", in.fault(0, err)
	}
	return string(text), nil
}
