package variant

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/internal/base/prose"
)

// An Estimate says roughly how many solutions a puzzle has. Its numbers can lie
// beyond the range of a float64.
type Estimate struct {
	// Count lies within Margin of the true number, for about 99 puzzles in 100.
	// Margin is 0 if the solutions were counted. If too few samples led to a solution
	// it is infinite, and Count is no more than a guess.
	Count, Margin *big.Float
	// Found is how many solutions were seen, so there are at least as many.
	Found int64
}

// Exact reports whether the solutions were counted to the last.
func (e Estimate) Exact() bool { return e.Margin.Sign() == 0 }

// Text returns the count and the margin as numbers that a program can read: "288"
// and "0", "6.67e21" and "1.3e20", or "0" and "inf".
func (e Estimate) Text() (count, margin string) {
	if e.Exact() {
		return e.Count.Text('f', 0), "0"
	}
	// Adding a twentieth keeps the margin from being rounded down.
	return rounded(e.Count, 3), rounded(new(big.Float).Mul(e.Margin, big.NewFloat(1.05)), 2)
}

// rounded writes a small number whole, and a large one to so many digits.
func rounded(number *big.Float, digits int) string {
	switch small, _ := number.Float64(); {
	case number.IsInf():
		return "inf"
	case small > 0 && small < 1e4:
		return strconv.Itoa(max(1, int(math.Round(small))))
	case small == 0:
		return "0"
	}
	return strings.NewReplacer("e+0", "e", "e+", "e").Replace(number.Text('e', digits-1))
}

// String puts the estimate into a sentence.
func (e Estimate) String() string {
	count, margin := e.Text()
	switch {
	case e.Exact() && e.Found == 0:
		return "The puzzle has no solution."
	case e.Exact() && e.Found == 1:
		return "The puzzle has exactly one solution."
	case e.Exact():
		return fmt.Sprintf("The puzzle has exactly %s solutions.", prose.Grouped(e.Found))
	case e.Found == 0:
		return "A short search found no solution, but there may be any number."
	case e.Margin.IsInf():
		return fmt.Sprintf("The number of solutions is at least %s. Too few samples found one to say more.", prose.Grouped(e.Found))
	case e.Margin.Cmp(e.Count) >= 0:
		return fmt.Sprintf("The puzzle has very roughly %s solutions: there may be far fewer, or up to %s more.", count, margin)
	}
	return fmt.Sprintf("The puzzle has about %s solutions, give or take %s.", count, margin)
}

// The budgets of an estimate, in steps of some microseconds each.
const (
	countingSteps = 30_000
	samplingSteps = 110_000
)

// samples is how many independent ones an estimate aims at. Fewer would each be
// better, but say less of their spread.
const samples = 32

// Estimate counts the solutions if that is quick, and otherwise samples the search.
// It takes about a second on one core. Its effort is not measured by the clock, so
// a puzzle gets the same estimate every time and everywhere.
func (p *Puzzle) Estimate(ctx context.Context) (Estimate, error) {
	engine, err := p.engine()
	if err != nil {
		return Estimate{}, err
	}
	found, err := engine.countBriefly(ctx)
	if !errors.Is(err, ErrBudget) {
		return Estimate{new(big.Float).SetInt64(found), new(big.Float), found}, err
	}
	drawn, err := p.sample(ctx, samplingSteps, 1)
	if err != nil {
		return Estimate{}, err
	}
	return estimateFrom(drawn, found), nil
}

// sample returns independent samples whose mean is the number of solutions.
func (p *Puzzle) sample(ctx context.Context, steps int64, seed uint64) (drawn []*big.Float, _ error) {
	s, err := p.loaded()
	if err != nil {
		return nil, err
	}
	meter, random := s.engine.Meter(ctx, steps), rand.New(rand.NewPCG(seed, 1))
	// Trial runs find the width at which the budget buys enough samples.
	const narrowest, widest = 32, 1 << 12
	for width, settled := narrowest, false; ; {
		before := meter.Left
		sample, err := s.engine.Sample(meter, s.candidates, width, random)
		switch {
		case errors.Is(err, ErrBudget):
			return drawn, nil
		case err != nil:
			return nil, err
		case settled || width == widest || (before-meter.Left)*samples*3/2 > meter.Left:
			drawn, settled = append(drawn, sample), true
		default:
			width *= 2
		}
	}
}

// estimateFrom returns the mean of the samples, with a margin.
func estimateFrom(drawn []*big.Float, found int64) Estimate {
	e := Estimate{new(big.Float).SetInt64(found), new(big.Float).SetInf(false), found}
	if !slices.ContainsFunc(drawn, func(sample *big.Float) bool { return sample.Sign() > 0 }) {
		return e
	}
	unit := slices.MaxFunc(drawn, (*big.Float).Cmp)
	shares := make([]float64, len(drawn))
	for i, sample := range drawn {
		shares[i], _ = new(big.Float).Quo(sample, unit).Float64()
	}
	mean, margin := meanAndMargin(shares)
	e.Found = max(found, 1)
	e.Count.SetInt64(e.Found)
	e.Count = slices.MaxFunc([]*big.Float{e.Count, new(big.Float).Mul(big.NewFloat(mean), unit)}, (*big.Float).Cmp)
	e.Margin.Mul(big.NewFloat(margin), unit)
	return e
}

// meanAndMargin allows about three standard errors, and more as the samples grow
// uneven. When a few outweigh the rest, larger ones have probably been missed, so
// that both the mean and the spread seem smaller than they are.
func meanAndMargin(samples []float64) (mean, margin float64) {
	const (
		fewestHits  = 5
		leastMargin = 0.01 // samples that agree are no proof, and three digits are shown
	)
	n, total, squares := float64(len(samples)), 0.0, 0.0
	for _, sample := range samples {
		total, squares = total+sample, squares+float64(sample*sample)
	}
	hits := slices.DeleteFunc(slices.Sorted(slices.Values(samples)), func(sample float64) bool { return sample == 0 })
	if mean = total / n; len(hits) < fewestHits {
		return mean, math.Inf(1)
	}
	weighty := total * total / squares // Kish's effective number of samples
	relativeError := math.Sqrt(max(n/weighty-1, 0) / (n - 1))
	bySpread := math.Expm1((2.7 + 10/weighty) * relativeError)

	// A sample is a product of many chances, so its logarithm is roughly normal, with
	// the largest of n about √ln n deviations up. The mean of such numbers is their median
	// times exp(deviation²/2), here with room for error in both.
	median := hits[len(hits)/2]
	many := float64(len(hits))
	deviation := math.Log(hits[len(hits)-1]/median) / math.Sqrt(math.Log(many))
	byTail := median*math.Exp(deviation*(deviation+2/math.Sqrt(many)))*many/total - 1

	// The wider a margin, the less its own estimate can be trusted.
	relative := max(bySpread, byTail)
	return mean, mean * max(relative*min(1+relative, 10), leastMargin)
}
