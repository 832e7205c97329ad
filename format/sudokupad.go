package format

import (
	"bytes"
	"errors"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
)

// readPad reads a line in one of the two forms of SudokuPad that are neither JSON
// nor one puzzle's link: its shorthand, and a pack. It reports whether the line is one.
func (l *lineReader) readPad(raw []byte, line int) bool {
	text := bytes.TrimSpace(raw)
	emit := func(reading *notation.Reading, err error) {
		l.sawText = true
		l.emit(linkRecord(reading, err, line), true)
	}
	if bytes.HasPrefix(text, []byte("{")) && notation.IsShorthand(string(text)) {
		emit(notation.ParseShorthand(string(text)))
		return true
	}
	if !bytes.Contains(text, []byte("packN4")) || bytes.ContainsAny(text, " \t,;") {
		return false
	}
	_, err := notation.ParseLink(string(text))
	pack, isPack := errors.AsType[notation.Pack](err)
	for _, link := range pack {
		emit(notation.ParseLink(link))
	}
	return isPack
}
