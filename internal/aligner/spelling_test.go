package aligner

import (
	"slices"
	"strings"
	"testing"

	"github.com/discotool/discotool/internal/lang"
)

func TestSplitToken(t *testing.T) {
	for token, want := range map[string]string{
		"A-t-il":       "a -il",
		"Qu’il":        "qu' il",
		"qu&apos;elle": "qu' elle",
		"it's":         "it 's",
		"l'":           "l'",
		"-t-il":        "-il",
		"well-being":   "well -being",
		"1939-45":      "1939-45",
		"--":           "--",
	} {
		if got := strings.Join(splitToken(token), " "); got != want {
			t.Errorf("%s: got %q, want %q", token, got, want)
		}
	}
}

func TestResemblance(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want float32
	}{
		{"?", "?", 1},
		{"element", "élément", 1},
		{"1,500", "1.500", 1},
		{"1984", "1985", 0},
		{"a", "à", 0},
		{"lake", "lame", 0.25}, // 3 of 4 letters: half way from 1/2 to 1, squared
		{"house", "maison", 0},
	} {
		a, b := spell(c.a), spell(c.b)
		if got := resemblance(&a, &b); got != c.want {
			t.Errorf("%s and %s: got %v, want %v", c.a, c.b, got, c.want)
		}
	}
}

// A lexicon word that splitToken would change could never match the text.
func TestLexiconsHoldOnlyWords(t *testing.T) {
	for _, code := range []string{"de", "fr"} {
		lines := lang.Lexicon("en", code)
		if len(lines) == 0 {
			t.Errorf("en-%s gives no entries", code)
		}
		for _, line := range lines {
			for _, text := range slices.Concat(line.Src, line.Tgt) {
				if parts := splitToken(text); !slices.Equal(parts, []string{text}) {
					t.Errorf("en-%s: %q is read as %q", code, text, parts)
				}
			}
		}
	}
}
