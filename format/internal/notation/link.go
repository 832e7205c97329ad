package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/lzstring"
	"github.com/nonet-sudoku/nonet/variant"
)

// maxExpanded is the limit on one puzzle's record, which holds for what a link expands to as well.
const maxExpanded = 1 << 20

// notInLink says that a link only names a puzzle that a server keeps, and how to get it from
// there. The id is escaped, so that a shell finds nothing in it but letters, digits and -_.~%/.
func notInLink(command, id string) error {
	const longestID = 100
	if id == "" || len(id) > longestID {
		return errors.New("the link holds no puzzle, and nothing is ever fetched")
	}
	id = strings.NewReplacer("+", "%20", "%2F", "/").Replace(url.QueryEscape(id))
	return fmt.Errorf("the link holds only an id, and nothing is ever fetched; to download the puzzle, run: %s%s | nonet solve", command, id)
}

// The commands that print what a short link stands for, up to the end of the server's address.
const (
	fetchPad    = "curl -fsSL https://sudokupad.app/api/puzzle/"
	fetchTarget = "curl -fsSL -o /dev/null -w '%{url_effective}' https://"
)

var shorteners = []string{"tinyurl.com", "bit.ly", "t.co", "is.gd", "goo.gl"}

// IsLink reports whether the word is a web address, or the data of a setter's link without one.
func IsLink(word string) bool {
	return len(word) > 16 && slices.ContainsFunc([]string{"https://", "http://", "www.", "f-puzzles.com/", "sudokupad.app/", "sudokumaker.app/", "tinyurl.com/",
		"N4Ig", "fpuzzlesN4", "fpuzN4", "sclN4", "ctcN4", "packN4"},
		func(start string) bool { return strings.HasPrefix(word, start) })
}

// ParseLink reads the puzzle in a link to f-puzzles, SudokuPad, Sudoku Maker, Sudoku Exchange
// or the Interactive Sudoku Solver. For any other link it returns nil and no error.
func ParseLink(link string) (*Reading, error) {
	address, query, _ := strings.Cut(link, "?")
	_, place, found := strings.Cut(address, "://")
	if !found {
		place = address
	}
	host, path, _ := strings.Cut(place, "/")
	switch {
	case strings.HasPrefix(link, "N4Ig"):
		return parsePacked(link, parseAny)
	case strings.HasSuffix(host, "sudokumaker.app") && parameter(query, "puzzle") != "":
		return parsePacked(parameter(query, "puzzle"), ParseSudokuMaker)
	case slices.Contains(shorteners, strings.TrimPrefix(host, "www.")):
		return nil, notInLink(fetchTarget+host+"/", unescape(path))
	case !found && !strings.Contains(host, "."):
		return parsePadID(address)
	case parameter(query, "load") != "" && strings.Contains(address, "puzzles"):
		return parsePacked(parameter(query, "load"), ParseFPuzzles)
	case strings.HasSuffix(host, "f-puzzles.com") && query != "":
		return nil, notInLink(fetchTarget+"tinyurl.com/", parameter(query, "id"))
	case StartsISS(parameter(query, "q")):
		return plain(ParseISS(parameter(query, "q")))
	case strings.HasSuffix(host, "sudokuexchange.com") && parameter(query, "s") != "":
		return plain(parseShortGrid(parameter(query, "s")))
	case !strings.Contains(host, "sudokupad") && !strings.HasSuffix(host, "crackingthecryptic.com"):
		return nil, nil
	case parameter(query, "puzzleid") != "":
		return parsePadID(parameter(query, "puzzleid"))
	}
	return parsePadID(strings.TrimPrefix(path, "sudoku/"))
}

// parameter returns a value of a query. Unlike net/url, it keeps the plus signs of Base64.
func parameter(query, name string) string {
	for pair := range strings.SplitSeq(query, "&") {
		if value, ok := strings.CutPrefix(pair, name+"="); ok {
			return unescape(value)
		}
	}
	return ""
}

