package aligner

import (
	"slices"
	"strings"
	"testing"

	"github.com/discotool/discotool/extract"
)

// translationOf returns the tokens that the first source pronoun is linked to.
func translationOf(profile *extract.Profile, p Pair, a Alignment) string {
	var words []string
	for _, j := range a.Links.Targets(slices.IndexFunc(p.Src, profile.IsPronoun)) {
		words = append(words, p.Tgt[j])
	}
	return strings.Join(words, " ")
}

func TestPronouns(t *testing.T) {
	cases := []struct{ src, tgt, want string }{
		{"I think it works .", "Je pense qu' il fonctionne .", "il"},
		{"I think it works .", "Je pense qu'il fonctionne .", "qu'il"},
		{"Has it changed ?", "A-t-il changé ?", "A-t-il"},
		{"Has it changed ?", "A -t-il changé ?", "-t-il"},
		{"Is it possible ?", "Est-ce possible ?", "Est-ce"},
		{"Is it possible ?", "Est-ce que c' est possible ?", "c'"},
		{"IT ’s important .", "C’ est important .", "C’"},
		{"It continues .", "C\u0327a continue .", "C\u0327a"},
		{"They are the experts .", "Ce sont les experts .", "Ce"},
		{"We must compare it with the original .", "Nous devons le comparer avec l' original .", "le"},
		{"We have transformed it .", "Nous l' avons transformé .", "l'"},
		{"Our future depends on it .", "Notre futur en dépend .", "en"},
		{"Imagine it .", "Imaginez-le .", "Imaginez-le"},
		{"I pushed the bicycle home and dried it .", "J' ai poussé la bicyclette jusqu' à la maison et je l' ai séchée .", "l'"},
		{"I did not know about it .", "Je ne le savais pas .", "le"},
		{"It is a difficult question .", "La question est difficile .", ""},
		{"Strange , is it not ?", "Étrange , n' est-ce pas ?", ""},
		{"Will it continue ?", "Cela va-t-il continuer ?", "Cela va-t-il"},
		{"It was tested in Paris .", "On l' a testé à Paris .", "On"},
		{"We put all of that into it .", "Nous mettons tout ça dedans .", ""},
		{"Paul and Marie think they are alone .", "Paul et Marie pensent être seuls .", ""},
	}
	var pairs []Pair
	for _, c := range cases {
		pairs = append(pairs, pairOf(c.src, c.tgt))
	}
	o := englishFrench()
	for n, a := range alignAlone(pairs, o) {
		if got := translationOf(o.Profile, pairs[n], a); got != cases[n].want {
			t.Errorf("%s / %s: the pronoun is linked to %q, want %q", cases[n].src, cases[n].tgt, got, cases[n].want)
		}
	}
}

func TestArticleIsNoSubjectThoughAProfileHasItsClass(t *testing.T) {
	profile, err := extract.ParseProfile("discotool-profile 1\nlanguages en fr\npronouns it\nclass la\n")
	if err != nil {
		t.Fatal(err)
	}
	l := lattice{model: &Model{TgtLang: "fr", Profile: profile}}
	l.tgt.tokens = []token{{word: &word{spelling: spell("voit")}}, {word: &word{spelling: spell("la")}}, {word: &word{spelling: spell("terre")}}}
	if got := l.roleOf(1); got != otherPronoun {
		t.Errorf("the role is %d", got)
	}
}

func TestProfileStandsInForALexicon(t *testing.T) {
	profile, err := extract.ParseProfile("pronouns they\nclass ellos\nclass ellas\n")
	if err != nil {
		t.Fatal(err)
	}
	pairs := []Pair{pairOf("they visit Lima", "hoy por fin visitan ellas Lima")}
	a := alignAlone(pairs, Options{SrcLang: "en", TgtLang: "es", Profile: profile})[0]
	if got := translationOf(profile, pairs[0], a); got != "ellas" {
		t.Errorf("they is linked to %q", got)
	}
}
