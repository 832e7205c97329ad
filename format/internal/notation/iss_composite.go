package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file reads and writes Or, And and Replicate, which hold all up to their End.

// An issComposite has been opened, and keeps what was being read around it.
type issComposite struct {
	name    string
	origin  variant.Cell
	targets []variant.Cell
	rules   []variant.Rule
	clues   issClues
	// branches is how many of the rules inside are those of earlier constraints.
	branches int
}

// issNests reports whether ISS lets a constraint stand inside composites.
func issNests(name string, inReplicate bool) bool {
	if issStage(name) < issRuleStage || strings.HasPrefix(name, "Chaos") ||
		slices.Contains([]string{"ConnectedValues", "SearchPriority", "Binary", "BinaryX"}, name) {
		return false
	}
	return !slices.ContainsFunc(variant.Kinds(), func(kind variant.Kind) bool {
		barred := kind.Shape == variant.WholeBoard || inReplicate && (kind.Shape == variant.Beside || kind.Shape == variant.OnSlant)
		return barred && name != "" && strings.HasPrefix(kind.ISS, name) && (kind.ISS + "~")[len(name)] == '~'
	})
}

// admit fails for a constraint that may not stand where it does.
func (r *issReader) admit(name string) bool {
	if n := len(r.open); n > 0 && !issNests(name, r.open[n-1].name == "Replicate") {
		r.fail("it cannot stand inside %s", r.open[n-1].name)
	}
	return r.err == nil
}

func (r *issReader) openComposite(name string) {
	c := issComposite{name: name, rules: r.puzzle.Rules, clues: r.clues}
	if name == "Replicate" {
		targets := r.sixBits(r.optional(""))
		c.origin = r.cell(r.optional("R1C1"))
		block := issBlock(&r.puzzle.Layout, c.origin)
		for _, at := range targets {
			if at >= len(block) {
				r.fail("a target lies past the last cell")
				return
			}
			c.targets = append(c.targets, block[at])
		}
	}
	if len(r.open) == variant.MaxNesting {
		r.fail("it nests %w of %d deep", variant.ErrLimit, variant.MaxNesting)
	}
	r.open, r.puzzle.Rules, r.clues = append(r.open, c), nil, issClues{}
}

func (r *issReader) closeComposite() {
	if len(r.open) == 0 {
		r.fail("no Or, And or Replicate is open")
		return
	}
	c, inner := r.open[len(r.open)-1], r.puzzle.Rules
	var rule variant.Rule = variant.Replicate{Origin: c.origin, Targets: c.targets, Rules: inner}
	switch c.name {
	case "Or":
		rule = variant.Or{Rules: inner}
	case "And":
		rule = variant.And{Rules: inner}
	}
	r.open, r.puzzle.Rules, r.clues = r.open[:len(r.open)-1], append(c.rules, rule), c.clues
}

// endBranch makes one branch of an Or from all the rules that a constraint gave.
func (r *issReader) endBranch() {
	if len(r.open) == 0 || r.open[len(r.open)-1].name != "Or" {
		return
	}
	c, p := &r.open[len(r.open)-1], r.puzzle
	if added := p.Rules[c.branches:]; len(added) > 1 {
		p.Rules = append(p.Rules[:c.branches], variant.And{Rules: slices.Clone(added)})
	}
	c.branches = len(p.Rules)
	clear(r.clues)
}

// issBlock returns the cells from one on, of the grid or of the extra block that holds it.
func issBlock(l *variant.Layout, first variant.Cell) []variant.Cell {
	cells := variant.Extra{Count: l.Height * l.Width, Width: l.Width}.Cells()
	for _, extra := range l.Extras {
		if slices.Contains(extra.Cells(), first) {
			cells = extra.Cells()
		}
	}
	return cells[slices.Index(cells, first):]
}

// writeReplicate writes the copies if a target comes before the origin, which ISS cannot say.
func (w *issWriter) writeReplicate(r variant.Replicate) error {
	block := issBlock(&w.puzzle.Layout, r.Origin)
	places := make([]int, len(r.Targets))
	for i, target := range r.Targets {
		places[i] = slices.Index(block, target)
	}
	if slices.Contains(places, -1) {
		copies, _ := r.Copies(&w.puzzle.Layout) // the rule is valid
		return w.writeRule(variant.And{Rules: copies})
	}
	if r.Origin == (variant.Cell{}) {
		return w.writeComposite("Replicate", r.Rules, sixBitText(places))
	}
	return w.writeComposite("Replicate", r.Rules, sixBitText(places), w.cell(r.Origin))
}

func (w *issWriter) writeComposite(name string, rules variant.Rules, arguments ...string) error {
	outer, clues := w.inside, w.clues
	defer func() { w.inside, w.clues = outer, clues }()
	w.write(name, arguments...)
	w.inside, w.clues = name, issClues{}
	for _, rule := range rules {
		if w.inside == "Or" {
			clear(w.clues)
		}
		if err := w.writeRule(rule); err != nil {
			return err
		}
		if !issNests(w.last, w.inside == "Replicate") {
			return fmt.Errorf("an ISS string cannot have the %v inside %s", rule, w.inside)
		}
	}
	w.write("End")
	return nil
}
