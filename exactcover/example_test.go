package exactcover_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nonet-sudoku/nonet/exactcover"
)

// Three shifts must each be worked once, and no two of the chosen rotas may need the van.
func Example() {
	const morning, noon, night, van = 0, 1, 2, 3
	problem := exactcover.New(3, 1)
	for _, rota := range [][]int{{morning, van}, {noon, night, van}, {noon, night}, {morning, noon}, {night, van}} {
		if err := problem.Add(rota...); err != nil {
			log.Fatal(err)
		}
	}
	for solution, err := range problem.Solutions(context.Background()) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(solution)
	}
	// Output:
	// [0 2]
	// [3 4]
}

// Two rooms share a wall, and must agree on its colour.
func ExampleProblem_AddColored() {
	const hall, study, wall = 0, 1, 2
	const red, green, blue = 1, 2, 3
	problem := exactcover.New(2, 1)
	for _, wish := range [][2]int{{hall, red}, {hall, green}, {study, green}, {study, blue}} {
		if err := problem.AddColored(exactcover.Use{Item: wish[0]}, exactcover.Use{Item: wall, Color: wish[1]}); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(problem.Any(context.Background()))
	// Output: [1 2] <nil>
}

// Six people can pair off in 15 ways, however the count is divided.
func ExampleShard() {
	problem := exactcover.New(6, 0)
	for a := range 6 {
		for b := range a {
			if err := problem.Add(a, b); err != nil {
				log.Fatal(err)
			}
		}
	}
	for k := 1; k <= 2; k++ {
		fmt.Println(problem.Count(context.Background(), exactcover.Shard(k, 2)))
	}
	// Output:
	// 8 <nil>
	// 7 <nil>
}
