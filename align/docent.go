package align

import "strings"

// ParseDocent finds a segment's links in the XML comments that stand before it,
// given without "<!--" and "-->". Docent's lcurve-docent writes
//
//	SEG -7.8 - [0, -1, -15.3] - 0-0 1-1
//
// ok is false if there are no links, which is not the same as an empty set:
// detailed-docent ends the comment at "]", and docent writes none. An empty
// segment never has a comment. Other comments are ignored.
//
// Docent splits its source at every single space, so that two in a row make an
// empty token; [Match] maps such tokens to the real ones.
func ParseDocent(comments []string) (links Set, ok bool, err error) {
	seen := false
	for _, comment := range comments {
		tag, rest := cutField(comment)
		score, rest := cutField(rest)
		dash, rest := cutField(rest)
		if tag != "SEG" || !isScore(score) || dash != "-" || !strings.HasPrefix(trimLeft(rest), "[") {
			continue
		}
		if seen {
			return nil, false, errorf("the segment has two SEG comments").withHint("the segment between them may have been lost")
		}
		seen = true
		_, rest, closed := strings.Cut(rest, "]")
		dash, rest = cutField(rest)
		if !closed || dash != "" && dash != "-" {
			return nil, false, errorf("the SEG comment is not of the form %q", "SEG score - [scores] - links")
		}
		if links, err = Parse(rest); err != nil {
			return nil, false, err
		}
		ok = dash != ""
	}
	return links, ok, nil
}
