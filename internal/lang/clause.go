package lang

import "strings"

// PronounAt returns word i as a pronoun. Its kind is NoPronoun if the word only looks like one.
func (g *Grammar) PronounAt(s CasedSentence, i int) Pronoun {
	word := strings.TrimPrefix(s.Word(i), "-")
	p := g.pronouns[word]
	if p.Kind == NoPronoun {
		return p
	}
	if g.code == "de" {
		isAddress := s.IsCapitalised(i) && !s.IsPunctuation(i-1) && isOneOf(word, "sie ihnen ihr")
		isArticle := g.determiners[word] != 0 && (g.MayBeNoun(s, i+1) || g.MayBeNoun(s, i+2) && g.determinerOf(s, i+2) != 0 && !g.IsFunctionWord(s.Word(i+1)))
		switch {
		case isAddress, isArticle:
			return Pronoun{}
		case word == "es" && (isOneOf(s.Word(i-1), "gibt gab") || isOneOf(s.Word(i+1), "gibt gab")):
			return Pronoun{Kind: Impersonal}
		}
		return p
	}
	switch use := UseOf(g.code, s, i); {
	case use == Lookalike, use == LikelyArticle && g.MayBeNoun(s, i+1):
		return Pronoun{}
	case s.Word(i) == "il" && (use == LooseSubject && s.Word(i+1) != "semble" || g.isImpersonal(s, i)):
		return Pronoun{Kind: Impersonal}
	}
	return p
}

// isImpersonal knows "il s'agit" and "il semble que".
func (g *Grammar) isImpersonal(s CasedSentence, i int) bool {
	verb := g.skip(s, i+1, 1, Clitic)
	if isOneOf(s.Word(verb), "agit agissait agira agirait suffit suffisait faille pleut pleuvait vaut") {
		return true
	}
	return isOneOf(s.Word(verb), "semble semblait paraît trouve avère arrive peut") && isOneOf(s.Word(g.skip(s, verb+1, 1, Adverb)), "que qu'")
}

// MayExtrapose reports whether word i is like the "il" of "il est facile de", which
// has the same form in "il est fier de".
func (g *Grammar) MayExtrapose(s CasedSentence, i int) bool {
	verb := g.skip(s, i+1, 1, Clitic)
	next := g.skip(s, verb+1, 1, Adverb)
	for g.roles[s.Word(verb)]&Auxiliary != 0 && g.roles[s.Word(next)]&Auxiliary != 0 {
		verb, next = next, g.skip(s, next+1, 1, Adverb)
	}
	isParticiple := hasEnding(s.Word(next), "é")
	return s.Word(i) == "il" && g.roles[s.Word(verb)]&Copula != 0 && !g.IsFunctionWord(s.Word(next)) && !isParticiple && isOneOf(s.Word(next+1), "de d' que qu'")
}

// skip returns the first word from i on, in the direction of step, that lacks a role.
func (g *Grammar) skip(s Sentence, i, step int, role Role) int {
	for g.roles[s.Word(i)]&role != 0 {
		i += step
	}
	return i
}

// MisfitVerb returns the verb after a French "ça" or "cela" at i, if that cannot be its subject.
func (g *Grammar) MisfitVerb(s CasedSentence, i int) (verb int, found bool) {
	if g.code != "fr" || !g.opensClause(s, i-1) {
		return 0, false
	}
	verb = g.skip(s, i+1, 1, Clitic)
	word := s.Word(verb)
	isPlural := hasEnding(word, "aient ont") && !isOneOf(word, "dont") || hasEnding(word, "ent") && !hasEnding(word, "ient ment sent") && !g.IsFunctionWord(word)
	return verb, isPlural || isOneOf(word, "faut fallait faudra faudrait") || s.Word(i) == "ça" && s.Word(i+1) == "est"
}

func (g *Grammar) opensClause(s Sentence, i int) bool {
	return s.IsPunctuation(i) || g.roles[s.Word(i)]&Boundary != 0 || isOneOf(s.Word(i), "s' alors donc puis")
}

// LacksSubject reports whether word i is a finite verb of the third person that
// starts a French clause.
func (g *Grammar) LacksSubject(s CasedSentence, i int) bool {
	word := s.Word(i)
	isFinite := g.roles[word]&Auxiliary != 0 && !isOneOf(word, "été être avoir devenir rester pu dû soit") ||
		!g.IsFunctionWord(word) && (hasEnding(word, "ait aient ont") || hasEnding(word, "ent") && !hasEnding(word, "ment") && g.listed(word) == 0)
	if g.code != "fr" || !isFinite || strings.HasPrefix(s.Word(i+1), "-") {
		return false
	}
	before := g.skip(s, i-1, -1, Clitic)
	for j := before + 1; j < i; j++ {
		if isOneOf(s.Word(j), "nous vous") && !hasEnding(word, "t a") {
			return false
		}
	}
	// After a comma or "et" the subject may be that of an earlier verb, and after "que" it may follow.
	return isOneOf(s.Word(before), " . ! ? si car parce puisqu' lorsqu' qu'") && (s.Word(before) != "qu'" || !startsWithVowel(s.Word(before+1)))
}

func startsWithVowel(word string) bool {
	return strings.IndexAny(word, "aeiouyàâéèêîïôœh") == 0
}
