package format

import (
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet"
)

// savedGamePrefix starts the data of a game that OpenSudoku exported.
const savedGamePrefix = "version: "

// savedGameRecord reads a version, and then for each cell its digit, its notes
// and whether the player may change it, each ended by a bar. Versions 4 and 5
// put a second kind of notes and a color before the last, which are not read.
func savedGameRecord(data string, line int) Record {
	values := strings.FieldsFunc(data, func(r rune) bool { return r == '|' || r <= ' ' })
	if len(values) < 2 {
		return invalid(errorAt(line, "the game has no cells"))
	}
	version, _ := strconv.Atoi(values[1])
	perCell := max(3, version)
	switch values = values[2:]; {
	case version < 1 || version > 5:
		return invalid(errorAt(line, "only versions 1 to 5 of OpenSudoku's data are known"))
	case len(values) != perCell*classicArea:
		return invalid(errorAt(line, "the game has %d values where %d are needed, %d for each cell", len(values), perCell*classicArea, perCell))
	}
	var position nonet.Position
	for cell := range nonet.Cell(classicArea) {
		own := values[int(cell)*perCell:][:perCell]
		digit, err := strconv.ParseUint(own[0], 10, 8)
		notes, ok := savedNotes(own[1], version)
		switch editable := own[perCell-1]; {
		case err != nil || digit > classicSide || !ok || editable != "0" && editable != "1":
			return invalid(errorAt(line, "%s at %v is not a digit, notes and 0 or 1", quote(strings.Join(own, "|")), cell))
		case digit == 0:
			position.Marks[cell] = notes
		case editable == "1":
			position.Entries[cell] = uint8(digit)
		default:
			position.Givens[cell] = uint8(digit)
		}
	}
	return savedRecord(position, line)
}

// savedRecord returns the record of what an app saved, which is a game if the player has begun.
func savedRecord(position nonet.Position, line int) Record {
	switch {
	case position.Marks != nonet.Candidates{}:
		return game(position.Givens, position.Entries, statedMarks(position), line)
	case position.Entries != nonet.Grid{}:
		return game(position.Givens, position.Entries, nil, line)
	}
	return Record{Line: line, Grid: position.Givens}
}

// savedNotes reads "1,4," or "-" in version 1, and after that a number with a bit for each digit.
func savedNotes(text string, version int) (nonet.Digits, bool) {
	if text == "-" {
		return 0, true
	}
	if version == 1 {
		return parseGroup(strings.ReplaceAll(text, ",", ""))
	}
	bits, err := strconv.ParseUint(text, 10, classicSide)
	return nonet.Digits(bits), err == nil
}
