//go:build wasip1 && !core

package main

import (
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/internal/api/printing"
	"github.com/nonet-sudoku/nonet/internal/api/scanning"
)

func rareOperations() []api.Operation {
	return []api.Operation{printing.Operation(), scanning.Operation()}
}
