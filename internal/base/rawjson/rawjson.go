// Package rawjson takes valid JSON apart without decoding it, so that what is
// put together again keeps its order and its spelling.
package rawjson

import (
	"bytes"
	"encoding/json"
	"iter"
)

// An Item is an element of an array or a member of an object.
type Item struct {
	// Key is in its quotes, and nil in an array.
	Key, Value []byte
	// Start and End say where the value lies in the array or object.
	Start, End int
}

// Named reports whether the item has this key.
func (item Item) Named(name string) bool { return string(Unquote(item.Key)) == name }

// Unquote returns the text of a string, and nothing for another value.
func Unquote(value []byte) []byte {
	if len(value) > 0 && value[0] == '"' && bytes.IndexByte(value, '\\') < 0 {
		return value[1 : len(value)-1]
	}
	var text string
	_ = json.Unmarshal(value, &text) // fails only on another value
	return []byte(text)
}

// Items yields what an array or an object holds, and nothing for another value.
func Items(value []byte) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		if value[0] != '[' && value[0] != '{' {
			return
		}
		for at := skipGap(value, 1); value[at] != ']' && value[at] != '}'; {
			var item Item
			if value[0] == '{' {
				item.Key = value[at:end(value, at)]
				at = skipGap(value, at+len(item.Key))
			}
			item.Start, item.End = at, end(value, at)
			if item.Value = value[item.Start:item.End]; !yield(item) {
				return
			}
			at = skipGap(value, item.End)
		}
	}
}

func skipGap(text []byte, at int) int {
	for text[at] <= ' ' || text[at] == ',' || text[at] == ':' {
		at++
	}
	return at
}

// end returns the end of the value that starts at a place inside another.
func end(text []byte, at int) int {
	if text[at] != '"' && text[at] != '[' && text[at] != '{' {
		return at + bytes.IndexAny(text[at:], ",]} \t\r\n")
	}
	length, _ := Extent(text[at:])
	return at + length
}

// Extent returns the length of the string, array or object with which a text
// starts, and how deep its brackets go. It may be invalid, or run to the end.
func Extent(text []byte) (length, deepest int) {
	for at, depth := 0, 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			for at++; at < len(text) && text[at] != '"'; at++ {
				if text[at] == '\\' {
					at++
				}
			}
		case '[', '{':
			depth++
			deepest = max(deepest, depth)
		case ']', '}':
			depth--
		}
		if depth <= 0 {
			return min(at+1, len(text)), deepest
		}
	}
	return len(text), deepest
}
