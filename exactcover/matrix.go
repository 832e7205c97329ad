package exactcover

// A matrix holds options as lists of columns. The columns are the primary items, then
// the secondary items, then the shades. A shade is a secondary item in one colour.
type matrix struct {
	primary int
	items   int
	owners  []int32 // the item of each shade
	starts  []int32 // option o is entries[starts[o]:starts[o+1]]
	entries []int32 // an option's primary items come first
}

func (m *matrix) options() int { return len(m.starts) - 1 }

func (m *matrix) columns() int { return m.items + len(m.owners) }

// size is proportional to the memory that the matrix takes.
func (m *matrix) size() int { return m.items + len(m.entries) }

func (m *matrix) option(o int32) []int32 { return m.entries[m.starts[o]:m.starts[o+1]] }

// optionLength is the mean number of items in an option, rounded up.
func (m *matrix) optionLength() int { return len(m.entries)/max(m.options(), 1) + 1 }

// item returns the item that a column stands for.
func (m *matrix) item(column int32) int32 {
	if shade := int(column) - m.items; shade >= 0 {
		return m.owners[shade]
	}
	return column
}

func (m *matrix) addShade(item int32) (column int32) {
	m.owners = append(m.owners, item)
	return int32(m.columns() - 1)
}

func (m *matrix) endOption() { m.starts = append(m.starts, int32(len(m.entries))) }

// A restrictor cuts smaller problems out of a matrix.
type restrictor struct {
	*matrix
	renamed []int32 // the new number of each column, plus 1; all 0 between calls
}

// restrictWork is the work of restricting, for each entry kept.
const restrictWork = 12

// restrict returns the problem that remains when only some primary items are open and
// only some options live. Both keep their order; unused columns are dropped.
func (r *restrictor) restrict(open, live []int32) *matrix {
	r.renamed = resized(r.renamed, r.columns())
	rest := &matrix{primary: len(open), starts: make([]int32, 1, len(live)+1)}
	for _, o := range live {
		rest.entries = append(rest.entries, r.option(o)...)
		rest.endOption()
	}
	var kept []int32
	keep := func(column int32) {
		if r.renamed[column] == 0 {
			kept = append(kept, column)
			r.renamed[column] = int32(len(kept))
		}
	}
	for _, item := range open {
		keep(item)
	}
	for _, column := range rest.entries {
		keep(r.item(column))
	}
	rest.items = len(kept)
	for i, column := range rest.entries {
		keep(column)
		rest.entries[i] = r.renamed[column] - 1
	}
	for _, shade := range kept[rest.items:] {
		rest.addShade(r.renamed[r.item(shade)] - 1)
	}
	for _, column := range kept {
		r.renamed[column] = 0
	}
	return rest
}

// upTo returns the numbers from 0 to n-1.
func upTo(n int) []int32 {
	numbers := make([]int32, n)
	for i := range numbers {
		numbers[i] = int32(i)
	}
	return numbers
}

// resized returns a slice of length n, in the memory of s if that is large enough.
// Its contents are arbitrary.
func resized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+n/4)
	}
	return s[:n]
}
