package clues

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// A proof leads from an assumption to a contradiction. It is itself an argument, by
// which the assumption is false, and so can be a line of another.
type proof struct {
	assumed change
	lines   []line
}

// proofOf keeps those lines of a contradicted world on which its last may depend.
func proofOf(w *world, assumed change) *proof {
	wanted := make([]variant.Digits, len(w.left))
	var lines []line
	losses, read := w.losses, 0 // read counts the lines whose premises are wanted
	for i, l := range slices.Backward(w.lines) {
		// A line argues only from earlier rounds.
		for ; read < len(lines) && lines[read].round != l.round; read++ {
			cells, digits := lines[read].reads()
			for _, cell := range cells {
				wanted[cell] |= digits
			}
		}
		needed := lines == nil
		for ; len(losses) > 0 && losses[len(losses)-1].line == i; losses = losses[:len(losses)-1] {
			needed = needed || wanted[losses[len(losses)-1].cell]&losses[len(losses)-1].digits != 0
		}
		if !needed {
			continue
		}
		l.cells = slices.Clone(l.cells) // the world uses their room again
		lines = append(lines, l)
		for _, cell := range l.cells {
			if w.placed[cell] {
				wanted[cell] = anyDigit // it may have been filled by losing its last but one
			}
		}
	}
	slices.Reverse(lines)
	return &proof{assumed: assumed, lines: lines}
}

// replay goes through the lines in a world, which it changes, a round at a time. It
// returns the index of the one that meets a contradiction, or -1. Unless it is nil,
// visit sees each line that does something, in the world that it argues from.
func (p *proof) replay(w *world, visit func(l line, changes []change)) int {
	w.apply(p.assumed)
	var pending []change
	for i, l := range p.lines {
		if i > 0 && l.round != p.lines[i-1].round {
			for _, c := range pending {
				w.apply(c)
			}
			pending = pending[:0]
		}
		w.work += 2
		changes, holds := l.conclude(w, pending)
		// A lone change is kept anyway: with more known, a digit that pointed may be a single.
		several := len(changes) > len(pending)+1
		own := slices.DeleteFunc(changes[len(pending):], func(c change) bool { return several && !slices.Contains(l.cells, c.cell) || w.knows(c) })
		pending = changes[:len(pending)+len(own)]
		switch {
		case !holds && visit != nil:
			visit(l, nil)
		case len(own) > 0 && visit != nil:
			visit(l, combine(w.left, own))
		}
		if !holds {
			return i
		}
	}
	return -1
}

// prune drops each line, and then each cell of a line, without which the proof still
// holds in a world. It returns false if it does not hold at all.
func (p *proof) prune(from *world) bool {
	w := from.fork()
	holds := func(lines []line) bool {
		w.become(from)
		last := (&proof{assumed: p.assumed, lines: lines}).replay(w, nil)
		if last >= 0 {
			p.lines = lines[:last+1]
		}
		return last >= 0
	}
	if !holds(p.lines) {
		return false
	}
	dropLines := func() {
		for i := len(p.lines) - 2; i >= 0 && from.ctx.Err() == nil; i = min(i, len(p.lines)-1) - 1 {
			holds(slices.Delete(slices.Clone(p.lines), i, i+1))
		}
	}
	dropLines()
	w.become(from)
	p.replay(w, func(l line, _ []change) {
		if inner, nested := l.argument.(*proof); nested {
			inner.prune(w)
		}
	})
	// A reader takes one line at a time, which may meet the contradiction sooner.
	inTurn := slices.Clone(p.lines)
	for i := range inTurn {
		inTurn[i].round = i
	}
	holds(inTurn)
	dropLines()
	for i, l := range p.lines[:len(p.lines)-1] {
		for _, cell := range l.cells {
			if lines := slices.Clone(p.lines); i < len(lines) && len(lines[i].cells) > 1 && from.ctx.Err() == nil {
				lines[i].cells = where(lines[i].cells, func(other int) bool { return other != cell })
				holds(lines)
			}
		}
	}
	return true
}

// length counts the steps, with the assumption and those of inner proofs.
func (p *proof) length() int {
	length := 1
	for _, l := range p.lines {
		if inner, nested := l.argument.(*proof); nested {
			length += inner.length()
		} else {
			length++
		}
	}
	return length
}

func (p *proof) conclude(w *world, changes []change) ([]change, bool) {
	if w.left[p.assumed.cell]&p.assumed.left != 0 && p.replay(w.fork(), nil) >= 0 {
		changes = append(changes, change{p.assumed.cell, w.left[p.assumed.cell] &^ p.assumed.left})
	}
	return changes, true
}

func (p *proof) reads() ([]int, variant.Digits) {
	cells := []int{p.assumed.cell}
	for _, l := range p.lines {
		read, _ := l.reads()
		cells = append(append(cells, read...), l.cells...)
	}
	return cells, anyDigit
}

func (p *proof) words(w *world, changes []change) string {
	steps := p.steps(w)
	return w.losing(changes) + ", as an inner trial shows. " + strings.Join(steps, " ")
}

// steps puts each into a sentence.
func (p *proof) steps(from *world) []string {
	steps := []string{fmt.Sprintf("Suppose that %s.", from.holding([]change{p.assumed}, false))}
	w := from.fork()
	p.replay(w, func(l line, changes []change) {
		text := l.words(w, changes)
		if changes == nil {
			text = "but then " + text
		}
		steps = append(steps, capital(strings.TrimSuffix(text, "."))+".")
	})
	return steps
}
