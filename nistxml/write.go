package nistxml

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/beevik/etree"
)

// Write writes the sets of f in a dialect, as UTF-8, with each segment on a line
// of its own. The XML dialects declare the encoding; SGML has no way to. Text is
// escaped once, and quotation marks and apostrophes are left as they are.
//
// Where a dialect requires a name or language that a set lacks, Write puts a
// placeholder such as sysid="SYSID", which reads as unset; for a document's genre
// or original language it puts "xx". If the sets cannot be written, because XML
// cannot hold a character for example, Write returns an [*Error] and writes nothing.
func (f *File) Write(w io.Writer, d Dialect) error {
	if !hasSegments(f.Sets) {
		return errorf(0, "there are no segments to write")
	}
	tree := etree.NewDocument()
	tree.WriteSettings = etree.WriteSettings{CanonicalEndTags: true, CanonicalText: true, CanonicalAttrVal: true}
	addProlog(&tree.Element, f.Sets[0], d)
	var err error
	switch d {
	case WMT:
		err = addDataset(&tree.Element, f.Sets)
	case SGML:
		err = addSets(&tree.Element, f.Sets, d)
	default:
		err = addSets(addBlock(&tree.Element, "mteval", nil), f.Sets, d)
	}
	if err != nil {
		return err
	}
	if err := checkTree(&tree.Element); err != nil {
		return err
	}
	_, err = tree.WriteTo(w)
	return err
}

// addProlog adds the XML declaration, and the set's DOCTYPE if it is for this root.
func addProlog(top *etree.Element, set *Set, d Dialect) {
	root := set.Kind.names().set
	if d != SGML {
		top.CreateProcInst("xml", `version="1.0" encoding="UTF-8"`)
		top.CreateText("\n")
		root = "mteval"
		if d == WMT {
			root = "dataset"
		}
	}
	if set.doctype.root == root {
		top.CreateDirective("DOCTYPE" + set.doctype.body)
		top.CreateText("\n")
	}
}

// addSets adds sets in one of the NIST dialects.
func addSets(parent *etree.Element, sets []*Set, d Dialect) error {
	for _, set := range sets {
		names := set.Kind.names()
		attrs := Attrs{required("setid", set.SetID), required("srclang", set.SrcLang)}
		if set.Kind != Source || set.TrgLang != "" {
			attrs = append(attrs, required("trglang", set.TrgLang))
		}
		var sysid Attrs
		if set.Kind != Source && d == SGML {
			sysid = Attrs{required("sysid", set.Name)}
		} else if set.Kind != Source {
			attrs = append(attrs, required(names.setName, set.Name))
		}
		element := addBlock(parent, names.set, attrs)
		for _, doc := range set.Docs {
			if err := addBody(addBlock(element, "doc", slices.Concat(sysid, docAttrs(doc, d))), doc, d); err != nil {
				return err
			}
		}
	}
	return nil
}

// required returns an attribute, with a placeholder if it has no value.
func required(name, value string) Attr { return Attr{name, cmp.Or(value, strings.ToUpper(name))} }

func docAttrs(doc *Doc, d Dialect) Attrs {
	const unspecified = "xx"
	attrs := append(Attrs{{d.docIDAttr(), doc.ID}}, doc.Attrs.without("docid", "id", "sysid", "refid")...)
	needed := "genre"
	if d == WMT {
		needed = "origlang"
		if genre := attrs.Get("genre"); genre != "" && genre != unspecified && attrs.Get("domain") == "" {
			attrs = append(attrs, Attr{"domain", genre})
		}
		attrs = slices.DeleteFunc(attrs, func(a Attr) bool { return !slices.Contains([]string{"id", "origlang", "testsuite", "domain"}, a.Name) })
	}
	if d != SGML && !slices.ContainsFunc(attrs, func(a Attr) bool { return a.Name == needed }) {
		attrs = append(attrs, Attr{needed, unspecified})
	}
	return attrs
}

// addElement adds an element as it is named: etree would look for a namespace.
func addElement(parent *etree.Element, name string, attrs Attrs) *etree.Element {
	e := parent.CreateElement("")
	e.Tag = name
	for _, a := range attrs {
		e.Attr = append(e.Attr, etree.Attr{Key: a.Name, Value: a.Value})
	}
	return e
}

// addLine adds an element that ends its line.
func addLine(parent *etree.Element, name string, attrs Attrs) *etree.Element {
	e := addElement(parent, name, attrs)
	parent.CreateText("\n")
	return e
}

// addBlock adds an element whose tags stand on lines of their own.
func addBlock(parent *etree.Element, name string, attrs Attrs) *etree.Element {
	e := addLine(parent, name, attrs)
	e.CreateText("\n")
	return e
}

// checkTree finds what etree would replace without a word or write malformed.
func checkTree(e *etree.Element) error {
	what := func() string { return "an element <" + e.Tag + ">" }
	written := map[string]bool{}
	for _, a := range e.Attr {
		if !isName(a.Key) || written[a.Key] {
			return errorf(0, "%s has an attribute %q that is doubled or not an XML name", what(), a.Key)
		}
		written[a.Key] = true
		if err := checkChars(a.Value, 0, what); err != nil {
			return err
		}
	}
	for _, child := range e.Child {
		var err error
		switch child := child.(type) {
		case *etree.Element:
			err = checkTree(child)
		case *etree.CharData:
			err = checkChars(child.Data, 0, what)
		case *etree.Comment:
			err = checkChars(child.Data, 0, func() string { return "a comment" })
		case *etree.Directive:
			err = checkChars(child.Data, 0, func() string { return "the DOCTYPE" })
		}
		if err != nil {
			return err
		}
	}
	return nil
}
