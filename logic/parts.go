package logic

import (
	"strconv"
	"strings"
)

// A text of more than longText bytes is told in parts of at least partLength.
const longText, partLength = 360, 120

// endsInPause tells the end of a sentence, or of an inference and its reason in a list of them.
func endsInPause(text string) bool {
	return strings.HasSuffix(text, ". ") || strings.HasSuffix(text, "), ")
}

// Parts returns the step's text as a player can take it in. A short one is a
// single part. A long one, or a trial, has its conclusion and then numbered parts.
func (s Step) Parts() []string {
	if strings.Contains(s.Text, "\n") || len(s.Text) <= longText {
		return strings.Split(s.Text, "\n")
	}
	parts := paragraphs(s.Text)
	if len(s.Place)+len(s.Remove) == 0 { // a stage that keeps the conclusion back
		return parts
	}
	for i := range parts {
		parts[i] = strconv.Itoa(i+1) + ". " + parts[i]
	}
	return append([]string{s.outcome() + "."}, parts...)
}

// paragraphs cuts a text at its pauses, and makes a sentence of each piece of a list.
func paragraphs(text string) (parts []string) {
	start, lead := 0, ""
	for end := range len(text) {
		rest := text[end:]
		if !endsInPause(text[:end]) || end-start < partLength || len(rest) < partLength/2 || strings.HasPrefix(rest, "so ") {
			continue
		}
		piece, inList := strings.CutSuffix(text[start:end-1], ",")
		if parts, start, lead = append(parts, lead+piece), end, ""; inList {
			parts[len(parts)-1] += "."
			lead = "Then "
		}
	}
	return append(parts, lead+text[start:])
}
