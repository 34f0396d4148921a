package nistxml

import (
	"strings"

	"github.com/beevik/etree"
)

// readContent fills in the text and the spans of a segment.
func readContent(seg *Segment, e *etree.Element) error {
	if len(e.Child) == 1 {
		if data, ok := e.Child[0].(*etree.CharData); ok {
			seg.Raw, seg.Text = data.Data, collapse(data.Data)
			return nil
		}
	}
	var (
		raw  strings.Builder
		text collapser
		add  func(e *etree.Element)
	)
	add = func(e *etree.Element) {
		for _, child := range e.Child {
			switch child := child.(type) {
			case *etree.CharData:
				raw.WriteString(child.Data)
				text.add(child.Data)
			case *etree.Element:
				i := len(seg.Spans)
				seg.Spans = append(seg.Spans, Span{Name: child.Tag, Attrs: attrsOf(child), Start: text.Len()})
				add(child)
				seg.Spans[i].End = text.Len()
			}
		}
	}
	add(e)
	seg.Raw, seg.Text = raw.String(), text.String()
	if len(seg.Spans) > maxInlineTags {
		return tooManyTags(seg.Line)
	}
	start := 0
	for i := range seg.Spans {
		span := &seg.Spans[i]
		if !isInline(*span) {
			return errorf(seg.Line, "a <%s> stands inside a segment", span.Name)
		}
		// A span starts after a space, and not before the one before it.
		if span.Start < span.End && seg.Text[span.Start] == ' ' {
			span.Start++
		}
		start = max(start, span.Start)
		span.Start, span.End = start, max(start, span.End)
	}
	return nil
}

func attrsOf(e *etree.Element) (attrs Attrs) {
	for _, a := range e.Attr {
		attrs = append(attrs, Attr{a.Key, a.Value})
	}
	return attrs
}
