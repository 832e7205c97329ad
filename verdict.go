package nonet

import (
	"errors"
	"fmt"
	"slices"
)

// The errors that say why a puzzle is not proper. Test for them with [errors.Is].
var (
	ErrNoSolution = errors.New("the puzzle has no solution")
	ErrMultiple   = errors.New("the puzzle has several solutions")
)

// IsImproper reports whether an error is [ErrNoSolution] or [ErrMultiple], and so an answer rather than a failure.
func IsImproper(err error) bool { return errors.Is(err, ErrNoSolution) || errors.Is(err, ErrMultiple) }

// A Verdict is the word that sums an answer up. A search gives one of the first three.
type Verdict uint8

// The verdicts. Each of the first three equals the number of solutions, counted as far as two.
const (
	None Verdict = iota
	Unique
	Multiple

	Repeat        // a digit stands twice where it may not
	Mistake       // the puzzle is proper, but the player has gone wrong
	WrongSolution // the puzzle is proper, but the solution claimed is not its own
	Valid         // no digit is repeated, and nothing else was looked at
	Solved        // here is a solution, which need not be the only one
	Found         // there is a next step
	Stuck         // the techniques in use find none
	Right         // an answer solves the puzzle
	Wrong         // an answer is a grid, but not a solution
	Unreadable    // an answer holds no grid
	Timeout       // time ran out
	Invalid       // the puzzle or the question cannot be read
)

var verdictNames = [...]string{
	"none", "unique", "multiple", "conflict", "mistake", "wrong-solution", "valid", "solved", "found", "stuck",
	"right", "wrong", "unreadable", "timeout", "invalid",
}

// String returns the word, such as "none", "unique" or "multiple".
func (v Verdict) String() string { return verdictNames[min(v, Invalid)] }

// MarshalText returns the word that [Verdict.String] does.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads the word.
func (v *Verdict) UnmarshalText(word []byte) error {
	at := slices.Index(verdictNames[:], string(word))
	if at < 0 {
		return fmt.Errorf("%.20q is not a verdict", word)
	}
	*v = Verdict(at)
	return nil
}

// Err returns [ErrNoSolution] or [ErrMultiple] for a puzzle that is not proper, and otherwise nil.
func (v Verdict) Err() error {
	switch v {
	case None, Repeat:
		return ErrNoSolution
	case Multiple:
		return ErrMultiple
	}
	return nil
}
