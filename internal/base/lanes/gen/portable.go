package main

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/internal/base/asm"
	"github.com/nonet-sudoku/nonet/internal/base/lanes/layout"
)

// portable writes Go, with four lanes to a uint64. It cannot shuffle, so the
// search loop moves its nodes word by word.
type portable struct {
	block
	text   strings.Builder
	names  map[*value]string
	tables [][10]uint8
	loops  []string
	// extents holds the number of rows read through each pointer of a loop.
	extents map[string]int
}

const (
	everyLane = 0x0001_0001_0001_0001
	// guard is the bit above the digits.
	guard = 1 << (layout.DigitShift + 9)
)

func newPortable() *portable {
	return &portable{names: map[*value]string{}, extents: map[string]int{}}
}

func (m *portable) source() []byte {
	m.routine("sweep", sweep)
	m.routine("examine", examine)
	m.routine("decide", decide)
	m.routine("refill", refill)
	for i, offsets := range m.loops {
		fmt.Fprintf(&m.text, "var loop%d = %s\n\n", i, offsets)
	}
	for i, table := range m.tables {
		fmt.Fprintf(&m.text, "var byCount%d = [512]uint8{", i)
		for digits := range uint(512) {
			if digits%32 == 0 {
				m.text.WriteString("\n")
			}
			fmt.Fprintf(&m.text, "%d, ", table[bits.OnesCount(digits)])
		}
		m.text.WriteString("\n}\n\n")
	}
	return gofmt(asm.Notice + "package lanes\n\n" + m.text.String())
}

func (m *portable) routine(name string, body func(machine)) {
	fmt.Fprintf(&m.text, "func %sPortable(state, _ *uint16) {\ns := portableRows(state)\n", name)
	body(m)
	m.text.WriteString(m.flush() + "}\n\n")
}

// flush returns the current block as statements.
func (m *portable) flush() string {
	var text strings.Builder
	for _, in := range m.take() {
		args := make([]string, len(in.args))
		for i, arg := range in.args {
			args[i] = m.names[arg]
		}
		if in.out != nil {
			m.names[in.out] = "v" + strconv.Itoa(len(m.names))
		}
		text.WriteString(in.print(m.names[in.out], args) + "\n")
	}
	return text.String()
}

func (m *portable) each(turns int, places func(i int) []place, body func(at []place)) {
	m.text.WriteString(m.flush())
	at := places(0)
	table := fmt.Sprintf("[%d][%d]uint8{\n", turns, len(at))
	for i := range turns {
		var offsets []string
		for _, p := range places(i) {
			offsets = append(offsets, strconv.Itoa(p.offset/8))
		}
		table += "{" + strings.Join(offsets, ", ") + "},\n"
	}
	if table += "}"; !slices.Contains(m.loops, table) {
		m.loops = append(m.loops, table)
	}
	fmt.Fprintf(&m.text, "for _, at := range &loop%d {\n", slices.Index(m.loops, table))
	clear(m.extents)
	for i := range at {
		at[i].base, at[i].offset = "p"+strconv.Itoa(i), 0
	}
	body(at)
	for i, p := range at {
		if extent := m.extents[p.base]; extent > 0 {
			fmt.Fprintf(&m.text, "%s := (*[%d]uint64)(s[at[%d]:])\n", p.base, extent, i)
		}
	}
	m.text.WriteString(m.flush() + "}\n")
}

func (m *portable) element(p place) string {
	m.extents[p.base] = max(m.extents[p.base], p.offset/8+1)
	return fmt.Sprintf("%s[%d]", p.base, p.offset/8)
}

// expression emits Go that calls its arguments %[2]s onwards.
func (m *portable) expression(pattern string, args ...*value) *value {
	return m.emit("%[1]s := "+pattern, args...).out
}

func (m *portable) state() place      { return place{base: "s", stride: 8} }
func (m *portable) operand(int) place { return place{} }

func (m *portable) load(p place) *value {
	return m.recall(m.element(p), func() *value { return m.expression(m.element(p)) })
}

func (m *portable) store(p place, x *value) { m.emitStore(m.element(p)+" = %[2]s", m.element(p), x) }

func (m *portable) all(word uint16) *value {
	literal := fmt.Sprintf("uint64(0x%016x)", uint64(word)*everyLane)
	return m.recall(literal, func() *value { return m.expression(literal) })
}

func (m *portable) laneNumbers() *value       { return m.expression("portableLaneNumbers()") }
func (m *portable) and(a, b *value) *value    { return m.expression("%[2]s & %[3]s", a, b) }
func (m *portable) or(a, b *value) *value     { return m.expression("%[2]s | %[3]s", a, b) }
func (m *portable) xor(a, b *value) *value    { return m.expression("%[2]s ^ %[3]s", a, b) }
func (m *portable) andNot(a, b *value) *value { return m.expression("%[2]s &^ %[3]s", a, b) }
func (m *portable) add(a, b *value) *value    { return m.expression("%[2]s + %[3]s", a, b) }

func (m *portable) shiftLeft(x *value, n int) *value {
	return m.and(m.expression("%[2]s << "+strconv.Itoa(n), x), m.all(uint16(0xffff)<<n))
}

// min finds the lanes where a exceeds b in the top bit of the mean of a and ^b.
func (m *portable) min(a, b *value) *value {
	differ := m.xor(a, b)
	mean := m.add(m.andNot(a, b), m.andNot(m.expression("^%[2]s >> 1", differ), m.all(0x8000)))
	exceeds := m.expression("%[2]s >> 15 * 0xffff", m.and(mean, m.all(0x8000)))
	return m.xor(a, m.and(differ, exceeds))
}

// isZero has every digit in the lanes where subtracting x leaves the guard standing.
func (m *portable) isZero(x *value) *value {
	standing := m.expression("(%[2]s - %[3]s) & %[2]s", m.all(guard), x)
	return m.expression("%[2]s - %[2]s>>9", standing)
}

func (m *portable) ifZero(test, x *value) *value { return m.and(m.isZero(test), x) }

func (m *portable) ifAtLeast(n int, test, x *value) *value {
	return m.andNot(x, m.isZero(withoutLowest(m, n-1, test)))
}

func (m *portable) byCount(x *value, table [10]uint8) *value {
	if !slices.Contains(m.tables, table) {
		m.tables = append(m.tables, table)
	}
	var terms []string
	for lane := range 4 {
		terms = append(terms, fmt.Sprintf("uint64(byCount%d[%%[2]s>>%d&511])<<%d",
			slices.Index(m.tables, table), 16*lane+layout.DigitShift, 16*lane+8))
	}
	return m.expression(strings.Join(terms, " | "), x)
}

func (m *portable) report(mask int, x *value) {
	m.emitEffect(fmt.Sprintf("portableReport(s, %d, %%[2]s)", mask), x)
}

func (m *portable) routeRefill()                {}
func (m *portable) fetch(state, _ place) *value { return m.load(state) }
