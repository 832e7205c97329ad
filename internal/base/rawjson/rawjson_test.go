package rawjson

import (
	"encoding/json"
	"testing"
)

func TestItemsAgreeWithTheDecoder(t *testing.T) {
	text := []byte(`{ "a\"]": [1, {"b": "}\\"}] ,"\u00e9":-1.5e3 , "": null,"c":{ },` + "\r\n\t" + `"d":true}`)
	var members map[string]json.RawMessage
	if err := json.Unmarshal(text, &members); err != nil {
		t.Fatal(err)
	}
	for name, want := range members {
		got := ""
		for item := range Items(text) {
			if item.Named(name) {
				got += string(text[item.Start:item.End])
			}
		}
		if got != string(want) {
			t.Errorf("%q is %s, want %s", name, got, want)
		}
	}
}
