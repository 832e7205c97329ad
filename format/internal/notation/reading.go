package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Reading is what a setter's tool holds: rules that a program can read, and
// beside them text and drawings that are meant for people.
type Reading struct {
	variant.Position
	// Solution is the link's own, or nil. It may have blanks, and symbols that are no digits.
	Solution variant.Grid

	drawing string // the first that is no rule
	notes   string // text that is not kept in the puzzle
	// guessed is the puzzle if what the drawings seem to mean is so, or nil if none seems to mean anything.
	guessed *variant.Puzzle
	settled bool // the link is our own, and states every rule
}

// plain returns the reading of a notation that holds nothing but a puzzle.
func plain(p *variant.Puzzle, err error) (*Reading, error) {
	if err != nil {
		return nil, err
	}
	return &Reading{Position: variant.Position{Puzzle: p}}, nil
}

// Doubts says how a [Reading] is settled.
type Doubts struct {
	// Rules are known to hold besides those that were read.
	Rules []variant.Rule
	// Remark is free text that stood beside the puzzle.
	Remark string
	// Ignore takes the rules that were read, whatever else there is.
	Ignore bool
	// Solve returns a puzzle's only solution, as [variant.Puzzle.Solve] does.
	Solve func(*variant.Puzzle) (variant.Grid, error)
}

// Settle lets the puzzle decide whether all its rules were read. Another rule
// can only take solutions away, so if those read leave one, and it is the link's
// own, that is the answer. Any other verdict could be false.
func (r *Reading) Settle(doubts Doubts) error {
	p := r.Puzzle
	if len(doubts.Rules) > 0 {
		p.Rules = slices.Concat(p.Rules, doubts.Rules)
		if p.DropRepeats(); p.Validate() != nil {
			return p.Validate()
		}
	}
	if r.settled {
		return nil
	}
	if r.guessed != nil {
		guess := r.guessed.Clone()
		guess.Rules = append(guess.Rules, doubts.Rules...)
		if guess.DropRepeats(); guess.Validate() == nil {
			if fault, err := r.try(guess, doubts); fault == "" {
				if *p = *guess; unreadText(p) == "" {
					p.Text = ""
				}
				return err
			}
		}
	}
	text := unreadText(p)
	if text == "" {
		p.Text = ""
	}
	if doubts.Remark != "" && saysMore(doubts.Remark, p) {
		text += " " + doubts.Remark
	}
	if text = strings.TrimSpace(text + " " + r.notes); doubts.Ignore || text == "" && r.drawing == "" {
		return nil
	}
	fault, err := r.try(p, doubts)
	if fault == "" {
		return err
	}
	var unread []string
	if r.drawing != "" {
		unread = append(unread, "a drawing ("+r.drawing+")")
	}
	if text != "" {
		unread = append(unread, fmt.Sprintf("the text %.400q", text))
	}
	return fmt.Errorf("the rules that were read leave %s, and a rule that cannot be read may lie in %s; "+
		"to go on without it, ignore drawings (--ignore-drawings)", fault, strings.Join(unread, " or "))
}

// try says what keeps a puzzle from being the one that the setter meant, or why that cannot be told.
func (r *Reading) try(p *variant.Puzzle, doubts Doubts) (fault string, _ error) {
	solution, err := doubts.Solve(p)
	switch {
	case errors.Is(err, nonet.ErrNoSolution):
		return "no solution", nil
	case errors.Is(err, nonet.ErrMultiple):
		return "several solutions", nil
	case err != nil:
		return "", err
	}
	for index, digit := range r.Solution {
		if cmp.Or(digit, solution[index]) != solution[index] {
			return "a solution that is not the link's own", nil
		}
	}
	return "", nil
}

// stockSentences are what SudokuPad writes when the setter has written nothing.
var stockSentences = []string{
	"Normal sudoku rules apply",
	"No rules provided for this puzzle. Please check the related video or website for rules",
}

// unreadText returns the puzzle's text, or "" if it says only what we or SudokuPad would.
func unreadText(p *variant.Puzzle) string {
	if p.Text == "" {
		return ""
	}
	text := strings.Join(strings.Fields(p.Text), " ")
	rest := strings.ToLower(text)
	for _, sentence := range slices.Concat(p.Instructions(""), stockSentences) {
		rest = strings.ReplaceAll(rest, strings.ToLower(sentence), "")
	}
	if !strings.ContainsFunc(rest, func(r rune) bool { return !unicode.IsSpace(r) && !unicode.IsPunct(r) }) {
		return ""
	}
	return text
}

// wording returns the rules in our own words, but for the sentences that a text has already.
func wording(p *variant.Puzzle, text string) string {
	sentences := p.Instructions("")
	if !p.Free && p.BoxHeight > 0 {
		sentences = slices.Insert(sentences, 0, stockSentences[0]+".")
	}
	return strings.Join(slices.DeleteFunc(sentences, func(sentence string) bool { return strings.Contains(text, sentence) }), " ")
}
