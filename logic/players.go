package logic

// playerTechniques are those that players use and SE does not know.
var playerTechniques = []entry{}
