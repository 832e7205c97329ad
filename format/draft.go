package format

import (
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// A joiner puts a puzzle together from parts that stand one after another: a
// grid, a map of regions, a list of cages, rules, a solution. It holds each
// puzzle back until the next one starts, or the input ends or pauses.
type joiner struct {
	r *Reader
	draft
	// standing holds the rules that a JSON object sets for all the puzzles in it.
	standing []field
	// plain counts the classic puzzles in a row that have had a line each, up to listLength.
	plain int
	// The words in said stand until a puzzle shows that it needs no more rules, and its boxes
	// until a classic one comes. What is said below the puzzle in hand also waits in later.
	said, later remark
	// stale is set once said has been applied, so that new words replace it.
	stale bool
}

// listLength is how many plain lines make a list, in which each line is a whole puzzle.
const listLength = 16

// A draft is a puzzle of which more parts may come.
type draft struct {
	extras
	line int // where it starts, or 0
	grid *Record
	// inRows is set if the grid did not stand on one line.
	inRows bool
	rules  issLines
	// issText is where the ISS string grows.
	issText strings.Builder
	// section is the role that a heading such as [Solution] gives to what follows.
	section  role
	sections bool
	// claim is the heading of a solution, with the first text after it. If that is no row, it is worded.
	claim  field
	worded bool
	// apart is set if a blank line follows the last part, and open if that part may go on.
	apart, open bool
	// paragraph is the number of clues above the last blank line or title.
	paragraph int
	// own counts the keys that are surely this puzzle's. The rest go to the next, if one comes.
	own int
	// answered is the size at which it was passed on before its end was known, or 0.
	answered int
}

func (d *draft) size() int {
	size := d.weight() + min(1, len(d.claim.text))
	if d.grid != nil {
		size++
	}
	return size
}

func (j *joiner) inList() bool { return j.plain >= listLength }

func (j *joiner) note(line int, open bool) {
	if j.line == 0 {
		j.line = line
	}
	j.apart, j.open = false, open
}

// addWhole passes on a record that takes no other parts, such as a row of a table.
func (j *joiner) addWhole(record Record) {
	j.end()
	j.pass(record, false)
}

// addGrid takes the cells of a puzzle, from rows or from one line.
func (j *joiner) addGrid(record Record, inRows bool) {
	if section := j.section; section == solutionRole && j.takeSolution(record) {
		return
	} else if j.grid != nil && section == stateRole {
		j.grid.addState(record)
		j.section = otherRole
		return
	}
	var heading field
	if len(j.clues) == 1 { // three numbers alone are no given, but may be the sides of the grid and its boxes
		heading.text = j.clues[0].Text
	}
	if j.grid != nil || j.iss != "" && !j.rules.takeCells(j.apart, inRows) || notation.Telling(j.clues) && j.clues[0].IsGiven() {
		j.next()
	}
	if j.said.boxes = j.said.boxes.then(heading.boxes()); j.weight() == 0 {
		j.line, j.clues, j.paragraph = 0, nil, 0
	}
	if !inRows && j.inList() && j.size() == 0 && !j.sections {
		j.pass(record, false)
		j.passedLine()
		return
	}
	j.note(record.Line, false)
	j.grid, j.inRows, j.own, j.section = new(record), inRows, len(j.keys), otherRole
}

// passedLine notes that a line of a list has been answered, so that rules for it come too late.
func (j *joiner) passedLine() { j.draft = draft{grid: &listed, answered: 1} }

// listed stands in for such a line. It never changes.
var listed = invalid(errorAt(0, "answered"))

func (j *joiner) addMap(regions []int, line int) {
	if j.regions != nil {
		j.next()
	}
	j.note(line, j.grid == nil)
	j.regions = regions
}

func (j *joiner) addClues(clues ...notation.Clue) {
	if len(clues) == 0 {
		return
	}
	if j.apart {
		j.paragraph = len(j.clues)
	}
	// Two lists that name the same cell are two puzzles.
	if slices.ContainsFunc(clues, func(clue notation.Clue) bool { return clue.Repeats(j.clues[:j.paragraph]) }) {
		clues, j.clues = slices.Concat(j.clues[j.paragraph:], clues), j.clues[:j.paragraph]
		j.next()
	}
	j.note(clues[0].Line, true)
	if j.clues = append(j.clues, clues...); len(j.clues) > variant.MaxRules {
		j.r.fail(tooMany(j.line))
	}
}

// addKey takes a line such as "variant: x", or a heading such as "cages:".
func (j *joiner) addKey(key field) {
	repeated := slices.ContainsFunc(j.keys, func(f field) bool { return f.name == key.name && f.text != "" })
	if j.own == len(j.keys) && (j.grid == nil && j.weight() == 0 || !j.apart && !repeated) {
		j.own++
	}
	apart := j.apart
	j.note(key.line, true)
	if j.keys, j.apart = append(j.keys, key), apart; len(j.keys) > variant.MaxRules {
		j.r.fail(tooMany(j.line))
	}
}

// addRemark takes free text, which may be about the puzzle above it or those below.
func (j *joiner) addRemark(f field) {
	heard := f.remark()
	if heard == (remark{}) {
		return
	}
	inHand := j.grid != nil || j.weight() > 0
	if inHand {
		if j.later = j.later.then(heard); !j.apart {
			j.later.boxes = j.later.boxes.inherited()
		}
	}
	if inHand && f.name == "" && j.said.boxes != (boxShape{}) { // a heading, as the puzzle in hand had
		heard.boxes = boxShape{}
	}
	if !inHand || !j.apart {
		if j.stale {
			j.said.words, j.stale = "", false
		}
		j.said = j.said.then(heard)
	}
}

func (j *joiner) hearLater() {
	if j.later != (remark{}) {
		j.said, j.stale = remark{boxes: j.said.boxes}.then(j.later), false
	}
}

// blank notes a blank line.
func (j *joiner) blank() {
	if j.apart = true; j.grid == &listed && j.size() == j.answered {
		j.draft = draft{}
	}
}

// pause passes on a puzzle that looks whole, since its writer may be waiting for the answer.
func (j *joiner) pause() {
	if j.looksWhole() {
		j.hearLater()
		j.release()
		j.answered = j.size()
	}
}

func (d *draft) looksWhole() bool {
	return (d.grid != nil || d.iss != "" || notation.Telling(d.clues)) && d.answered == 0 && !d.sections && (!d.open || d.apart)
}

// next ends the puzzle in hand because another starts.
func (j *joiner) next() {
	keys := slices.Clone(j.keys[j.own:])
	j.keys = j.keys[:j.own]
	j.end()
	for _, key := range keys {
		j.addKey(key)
	}
}

// end passes on the puzzle in hand.
func (j *joiner) end() {
	j.release()
	j.hearLater()
	j.draft, j.later = draft{}, remark{}
}

func (j *joiner) release() {
	switch size := j.size(); {
	case size <= j.answered:
	case j.answered > 0:
		j.plain = 0 // so that the next puzzles wait for their parts
		j.pass(invalid(errorAt(max(j.line, 1), "the puzzle here was answered before all its parts had come, so that answer may be wrong; "+
			"send it in one piece, or in a file of its own")), true)
	case j.grid == nil && j.rules.listed && j.rules.count > 1:
		j.pass(invalid(errorAt(j.line, "these %d lines of one long constraint each may be one puzzle or several; "+
			"join them into one line, or put a blank line between them", j.rules.count)), true)
	case j.grid == nil && j.weight() == 0: // a solution by itself
		if record, count := j.claim.read(j.claim.line, j.r.scope()); count > 0 {
			j.pass(record, true)
		}
	default:
		record := j.addTo(j.grid, j.line)
		record.claim(j.claim)
		if l := record.layout(); j.inRows && l.BoxHeight == 0 && l.Regions == nil && !strings.Contains(j.iss, ".NoBoxes") {
			record = invalid(errorAt(j.line, "a %dx%[1]d grid cannot be cut into boxes", record.side()))
		}
		if j.sections {
			record.Line = j.line
		}
		j.pass(record, j.inRows)
	}
}

func (j *joiner) pass(record Record, inRows bool) {
	if len(j.standing) > 0 {
		record = extras{keys: j.standing}.addTo(&record, record.Line)
	}
	if !j.inList() {
		if j.plain++; inRows || record.Kind != Classic {
			j.plain = 0
		}
	}
	record.remark = j.said.then(record.remark)
	if j.stale = true; j.r.enqueue(record) {
		j.said.words = ""
	}
	if j.said.boxes = j.said.boxes.inherited(); record.Kind == Classic {
		j.said.boxes = boxShape{}
	}
}

func tooMany(line int) *Error {
	return pastLimit(line, "the list that starts here is past the limit of %d rules", variant.MaxRules)
}
