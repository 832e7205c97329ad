package render

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/nonet-sudoku/nonet/render/internal/kinds"
	"github.com/nonet-sudoku/nonet/variant"
)

// Kind names a puzzle as a book would: "Classic", "16×16", "Killer" or "6×6 Jigsaw + Thermo".
func Kind(p *variant.Puzzle) string {
	kind := strings.Join(kinds.Of(p), " + ")
	if p.Height != 9 || p.Width != 9 {
		return strings.TrimSpace(fmt.Sprintf("%d×%d %s", p.Height, p.Width, kind))
	}
	return cmp.Or(kind, "Classic")
}
