package search

import "math/bits"

// shortlist is how many guesses learning tries out before it makes one. That pays only if
// houses are all there is to the problem, as a trial runs no propagator.
const shortlist = 8

// tryOut returns the guess that tells most whether it is right or wrong, or else the first that fails
// at once. Either way round may be guessed, and the one that tells more is sooner refuted.
func (e *Engine) tryOut(guesses []ranked) (best literal) {
	// A guess fails far more often than its opposite does, so all the guesses go first.
	var told [shortlist]int
	for i, guess := range guesses {
		if told[i] = e.probe(guess.literal); told[i] == none {
			return guess.literal
		}
	}
	bestScore := -1.0
	for i, guess := range guesses {
		sides := [2]literal{guess.literal, {e.domains[guess.variable] &^ guess.set, guess.variable}}
		opposite := e.probe(sides[1])
		if opposite == none {
			return sides[1]
		}
		if score := float64(told[i]) * float64(opposite) * guess.score; score > bestScore {
			best, bestScore = sides[oneIf(opposite > told[i])], score
		}
	}
	return best
}

// probe returns how much a guess tells by singles alone, or none if it fails.
func (e *Engine) probe(guess literal) (told int) {
	start, clauses := len(e.trail), e.clauses
	e.levels, e.clauses = append(e.levels, level{start: int32(start)}), nil
	holds := e.remove(guess.variable, guess.set, cause{by: byGuess}) && e.settle()
	// A removal counts for more, the fewer values it leaves.
	for _, event := range e.trail[start:] {
		told += int(removalWorth[min(bits.OnesCount64(e.domains[event.variable]), len(removalWorth)-1)])
	}
	e.clauses = clauses
	if e.backtrack(len(e.levels) - 1); !holds {
		return none
	}
	return told
}

var removalWorth = [...]uint8{1: 36, 2: 36, 3: 16, 4: 9, 5: 6, 6: 4}
