// Package line converts between a grid's 81 digits and its line of text. An easy
// puzzle is solved in less time than a loop over its characters takes, so they
// are converted 32 at a time with AVX2 and eight at a time elsewhere.
package line

//go:generate go run ./gen

// Decode reads digits and dots. It reports false, and leaves grid unchanged, if
// there is any other character.
func Decode(grid, line *[81]byte) bool { return decode(grid, line) }

// Encode writes digits, with a dot for 0.
func Encode(line, grid *[81]byte) { encode(line, grid) }
