package clues

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// tell says what is added and what is taken away, what the blocks make of that, and how one candidate falls short.
func (s *scales) tell(w weighing) *Deduction {
	sign, bound := 1, "at most"
	if w.total < 0 || !slices.ContainsFunc(w.balance, func(p part) bool { return p.times > 0 }) {
		sign, bound = -1, "at least" // which is the same, upside down
	}
	b := each(w.balance, func(p part) part { return part{p.stated, p.house, p.measure, sign * p.times} })
	s.count(b)
	rising, falling := s.leaning(1), s.leaning(-1)
	shares := where(w.shares, func(sh share) bool {
		return slices.ContainsFunc(sh.cells, func(cell int) bool { return slices.Max(s.worth[cell]) != slices.Min(s.worth[cell]) })
	})
	margin := fmt.Sprint("a margin of only ", w.margin)
	if w.margin == 0 {
		margin = "no margin"
	}
	gives := and(each(shares, func(sh share) string { return fmt.Sprintf("%d in %s", sign*sh.most, s.blockName(sh.block)) }))
	if len(shares) > 1 {
		gives += fmt.Sprintf(": %d in all", sign*(w.total+w.margin))
	}
	reason := fmt.Sprintf("%s. Now count the same %s, where no digit repeats%s. That gives %s %s, which leaves %s. %s",
		s.recipe(b, sign*w.total), s.blockwise(), s.sides(rising, falling), bound, gives, margin, s.shortfall(w, sign, bound))
	houses := func(sign int) []*group {
		return each(where(b, func(p part) bool { return p.house != nil && p.times*sign > 0 }), func(p part) *group { return p.house })
	}
	d := s.deduce(func() string { return reason }, w.changes, rising, houses(1)...)
	d.OtherCells = s.named(falling)
	d.OtherGroups = each(houses(-1), func(g *group) variant.House { return g.House })
	d.Rating = min(w.cost()/3, 20)
	return d
}

// leaning returns the cells in which a high digit counts for more than a low one or, if the sign is negative, for less.
func (s *scales) leaning(sign int) (cells []int) {
	for cell, digits := range s.candidates {
		if sign*(s.worth[cell][digits.Max()]-s.worth[cell][digits.Min()]) > 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// sides names the two sets of cells, unless they are better seen than read.
func (s *scales) sides(rising, falling []int) string {
	const most = 16
	if rising == nil || falling == nil || len(rising)+len(falling) > most {
		return ""
	}
	return fmt.Sprintf(": a high digit raises the count in %s, and lowers it in %s", s.cells(rising, "and"), s.cells(falling, "and"))
}

func (s *scales) blockwise() string {
	if s.blocks == nil {
		return "cell by cell"
	}
	if kind := s.blocks[0].house.Kind; kind != "" && kind != variant.ColumnHouse {
		return string(kind + " by " + kind)
	}
	return "house by house"
}

func (s *scales) blockName(b block) string {
	if b.house == nil {
		return s.cells(b.cells, "")
	}
	return b.house.Name
}

// shortfall follows the removed candidate that misses the total by least.
func (s *scales) shortfall(w weighing, sign int, bound string) (text string) {
	least := -forbidden
	for _, sh := range w.shares {
		for i, cell := range sh.cells {
			for j, regret := range sh.regrets[i] {
				if regret > w.margin && regret < least {
					least, text = regret, fmt.Sprintf("%s in %v, %s would give %s %d",
						s.symbol(sh.digits[j]), s.puzzle.Cell(cell), s.blockName(sh.block), bound, sign*(sh.most-regret))
				}
			}
		}
	}
	if len(w.changes) > 1 || s.gone(w.changes[0]).Len() > 1 {
		text = strings.Replace(text, ", ", ", for one, ", 1)
	}
	return "With " + text
}

// recipe has a sentence for each group of parts that are counted alike, and one for their total.
func (s *scales) recipe(b balance, total int) string {
	var sentences []string
	addedFirst := slices.Concat(where(b, func(p part) bool { return p.times > 0 }), where(b, func(p part) bool { return p.times < 0 }))
	for _, alike := range groupBy(addedFirst, func(p part) part { return part{measure: p.measure, times: p.times} }) {
		first, sum := alike[0], 0
		verb, times := "Add", first.times
		if times < 0 {
			verb, times = "Take away", -times
		}
		for _, p := range alike {
			sum += times * s.total(p)
		}
		what := series(s.partNames(alike))
		if first.side != 0 {
			what = fmt.Sprintf("how far the digits of %s %s %d", what, map[int]string{1: "exceed", -1: "fall short of"}[first.side], first.mark)
		}
		sentences = append(sentences, fmt.Sprintf("%s %s%s: %d", verb, [...]string{"", "twice ", "three times "}[times-1], what, sum))
	}
	var notes []string
	if slices.ContainsFunc(b, part.isArrow) {
		notes = append(notes, "each arrow as its shaft less its circle")
	}
	if slices.ContainsFunc(b, func(p part) bool {
		return p.house != nil && len(p.cells) < len(p.house.cells) || p.house == nil && len(p.cells) < len(p.Cells)
	}) {
		notes = append(notes, "only empty cells")
	}
	if len(sentences) > 1 {
		sentences = append(sentences, fmt.Sprint("That makes ", total))
	}
	text := strings.Join(sentences, ". ")
	if notes != nil {
		text += ", counting " + series(notes)
	}
	return text
}

// isArrow reports whether the part is an arrow with a plain circle.
func (p part) isArrow() bool {
	if p.house != nil {
		return false
	}
	rule, isArrow := p.Rule.(variant.Arrow)
	return isArrow && len(rule.Bulb) == 1
}

// partNames names houses by kind, each unusual sum with its terms, and then the cages and arrows.
func (s *scales) partNames(parts []part) (names []string) {
	var houses []*group
	var plain []*clue
	for _, p := range parts {
		switch {
		case p.house != nil:
			houses = append(houses, p.house)
		case p.isArrow() || len(p.Sums) == 1 && isCage(p.clue) && p.cage:
			plain = append(plain, p.clue)
		default:
			var terms string
			for i, cell := range p.cells {
				terms += map[int]string{1: " + ", -1: " - "}[p.weights[i]] + s.cell(cell)
			}
			names = append(names, fmt.Sprintf("%s (%s)", strings.TrimLeft(terms, " +"), s.name(p.clue)))
		}
	}
	names = append(names, each(groupBy(houses, func(h *group) variant.HouseKind { return h.Kind }), houseNames)...)
	if plain != nil {
		names = append(names, s.names(plain))
	}
	return names
}
