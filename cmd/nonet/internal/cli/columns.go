package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/score"
)

// checkColumn says why the output cannot carry a column unchanged, if so.
func (p *printer) checkColumn(column format.Column) error {
	switch f := p.style.format; {
	case f == format.JSON:
		return column.CheckUTF8()
	case f != format.CSV || !p.app.terminal:
		return nil
	case strings.ContainsFunc(column.Name+column.Value, actsOnTerminal):
		return fmt.Errorf("the column %.40q holds control characters, which are not for a terminal: write to a file with -o, or use --format json", column.Name)
	}
	return column.CheckUTF8()
}

// dropUnfitColumns takes out the columns that the output cannot carry, and
// returns an error that names each, after any fault of the puzzle itself.
func (p *puzzle) dropUnfitColumns() error {
	var causes []string
	for _, column := range p.Columns {
		if err := p.checkColumn(column); err != nil {
			causes = append(causes, err.Error())
		}
	}
	if causes == nil {
		return nil
	}
	p.Columns = slices.DeleteFunc(slices.Clone(p.Columns), func(c format.Column) bool { return p.checkColumn(c) != nil })
	if p.Err != nil {
		causes = slices.Insert(causes, 0, causeOf(p.Err))
	}
	return &format.Error{Line: p.Line, Cause: strings.Join(causes, "; ")}
}

// inputPrefix renames a column that has the name of one of the job's.
const inputPrefix = "input_"

// withoutOldResults keeps a chain of commands from growing. In our own output,
// which has the column "line", a job replaces what an earlier run of it wrote,
// and a column whose name has been taken once already.
func (r *jobRun) withoutOldResults(record format.Record) format.Record {
	has := func(name string) bool { _, ok := valueOf(record, name); return ok }
	if !has("line") || !slices.ContainsFunc(r.columns, has) {
		return record
	}
	own := r.columns[:len(r.columns)-r.late]
	// Few names could be the user's own, and results for another --column are not old.
	again := len(own) > 2 && r.app.column == "" && !slices.ContainsFunc(own, func(name string) bool { return !has(name) })
	isOld := func(c format.Column) bool {
		return slices.Contains(r.columns, c.Name) && (again || has(inputPrefix+c.Name))
	}
	if slices.ContainsFunc(record.Columns, isOld) {
		record.Columns = slices.DeleteFunc(slices.Clone(record.Columns), isOld)
	}
	return record
}

func valueOf(record format.Record, name string) (value string, ok bool) {
	for _, column := range record.Columns {
		if column.Name == name {
			return column.Value, true
		}
	}
	return "", false
}

func (a *app) addColumnFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().Func("column", usage, func(name string) error {
		if a.column = name; name == "" {
			return errors.New("the name is empty")
		}
		return nil
	})
}

const claimUsage = "take the solution to check from the column of this `NAME`, as 'nonet score' does"

// withClaim returns the record with the answer in --column as its solution.
// One that holds no grid is all zeros, as any damaged solution is.
func (a *app) withClaim(record format.Record) format.Record {
	if a.column == "" || record.Err != nil {
		return record
	}
	answer, _ := valueOf(record, a.column)
	if record.Solution = score.Find(record.Puzzle(), answer, record.Symbols()); record.Solution == nil {
		record.Solution = make([]uint8, record.Puzzle().Area())
	}
	return record
}

// findColumn looks for --column in the first chunk of an input that has a puzzle.
func (c *chunk) findColumn(name string) (found bool, _ error) {
	readable := false
	for i := range c.Len() {
		record := c.Record(i)
		if _, ok := valueOf(record, name); ok {
			return true, nil
		}
		readable = readable || record.Err == nil
	}
	if !readable {
		return false, nil
	}
	others := "there is only the puzzle"
	if names := c.columnNames(); names != nil {
		others = "beside the puzzle there are " + listNames(names)
	}
	return false, c.input.fault(0, fmt.Errorf("there is no column %.40q: %s", name, others))
}

// columnNames returns what the records have beside their line and puzzle.
func (c *chunk) columnNames() (names []string) {
	seen := map[string]bool{}
	for i := 0; i < c.Len(); i += c.Alike(i) {
		fields, _ := c.Record(i).Fields() // only the names matter here
		for _, field := range fields[leadingFields:] {
			if !seen[field.Name] {
				seen[field.Name], names = true, append(names, field.Name)
			}
		}
	}
	return names
}

// listNames lists names for a message.
func listNames(names []string) string {
	const most = 40
	list := fmt.Sprintf("%.40s", printable(names[0]))
	for i, name := range names[1:] {
		if i == most {
			return list + ", ..."
		}
		list += fmt.Sprintf(", %.40s", printable(name))
	}
	return list
}
