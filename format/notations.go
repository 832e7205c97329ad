package format

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// versionKey is the member by which our own JSON form is known.
const versionKey = "nonet"

func isNotation(word string) bool { return notation.Detect(word) != nil }

func readNotation(word string, line int) (Record, bool) {
	parse := notation.Detect(word)
	if parse == nil {
		return Record{}, false
	}
	puzzle, err := parse(word)
	return variantRecord(puzzle, err, line), true
}

// variantRecord returns the record of what a notation's parser returned.
func variantRecord(puzzle *variant.Puzzle, err error, line int) Record {
	if err != nil {
		return invalid(faultAt(line, err))
	}
	return Record{Line: line}.WithPosition(variant.Position{Puzzle: puzzle})
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return '?'
	}, text)
}

// readVariantObject reads a JSON object that describes a puzzle and its rules,
// and reports whether it is one.
func readVariantObject(parsed object, text []byte) (Record, bool) {
	member := func(name string) string {
		if at := slices.IndexFunc(parsed.members, func(f field) bool { return f.name == name }); at >= 0 {
			return parsed.members[at].text
		}
		return ""
	}
	// The cells of these programs' grids are objects.
	hasCells := func(name string) bool {
		grid := member(name)
		return strings.HasPrefix(grid, "[") && strings.HasPrefix(strings.TrimLeft(grid, "[ \t\r\n"), "{")
	}
	var reading *notation.Reading
	var err error
	switch {
	case member(versionKey) != "":
		puzzle := new(variant.Puzzle)
		return variantRecord(puzzle, puzzle.UnmarshalJSON(text), parsed.line), true
	case member("formatVersion") != "" && member("puzzle") != "":
		reading, err = notation.ParseSudokuMaker(text)
	case hasCells("grid") || member("size") != "" && member("grid") == "[]":
		reading, err = notation.ParseFPuzzles(text)
	case hasCells("cells") && nesting([]byte(member("cells"))) > 2:
		reading, err = notation.ParseSudokuPad(text)
	default:
		return Record{}, false
	}
	return linkRecord(reading, err, parsed.line), true
}

// shortestData is longer than an id or a checksum in an address, and shorter than a packed puzzle.
const shortestData = 48

var (
	linkCells = notation.Lazily(`[=/#?]([0-9.*_-]{41,}[0-9A-Za-z.*_-]*)|[?&](?:bd|s)=([0-9.][^&#]{70,})`)
	// linkRules matches the pages of solvers whose links give a variant's digits without its rules.
	linkRules   = notation.Lazily(`(?i)killer|jigsaw|sudokux|windoku|colou?rsudoku|kenken|kendoku|str8ts`)
	packedBoard = notation.Lazily(`[?&]bd=S9B(\w*)`)
	// puzzleLink matches the links of other setters' tools, and those that carry data.
	puzzleLink = notation.Lazily(`(?i)sudokumaker.*\?|penpa.*[?#]|(?:puzz\.link|pzv\.jp)/p.*\?|[?&#](?:puzzle|bd|board|grid|load)=[^&]{16}|[\w+%]{48}|[?#].*=[\w+%/-]{64}`)
)

func unreadLink(line int) *Error {
	return errorAt(line, "the link holds no puzzle in a form that is known, and nothing is ever fetched")
}

// readLink takes the puzzle from the text of a link. Nothing is ever fetched.
func readLink(link string, line int) (Record, bool) {
	cells, packed := linkCells().FindStringSubmatch(link), packedBoard().FindStringSubmatch(link)
	if packed != nil || cells != nil && looksLikeCells(cells[1]+cells[2]) {
		switch name := linkRules().FindString(link); {
		case name != "":
			return invalid(errorAt(line, "the link is to a %s puzzle, whose rules cannot be read from it", quote(name))), true
		case packed != nil:
			return packedBoardRecord(packed[1], line), true
		case holdsSecondPuzzle(link):
			return invalid(errorAt(line, "the link holds a second grid, which is not the solution of the first")), true
		}
		return linkExtras(link, line).addTo(new(lineRecord(cells[1]+cells[2], line)), line), true
	}
	reading, err := notation.ParseLink(link)
	if reading == nil && err == nil {
		return invalid(unreadLink(line)), puzzleLink().MatchString(link)
	}
	return linkRecord(reading, err, line), true
}

// holdsSecondPuzzle reports whether a link has a later grid with blanks.
func holdsSecondPuzzle(link string) bool {
	return slices.ContainsFunc(linkCells().FindAllStringSubmatch(link, -1)[1:], func(match []string) bool {
		grid, ok := cleanGrid(match[1] + match[2])
		return ok && grid.Filled() < classicArea
	})
}

// linkExtras returns the rules and regions that a link's parameters state beside its cells.
func linkExtras(link string, line int) (x extras) {
	_, query, _ := strings.Cut(link, "?")
	if !strings.Contains(query, "&") {
		return x
	}
	for parameter := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(parameter, "=")
		if regions := mapIn(value); regions != nil {
			x.regions = regions
		} else {
			x.keys = append(x.keys, ruleKeys(field{name: name, text: value, line: line})...)
		}
	}
	return x
}

// packedBoardRecord reads SudokuWiki's two base-36 digits for each cell: a given,
// 9 more than an entry, or 18 more than a mask of candidates.
func packedBoardRecord(data string, line int) Record {
	if len(data) != 2*classicArea {
		return invalid(errorAt(line, "the link's board has %d characters where %d are needed", len(data), 2*classicArea))
	}
	var position nonet.Position
	for cell := range nonet.Cell(classicArea) {
		code := data[2*int(cell):][:2]
		switch n, err := strconv.ParseUint(code, 36, 16); {
		case err != nil || n >= 18+1<<classicSide:
			return invalid(errorAt(line, "%s at %v of the link's board is neither a digit nor candidates", quote(code), cell))
		case n <= 9:
			position.Givens[cell] = uint8(n)
		case n <= 18:
			position.Entries[cell] = uint8(n - 9)
		default:
			position.Marks[cell] = nonet.Digits(n - 18)
		}
	}
	return savedRecord(position, line)
}
