package wasm

import "encoding/binary"

// joinData rewrites a module so that its memory starts from one segment of data.
// Go's linker writes up to 100,000 to leave out runs of zeros, but zeros compress
// to nothing and the segments' addresses do not.
func joinData(module []byte) []byte {
	const header, dataSection, i32Const, end = 8, 11, 0x41, 0x0b
	joined := append([]byte(nil), module[:header]...)
	for in := reader(module[header:]); len(in) > 0; {
		id, section := in.take(1)[0], in.sized()
		if id == dataSection {
			memory := memoryOf(section)
			// One segment, for memory 0, at address 0.
			section = append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
		}
		joined = append(binary.AppendUvarint(append(joined, id), uint64(len(section))), section...)
	}
	return joined
}

// memoryOf returns the memory that a data section describes.
func memoryOf(section reader) (memory []byte) {
	for range section.number() {
		section.take(2) // memory 0, i32.const
		address := section.number()
		section.take(1) // end
		content := section.sized()
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory
}

// A reader is the rest of a module, which it trusts to be as Go's linker wrote it.
type reader []byte

func (r *reader) take(n int) (taken []byte) {
	taken, *r = (*r)[:n], (*r)[n:]
	return taken
}

func (r *reader) number() int {
	n, size := binary.Uvarint(*r)
	r.take(size)
	return int(n)
}

func (r *reader) sized() []byte { return r.take(r.number()) }
