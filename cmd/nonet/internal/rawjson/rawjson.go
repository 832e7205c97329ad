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
func (item Item) Named(name string) bool {
	if bytes.IndexByte(item.Key, '\\') < 0 {
		return len(item.Key) == len(name)+2 && string(item.Key[1:len(name)+1]) == name
	}
	var key string
	return json.Unmarshal(item.Key, &key) == nil && key == name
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
	for depth := 0; ; at++ {
		switch text[at] {
		case '"':
			for at++; text[at] != '"'; at++ {
				if text[at] == '\\' {
					at++
				}
			}
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		default:
			if depth == 0 {
				return at + bytes.IndexAny(text[at:], ",]} \t\r\n")
			}
		}
		if depth == 0 {
			return at + 1
		}
	}
}
