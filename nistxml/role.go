package nistxml

import (
	"strings"
)

const (
	maxDepth      = 256
	maxInlineTags = 100_000 // in one segment

	rootHint   = "a test set starts with <mteval>, <srcset>, <refset>, <tstset> or <dataset>"
	cutOffHint = "was it copied in full, and did the program that wrote it finish?"
)

// A role is what an element means in a test set.
type role int

const (
	otherRole role = iota // metadata, or a group of segments under an unknown name
	rootRole
	collectionRole
	setRole
	docRole
	partRole       // one set's share of a WMT document
	supplementRole // WMT's extra material, which belongs to no set
	paragraphRole
	segRole
)

func roleOf(name string, d Dialect) role {
	name = strings.ToLower(name)
	switch name {
	case "seg":
		return segRole
	case "p", "hl", "h1", "poster":
		return paragraphRole
	case "doc":
		return docRole
	case "srcset", "refset", "tstset":
		return setRole
	case "mteval", "dataset":
		return rootRole
	}
	if d == WMT {
		switch name {
		case "src", "ref", "hyp":
			return partRole
		case "collection":
			return collectionRole
		case "supplemental":
			return supplementRole
		}
	}
	return otherRole
}

// dialectOf returns the dialect of a file that has the given root.
func dialectOf(root string) Dialect {
	switch strings.ToLower(root) {
	case "mteval":
		return NIST
	case "dataset":
		return WMT
	}
	return SGML
}

func tooDeep(line int) error {
	return errorf(line, "elements are nested more than %d deep, which is the limit", maxDepth)
}

func tooManyTags(line int) error {
	return errorf(line, "a segment holds more than %d tags, which is the limit", maxInlineTags)
}
