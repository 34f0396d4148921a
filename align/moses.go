package align

import (
	"slices"
	"strings"
)

const (
	mosesWithoutLinks = "Moses was run without -print-alignment-info"
	mosesWithSpans    = "Moses's -t gives the source spans of phrases, not word links; -print-alignment-info gives those"
	mosesWithoutTable = "Moses printed no link at all; its phrase table may have no word alignments"
)

// A mosesLayout says which of Moses's options shaped a file.
type mosesLayout struct {
	column  bool // -print-alignment-info
	phrases bool // -t or -tt
	inner   bool // -tt: the phrases have their links
}

func parseMoses(f file) (*Output, *Error) {
	if f.shows(nbestLine) {
		return parseMosesNBest(f)
	}
	layout := mosesLayout{f.shows(linksColumn), f.shows(phrasesLine), f.shows(tracedLine)}
	if layout.column || layout.inner {
		f = f.trimmed()
	}
	var hypotheses []Hypothesis
	var err *Error
	if hasMosesIDs(f) {
		hypotheses, err = layout.parseWithIDs(f)
	} else {
		hypotheses, err = parseLines(f, Moses, layout.parse)
	}
	if err != nil {
		return nil, err
	}
	return layout.output(f, hypotheses)
}

func (m mosesLayout) output(f file, hypotheses []Hypothesis) (*Output, *Error) {
	out := &Output{Hypotheses: hypotheses}
	hasText := slices.ContainsFunc(hypotheses, func(h Hypothesis) bool { return h.Text != "" })
	hasLink := slices.ContainsFunc(hypotheses, func(h Hypothesis) bool { return len(h.Links) > 0 })
	switch {
	case !m.column && !m.phrases:
		out.NoLinks = mosesWithoutLinks
	case !m.column && !m.inner:
		out.NoLinks = mosesWithSpans
	case hasText && !hasLink:
		out.NoLinks = mosesWithoutTable
	case m.column:
		return out, checkEnd(f, hypotheses, unlinkedTail)
	}
	return out, nil
}

func (m mosesLayout) parseWithIDs(f file) ([]Hypothesis, *Error) {
	var entries []numbered
	for number, line := range f.filled() {
		field, rest := cutField(line)
		id, ok := parseIndex(field)
		if !ok {
			return nil, f.damaged(number, errorf("the line does not start with an id, as the others do"), Moses)
		}
		h, err := m.parse(rest)
		if err != nil {
			return nil, f.damaged(number, err, Moses)
		}
		h.Line = number
		entries = append(entries, numbered{id, h})
	}
	return inOrder(entries, 0, lostLinesHint)
}

// parse reads a line from after its id.
func (m mosesLayout) parse(line string) (h Hypothesis, err *Error) {
	var column string
	if m.column {
		if line, column, err = cutLinks(line); err != nil {
			return h, err
		}
	}
	h, err = m.parseText(line)
	if err == nil && m.column {
		h.Links, err = parseSet(column)
	}
	return h, err
}

func (m mosesLayout) parseText(text string) (Hypothesis, *Error) {
	if m.phrases {
		return parsePhrases(text, m.inner)
	}
	return Hypothesis{Text: trim(text)}, nil
}

// cutLinks splits "text ||| links". The text may hold separators of its own.
func cutLinks(line string) (text, column string, err *Error) {
	text, column, found := cutColumn(line)
	if !found {
		return "", "", errorf("the line has no %q with links after it", separator)
	}
	if linksColumn(text) == strong {
		return "", "", errorf("the line has two columns of links").withHint("two lines may have run together")
	}
	return text, column, nil
}

// hasMosesIDs reports whether the lines start with the ids of -print-id. A
// translation may start with a number too, so the numbers must count up, and the
// links, which do not count an id, must fit without them.
func hasMosesIDs(f file) bool {
	var lines, numbers, counting, withText, linked, numberIsWord int
	first, previous := -1, -1
	for _, line := range f.filled() {
		lines++
		field, rest := cutField(line)
		id, ok := parseIndex(field)
		if !ok {
			continue
		}
		if strings.HasPrefix(trimLeft(rest), lmStart) {
			return true // no word comes before that
		}
		numbers++
		if lines == 1 {
			first = id
		}
		if id == previous+1 {
			counting++
		}
		previous = id
		if trim(rest) != "" {
			withText++
		}
		if text, column, found := cutColumn(rest); found {
			linked++
			if links, _ := parseSet(column); unlinkedTail(Hypothesis{Text: text, Links: links}) < 0 {
				numberIsWord++
			}
		}
	}
	mostCount := 2*counting > lines
	if 2*linked > lines {
		// Ids that are out of order, or have gaps, are ids all the same.
		return 2*numberIsWord < linked && (mostCount || numbers == lines && lines > 2 && numberIsWord == 0)
	}
	return mostCount && first == 0 && lines > 1 && withText > 0
}

// parseMosesNBest reads "id ||| text ||| features ||| score", which may go on with
// a column of phrase spans, one of links, or both.
func parseMosesNBest(f file) (*Output, *Error) {
	textOf := func(line string) string {
		_, rest, _ := strings.Cut(line, separator)
		text, _, _ := strings.Cut(rest, separator)
		return text
	}
	layout := mosesLayout{
		column:  f.shows(linksColumn),
		phrases: f.shows(func(line string) evidence { return phrasesLine(textOf(line)) }),
		inner:   f.shows(func(line string) evidence { return tracedLine(textOf(line)) }),
	}
	hypotheses, err := parseNBest(f, Moses, func(rest string) (Hypothesis, *Error) {
		columns := strings.Split(rest, separator)
		if len(columns) < 3 || !isScore(columns[2]) {
			return Hypothesis{}, errorf("the line has no score in its fourth column")
		}
		h, err := layout.parseText(columns[0])
		switch {
		case err != nil || !layout.column:
		case len(columns) == 3:
			err = errorf("the line has no column of links, as the others do")
		default:
			h.Links, err = parseSet(columns[len(columns)-1])
		}
		return h, err
	})
	if err != nil {
		return nil, err
	}
	return layout.output(f.trimmed(), hypotheses)
}
