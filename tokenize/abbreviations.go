package tokenize

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/discotool/discotool/internal/lang"
)

// Abbreviations are the words that keep a dot after them even before a capital
// letter or a number. Moses calls them non-breaking prefixes.
type Abbreviations struct {
	words map[string]lang.Role
}

// HasAbbreviations reports whether a list for the language is built in, as it
// is for English, French and German.
func HasAbbreviations(lang string) bool { return builtinAbbreviations(parseLanguage(lang)) != nil }

// builtinAbbreviations returns nil for a language without a list. Words with a
// dot inside, such as e.g. and z.B., need no entry.
func builtinAbbreviations(code language) *Abbreviations {
	if a, ok := builtinLists.Load(code); ok {
		return a.(*Abbreviations)
	}
	var a *Abbreviations
	if words := lang.Words(string(code), lang.Abbreviation|lang.BeforeNumber); len(words) > 0 {
		a = &Abbreviations{words}
	}
	builtinLists.Store(code, a)
	return a
}

var builtinLists sync.Map // of *Abbreviations, by language

// numericOnly follows a word that is an abbreviation only before a number: No. 5
const numericOnly = "#NUMERIC_ONLY#"

// ReadAbbreviations reads a UTF-8 list in Moses's format: one word a line, in
// the letter case in which it is to match. #NUMERIC_ONLY# after a word limits it
// to places before a number, and a line that starts with # is a comment. Spaces
// around a word and a dot after it, with which Moses never matches it, are dropped.
func ReadAbbreviations(r io.Reader) (*Abbreviations, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	a := &Abbreviations{words: map[string]lang.Role{}}
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(string(data), "\ufeff")) {
		number++
		if strings.HasPrefix(line, "#") {
			continue
		}
		if !utf8.ValidString(line) {
			return nil, fmt.Errorf("line %d is not valid UTF-8", number)
		}
		word, _, beforeNumber := strings.Cut(line, numericOnly)
		word = strings.TrimSuffix(strings.TrimSpace(word), ".")
		if word != "" {
			a.words[word] = lang.Abbreviation
			if beforeNumber {
				a.words[word] = lang.BeforeNumber
			}
		}
	}
	return a, nil
}

func (a *Abbreviations) keepsDot(word string, beforeNumber bool) bool {
	role := a.words[word]
	return role == lang.Abbreviation || role == lang.BeforeNumber && beforeNumber
}
