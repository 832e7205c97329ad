package format

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
)

// This file lets the bulk path read JSON lines as the rows of a table. It parses
// no JSON: a line is a row if it differs only in its values from one that was parsed.

// modelOf returns the table of lines like an object's text, or nil. Its joints
// are all that stands before, between and after the values.
func modelOf(members []field, text []byte, aside string) *table {
	if len(text) > longestFastRow || bytes.IndexByte(text, '\\') >= 0 || slices.ContainsFunc(members, func(f field) bool { return f.nested || f.result }) {
		return nil
	}
	t, rest := &table{}, string(text)
	for _, f := range members {
		_, value, found := strings.Cut(rest, `"`+f.name+`"`)
		if value = strings.TrimPrefix(strings.TrimLeft(value, ": "), `"`); !found {
			return nil
		}
		joint := rest[:len(rest)-len(value)]
		t.names, t.joints, rest = append(t.names, f.name), append(t.joints, joint), value[valueLength([]byte(value), joint):]
	}
	t.joints = append(t.joints, rest)
	if t.findRoles(); t.puzzle < 0 {
		t.puzzle = slices.IndexFunc(t.names, namesOnePuzzle)
	}
	if t.settleRoles(aside); t.puzzle < 0 || !slices.EqualFunc(t.members(string(text)), members, func(a, b field) bool { return a.text == b.text }) {
		return nil
	}
	return t
}

// valueLength returns the length of the string without escapes, or of the bare value, that follows a joint.
func valueLength(text []byte, joint string) (length int) {
	if strings.HasSuffix(joint, `"`) {
		return max(0, bytes.IndexByte(text, '"'))
	}
	for length < len(text) && isWordByte(text[length]) {
		length++
	}
	return length
}

// nextMember is [table.nextField] for a JSON line.
func (t *table) nextMember(row []byte, column, at int) (start, end, next int) {
	joint := t.joints[column]
	if start = at + len(joint); start > len(row) || string(row[at:start]) != joint {
		return 0, 0, -1
	}
	end = start + valueLength(row[start:], joint)
	if column == len(t.names)-1 && string(row[end:]) != t.joints[column+1] || !strings.HasSuffix(joint, `"`) && !json.Valid(row[start:end]) {
		return 0, 0, -1
	}
	return start, end, end
}

// members returns the fields of a JSON line that fits the table.
func (t *table) members(text string) []field {
	fields, row, at := make([]field, len(t.names)), []byte(text), 0
	for column, name := range t.names {
		start := min(at+len(t.joints[column]), len(row))
		at = start + valueLength(row[start:], t.joints[column])
		f := field{name: name, text: text[start:at], literal: text[start-1] != '"'}
		if f.literal && f.text == "null" {
			f.text = ""
		}
		fields[column] = f
	}
	return fields
}
