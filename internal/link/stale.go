package link

import (
	"slices"
	"strings"
	"unicode"

	"github.com/discotool/discotool/align"
	"github.com/discotool/discotool/extract"
	"github.com/discotool/discotool/internal/finding"
	"github.com/discotool/discotool/internal/lang"
)

// dropIfStale drops links that merely lay beside a text if they look made for an
// earlier version of it. Words that were put in or taken out since leave pronouns
// linked to punctuation, or to a neighbour of their translation. Sound links do
// that to under 1% of the pronouns, and old GIZA++ links to up to 6%.
func (a attachment) dropIfStale() {
	const soundShare, plain = 16, 5
	prepositions := lang.Words(a.TrgLang, lang.Preposition)
	others := slices.DeleteFunc(slices.Clone(a.Profile.Others), func(word string) bool { return prepositions[word] != 0 })
	var linked int
	var misses []int
	for i := range a.Keys {
		for _, pair := range a.Pairs(a.t, i) {
			if len(pair.Tgt) > 0 {
				linked++
			}
			if len(pair.Tgt) > 0 && a.isNearMiss(i, pair, others) {
				misses = append(misses, i)
			}
		}
	}
	if soundShare*len(misses) <= linked {
		return
	}
	level := finding.Warning
	if len(misses) >= plain {
		level = finding.Irregular
	}
	a.t.Links, a.t.pronounsOnly, a.t.stale = nil, false, true
	a.find(finding.At(level, a.file.Errorf(misses[0], "these links are not used: %d of %d pronouns just miss their translation, as if %s had changed since", len(misses), linked, a.t.Label()).
		WithHint("make them anew, or insist with --links")))
}

// isNearMiss takes the pronouns of no class that are sure to be pronouns.
func (a attachment) isNearMiss(i int, pair extract.Pair, others []string) bool {
	const reach = 2
	isOther := func(word extract.Word) bool { return slices.Contains(others, extract.Fold(word.Text)) }
	if pair.Class != extract.Other || slices.ContainsFunc(pair.Tgt, isOther) {
		return false
	}
	if !slices.ContainsFunc(pair.Tgt, func(word extract.Word) bool { return strings.ContainsFunc(word.Text, unicode.IsLetter) }) {
		return true
	}
	tokens, taken := a.t.Sides[i].Tokens, a.atPronouns(i, a.t.Links[i])
	for j := max(0, pair.Tgt[0].Index-reach); j <= min(len(tokens)-1, pair.Tgt[0].Index+reach); j++ {
		if a.Profile.ClassOf(tokens[j].Text) != extract.Other && !slices.ContainsFunc(taken, func(link align.Link) bool { return link.Tgt == j }) {
			return true
		}
	}
	return false
}
