//go:build unix

package main

import (
	"fmt"
	"html"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

func chartCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "chart MARKDOWN SVG",
		Short: `Draw the ratios of the first table from "solve" in a file`,
		Args:  cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, paths []string) error {
			text, err := os.ReadFile(paths[0])
			if err != nil {
				return err
			}
			table := regexp.MustCompile(`(?m)^\| µs a puzzle.*\n.*\n(?:\|.*\n)+`).FindString(string(text))
			if table == "" {
				return fmt.Errorf("%s holds no table of times", paths[0])
			}
			return os.WriteFile(paths[1], []byte(chart(table)), 0o644)
		},
	}
}

// chart draws a group of bars for each row of a table that compare printed.
func chart(table string) string {
	const left, top, width, barHeight, gap = 140, 58, 500, 13, 12
	series := []struct {
		column       int
		name, colour string
	}{{1, "SolveAll", "#1f5fbf"}, {3, "nonet solve", "#6fa3ef"}, {2, "Solve, one puzzle a call", "#e09b2d"}}

	var rows [][]string
	for line := range strings.Lines(table) {
		rows = append(rows, strings.Split(strings.Trim(line, "| \n"), " | "))
	}
	ratio := func(cell string) float64 {
		_, text, _ := strings.Cut(strings.TrimSuffix(cell, "×)"), "(")
		x, _ := strconv.ParseFloat(text, 64) // 0 for the peer's own column
		return x
	}
	most, peer := 1.0, ""
	for _, row := range rows[2:] {
		for column := len(row) - 1; column > 0; column-- {
			if most = max(most, ratio(row[column])); ratio(row[column]) == 0 {
				peer = rows[0][column]
			}
		}
	}

	var svg strings.Builder
	text := func(x, y float64, attributes, words string) {
		fmt.Fprintf(&svg, "<text x=\"%.0f\" y=\"%.0f\"%s>%s</text>\n", x, y, attributes, html.EscapeString(words))
	}
	bar := func(x, y, length float64, colour string) {
		fmt.Fprintf(&svg, "<rect x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%d\" fill=\"%s\"/>\n", x, y, length, barHeight-2, colour)
	}
	text(12, 22, ` font-size="14" font-weight="bold"`, "Times the speed of "+peer+", one core, uniqueness proved")
	for i, s := range series {
		bar(left+float64(i)*120, 34, barHeight-2, s.colour)
		text(left+float64(i)*120+16, 44, "", s.name)
	}
	y := float64(top)
	for _, row := range rows[2:] {
		text(left-8, y+2*barHeight-3, ` text-anchor="end"`, strings.TrimSuffix(row[0], ".txt"))
		for _, s := range series {
			length := width * ratio(row[s.column]) / most
			bar(left, y, length, s.colour)
			text(left+length+5, y+barHeight-3, ` font-size="11"`, strconv.FormatFloat(ratio(row[s.column]), 'f', 1, 64)+"×")
			y += barHeight
		}
		y += gap
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %.0f" width="%[1]d" font-family="sans-serif" font-size="12" fill="#222">`+
		"\n"+`<rect width="100%%" height="100%%" rx="6" fill="#fff"/>`+"\n%[3]s</svg>\n", left+width+60, y, &svg)
}
