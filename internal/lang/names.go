package lang

import (
	"slices"
	"strings"
	"sync"
)

// names has a line for each language: its code, then the other ways in which
// people and test sets write it.
const names = `ar arabic ara
bg bulgarian bul
bo tibetan bod
ca catalan cat
cs czech ces cze cz
da danish dan
de german deu ger deutsch
el greek ell gre
en english eng
es spanish spa
et estonian est
fa farsi persian fas pes
fi finnish fin
fr french fra fre français francais
ga irish gle
he hebrew heb
hi hindi hin
hu hungarian hun
is icelandic isl
it italian ita
ja japanese jpn jp
km khmer khm
ko korean kor
lo lao
lt lithuanian lit
lv latvian lav
my burmese mya
nl dutch nld dut
pl polish pol
pt portuguese por
ro romanian ron
ru russian rus
sk slovak slk
sl slovene slovenian slv
so somali som
sv swedish swe
tdt tetun
th thai tha
tr turkish tur
uk ukrainian ukr
ur urdu urd
vi vietnamese vie
zh chinese zho chi cmn`

var codesByName = sync.OnceValue(func() map[string]string {
	codes := map[string]string{"any": "", "und": "", "unknown": "", "xx": ""}
	for line := range strings.Lines(names) {
		fields := strings.Fields(line)
		for _, name := range fields[1:] {
			codes[name] = fields[0]
		}
	}
	return codes
})

// Code turns "French", "fra" or "fr-CA" into "fr". It returns "" for a name
// that stands for no language, and an unknown name in lower case.
func Code(name string) string {
	name = strings.ToLower(strings.TrimSpace(name))
	if end := strings.IndexAny(name, "-_"); end >= 0 {
		name = name[:end]
	}
	if code, ok := codesByName()[name]; ok {
		return code
	}
	return name
}

// Known is [Code] for a word that may be anything: it returns "" unless that is
// the code or the name of a listed language, with at most a region or script.
func Known(word string) string {
	code := Code(word)
	_, variant, _ := strings.Cut(strings.ReplaceAll(word, "-", "_"), "_")
	if code == "" || !strings.Contains("\n"+names, "\n"+code+" ") || variant != "" && variant == strings.ToLower(variant) {
		return ""
	}
	return code
}

// DropsPronouns reports whether a language usually leaves out a subject pronoun.
func DropsPronouns(code string) bool {
	return slices.Contains([]string{
		"ar", "bg", "bs", "ca", "cs", "el", "es", "eu", "fa", "gl", "hr", "hu", "it", "ja", "ko",
		"mk", "pl", "pt", "ro", "sk", "sl", "sq", "sr", "th", "tr", "vi", "yue", "zh",
	}, code)
}
