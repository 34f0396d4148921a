package fit

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/discotool/discotool/internal/prose"
)

// Extra looks for something that nearly every line carries beside its translation.
// It returns a line that has it, and says what it is. Others are more texts for the
// same lines: what those have too is part of the text.
func (p Pair) Extra(others ...[]string) (line int, what string) {
	indices := p.sample()
	if len(indices) < 2 {
		return 0, ""
	}
	carriers := map[mark][]int{}
	for _, i := range indices {
		for _, m := range marksOf(p.Lines[i]) {
			carriers[m] = append(carriers[m], i)
		}
	}
	maps.DeleteFunc(carriers, func(_ mark, lines []int) bool { return !nearlyAll(len(lines), len(indices)) })
	for _, m := range slices.SortedFunc(maps.Keys(carriers), mark.compare) {
		isTheirs := func(text []string) bool {
			return 3*count(indices, func(i int) bool { return slices.Contains(marksOf(text[i]), m) }) > len(indices)
		}
		if !isTheirs(p.Peer) && !slices.ContainsFunc(others, isTheirs) && p.isForeign(m, indices) && p.related(indices) {
			return carriers[m][0], m.String()
		}
	}
	switch {
	case !p.SameLanguage && nearlyAll(count(indices, p.repeatsPeer), len(indices)):
		return indices[0], "the source"
	case p.SameLanguage && nearlyAll(count(indices, p.saysMore), len(indices)) && p.related(indices):
		return indices[0], "much other text"
	}
	return 0, ""
}

func nearlyAll(n, of int) bool { return 10*n >= 8*of }

func count(indices []int, holds func(int) bool) (n int) {
	for _, i := range indices {
		if holds(i) {
			n++
		}
	}
	return n
}

// repeatsPeer is false for a mere copy, and for one that is said twice.
func (p Pair) repeatsPeer(i int) bool {
	peer := strings.TrimSpace(p.Peer[i])
	return strings.Contains(p.Lines[i], peer) && 3*len(strings.ReplaceAll(p.Lines[i], peer, "")) > len(peer)
}

// saysMore counts distinct words, since a system that repeats itself is only bad.
func (p Pair) saysMore(i int) bool { return 2*len(bagOf(p.Lines[i])) > 3*len(bagOf(p.Peer[i])) }

// A mark is a first word, a last word or a symbol, with its numbers made alike.
type mark struct {
	place place
	shape string
}

type place int

const (
	atStart place = iota
	atEnd
	anywhere
)

func (m mark) compare(other mark) int {
	return cmp.Or(int(m.place-other.place), len(other.shape)-len(m.shape), strings.Compare(m.shape, other.shape))
}

func (m mark) String() string {
	what := prose.Quote(m.shape)
	if m.shape == "0" {
		what = "a number"
	}
	return what + [...]string{" at its start", " at its end", ""}[m.place]
}

// ordinary is the punctuation of sentences, which a text may have and its peer lack.
const ordinary = `.,;:!?'’‘"“”„«»‹›-–—…()¿¡`

// evenOut removes differences between sound texts.
var evenOut = strings.NewReplacer("<unk>", "unk", "@-@", "-", "«", `"`, "»", `"`, "“", `"`, "”", `"`, "„", `"`, "「", `"`, "–", "-", "—", "-")

func marksOf(line string) []mark {
	line = evenOut.Replace(line)
	words := strings.Fields(line)
	if len(words) == 0 {
		return nil
	}
	first, last := words[0], words[len(words)-1]
	marks := []mark{{atStart, shapeOf(first)}}
	if len(words) < 2 || last != words[len(words)-2] { // else the system is stuck in a loop
		marks = append(marks, mark{atEnd, shapeOf(last)})
	}
	if r := []rune(first)[0]; !unicode.IsLetter(r) && len(first) > 1 {
		marks = append(marks, mark{atStart, shapeOf(string(r))})
	}
	if label, _, found := strings.Cut(first, ":"); found && label != "" {
		marks = append(marks, mark{atStart, shapeOf(label) + ":"})
	}
	if r := last[len(last)-1]; '0' <= r && r <= '9' {
		marks = append(marks, mark{atEnd, "0"})
	}
	const end = 200 // bytes; a long enough text has any symbol somewhere
	for i, r := range line {
		if r == '\t' || (i < end || i >= len(line)-end) && isSymbol(r) {
			marks = append(marks, mark{anywhere, string(r)})
		}
	}
	slices.SortFunc(marks, mark.compare)
	return slices.Compact(marks)
}

func isSymbol(r rune) bool {
	return r == 'Ġ' || unicode.IsSymbol(r) || r < unicode.MaxLatin1 && unicode.IsPunct(r) && !strings.ContainsRune(ordinary, r)
}

// shapeOf writes every number in a word as 0.
func shapeOf(word string) string {
	var shape []rune
	for _, r := range word {
		switch n := len(shape); {
		case !unicode.IsDigit(r):
			shape = append(shape, r)
		case n > 1 && shape[n-1] == '.' && shape[n-2] == '0':
			shape = shape[:n-1]
		case n == 0 || shape[n-1] != '0':
			shape = append(shape, '0')
		}
	}
	return string(shape)
}

// isForeign tells a mark that is added to the translations from one that is part of
// them, as "Il" is if all the lines are alike, or a full stop that stands free.
func (p Pair) isForeign(m mark, indices []int) bool {
	const enough = 5
	isWord := strings.TrimFunc(m.shape, func(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune(`.,!?'’-`, r) }) == ""
	hasLetter := strings.ContainsFunc(m.shape, unicode.IsLetter)
	switch {
	case m.place == anywhere:
		return len(indices) >= enough || strings.ContainsAny(m.shape, "\t|Ġ")
	case m.place == atEnd && !hasLetter && !strings.Contains(m.shape, "0"):
		return false
	case !isWord || !hasLetter:
		return !strings.ContainsAny(m.shape, "¿¡") && m.shape != "."
	case len(indices) < enough:
		return false
	}
	// The word is added if the peers start or end in many ways, as the lines then should.
	ways := map[mark]int{}
	for _, i := range indices {
		for _, theirs := range marksOf(p.Peer[i]) {
			if theirs.place == m.place {
				ways[theirs]++
			}
		}
	}
	return 3*slices.Max(append(slices.Collect(maps.Values(ways)), 0)) <= len(indices) && (!p.SameLanguage || p.keepsEnds(m.place, indices))
}

// keepsEnds reports whether most lines still have their peer's first or last word.
func (p Pair) keepsEnds(at place, indices []int) bool {
	kept := count(indices, func(i int) bool {
		words := wordsOf(p.Peer[i])
		if at == atEnd {
			slices.Reverse(words)
		}
		return len(words) > 0 && slices.Contains(wordsOf(p.Lines[i]), words[0])
	})
	return 3*kept > len(indices)
}
