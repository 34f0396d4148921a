package lang

import (
	"slices"
	"strings"
	"testing"
)

func TestDataNamesOnlyKnownRoles(t *testing.T) {
	for _, code := range Listed() {
		for _, line := range readLists(code) {
			for _, name := range line.Src {
				if rolesByName[name] == 0 {
					t.Errorf("%s.txt: %q is no role", code, name)
				}
			}
		}
	}
	if !slices.Contains(Listed(), "fr") || slices.Contains(Listed(), "en-fr") {
		t.Errorf("Listed() = %q", Listed())
	}
}

func TestWords(t *testing.T) {
	words := Words("fr", Determiner|Clitic|Feminine)
	for word, want := range map[string]Role{"la": Determiner | Clitic | Feminine, "un": Determiner, "y": Clitic, "dans": 0} {
		if words[word] != want {
			t.Errorf("%s has the roles %b, want %b", word, words[word], want)
		}
	}
	if words := Words("tlh", StopWord); len(words) > 0 {
		t.Errorf("a language without a file has the words %v", words)
	}
}

func TestLexiconServesBothDirections(t *testing.T) {
	there, back := Lexicon("en", "fr")[0], Lexicon("fr", "en")[0]
	if !slices.Equal(there.Src, []string{"the"}) || !slices.Equal(there.Src, back.Tgt) || !slices.Equal(there.Tgt, back.Src) {
		t.Errorf("got %v and %v", there, back)
	}
}

type sentence []string

func (s sentence) Word(i int) string {
	if i < 0 || i >= len(s) {
		return ""
	}
	return s[i]
}

func (s sentence) IsPunctuation(i int) bool { return strings.Contains(",.?", s.Word(i)) }

func TestUseOf(t *testing.T) {
	for _, c := range []struct {
		text string
		word int
		want Use
	}{
		{"est -ce que tu viens ?", 1, Lookalike},
		{"il n' y a rien", 0, LooseSubject},
		{"il dort", 0, UnknownUse},
		{"je la vois", 1, SureObject},
		{"dans la maison", 1, Lookalike},
		{"voici la maison", 1, LikelyArticle},
	} {
		if got := UseOf("fr", sentence(strings.Fields(c.text)), c.word); got != c.want {
			t.Errorf("word %d of %q has use %d, want %d", c.word, c.text, got, c.want)
		}
	}
}
