package variant

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestRulesAreReadHoweverTheyAreSpelt(t *testing.T) {
	want := Rules{Cage{Cells: []Cell{{0, 0}, {0, 1}}, Sum: 7}}
	for _, text := range []string{
		`[{"rule":"cage","cells":["r1c1","r1c2"],"sum":7}]`,
		" [ {\n\"sum\" : 7 , \"cells\" : [ \"R1C1\" , \"r1c2\" ] , \"rule\" : \"cage\" } ] ",
		`[{"\u0072ule":"c\u0061ge","cells":["r\u0031c1","r1c2"],"sum":3,"sum":7}]`,
	} {
		var rules Rules
		var p Puzzle
		if err := rules.UnmarshalJSON([]byte(text)); err != nil || !reflect.DeepEqual(rules, want) {
			t.Errorf("%s: got %v, %v", text, rules, err)
		}
		if err := json.Unmarshal([]byte(`{"rules":`+text+`,"nonet":1}`), &p); err != nil || !reflect.DeepEqual(p.Rules, []Rule(want)) {
			t.Errorf("%s in a puzzle: got %v, %v", text, p.Rules, err)
		}
	}
}

func TestFaultyRulesAreRefused(t *testing.T) {
	for _, text := range []string{
		``, `[`, `{}`, `[1]`, `[null]`, `[{"rule":1}]`, `[{"rule":"cage"`,
		`[{"rule":"cage","cells":[null,"r1c2"]}]`, `[{"rule":"cage","cells":"r1c2"}]`,
		`[{"rule":"cage","cells":["r1c2"],"sum":1.5}]`, `[{"rule":"cage","cells":["r1c2"],"total":1}]`,
	} {
		if new(Rules).UnmarshalJSON([]byte(text)) == nil || new(Puzzle).UnmarshalJSON([]byte(`{"nonet":1,"rules":`+text+`}`)) == nil {
			t.Errorf("%s is read", text)
		}
	}
}
