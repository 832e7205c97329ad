package clues

import "github.com/nonet-sudoku/nonet/variant"

// lastResort is the rating from which a technique waits until all others have failed.
const lastResort = 65

// Trials rate from trialRating up to TopRating, which is where the scale ends.
const (
	trialRating = 70
	TopRating   = 120
)

// The ratings set these among the classic techniques by the effort that they take:
// a hidden single is 1.2 to 1.5, a naked single 2.3, pointing 2.6, a naked pair 3.0,
// an XY-Wing 4.2, a naked quad 5.0, and chains start at 6.5.
var catalogue = []entry{
	{Technique{"Last Cell", 14, "clues"}, findLastCell},
	{Technique{"XV", 18, "clues"}, findAlone(variant.XVFamily)},
	{Technique{"Kropki Dot", 20, "clues"}, findAlone(variant.DotFamily)},
	{Technique{"Thermometer", 20, "clues"}, findAlone(variant.ThermoFamily)},
	{Technique{"Quadruple", 20, "clues"}, findAlone(variant.QuadFamily)},
	{Technique{"Rule of 45", 22, "sums"}, findRemainders(lone)},
	{Technique{"Factors", 24, "clues"}, findAlone(variant.FactorFamily)},
	{Technique{"Cage Combinations", 24, "sums"}, findAlone(variant.CageFamily)},
	{Technique{"Whisper", 24, "clues"}, findAlone(variant.WhisperFamily)},
	{Technique{"Arrow", 25, "sums"}, findAlone(variant.ArrowFamily)},
	{Technique{"Renban", 25, "clues"}, findAlone(variant.RenbanFamily)},
	{Technique{"Single Clue", 26, "clues"}, findAlone(variant.NoFamily)},
	{Technique{"Sandwich", 27, "sums"}, findAlone(variant.SandwichFamily)},
	{Technique{"Needed Digit", 29, "clues"}, findNeededDigits},
	{Technique{"Linked Clues", 31, "clues"}, findTogether(linked)},
	{Technique{"Innies and Outies", 33, "sums"}, findRemainders(few)},
	{Technique{"Law of Leftovers", 35, "clues"}, findLeftovers},
	{Technique{"Forbidden Everywhere", 37, "clues"}, findForbidden},
	{Technique{"Clue Fillings", 39, "clues"}, findFillings},
	{Technique{"Competing Cages", 41, "sums"}, findTogether(rivals)},
	{Technique{"Large Innies and Outies", 46, "sums"}, findRemainders(many)},
	{Technique{"Two Clues", 51, "clues"}, findTogether(anyTwo)},
	{Technique{"Clue and House", 55, "clues"}, findWithHouse},
	{Technique{"Set Equivalence", lastResort, "sums"}, findEquivalence},
	{Technique{"Trial", trialRating, "trials"}, findTrial},
}
