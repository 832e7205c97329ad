package nonet

import "errors"

// The errors that say why a puzzle is not proper. Test for them with [errors.Is].
var (
	ErrNoSolution = errors.New("the puzzle has no solution")
	ErrMultiple   = errors.New("the puzzle has several solutions")
)

// A Verdict says how many solutions a puzzle has.
type Verdict uint8

// The verdicts. Each equals the number of solutions, counted as far as two.
const (
	None Verdict = iota
	Unique
	Multiple
)

// String returns "none", "unique" or "multiple".
func (v Verdict) String() string { return [...]string{"none", "unique", "multiple"}[min(v, Multiple)] }

// MarshalText returns the word that [Verdict.String] does.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// Err returns [ErrNoSolution], nil or [ErrMultiple].
func (v Verdict) Err() error { return [...]error{ErrNoSolution, nil, ErrMultiple}[min(v, Multiple)] }
