package tokenize

import (
	"strings"
	"unicode"
)

// Options configure a [Tokenizer]. The zero value is Moses's default: English.
type Options struct {
	// Lang is a language code such as "fr". Letter case and a region, as in
	// "fr-CA", are ignored. A language without rules gets the general ones.
	Lang string

	// AggressiveHyphens makes a hyphen between letters or digits the token "@-@".
	AggressiveHyphens bool

	// Typographic treats curly apostrophes (U+2019, U+02BC) and typographic
	// hyphens (U+2010, U+2011) like plain ones, and keeps combining accents with
	// their letters. Moses does not, so leave it off where the tokens must be
	// those that a Moses system saw.
	Typographic bool

	// Abbreviations replaces the built-in list. That of English serves the
	// languages that have none; see [HasAbbreviations].
	Abbreviations *Abbreviations

	// Escape makes [Tokenizer.Append] write entities, as [Escape] does.
	Escape bool
}

// A Tokenizer splits text into tokens. It is safe for concurrent use.
type Tokenizer struct {
	lang          language
	aggressive    bool
	typographic   bool
	escape        bool
	abbreviations *Abbreviations
	classes       *classTable
}

// New returns a Tokenizer with the given options.
func New(o Options) *Tokenizer {
	lang := parseLanguage(o.Lang)
	t := &Tokenizer{lang, o.AggressiveHyphens, o.Typographic, o.Escape, o.Abbreviations, classesFor(lang, o.Typographic)}
	if t.abbreviations == nil {
		t.abbreviations = builtinAbbreviations(t.lang)
	}
	if t.abbreviations == nil {
		t.abbreviations = builtinAbbreviations(english)
	}
	return t
}

// Tokenize returns the tokens of one segment. A line break in it counts as a
// space, and a byte that is not UTF-8 is a token of its own.
func (t *Tokenizer) Tokenize(text string) []Token {
	words := strings.Count(text, " ") + 1
	out := output{tokens: make([]Token, 0, words+words/5+2)} // with room for punctuation
	scanned, ok := t.scan(text, out)
	if !ok {
		scanned, _ = t.scan(withoutControls(text), out)
		restoreOffsets(scanned.tokens, text)
	}
	return scanned.tokens
}

// Append appends to dst the line that tokenizer.perl prints for text, without
// the line end. It allocates nothing for ordinary text if dst has room.
//
// The line holds the tokens of [Tokenizer.Tokenize] with a space between them,
// and Moses's oddities: blank text stays as it is, and a final .' leaves spare
// spaces.
func (t *Tokenizer) Append(dst []byte, text string) []byte {
	if isBlank(text) {
		return append(dst, text...)
	}
	out := output{line: dst, escape: t.escape}
	scanned, ok := t.scan(text, out)
	if !ok {
		scanned, _ = t.scan(withoutControls(text), out)
	}
	return scanned.line[:max(len(dst), len(scanned.line)-len(" "))]
}

func isBlank(text string) bool { return strings.TrimLeftFunc(text, unicode.IsSpace) == "" }

// An output collects stretches: as tokens if that slice is not nil, and
// otherwise in line, each followed by a space.
type output struct {
	tokens []Token
	line   []byte
	escape bool
}

func (o *output) add(stretch Token) {
	switch {
	case o.tokens != nil:
		o.tokens = appendWords(o.tokens, stretch)
	case o.escape:
		o.line = append(appendEscaped(o.line, stretch.Text), ' ')
	default:
		o.line = append(append(o.line, stretch.Text...), ' ')
	}
}

func appendWords(tokens []Token, stretch Token) []Token {
	text, start := stretch.Text, 0
	for i := range len(text) {
		if text[i] == ' ' {
			tokens = append(tokens, Token{text[start:i], stretch.Start + start, stretch.Start + i})
			start = i + 1
		}
	}
	if start < len(text) {
		tokens = append(tokens, Token{text[start:], stretch.Start + start, stretch.End})
	}
	return tokens
}

// withoutControls works on bytes, since strings.Map would rewrite invalid ones.
func withoutControls(text string) string {
	kept := make([]byte, 0, len(text))
	for _, c := range []byte(text) {
		if !isControl(rune(c)) {
			kept = append(kept, c)
		}
	}
	return string(kept)
}

// restoreOffsets turns offsets into withoutControls(text) into offsets into text.
func restoreOffsets(tokens []Token, text string) {
	i, controls := 0, 0
	original := func(offset int) int {
		for ; i <= offset+controls; i++ {
			if isControl(rune(text[i])) {
				controls++
			}
		}
		return offset + controls
	}
	for k := range tokens {
		token := &tokens[k]
		token.Start = original(token.Start)
		token.End = original(token.End-1) + 1
	}
}
