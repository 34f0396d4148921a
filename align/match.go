package align

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/discotool/discotool/tokenize"
)

// Match maps the words of from to those of to, if both lists spell the same
// text apart from spacing. It takes time in proportion to the text.
//
// It sees through what is done to a decoder's input and output: the marks of
// [Subwords], letter case, Moses's entities and "@-@", Unicode normalisation,
// characters that do not show, other quotes, apostrophes and dashes, and a
// quote that changed places with a comma or full stop. In one of the lists,
// "<unk>" may stand for a word or part of one.
func Match(from, to []string) (Mapping, bool) {
	if slices.EqualFunc(from, to, sameWord) {
		return identity(len(from)), true
	}
	a, b := spell(from), spell(to)
	if !bytes.Equal(a.text, b.text) {
		a, b = spellLoosely(from), spellLoosely(to)
	}
	pairs, ok := pairWords(a, b)
	if !ok {
		if pairs, ok = pairWords(b, a); !ok {
			return nil, false
		}
		pairs = pairs.Invert()
	}
	m := mappingOf(len(from), pairs)
	// SentencePiece's bare mark belongs to the word after it.
	for i := len(from) - 2; i >= 0; i-- {
		if from[i] == startsMark && m[i] == nil && m[i+1] != nil {
			m[i] = m[i+1][:1:1]
		}
	}
	return m, true
}

// sameWord sees through the commonest differences only.
func sameWord(a, b string) bool {
	return a == b || strings.EqualFold(tokenize.Unescape(a), tokenize.Unescape(b))
}

const (
	unknownWord = "<unk>"

	// These bound the search for where the text goes on after an unknown word.
	maxUnknownBytes = 512
	maxPlaces       = 16
)

// A matcher walks through two spellings, of which the first may have unknown words.
type matcher struct {
	a, b  *spelling
	i, j  int // the offsets reached in a and b
	pairs []Link
}

// pairWords returns the pairs of words of a and b that share some of their text.
func pairWords(a, b *spelling) (Set, bool) {
	m := matcher{a: a, b: b}
	if bytes.Equal(a.text, b.text) {
		m.pairText(len(a.text))
	}
	for m.i < len(a.text) {
		start := m.i
		for bytes.HasPrefix(a.text[m.i:], []byte(unknownWord)) {
			m.i += len(unknownWord)
		}
		known, _, more := bytes.Cut(a.text[m.i:], []byte(unknownWord))
		if m.i > start && !m.pairUnknown(start, known, more) || !bytes.HasPrefix(b.text[m.j:], known) {
			return nil, false
		}
		m.pairText(len(known))
	}
	return toSet(m.pairs), m.j == len(b.text)
}

// pairText passes over n bytes that are the same in both spellings.
func (m *matcher) pairText(n int) {
	for k := range n {
		if k == 0 || m.a.words[m.i] != m.a.words[m.i-1] || m.b.words[m.j] != m.b.words[m.j-1] {
			m.pairSpans(m.a.words[m.i], m.b.words[m.j])
		}
		m.i++
		m.j++
	}
}

// pairSpans shares the words of b out evenly among those of a.
func (m *matcher) pairSpans(a, b span) {
	na, nb := int64(a.len()), int64(b.len())
	for i := range na {
		for j := i * nb / na; j*na < (i+1)*nb; j++ {
			m.pairs = append(m.pairs, Link{int(a.first) + int(i), int(b.first) + int(j)})
		}
	}
}

// pairUnknown passes over what the unknown words in a.text[start:m.i] stand for,
// given the text that follows them and whether more of them follow that.
func (m *matcher) pairUnknown(start int, known []byte, more bool) bool {
	count := (m.i - start) / len(unknownWord)
	end := len(m.b.text) - len(known)
	if more {
		end = m.findKnown(known, count)
	}
	switch {
	case end == m.j:
		return m.b.hidden[m.j]
	case end < m.j || !m.b.fitsWords(m.j, end, count):
		return false
	}
	m.pairSpans(m.a.spanOf(start, m.i), m.b.spanOf(m.j, end))
	m.j = end
	return true
}

// findKnown returns where in b the known text goes on after count unknown
// words, or -1. It prefers a place at which it is whole words.
func (m *matcher) findKnown(known []byte, count int) int {
	window := m.b.text[:min(len(m.b.text), m.j+count*maxUnknownBytes+len(known))]
	first, at := -1, m.j
	if !m.b.hidden[at] {
		at++
	}
	for range maxPlaces {
		skip := bytes.Index(window[min(at, len(window)):], known)
		at += skip
		if skip < 0 || !m.b.fitsWords(m.j, at, count) {
			break
		}
		if m.b.startsWord(at) && m.b.startsWord(at+len(known)) {
			return at
		}
		if first < 0 {
			first = at
		}
		at++
	}
	return first
}

func (s *spelling) spanOf(start, end int) span {
	a, b := s.words[start], s.words[end-1] // a quote may stand out of order
	return span{min(a.first, b.first), max(a.last, b.last)}
}

func (s *spelling) startsWord(offset int) bool {
	return offset == 0 || offset == len(s.text) || s.words[offset] != s.words[offset-1]
}

// fitsWords reports whether s.text[start:end] could be count words to another
// tokeniser, which may keep punctuation within a word but not a space.
func (s *spelling) fitsWords(start, end, count int) bool {
	for i := start + 1; i < end && count > 0; i++ {
		if !s.startsWord(i) {
			continue
		}
		before, _ := utf8.DecodeLastRune(s.text[:i])
		after, _ := utf8.DecodeRune(s.text[i:])
		if isWordRune(before) && isWordRune(after) {
			count--
		}
	}
	return count > 0
}

func isWordRune(r rune) bool { return unicode.In(r, unicode.L, unicode.M, unicode.N) }
