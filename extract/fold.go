package extract

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns the form in which words are compared: lower case, with composed
// accents, plain apostrophes and plain hyphens.
func Fold(word string) string {
	if isASCII(word) || !strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxLatin1 }) {
		return strings.ToLower(word)
	}
	return strings.Map(plainPunctuation, norm.NFC.String(strings.ToLower(word)))
}

func isASCII(word string) bool {
	for i := range len(word) {
		if word[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func plainPunctuation(r rune) rune {
	switch r {
	case '’', 'ʼ':
		return '\''
	case '\u2010', '\u2011':
		return '-'
	}
	return r
}
