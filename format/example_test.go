package format_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
)

func ExampleParse() {
	record, err := format.Parse(`Can anyone finish this?
		8 . . | . . 2 | 1 3 6
		. . . | 8 7 . | . . .
		. . . | 3 . . | . 9 .
		------+-------+------
		. . . | . . 7 | . . .
		. . . | . . 5 | . 2 7
		1 . . | 2 8 . | . . .
		------+-------+------
		6 . 2 | . . . | . . 9
		. . . | . . 9 | . 6 5
		5 . 3 | . . . | . . 2`)
	fmt.Println(record.Grid, err)
	// Output: 8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2 <nil>
}

func ExampleReader_Records() {
	file := strings.NewReader(`id,puzzle
a,8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2
b,8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3....2
`)
	for record, err := range format.NewReader(file).Records() {
		switch {
		case err != nil:
			log.Fatal(err)
		case record.Kind == format.Invalid:
			fmt.Println(record.Columns, record.Err)
		default:
			fmt.Println(record.Columns, record.Grid.Filled(), "givens")
		}
	}
	// Output:
	// [{id a}] 25 givens
	// [{id b}] line 3: 80 cells where 81 are needed
}

func ExampleReader_ReadBatch() {
	reader := format.NewReader(strings.NewReader("8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2\n"))
	var batch format.Batch
	results := make([]nonet.Result, 4096)
	for {
		err := reader.ReadBatch(&batch, len(results))
		if err == nil {
			err = nonet.SolveAll(context.Background(), batch.Grids, results[:batch.Len()])
		}
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			log.Fatal(err)
		}
		for i := range batch.Len() {
			fmt.Println(batch.Line(i), results[i].Solution)
		}
	}
	// Output: 1 874592136369871254215364798426937581938145627157286943642753819781429365593618472
}

func ExampleWriter() {
	record, err := format.Parse("1....2.1...2.4..")
	if err != nil {
		log.Fatal(err)
	}
	writer := format.NewWriter(os.Stdout, format.Grid)
	if err := errors.Join(writer.Write(record), writer.Flush()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// +-----+-----+
	// | 1 . | . . |
	// | . 2 | . 1 |
	// +-----+-----+
	// | . . | . 2 |
	// | . 4 | . . |
	// +-----+-----+
}
