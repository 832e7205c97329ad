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

// restrict returns the problem that remains when only some primary items are open and
// only some options live. Both keep their order; unused columns are dropped.
func (m *matrix) restrict(open, live []int32) *matrix {
	rest := &matrix{primary: len(open), items: len(open), starts: make([]int32, 1, len(live)+1)}
	renamed := make(map[int32]int32, len(open))
	for i, item := range open {
		renamed[item] = int32(i)
	}
	for _, o := range live {
		for _, column := range m.option(o) {
			if _, ok := renamed[m.item(column)]; !ok {
				renamed[m.item(column)] = int32(rest.items)
				rest.items++
			}
		}
	}
	for _, o := range live {
		for _, column := range m.option(o) {
			if _, ok := renamed[column]; !ok {
				renamed[column] = rest.addShade(renamed[m.item(column)])
			}
			rest.entries = append(rest.entries, renamed[column])
		}
		rest.endOption()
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
