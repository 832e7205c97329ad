package printing

import (
	"bytes"
	"testing"

	"github.com/nonet-sudoku/nonet/internal/api"
)

func TestRequests(t *testing.T) {
	const puzzle = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"
	for options, want := range map[string]string{
		`"paper": "6x9in", "large_print": true, "black": true`: "/MediaBox [0 0 432.00 648.00]",
		`"answer": true`:                        "/Subtype /Link",
		`"format": "png", "width": 256`:         "IHDR\x00\x00\x01\x00",
		`"format": "png", "width": 99999`:       "from 64 to 5000",
		`"format": "png", "title": "数独"`:        "cannot print",
		`"format": "png", "paper": "A4"`:        "are for a PDF",
		`"width": 256`:                          "is for a PNG",
		`"format": "gif"`:                       "choose pdf or png",
		`"paper": "3x4in", "large_print": true`: "paper would fit",
	} {
		response := api.NewDispatcher(Operation()).Answer(t.Context(), "print", []byte(`{"puzzle": "`+puzzle+`", `+options+`}`))
		if !bytes.Contains(response.Body, []byte(want)) {
			t.Errorf("%s: got %.100q, want %q", options, response.Body, want)
		}
	}
}
