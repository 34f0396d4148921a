package nistxml

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/beevik/etree"
)

// A bodyWriter pours the segments of a document into a copy of its layout.
type bodyWriter struct {
	doc     *Doc
	dialect Dialect
	next    int            // the first segment that is not yet written
	run     *etree.Element // the <p> that is taking segments that stood in none
}

// addBody adds the content of doc. Segments for which the layout has no place
// go at the end.
func addBody(body *etree.Element, doc *Doc, d Dialect) error {
	if isBlank(doc.ID) {
		return errorf(doc.Line, "a document has no id")
	}
	w := bodyWriter{doc: doc, dialect: d}
	var err error
	if doc.layout != nil {
		err = w.addChildren(body, doc.layout)
	}
	for err == nil && w.next < len(doc.Segments) {
		err = w.addSegment(w.paragraph(body), nil)
	}
	return err
}

func (w *bodyWriter) addChildren(parent, layout *etree.Element) error {
	for child := range layout.ChildElementsSeq() {
		var err error
		switch {
		case w.dialect == WMT:
			err = w.addToWMT(parent, child)
		case child.Tag == "seg":
			err = w.addSegment(parent, child.Attr)
		case find(child, isSeg) != nil:
			group := addBlock(parent, child.Tag, nil)
			group.Attr = child.Attr
			err = w.addChildren(group, child)
		default:
			parent.AddChild(child.Copy())
			parent.CreateText("\n")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addToWMT keeps of e what WMT's schema allows: segments, in paragraphs that do not nest.
func (w *bodyWriter) addToWMT(body, e *etree.Element) error {
	if e.Tag == "seg" {
		return w.addSegment(w.paragraph(body), slices.DeleteFunc(slices.Clone(e.Attr), func(a etree.Attr) bool { return a.Key != "type" }))
	}
	w.run = nil
	err := w.addChildren(body, e)
	w.run = nil
	return err
}

// find returns the first element below e whose name is wanted, or nil.
func find(e *etree.Element, wanted func(name string) bool) *etree.Element {
	for child := range e.ChildElementsSeq() {
		if wanted(child.Tag) {
			return child
		}
		if found := find(child, wanted); found != nil {
			return found
		}
	}
	return nil
}

// paragraph returns the parent for a segment that stands in no paragraph, which
// WMT XML does not allow.
func (w *bodyWriter) paragraph(body *etree.Element) *etree.Element {
	if w.dialect != WMT {
		return body
	}
	if w.run == nil {
		w.run = addBlock(body, "p", nil)
	}
	return w.run
}

func (w *bodyWriter) addSegment(parent *etree.Element, otherAttrs []etree.Attr) error {
	if w.next == len(w.doc.Segments) {
		return nil
	}
	seg := &w.doc.Segments[w.next]
	w.next++
	key := Key{w.doc.ID, seg.ID}
	if isBlank(seg.ID) {
		return errorf(seg.Line, "a segment of doc %s has no id", w.doc.ID)
	}
	if err := checkChars(seg.Text, seg.Line, key.String); err != nil {
		return err
	}
	for _, text := range seg.Comments {
		parent.CreateComment(safeComment(text))
		parent.CreateText("\n")
	}
	e := addLine(parent, "seg", Attrs{{"id", seg.ID}})
	e.Attr = append(e.Attr, otherAttrs...)
	if i := addMixedContent(e, seg); i >= 0 {
		return errorf(seg.Line, "%s has a span <%s> that cannot be an element", key, seg.Spans[i].Name).
			withHint("spans must have XML names, lie in the text, come in order and not overlap")
	}
	return nil
}

// isInline reports whether a span would be read back as one, and not as the
// start of the next segment or document.
func isInline(span Span) bool {
	r := roleOf(span.Name, NIST)
	return isName(span.Name) && r != segRole && (r != docRole || len(span.Attrs) == 0)
}

// safeComment parts the hyphens that a comment cannot hold.
func safeComment(text string) string {
	for strings.Contains(text, "--") {
		text = strings.ReplaceAll(text, "--", "- -")
	}
	if strings.HasSuffix(text, "-") {
		text += " "
	}
	return text
}

// addMixedContent adds a segment's text and spans to e. It returns the index of
// a span that does not fit, or -1.
func addMixedContent(e *etree.Element, seg *Segment) int {
	text := strings.ReplaceAll(seg.Text, "\n", " ")
	ends, pos := []int{len(text)}, 0 // ends has an entry for e and each span around it
	addUpTo := func(end int) {
		if end > pos {
			e.CreateText(text[pos:end])
			pos = end
		}
	}
	leave := func() {
		addUpTo(ends[len(ends)-1])
		e, ends = e.Parent(), ends[:len(ends)-1]
	}
	splitsRune := func(at int) bool { return at < len(text) && !utf8.RuneStart(text[at]) }
	for i, span := range seg.Spans {
		for len(ends) > 1 && ends[len(ends)-1] <= span.Start {
			leave()
		}
		if !isInline(span) || !slices.IsSorted([]int{pos, span.Start, span.End, ends[len(ends)-1]}) ||
			splitsRune(span.Start) || splitsRune(span.End) {
			return i
		}
		addUpTo(span.Start)
		e, ends = addElement(e, span.Name, span.Attrs), append(ends, span.End)
	}
	for len(ends) > 0 {
		leave()
	}
	return -1
}
