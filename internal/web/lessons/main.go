// Command lessons copies each technique's opening paragraph from the manual into
// the JSON file from which the page introduces its drills.
//
//	lessons MANUAL OUTPUT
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
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: lessons MANUAL OUTPUT")
	}
	manual, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	text, err := json.MarshalIndent(lessonsIn(string(manual)), "", "  ")
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[2], append(text, '\n'), 0o666); err != nil {
		log.Fatal(err)
	}
}

func lessonsIn(manual string) (lessons []lesson) {
	section := regexp.MustCompile("(?m)^(###?) (.+)\n\n((?:[^#`\n].*\n)*)")
	markup := regexp.MustCompile("[*`\\[]|\\](\\(.*?\\))?")
	var family lesson
	for _, match := range section.FindAllStringSubmatch(manual, -1) {
		level, title := match[1], match[2]
		paragraph := strings.Join(strings.Fields(markup.ReplaceAllString(match[3], "")), " ")
		if level == "##" {
			family = lesson{Family: title, Background: paragraph}
		} else {
			lessons = append(lessons, lesson{title, family.Family, family.Background, paragraph})
		}
	}
	return lessons
}
