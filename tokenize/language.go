package tokenize

import (
	"cmp"

	"github.com/discotool/discotool/internal/lang"
)

// A language is a language's code.
type language string

// The languages that have rules or abbreviations of their own.
const (
	catalan language = "ca"
	czech   language = "cs"
	english language = "en"
	finnish language = "fi"
	french  language = "fr"
	german  language = "de"
	irish   language = "ga"
	italian language = "it"
	korean  language = "ko"
	somali  language = "so"
	swedish language = "sv"
	tetun   language = "tdt"
)

func parseLanguage(name string) language { return language(lang.Code(cmp.Or(name, "en"))) }

// An apostropheStyle says where an apostrophe between two letters belongs.
type apostropheStyle uint8

const (
	standsAlone apostropheStyle = iota // geht ' s
	startsWord                         // it 's
	endsWord                           // c' est
	insideWord                         // a glottal stop, as in ha'u
)

func (l language) apostropheStyle() apostropheStyle {
	switch l {
	case english:
		return startsWord
	case catalan, french, irish, italian:
		return endsWord
	case somali, tetun:
		return insideWord
	}
	return standsAlone
}
