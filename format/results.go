package format

import "slices"

// This file knows the JSON in which an earlier command answered.

// markResults keeps the lists and numbers in such an object from being read. Its
// puzzle is whole, though a diagnosis may look like rules and "solutions" like a claim.
func markResults(fields []field) []field {
	if isAnswered(fields) && fields[1].name == "puzzle" {
		for i := 2; i < len(fields); i++ {
			fields[i].result = fields[i].literal
		}
	}
	return fields
}

func isAnswered(fields []field) bool {
	return len(fields) > 1 && fields[0].name == "line" && fields[0].literal && hasVerdict(fields)
}

func hasVerdict(fields []field) bool {
	return slices.ContainsFunc(fields, func(f field) bool { return f.name == "verdict" })
}

// earlierFailure returns the record of an object that an earlier command wrote
// in place of a puzzle that it could not read.
func earlierFailure(fields []field, line int) (_ Record, ok bool) {
	if !isAnswered(fields) || fields[1].name != "verdict" || fields[1].text != "invalid" && fields[1].text != "timeout" {
		return Record{}, false
	}
	record := invalid(errorAt(line, "an earlier command had no puzzle to write here"))
	for i, f := range fields {
		record.Columns = append(record.Columns, f.column(i))
	}
	return record, true
}
