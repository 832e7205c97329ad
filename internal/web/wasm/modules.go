package wasm

// The modules' files. They are compressed here, as many hosts would not. Under the
// name .gz, some would have the browser decompress them a second time.
const (
	Core     = "core.wasmz"
	Solver   = "solver.wasmz"
	Variants = "variants.wasmz"
	Printer  = "printer.wasmz"
	Scanner  = "scanner.wasmz"
	Whole    = "whole.wasmz"
)

// lacking lists the parts that each module leaves out. Their functions only panic
// there, so the linker drops all that lies behind them, and js/lib puts a request that
// reaches one to a larger module. These lists can change a download, but never an answer.
var lacking = map[string][]part{
	Core:     {archives, printing, scanning, links, teaching, variantLogic, reading, rules},
	Solver:   {archives, printing, scanning, links, teaching, variantLogic, techniques, playing},
	Variants: {archives, printing, scanning, links},
	Printer:  {archives, books, commands, scanning, links, variantLogic, reading, rules},
	Scanner:  {archives, commands, printing, links, variantLogic, techniques, reading, rules},
	Whole:    {archives},
}

// A part lists functions by their package's folder, as patterns for FILE:FUNCTION,
// FILE:TYPE.METHOD, or FILE:VARIABLE for the function literal in its value.
//
// What runs at start-up must not panic. So a function that makes a function is marked
// /nil and returns that, and init is emptied: its part must have all that relies on it.
type part map[string][]string

var (
	printing = part{"internal/web/wasm/engine": {"*:printer"}}
	scanning = part{"internal/web/wasm/engine": {"*:scanner"}}
	// Every other operation.
	commands = part{"internal/web/wasm/engine": {"*:others"}}
	// No request can hold gzip or zstd, as they are not UTF-8.
	archives = part{"format/internal/source": {"*:decompressor.*"}}
	// Pages of prose, which a single puzzle never has.
	books = part{"render/pdf": {"*:paragraphsOf"}}
	// Setters' links and files, and XML.
	links = part{
		"format": {"*:newXMLReader", "*:xmlReader.*"},
		"format/internal/notation": {
			"*:ParseLink", "*:ParseShorthand", "*:ParseFPuzzles", "*:ParseSudokuPad", "*:ParseSudokuMaker", "*:FPuzzlesLink", "*:SudokuPadLink",
		},
	}
	// Every form of text but a classic line.
	reading = part{
		"format":                   {"*:NewReader", "*:readEmbedded", "*:Writer.Write", "*:square.record", "*:wrongLength"},
		"format/internal/notation": {"*:Lazily/nil", "*:lexiconOf", "*:[Pp]arse*", "*:is[A-Z]*", "*:StartsISS", "link.go:*", "iss_general.go:*"},
		"format/internal/source":   {"*:open"},
	}
	// The table of rules, and the general search.
	rules = part{
		"variant/internal/search": {"*:*.*"},
		"variant": {
			"*:Puzzle.Compile", "*:Puzzle.compile", "*:Puzzle.model", "*:Puzzle.Estimate", "*:Puzzle.Impossible", "*:Model.*",
			"*:Kinds", "*:boardRules", "*:Layout.Describe", "*:Puzzle.UnmarshalJSON", "*:Rules.read", "*:Drawing.Validate",
			"*:patternParts", "rule_*:init", "rule_*:*.Constrain", "rule_*:*.Holds", "rule_*:*.objection", "rule_*:*.Describe", "rule_*:*.String", "rule_*:*.Groups",
		},
		"render": {"*:canvas.drawMark", "*:canvas.drawDrawing"},
	}
	// Techniques and generation off the classic board.
	variantLogic = part{
		"logic/internal/clues": {"*:*.*", "*:New", "*:findAlone/nil", "*:findTogether/nil", "*:findRemainders/nil"},
		"logic":                {"wide*:*", "climber.go:*"},
		"generate":             {"*:newVariantRequest", "*:canvas.*"},
	}
	// The classic techniques, which their table would link even if nothing asked for one.
	techniques = part{"logic": {"*:find[A-Z]*"}}
	// The operations that use techniques, or draw.
	playing = part{
		"internal/api":         {"*:Hint", "*:Explain", "*:Minimize", "*:rateRequest.*", "*:generateRequest.*", "*:drawRequest.*"},
		"internal/web/screens": {"*:open", "*:coach", "*:walkThrough"},
	}
	// The page's Learn and Race screens, and the menus that it has from its starter.
	teaching = part{
		"internal/web/screens": {"*:drill", "*:trace", "*:NewCatalogue"},
		"textbook":             {"*:classicEncoding"},
	}
)
