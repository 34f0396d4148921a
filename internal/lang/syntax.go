package lang

// A Sentence is words in lower case, cut at apostrophes and before hyphens:
// "qu'", "a", "-il".
type Sentence interface {
	Word(i int) string        // "" outside the sentence
	IsPunctuation(i int) bool // true outside the sentence
}

// A Use is what its neighbours show of a word that has a pronoun's form.
type Use uint8

// The uses.
const (
	UnknownUse    Use = iota
	Lookalike         // an article or part of a formula
	LooseSubject      // of a kind that translators add freely: "il y a", "c'est"
	SureObject        // a pronoun, though the word doubles as an article
	LikelyArticle     // probably not a pronoun
	MaybeObject       // or an article
)

// frenchClitics may stand between a subject and its verb, and are no articles.
const frenchClitics = "ne n' me m' te t' se s' nous vous lui leur y en"

// UseOf returns the use of word i, which has a pronoun's form.
func UseOf(code string, s Sentence, i int) Use {
	if code != "fr" {
		return UnknownUse
	}
	after := s.Word(i + 1)
	switch s.Word(i) {
	case "-ce":
		isTag := after == "pas" && s.IsPunctuation(i+2)
		if isTag || isOneOf(after, "que qu' qu") {
			return Lookalike // "n'est-ce pas" and "est-ce que" only mark a question
		}
	case "ce", "c'", "on":
		return LooseSubject
	case "il":
		for k := i + 1; isOneOf(after, frenchClitics) && after != "y"; k++ {
			after = s.Word(k + 1)
		}
		if isOneOf(after, "y faut fallait faudra faudrait existe semble") {
			return LooseSubject
		}
	case "le", "la", "l'", "les":
		return frenchArticleOrObject(s, i)
	}
	return UnknownUse
}

func frenchArticleOrObject(s Sentence, i int) Use {
	const (
		beforeVerbs = "je tu il elle on nous vous ils elles ne me te se qui cela"
		neverNouns  = "ai as a avons avez ont avais avait avions aviez avaient aurais aurait avoir est était à de en dans sur avec comme"
		beforeNouns = "dans sur sous avec chez vers entre contre depuis pendant selon est sont était toute toutes"
	)
	before, after := s.Word(i-1), s.Word(i+1)
	mayBeVerb := hasEnding(after, "er ir re ant ait ent ra ront") && !hasEnding(after, "ement")
	switch {
	case after == "on", isOneOf(before, beforeNouns), before == "que" && !mayBeVerb:
		return Lookalike
	case isOneOf(before, beforeVerbs), isOneOf(after, neverNouns), s.IsPunctuation(i+1) && !isOneOf(after, `" « “`):
		return SureObject
	case !mayBeVerb:
		return LikelyArticle
	case isOneOf(before, "de à") && isOneOf(s.Word(i), "le les"): // articles would merge to "du" or "aux"
		return SureObject
	}
	return MaybeObject
}

// The rules below know English and French by their words, and need no code.

// PassiveSubject returns the place of the "on" with which French renders a
// passive whose subject is source word i and has become the object j: "it was
// tried", "on l'a essayé".
func PassiveSubject(src, tgt Sentence, i, j int) (int, bool) {
	isPassive := isOneOf(src.Word(i+1), "is 's was are 're were has had")
	return j - 1, isPassive && tgt.Word(j-1) == "on" && isOneOf(tgt.Word(j), "le la l' les")
}

// DoubledSubject returns the place of a pronoun that pronoun i only repeats,
// as in "cela va-t-il" and "ça, c'est".
func DoubledSubject(s Sentence, i int) (int, bool) {
	first := i - 2
	switch word := s.Word(i); {
	case word == "-il":
		for isOneOf(s.Word(first), frenchClitics) {
			first--
		}
	case !isOneOf(word, "c' ce") || s.Word(i-1) != ",":
		return 0, false
	case !s.IsPunctuation(first-1) && !isOneOf(s.Word(first-1), "et mais"):
		return 0, false // it belongs to the clause before
	}
	return first, isFrenchDemonstrative(s.Word(first))
}

// AreDemonstratives reports whether two words are demonstrative pronouns that
// translate each other.
func AreDemonstratives(src, tgt string) bool {
	return isOneOf(src, "this that") && isFrenchDemonstrative(tgt)
}

func isFrenchDemonstrative(word string) bool { return isOneOf(word, "ça cela ceci") }

// OpensSubclause reports whether a word is a conjunction that starts a clause.
func OpensSubclause(word string) bool {
	return isOneOf(word, "if because when where while but que qu' si parce car quand où mais")
}
