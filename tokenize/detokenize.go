package tokenize

import "strings"

// Detokenize joins words as detokenizer.perl does. Like the text of a [Token],
// the words are not escaped; see [Unescape].
//
// tokens[i] is where words[i] stands in text, and its Text is what stands there:
// "-" for "@-@", and in Finnish a case ending in lower case.
func Detokenize(lang string, words []string) (text string, tokens []Token) {
	return Detokenizer{Lang: lang}.Detokenize(words)
}

// A Detokenizer is [Detokenize] and [AppendDetokenized] with options.
type Detokenizer struct {
	Lang string
	// Typographic joins curly apostrophes and quotation marks like plain ones, where
	// Moses leaves "l’ eau" and "“ oui ”". It also joins a word that was cut at its
	// apostrophe by another language's rules, as in "l 'eau" and "it ' s".
	Typographic bool
}

// Detokenize is like the function of that name.
func (d Detokenizer) Detokenize(words []string) (text string, tokens []Token) {
	line := strings.Join(words, " ")
	text = string(d.appendJoined(make([]byte, 0, len(line)), line))
	return text, locate(words, text)
}

// AppendDetokenized appends to dst the line that detokenizer.perl prints for a
// line of tokens, without the line end. Unlike [Detokenize] it unescapes them,
// and it leaves a line alone that is blank or starts with < and ends with >.
func AppendDetokenized(dst []byte, lang, line string) []byte {
	return Detokenizer{Lang: lang}.Append(dst, line)
}

// Append is like [AppendDetokenized].
func (d Detokenizer) Append(dst []byte, line string) []byte {
	if isBlank(line) || len(line) > len("<>") && line[0] == '<' && line[len(line)-1] == '>' {
		return append(dst, line...)
	}
	return d.appendJoined(dst, Unescape(line))
}

// locate finds the words in the text that was made of them. Joining changes the
// length of no word but the hyphen token.
func locate(words []string, text string) []Token {
	tokens := make([]Token, len(words))
	end := 0
	for i, word := range words {
		start := end
		for part := range strings.SplitSeq(word, " ") {
			if part == "" {
				continue
			}
			if text[end] == ' ' {
				if start == end {
					start++
				}
				end++
			}
			if part == hyphenToken && text[end] == '-' {
				part = "-"
			}
			end += len(part)
		}
		tokens[i] = Token{text[start:end], start, end}
	}
	return tokens
}

// appendJoined appends the words of line to dst, with a space between two of
// them unless one clings to the other.
func (d Detokenizer) appendJoined(dst []byte, line string) []byte {
	lang := parseLanguage(d.Lang)
	if strings.Contains(line, hyphenToken) {
		line = strings.ReplaceAll(" "+line+" ", " "+hyphenToken+" ", "-")
	}
	var (
		wordBuffer [64]string // spares most lines an allocation
		markBuffer [64]traits
	)
	words, marks := wordBuffer[:0], markBuffer[:0]
	for word := range strings.SplitSeq(strings.TrimRight(line, " "), " ") {
		words = append(words, word)
		mayBeEnding := lang == finnish && word != "" && len(marks) > 0 && marks[len(marks)-1]&endsWithColon != 0
		marks = append(marks, traitsOf(word)|traitIf(mayBeEnding && isFinnishEnding(word), caseEnding))
	}
	if d.Typographic {
		markApostrophes(lang, words, marks)
	}
	markQuotes(lang, words, marks)
	if d.Typographic {
		markCurly(lang, words, marks)
	}
	if lang == czech {
		markCzech(words, marks)
	}
	start, spaced := len(dst), false
	for i, word := range words {
		// Two spaces in a row hold an empty word, and a space on either side of it stays.
		spaced = spaced || i > 0 && spaceBetween(lang, marks[i-1], marks[i])
		if word == "" {
			continue
		}
		if spaced && len(dst) > start {
			dst = append(dst, ' ')
		}
		if marks[i]&caseEnding != 0 {
			word = strings.ToLower(word)
		}
		dst = append(dst, word...)
		spaced = false
	}
	return dst
}
