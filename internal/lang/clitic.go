package lang

import "strings"

// IsSplitClitic reports whether a token is an English clitic or a French elided
// word as tokenisers cut them off: "'s", "n't", "l'". Raw text has no such token.
func IsSplitClitic(token string) bool {
	switch token = strings.ToLower(token); token {
	case "n't", "l'", "d'", "c'", "ç'", "qu'", "n'", "s'", "j'", "m'", "t'":
		return true
	}
	return IsEnclitic(token)
}

// IsEnclitic reports whether text is the end of an English contraction, from
// its apostrophe on.
func IsEnclitic(text string) bool {
	switch text {
	case "'s", "'t", "'d", "'m", "'re", "'ve", "'ll":
		return true
	}
	return false
}

// IsEuphonic reports whether a part of a word is only there for the sound, as
// "-t" is in French "a-t-il".
func IsEuphonic(part string) bool { return part == "-t" }

// HasInvertedSubject reports whether a word is a verb with its subject pronoun,
// as French "ont-ils" is.
func HasInvertedSubject(code, word string) bool {
	hyphen := strings.LastIndexByte(word, '-')
	return code == "fr" && hyphen > 0 && isOneOf(word[hyphen+1:], "je tu il elle on nous vous ils elles")
}

// HasClitic reports whether a word still holds a clitic that tokenisers cut off, as
// "it's" and "l'eau" do. A possessive does not count, since some tokenisers leave it.
func HasClitic(word string) bool {
	at := strings.IndexByte(word, '\'')
	if strings.HasSuffix(word, "'s") {
		return isOneOf(strings.ToLower(word[:at]), "it he she that there here what who let")
	}
	return at > 0 && at < len(word)-1 && !IsSplitClitic(word) && (IsEnclitic(word[at:]) || IsSplitClitic(word[:at+1]))
}

// FullForms returns the pronouns that an elided one may stand for, if there are several.
func FullForms(code, word string) []string {
	if code == "fr" && word == "l'" {
		return []string{"le", "la"}
	}
	return nil
}

// IsElided reports whether a French word is one that an apostrophe ends: "qu", "l".
func IsElided(word string) bool {
	return isOneOf(word, "c ç d j l m n s t qu jusqu lorsqu puisqu quoiqu quelqu aujourd")
}

// Elides reports whether an apostrophe would join two French words: "l", "eau".
func Elides(first, second string) bool {
	return IsElided(strings.ToLower(first)) && startsWithVowel(strings.ToLower(second))
}

// IsAttachedPronoun reports whether the end of a word, from its hyphen or
// apostrophe on, is a pronoun: French "-ils", German "'s".
func IsAttachedPronoun(part string) bool {
	return isOneOf(part, "-je -tu -il -elle -on -nous -vous -ils -elles -ce -le -la -les -lui -leur -moi -y -en -ça 's")
}
