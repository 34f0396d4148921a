package lang

import (
	"slices"
	"unicode"
)

// Unspaced reports whether a language is written without spaces between words.
func Unspaced(code string) bool {
	return slices.Contains([]string{"bo", "dz", "ja", "km", "lo", "my", "th", "yue", "zh"}, code)
}

// IsUnspacedLetter reports whether r is a letter or a mark of a script that
// puts no spaces between words.
func IsUnspacedLetter(r rune) bool {
	return InUnspacedScript(r) && (unicode.IsLetter(r) || unicode.IsMark(r))
}

// InUnspacedScript is like [IsUnspacedLetter], but also true of those scripts'
// own digits and signs.
func InUnspacedScript(r rune) bool {
	const firstThai, longVowelMark = 0x0e00, 'ー'
	return r >= firstThai && (r == longVowelMark || unicode.In(r,
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar, unicode.Tibetan))
}

// ByScript returns "zh" or "ja" for text that is mostly in their scripts, else "".
func ByScript(lines []string) string {
	var han, kana, others int
	for _, line := range lines {
		for _, r := range line {
			switch {
			case !unicode.IsLetter(r):
			case !IsHanOrKana(r):
				others++
			case unicode.Is(unicode.Han, r):
				han++
			default:
				kana++
			}
		}
	}
	switch {
	case han+kana <= others:
		return ""
	case 10*kana > han:
		return "ja"
	}
	return "zh"
}

// IsHanOrKana reports whether r is of a script that Chinese or Japanese writes without spaces.
func IsHanOrKana(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}
