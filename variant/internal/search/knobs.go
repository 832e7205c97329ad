package search

// K holds the search's parameters.
var K = [40]int{6: 100, 7: 10, 8: 1000, 10: 2, 11: 4, 12: 8, 14: 1000, 15: 100, 18: 3, 21: 100, 22: 4000}
