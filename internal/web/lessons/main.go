// Command lessons copies each technique's opening paragraph from the manual into
// the JSON file from which the page introduces its drills.
//
//	lessons OUTPUT MANUAL...
package main

import (
	"encoding/json"
	"log"
	"os"
	"regexp"
	"strings"
)

type lesson struct {
	Technique string `json:"technique"`
	Family    string `json:"family"`
	// Background is what the manual says of the whole family, if anything.
	Background string `json:"background,omitempty"`
	Text       string `json:"text"`
	// Move is the paragraph's end, from the sentence that says what to place or remove.
	Move string `json:"move,omitempty"`
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: lessons OUTPUT MANUAL...")
	}
	var lessons []lesson
	for _, name := range os.Args[2:] {
		manual, err := os.ReadFile(name)
		if err != nil {
			log.Fatal(err)
		}
		lessons = append(lessons, lessonsIn(string(manual))...)
	}
	text, err := json.MarshalIndent(lessons, "", "  ")
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], append(text, '\n'), 0o666); err != nil {
		log.Fatal(err)
	}
}

func lessonsIn(manual string) (lessons []lesson) {
	section := regexp.MustCompile("(?m)^(###?) (.+)\n\n((?:[^#`\n].*\n)*)")
	markup := regexp.MustCompile("[*`\\[]|\\](\\(.*?\\))?")
	move := regexp.MustCompile(` (Place|Remove) .*`)
	var family lesson
	for _, match := range section.FindAllStringSubmatch(manual, -1) {
		level, title := match[1], match[2]
		paragraph := strings.Join(strings.Fields(markup.ReplaceAllString(match[3], "")), " ")
		if level == "##" {
			family = lesson{Family: title, Background: paragraph}
		} else {
			end := move.FindString(paragraph)
			lessons = append(lessons, lesson{title, family.Family, family.Background, strings.TrimSuffix(paragraph, end), strings.TrimSpace(end)})
		}
	}
	return lessons
}
