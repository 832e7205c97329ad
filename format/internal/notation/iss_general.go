package notation

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file reads and writes the constraints that bring their own meaning: a
// relation, a machine, a pattern or weights.

// issMaxWeight is the largest that ISS takes in a sum.
const issMaxWeight = 100

// readGeneral returns false if the name is not one of these, nor a composite's.
func (r *issReader) readGeneral(name string) bool {
	switch name {
	case "Or", "And", "Replicate":
		r.openComposite(name)
	case "End":
		r.closeComposite()
	case "Pair", "PairX", "Binary", "BinaryX":
		r.readPairs(name)
	case "NFA":
		r.readNFA()
	case "Regex":
		r.readRegex()
	case "Sum":
		r.readSum()
	case "SearchPriority": // a hint to ISS's own search
		r.next()
		r.cells(len(r.arguments))
	default:
		return false
	}
	return true
}

// eachLine adds a rule for each run of cells. An empty argument ends a run, and so
// does a name, which starts with "_" and holds until the next.
func (r *issReader) eachLine(rule func(name string) variant.Rule) {
	var name string
	for rest := r.arguments; len(rest) > 0 && r.err == nil; {
		length := slices.IndexFunc(rest, func(text string) bool { return text == "" || text[0] == '_' })
		if length < 0 {
			length = len(rest)
		}
		if length > 0 {
			r.arguments, rest = rest[:length], rest[length:]
			r.puzzle.Rules = append(r.puzzle.Rules, rule(name))
			continue
		}
		if text, isName := strings.CutPrefix(rest[0], "_"); isName {
			decoded, _ := url.PathUnescape(text) // as in ISS, a name that is not escaped stands as it is
			name = strings.ToValidUTF8(cmp.Or(decoded, text), "")
		}
		rest = rest[1:]
	}
	r.arguments = nil
}

func issName(name string) string {
	return "_" + strings.NewReplacer("+", "%20", ".", "%2E", "~", "%7E").Replace(url.QueryEscape(name))
}

const base64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

// sixBits returns the places of the bits that are set, of six to a letter, the lowest first.
func (r *issReader) sixBits(text string) (places []int) {
	for i, letter := range text {
		bits := strings.IndexRune(base64URL, letter)
		if bits < 0 {
			r.fail("%.20q is not in base 64", text)
			return nil
		}
		for bit := range 6 {
			if bits>>bit&1 != 0 {
				places = append(places, 6*i+bit)
			}
		}
	}
	return places
}

func sixBitText(places []int) string {
	if len(places) == 0 {
		return ""
	}
	text := make([]byte, slices.Max(places)/6+1)
	for _, at := range places {
		text[at/6] |= 1 << (at % 6)
	}
	for i, bits := range text {
		text[i] = base64URL[bits]
	}
	return string(text)
}

// readPairs reads a bit for each two digits, and lines. The older Binary has two letters swapped.
func (r *issReader) readPairs(kind string) {
	key, digits, all := r.next(), r.puzzle.Digits, strings.HasSuffix(kind, "X")
	if strings.HasPrefix(kind, "Binary") {
		key = strings.NewReplacer("-", "_", "_", "-").Replace(key)
	}
	allowed, size := variant.Relation{}, digits.Len()
	for _, at := range r.sixBits(key) {
		if at >= size*size {
			r.fail("its relation is for more than %d digits", size)
			return
		}
		a, b := uint8(digits.Low+at/size), uint8(digits.Low+at%size)
		allowed[a] = append(allowed[a], b)
	}
	if all && !allowed.Symmetric() {
		r.fail("a relation between all pairs must be symmetric")
	}
	r.eachLine(func(name string) variant.Rule {
		return variant.Pair{Name: name, Cells: r.cells(len(r.arguments)), Allowed: allowed, All: all}
	})
}

func (r *issReader) readNFA() {
	key := r.next()
	if r.machines[key] == nil {
		machine, err := decodeMachine(key, r.puzzle.Digits)
		if err != nil {
			r.fail("%w", err)
			return
		}
		r.machines[key] = machine
	}
	breaks := readsBreaks(r.machines[key])
	r.eachLine(func(name string) variant.Rule {
		rule := variant.NFA{Name: name, Segments: r.segments(), Machine: r.machines[key]}
		if len(rule.Segments) > 1 && !breaks {
			r.fail("its machine is not made for segments")
		}
		return rule
	})
}

