package variant

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Values is an argument that lists the values of digits. Unlike a []uint8, it is
// a list of numbers in JSON.
type Values []uint8

// MarshalJSON implements [json.Marshaler].
func (v Values) MarshalJSON() ([]byte, error) { return json.Marshal(v.ints()) }

// UnmarshalJSON implements [json.Unmarshaler].
func (v *Values) UnmarshalJSON(text []byte) error {
	if text[0] != '[' {
		return errors.New("it must be a list")
	}
	return json.Unmarshal(text, (*[]uint8)(v))
}

func (v Values) join(separator string) string {
	texts := make([]string, len(v))
	for i, value := range v {
		texts[i] = strconv.Itoa(int(value))
	}
	return strings.Join(texts, separator)
}

// text writes the values tightly: with commas only if one has two figures.
func (v Values) text() string {
	if len(v) > 0 && slices.Max(v) > 9 {
		return v.join(",")
	}
	return v.join("")
}

// setOf returns the digits that have the values.
func (r Range) setOf(values Values) (digits Digits) {
	for _, value := range values {
		digits |= DigitsOf(r.Digit(int(value)))
	}
	return digits
}

func (r Range) needAll(values Values) error {
	for _, value := range values {
		if r.Digit(int(value)) == 0 {
			return fmt.Errorf("%d is not a digit from %v", value, r)
		}
	}
	return nil
}

// digitsOf returns the digits that have the values, or names a value that none has.
func (r Range) digitsOf(values []uint8) ([]uint8, error) {
	digits := make([]uint8, len(values))
	for i, value := range values {
		if digits[i] = r.Digit(int(value)); digits[i] == 0 {
			return nil, fmt.Errorf("it lists %d, but digits run from %v", value, r)
		}
	}
	return digits, nil
}

func (v Values) ints() []int {
	numbers := make([]int, len(v))
	for i, value := range v {
		numbers[i] = int(value)
	}
	return numbers
}
