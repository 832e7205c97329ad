package variant

import (
	"encoding/json"
	"testing"
)

func TestSymbolsOutlastTheJSONForm(t *testing.T) {
	stated := Puzzle{Layout: Square(12)}
	stated.Symbols = "ABCDEFGHIJKL"
	text, err := json.Marshal(stated)
	var read Puzzle
	if err != nil || json.Unmarshal(text, &read) != nil || read.Symbol(10) != "J" {
		t.Errorf("%s (%v) shows 10 as %s", text, err, read.Symbol(10))
	}
	for _, symbols := range []string{"ABC", "ABCDEFGHIJKA", "ABCDEFGHIJK<", "ABCDEFGHIJé"} {
		if stated.Symbols = symbols; stated.Validate() == nil {
			t.Errorf("the symbols %q were accepted", symbols)
		}
	}
}
