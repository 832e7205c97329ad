package render

import "unicode/utf8"

const (
	ansiGiven = "1"
	ansiEntry = "94"
	ansiFaint = "2"
)

// A span is text that may hold escapes, and its width on the screen.
type span struct {
	text  []byte
	width int
}

func (s span) appendCentred(text []byte, width int) []byte {
	spare := width - s.width
	return appendRun(append(appendRun(text, " ", (spare+1)/2), s.text...), " ", spare/2)
}

func appendRun(text []byte, symbol string, length int) []byte {
	for range length {
		text = append(text, symbol...)
	}
	return text
}

// A pen writes one span after another, in colour or not.
type pen struct {
	span
	color    bool
	alphabet alphabet
}

// lift ends the span in hand, and returns it.
func (p *pen) lift() span {
	written := p.span
	p.span = span{text: p.text[len(p.text):]}
	return written
}

func (p *pen) write(text, ansi string) {
	p.width += utf8.RuneCountInString(text)
	if p.color && ansi != "" && text != "" {
		text = "\x1b[" + ansi + "m" + text + "\x1b[0m"
	}
	p.text = append(p.text, text...)
}

func (p *pen) signed(text string, role Role) {
	if role == "" {
		p.write(text, "")
		return
	}
	l := lookOf(role)
	p.write(l.open+text+l.close, l.ansi)
}

// cell writes a cell's text with one column on each side, for a sign or a space.
func (p *pen) cell(c *content) {
	before, text, after := " ", ".", " "
	ansi, signAnsi := ansiFaint, ""
	if c.digit != 0 {
		text, ansi = p.alphabet.symbol(c.digit), ansiGiven
	}
	if c.digit != 0 && !c.given {
		if ansi = ansiEntry; !p.color {
			after = "'"
		}
	}
	if c.role != "" {
		l := lookOf(c.role)
		before, after, ansi, signAnsi = l.open, (l.close + " ")[:1], l.ansi, l.ansi
	}
	if p.write(before, signAnsi); c.digit == 0 && c.marks != 0 {
		p.marks(c)
	} else {
		p.write(text, ansi)
	}
	p.write(after, signAnsi)
}

// marks writes candidates as forums do, with those to remove last: "1[25]-79".
func (p *pen) marks(c *content) {
	var kept, removed []uint8
	for digit := range c.marks.All() {
		if c.markRoles[digit] == Remove {
			removed = append(removed, digit)
		} else {
			kept = append(kept, digit)
		}
	}
	digits, run := append(kept, removed...), ""
	for i, digit := range digits {
		if run += p.alphabet.symbol(digit); p.alphabet.symbols == nil && i+1 < len(digits) {
			run += ","
		}
		if i+1 == len(digits) || c.markRoles[digits[i+1]] != c.markRoles[digit] {
			p.signed(run, c.markRoles[digit])
			run = ""
		}
	}
}