func unescape(text string) string {
	text, _, _ = strings.Cut(text, "#")
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

func parsePadID(id string) (*Reading, error) {
	const longestName = 20
	_, choice, _ := strings.Cut(id, "#puzzle")
	switch id = unescape(id); {
	case strings.HasPrefix(id, "scf") && len(id) > 16:
		return plain(parseShortGrid(id[len("scf"):]))
	case len(id) <= longestName:
	case strings.HasPrefix(id, "fpuz"):
		return parsePacked(strings.TrimPrefix(id[len("fpuz"):], "zles"), ParseFPuzzles)
	case strings.HasPrefix(id, "sclN") || strings.HasPrefix(id, "ctcN"):
		return parsePacked(id[len("scl"):], ParseSudokuPad)
	case strings.HasPrefix(id, "packN"):
		return parsePacked(id[len("pack"):], func(text []byte) (*Reading, error) { return parsePack(text, choice) })
	}
	return nil, notInLink(fetchPad, strings.TrimPrefix(id, "api/puzzle/"))
}

// parsePack reads the puzzle that the end of the link chooses, or else all of them.
func parsePack(text []byte, choice string) (*Reading, error) {
	const mostPuzzles = 100
	var pack struct{ Puzzles []struct{ Puzzle string } }
	if json.Unmarshal(text, &pack) != nil || len(pack.Puzzles) == 0 || len(pack.Puzzles) > mostPuzzles {
		return nil, fmt.Errorf("a pack must hold from 1 to %d puzzles", mostPuzzles)
	}
	if index, err := number(choice); err == nil && index < len(pack.Puzzles) {
		pack.Puzzles = pack.Puzzles[index : index+1]
	}
	var ids Pack
	for _, entry := range pack.Puzzles {
		if strings.Contains(unescape(entry.Puzzle), "packN4") {
			return nil, errors.New("a pack cannot hold another")
		}
		ids = append(ids, "https://sudokupad.app/"+url.PathEscape(unescape(entry.Puzzle)))
	}
	if len(ids) == 1 {
		return parsePadID(pack.Puzzles[0].Puzzle)
	}
	return nil, ids
}

// A Pack is the error for a link that holds several puzzles. It has a link to each.
type Pack []string

func (p Pack) Error() string {
	return fmt.Sprintf("the link is a pack of %d puzzles: give it a line of its own, or end it with one of #puzzle0 to #puzzle%d", len(p), len(p)-1)
}

// parseAny tells the three tools apart, for data that comes without an address.
func parseAny(text []byte) (*Reading, error) {
	var has struct{ Puzzle, Cells json.RawMessage }
	switch _ = json.Unmarshal(text, &has); {
	case has.Puzzle != nil:
		return ParseSudokuMaker(text)
	case has.Cells != nil:
		return ParseSudokuPad(text)
	}
	return ParseFPuzzles(text)
}

// IsShorthand reports whether a text starts as SudokuPad's shorthand for its JSON does.
func IsShorthand(text string) bool {
	return strings.HasPrefix(text, "{") && (strings.HasPrefix(text, "{id:'") || strings.HasPrefix(text, `{id:"`) || strings.Contains(text, "ce:[["))
}

// ParseShorthand reads that shorthand.
func ParseShorthand(text string) (*Reading, error) { return ParseSudokuPad(unzipPad(text)) }

func parsePacked(data string, parse func([]byte) (*Reading, error)) (*Reading, error) {
	// The form of lz-string for addresses has - for /, and a query's + may have become a space.
	text, err := lzstring.Decompress(strings.NewReplacer("-", "/", " ", "+").Replace(data), maxExpanded)
	switch {
	case errors.Is(err, lzstring.ErrTooLong):
		return nil, fmt.Errorf("the link expands %w of 1 MiB", variant.ErrLimit)
	case err != nil:
		return nil, errors.New("the link's puzzle is damaged or cut short")
	case json.Valid([]byte(text)):
		return parse([]byte(text))
	}
	return parse(unzipPad(text))
}
