package lang

import (
	"slices"
	"strings"
)

// An Agreement is the set of genders and numbers that a word may have. It is 0 if they are unknown.
type Agreement uint8

// The genders and numbers.
const (
	MasculineSingular Agreement = 1 << iota
	FeminineSingular
	NeuterSingular
	MasculinePlural
	FemininePlural
	NeuterPlural

	AnySingular = MasculineSingular | FeminineSingular | NeuterSingular
	AnyPlural   = MasculinePlural | FemininePlural | NeuterPlural
)

// ParseAgreement reads names such as "m.sg" and "f.pl", and ignores all others.
func ParseAgreement(names []string) (a Agreement) {
	for bit, name := range []string{"m.sg", "f.sg", "n.sg", "m.pl", "f.pl", "n.pl"} {
		if slices.Contains(names, name) {
			a |= 1 << bit
		}
	}
	if slices.Contains(names, "pl") {
		a |= AnyPlural
	}
	return a
}

// Code is the character that stands for a in a table.
func (a Agreement) Code() string { return string('0' + rune(a)) }

func decodeAgreement(code string) Agreement {
	if code == "" {
		return 0
	}
	return Agreement(code[0] - '0')
}

// InPlural returns the same genders in the plural.
func (a Agreement) InPlural() Agreement { return (a | a<<3) & AnyPlural }

// Prefer returns what a has in common with b, or all of a if that is nothing.
func (a Agreement) Prefer(b Agreement) Agreement {
	if a&b == 0 {
		return a
	}
	return a & b
}

// String returns words such as "feminine" and "masculine plural".
func (a Agreement) String() string {
	var genders []string
	for bit, name := range []string{"masculine", "feminine", "neuter"} {
		if a.InPlural()&(MasculinePlural<<bit) != 0 {
			genders = append(genders, name)
		}
	}
	switch {
	case a&AnySingular != 0:
		return strings.Join(genders, " or ")
	case len(genders) == 1:
		return genders[0] + " plural"
	}
	return "plural"
}
