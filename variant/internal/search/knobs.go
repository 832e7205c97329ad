package search

// K holds the search's parameters.
var K = [40]int{1: 7, 2: 10, 3: 2, 5: 1, 6: 100, 7: 50, 8: 100, 10: 2, 11: 4, 12: 8, 14: 1000, 15: 100, 16: 100, 18: 3}
