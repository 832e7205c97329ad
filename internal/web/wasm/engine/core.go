//go:build wasip1 && core

package main

import "github.com/nonet-sudoku/nonet/internal/api"

// The core does not even import these, as their packages' start-up code would be linked.
func rareOperations() []api.Operation { return nil }