// readRegex reads a pattern in base 64 or, in older strings, escaped as in a URL.
func (r *issReader) readRegex() {
	text := r.next()
	decoded, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(text, "="))
	pattern := string(decoded)
	if strings.Contains(text, "%") {
		pattern, err = url.PathUnescape(text)
	}
	if err != nil {
		r.fail("its pattern is not in base 64")
	}
	pattern = Compact(pattern)
	r.eachLine(func(string) variant.Rule { return variant.Regex{Pattern: pattern, Cells: r.cells(len(r.arguments))} })
}

// readSum reads a total, perhaps with "_=_" and weights, and cells.
func (r *issReader) readSum() {
	total, weights, isWeighted := strings.Cut(r.next(), "_=_")
	sum := variant.WeightedSum{Total: r.integer(total), Cells: r.cells(len(r.arguments))}
	if isWeighted {
		for weight := range strings.SplitSeq(weights, "_") {
			sum.Weights = append(sum.Weights, r.integer(weight))
		}
	} else {
		sum.Weights = slices.Repeat([]int{1}, len(sum.Cells))
	}
	var rule variant.Rule = sum
	if !isWeighted && sum.Total >= 0 && len(withoutRepeats(sum.Cells)) == len(sum.Cells) {
		rule = variant.KenKen{Cells: sum.Cells, Operation: variant.Add, Target: int64(sum.Total)}
	}
	r.puzzle.Rules = append(r.puzzle.Rules, rule)
}

func (r *issReader) integer(text string) int {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		r.fail("expected a number, not %.20q", text)
	}
	return int(n)
}

// writeGeneral returns false if the rule is not one of these, nor a composite.
func (w *issWriter) writeGeneral(rule variant.Rule) (isGeneral bool, _ error) {
	digits := w.puzzle.Digits
	switch r := rule.(type) {
	case variant.Among:
		w.write("", w.cell(r.Cell)+"_"+joinNumbers(r.Digits))
	case variant.Regex:
		w.writeLine("Regex", []string{base64.RawURLEncoding.EncodeToString([]byte(r.Pattern))}, r.Cells)
	case variant.WeightedSum:
		if max(slices.Max(r.Weights), -slices.Min(r.Weights)) > issMaxWeight {
			return true, fmt.Errorf("an ISS string cannot express the %v: it has a weight past %d", r, issMaxWeight)
		}
		w.write("Sum", w.appendCells([]string{strconv.Itoa(r.Total) + "_=_" + joinNumbers(r.Weights)}, r.Cells)...)
	case variant.Pair:
		if r.All && !r.Allowed.Symmetric() {
			return true, fmt.Errorf("an ISS string cannot express the %v: its relation is not symmetric", r)
		}
		var places []int
		for a, followers := range r.Allowed {
			for _, b := range followers {
				places = append(places, (int(a)-digits.Low)*digits.Len()+int(b)-digits.Low)
			}
		}
		kind := "Pair"
		if r.All {
			kind = "PairX"
		}
		w.writeLine(kind, []string{sixBitText(places), issName(r.Name)}, r.Cells)
	case variant.NFA:
		key, ok := encodeMachine(r.Machine, digits)
		if !ok || len(r.Segments) > 1 && !readsBreaks(r.Machine) {
			return true, fmt.Errorf("an ISS string cannot express the machine of the %v", r)
		}
		w.writeLine("NFA", []string{key, issName(r.Name)}, r.Segments...)
	case variant.Or:
		return true, w.writeComposite("Or", r.Rules)
	case variant.And:
		return true, w.writeComposite("And", r.Rules)
	case variant.Replicate:
		return true, w.writeReplicate(r)
	default:
		return false, nil
	}
	return true, nil
}

// writeLine adds to the last constraint if that has the same head, which may be long.
func (w *issWriter) writeLine(name string, head []string, segments ...[]variant.Cell) {
	if w.last == name && slices.Equal(w.head, head) && w.inside != "Or" {
		w.text.WriteString("~~" + strings.Join(w.appendCells(nil, segments...), "~"))
		return
	}
	w.write(name, w.appendCells(slices.Clone(head), segments...)...)
	w.head = head
}

func joinNumbers[N int | uint8](numbers []N) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(int(n))
	}
	return strings.Join(texts, "_")
}
