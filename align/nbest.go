package align

import (
	"slices"
	"strings"
)

// cutID reads "id |||" at the start of a line.
func cutID(line string) (id int, rest string, ok bool) {
	id, rest, ok = cutIndex(trimLeft(line))
	rest, found := strings.CutPrefix(trimLeft(rest), separator)
	return id, rest, ok && found
}

// nbestLine weighs "id ||| text ||| features ||| score", with links anywhere
// after the text.
func nbestLine(line string) evidence {
	_, rest, ok := cutID(line)
	if !ok {
		return none
	}
	columns := strings.Split(rest, separator)
	switch {
	case len(columns) < 3 || !slices.ContainsFunc(columns[2:], isScore):
		return none
	case strings.Contains(rest, "=") || slices.ContainsFunc(columns[1:], startsWithLink):
		return strong
	}
	return weak
}

func startsWithLink(column string) bool { return isLink(firstField(column)) }

// parseNBest keeps the first hypothesis of each id, but reads them all, so that
// no damage goes unseen. parse is given what follows "id |||".
func parseNBest(f file, format Format, parse func(rest string) (Hypothesis, *Error)) ([]Hypothesis, *Error) {
	var entries []numbered
	for number, line := range f.filled() {
		id, rest, ok := cutID(line)
		if !ok {
			return nil, f.damaged(number, errorf("the line does not start with an id and %q", separator), format)
		}
		h, err := parse(rest)
		if err != nil {
			return nil, f.damaged(number, err, format)
		}
		h.Line = number
		if len(entries) == 0 || entries[len(entries)-1].id != id {
			entries = append(entries, numbered{id, h})
		}
	}
	return inOrder(entries, 0, lostLinesHint)
}
