package clues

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
	{Technique{"XV", 18, "clues"}, findAlone(xv)},
	{Technique{"Kropki Dot", 20, "clues"}, findAlone(dot)},
	{Technique{"Thermometer", 20, "clues"}, findAlone(thermometer)},
	{Technique{"Quadruple", 20, "clues"}, findAlone(quadruple)},
	{Technique{"Rule of 45", 22, "sums"}, findRemainders(lone)},
	{Technique{"Factors", 24, "clues"}, findAlone(factors)},
	{Technique{"Cage Combinations", 24, "sums"}, findAlone(cage)},
	{Technique{"Whisper", 24, "clues"}, findAlone(whisper)},
	{Technique{"Arrow", 25, "sums"}, findAlone(arrow)},
	{Technique{"Renban", 25, "clues"}, findAlone(renban)},
	{Technique{"Single Clue", 26, "clues"}, findAlone(anyRule)},
	{Technique{"Sandwich", 27, "sums"}, findAlone(sandwich)},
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
