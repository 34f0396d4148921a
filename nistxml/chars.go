package nistxml

import (
	"strings"
	"unicode/utf8"
)

// isSpace reports whether c is ASCII white space. A no-break space is text.
func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }

// skipSpace returns the offset of the first byte from pos on that is not white space.
func skipSpace(text string, pos int) int {
	for pos < len(text) && isSpace(text[pos]) {
		pos++
	}
	return pos
}

func isBlank(text string) bool { return skipSpace(text, 0) == len(text) }

// collapse trims text and turns each run of white space into one space.
func collapse(text string) string {
	text = strings.Trim(text, " \t\n\v\f\r")
	if !strings.Contains(text, "  ") && !strings.ContainsFunc(text, isControl) {
		return text
	}
	var c collapser
	c.Grow(len(text))
	c.add(text)
	return c.String()
}

func isControl(r rune) bool { return r < ' ' }

// A collapser collapses text that arrives in pieces. It holds a space back
// until a word follows.
type collapser struct {
	strings.Builder
	spaceDue bool
}

func (c *collapser) add(text string) {
	for i := range len(text) {
		if isSpace(text[i]) {
			c.spaceDue = c.Len() > 0
			continue
		}
		if c.spaceDue {
			c.WriteByte(' ')
			c.spaceDue = false
		}
		c.WriteByte(text[i])
	}
}

// isChar reports whether XML 1.0 can hold r, even as a character reference.
func isChar(r rune) bool {
	if r < ' ' {
		return r == '\t' || r == '\n' || r == '\r'
	}
	return utf8.ValidRune(r) && r != 0xFFFE && r != 0xFFFF
}

// indexForbidden returns the offset of the first character that XML cannot
// hold, or of the first byte that is not UTF-8, or -1.
func indexForbidden(text string) int {
	for i, r := range text {
		if ' ' <= r && r < utf8.RuneSelf {
			continue
		}
		if !isChar(r) || r == utf8.RuneError && !strings.HasPrefix(text[i:], string(utf8.RuneError)) {
			return i
		}
	}
	return -1
}

// checkChars returns an error if XML cannot hold text, which what describes.
func checkChars(text string, line int, what func() string) error {
	i := indexForbidden(text)
	if i < 0 {
		return nil
	}
	r, _ := utf8.DecodeRuneInString(text[i:])
	if r == utf8.RuneError {
		return errorf(line, "%s holds the byte 0x%02X, which is not UTF-8", what(), text[i])
	}
	return errorf(line, "%s holds the character %U, which XML cannot hold", what(), r).
		withHint("delete it, or put a space in its place")
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}
