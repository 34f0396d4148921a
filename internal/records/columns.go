package records

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/discotool/discotool/internal/sheet"
)

// IsTable reports whether a text has tabs between cells on nearly every line, or
// starts with the names of columns.
func IsTable(text string) bool {
	lines, withTabs := 0, 0
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		if lines == 0 && namesColumns(line) {
			return true
		}
		lines++
		if strings.Contains(strings.TrimSpace(line), "\t") {
			withTabs++
		}
	}
	return withTabs > 1 && 10*withTabs >= 8*lines
}

func namesColumns(line string) bool {
	cells := strings.FieldsFunc(strings.TrimSpace(line), func(r rune) bool { return strings.ContainsRune(",;\t\"", r) })
	return len(cells) > 1 && !slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, " ") }) &&
		slices.ContainsFunc(cells, isKnownName)
}

// OfSheet returns the rows of a table. Without a header, its columns are called 1, 2 and so on.
func OfSheet(path string, table *sheet.Table) *Table {
	t := &Table{Path: path, Columns: true}
	rows, headed := table.Rows, hasHeader(table)
	if !headed {
		rows = append([]sheet.Row{table.Header}, rows...)
	}
	for i, name := range table.Header.Cells {
		if !headed || name == "" || slices.Contains(t.Members, name) {
			name = strconv.Itoa(i + 1)
		}
		t.Members = append(t.Members, name)
	}
	for _, row := range rows {
		values := map[string]string{}
		for i, member := range t.Members {
			values[member] = row.Cells[i]
		}
		t.Rows = append(t.Rows, Row{row.Line, values})
	}
	return t
}

// hasHeader reports whether the first row has a usual name for a column, or has
// only names where the next has sentences.
func hasHeader(table *sheet.Table) bool {
	isNoName := func(cell string) bool {
		return isProse(cell) || cell != "" && (!strings.ContainsFunc(cell, unicode.IsLetter) || strings.ContainsAny(cell[len(cell)-1:], ".!?"))
	}
	first := table.Header.Cells
	return slices.ContainsFunc(first, isKnownName) ||
		len(table.Rows) > 0 && !slices.ContainsFunc(first, isNoName) && slices.ContainsFunc(table.Rows[0].Cells, isProse)
}
