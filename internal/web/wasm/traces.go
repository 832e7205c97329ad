package wasm

import (
	"bytes"
	"encoding/binary"
)

// Where things are in the runtime's table of functions, whose layout its first
// bytes name. See pcHeader and _func in package runtime.
const (
	tableStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	// In the header: how many functions there are, and where each part begins.
	countAt, namesAt, unitsAt, valuesAt, functionsAt = 8, 32, 40, 56, 64
	// In a function's record. The frame sizes, files, lines and data are offsets into the values, or 0 for none.
	framesAt, filesAt, linesAt, dataCountAt, firstLineAt, dataAt = 16, 20, 24, 28, 36, 44
	// Which of a function's data says what is inlined where.
	inlining = 2
)

// blankTraces zeroes the names, files and lines that the runtime needs only to
// print a stack trace, which are a seventh of the download. It is for the core,
// whose crashes nobody reads. A table of an unknown layout is left as it is.
func blankTraces(memory []byte) {
	if bytes.Count(memory, []byte(tableStart)) != 1 {
		return
	}
	word := func(b []byte, at int) int { return int(binary.LittleEndian.Uint32(b[at:])) }
	table := memory[bytes.Index(memory, []byte(tableStart)):]
	for name := range bytes.SplitSeq(table[word(table, namesAt):word(table, unitsAt)], []byte{0}) {
		if !bytes.HasPrefix(name, []byte("runtime.")) { // it knows its own goroutines by name
			clear(name)
		}
	}
	values, functions := table[word(table, valuesAt):word(table, functionsAt)], table[word(table, functionsAt):]
	kept := make([]byte, len(values))
	keep := func(start int) { copy(kept[start:], run(values[start:])) }
	for i := range word(table, countAt) {
		record := functions[word(functions, 8*i+4):]
		for _, at := range []int{filesAt, linesAt, firstLineAt} {
			clear(record[at:][:4])
		}
		keep(word(record, framesAt))
		for kind := range word(record, dataCountAt) {
			if at := dataAt + 4*kind; kind == inlining {
				clear(record[at:][:4])
			} else {
				keep(word(record, at))
			}
		}
	}
	copy(values, kept)
}

// run returns the pairs of numbers with which values starts. After the first pair, a zero ends them.
func run(values []byte) []byte {
	rest := reader(values)
	for first := true; first || rest[0] != 0; first = false {
		rest.number()
		rest.number()
	}
	return values[:len(values)-len(rest)]
}
