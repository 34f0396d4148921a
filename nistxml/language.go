package nistxml

import (
	"strings"

	"github.com/discotool/discotool/internal/lang"
)

// dtdLanguage returns the name under which NIST's DTD lists a language, given
// its name or code, or "".
func dtdLanguage(name string) string {
	for _, listed := range []string{"Arabic", "Chinese", "Czech", "English", "Farsi", "French", "German", "Spanish", "Urdu"} {
		if lang.Code(listed) == lang.Code(name) {
			return listed
		}
	}
	return ""
}

// spellLike spells a language's name as NIST's DTD does, if model is so spelled.
func spellLike(model, name string) string {
	if listed := dtdLanguage(name); listed != "" && model != "" && dtdLanguage(model) == model {
		return listed
	}
	return name
}

// sameLanguage reports whether two spellings are known to mean one language.
func sameLanguage(a, b string) bool {
	return strings.EqualFold(a, b) || lang.Code(a) != "" && lang.Code(a) == lang.Code(b)
}

// mismatch says how bad it is to find one language where another is expected.
// It is only a warning if they may be one: "any" and "en", "sw" and "Swahili".
func mismatch(a, b string) Severity {
	isCode := func(name string) bool { return len(name) == 2 || strings.IndexAny(name, "-_") == 2 }
	decidable := dtdLanguage(a) != "" || dtdLanguage(b) != "" || isCode(a) == isCode(b)
	if sameLanguage(a, b) || a == "any" || b == "any" || !decidable {
		return SeverityWarning
	}
	return SeverityError
}
