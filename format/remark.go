package format

import (
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
)

// A remark is what free text and plain fields beside a grid say that may change the puzzle.
type remark struct {
	// words may state a rule.
	words string
	boxes boxShape
}

// aboutSolving matches the names of fields that speak of cells and lines, but never of rules.
var aboutSolving = notation.Lazily(`(?i)symmetr|techni|strateg|step|move|hint|histor|solution|answer|explan|diagnos`)

func (f field) remark() remark {
	r := remark{boxes: f.boxes()}
	// A diagonal may also be the axis of the givens.
	if notation.MayStateRule(f.text) && !strings.Contains(strings.ToLower(f.text), "symmetr") {
		r.words = f.text
	}
	if r != (remark{}) && f.name != "" && aboutSolving().MatchString(f.name) {
		return remark{}
	}
	return r
}

// then adds a later remark. Of many words, the latest are kept.
func (r remark) then(later remark) remark {
	const longest = 400
	if later.words != "" && len(r.words)+len(later.words) > longest {
		r.words = ""
	}
	return remark{strings.TrimSpace(r.words + " " + later.words), r.boxes.then(later.boxes)}
}
