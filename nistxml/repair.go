package nistxml

import (
	"cmp"
	"slices"
	"strings"
)

var doctypeExtent = pattern(`^(?i:<!DOCTYPE)(?:[^<>\["']|` + quoted + `|\[(?:<!--.*?-->|` + quoted + `|[^\]"'])*\])*([<>])`)

// A repairer rewrites SGML, or damaged XML, as XML in which everything keeps its line.
type repairer struct {
	text     string
	pos      int // up to which text is rewritten
	out      strings.Builder
	repairs  []Repair // whose Line is an offset until the end
	entities map[string]string
	dialect  Dialect
	rooted   bool
	open     []tag
}

func repair(text string) (string, []Repair, error) {
	r := &repairer{text: text}
	if err := r.checkCharacters(); err != nil {
		return "", nil, err
	}
	lastBracket := strings.LastIndexByte(text, '>')
	for r.copyText(nextAngle(text, 0)); r.pos < len(text); r.copyText(nextAngle(text, r.pos)) {
		var err error
		t, ok := lexTag(text, r.pos)
		end, isSection := sectionEnd(text, r.pos)
		switch {
		case ok && t.closing:
			r.endTag(t)
		case ok:
			err = r.startTag(t)
		case isSection && end < 0:
			err = errorf(r.line(r.pos), "the file is cut off inside %s, or that is never closed", excerpt(text[r.pos:]))
		case isSection:
			r.copySection(end)
		case hasPrefixFold(text[r.pos:], "<!DOCTYPE"):
			err = r.copyDoctype()
		case r.pos > lastBracket:
			err = errorf(r.line(r.pos), "the file is cut off inside a tag").withHint(cutOffHint)
		case r.roleHere(t.name) != otherRole:
			err = errorf(r.line(r.pos), "the tag %s is malformed", excerpt(text[r.pos:])).withHint(`look for a missing quotation mark, "=" or ">"`)
		default:
			r.copyText(r.pos + 1)
		}
		if err != nil {
			return "", nil, err
		}
	}
	if len(r.open) > 0 {
		return "", nil, errorf(r.line(len(text)-1), "the file is cut off: it ends inside <%s>", r.open[len(r.open)-1].name).withHint(cutOffHint)
	}
	for i := range r.repairs {
		r.repairs[i].Line = r.line(r.repairs[i].Line)
	}
	slices.SortStableFunc(r.repairs, func(a, b Repair) int { return cmp.Compare(a.Line, b.Line) })
	return r.out.String(), r.repairs, nil
}

func (r *repairer) line(pos int) int { return 1 + strings.Count(r.text[:pos], "\n") }

// note counts a problem, which must be one of a fixed few.
func (r *repairer) note(pos int, problem string) {
	i := slices.IndexFunc(r.repairs, func(old Repair) bool { return old.Problem == problem })
	if i < 0 {
		i = len(r.repairs)
		r.repairs = append(r.repairs, Repair{Problem: problem, Line: pos})
	}
	r.repairs[i].Count++
}

// skip keeps of the text up to end only its line breaks, inside an instruction that nobody reads.
func (r *repairer) skip(end int) {
	if breaks := strings.Count(r.text[r.pos:end], "\n"); breaks > 0 {
		r.out.WriteString("<?skip" + strings.Repeat("\n", breaks) + "?>")
	}
	r.pos = end
}

func (r *repairer) copyDoctype() error {
	match := doctypeExtent().FindStringSubmatch(r.text[r.pos:])
	if match == nil {
		return errorf(r.line(r.pos), "the file is cut off inside its DOCTYPE")
	} else if match[1] == "<" {
		return errorf(r.line(r.pos), `the DOCTYPE lacks its ">"`)
	}
	written, end := "<!DOCTYPE"+match[0][len("<!DOCTYPE"):], r.pos+len(match[0])
	if r.rooted || written != match[0] {
		r.note(r.pos, "a DOCTYPE out of place or in lower case")
	}
	if parseDoctype(written).root == "" {
		r.note(r.pos, "a malformed DOCTYPE")
		r.skip(end)
		return nil
	}
	var err error
	if r.entities, err = entitiesOf(written, 0); err != nil {
		err.(*Error).Line = r.line(r.pos)
	}
	r.out.WriteString(written)
	r.pos = end
	return err
}

// roleHere gives no meaning to what stands in WMT's extra material, up to the next document.
func (r *repairer) roleHere(name string) role {
	own := roleOf(name, r.dialect)
	if own != docRole && r.dialect == WMT && slices.ContainsFunc(r.open, func(t tag) bool { return t.role == supplementRole }) {
		return otherRole
	}
	return own
}

func (r *repairer) startTag(t tag) error {
	if len(r.open) == 0 {
		if err := r.startRoot(t); err != nil {
			return err
		}
	}
	t.role = r.roleHere(t.name)
	// A doc ends where the next one starts, and so on.
	depth := slices.IndexFunc(r.open, func(outer tag) bool { return outer.role >= t.role })
	if last := len(r.open) - 1; t.role == paragraphRole && last >= 0 && r.open[last].is(t.name) {
		r.closeDownTo(last)
	} else if rootRole <= t.role && t.role <= partRole && depth >= 0 {
		r.closeDownTo(depth)
	}
	if len(r.open) >= maxDepth {
		return tooDeep(r.line(t.start))
	}
	r.copyStartTag(t)
	switch {
	case t.empty:
	case t.role == segRole:
		return r.copySegment(t)
	default:
		r.open = append(r.open, t)
	}
	return nil
}

// startRoot takes an element that stands in no other. The first settles the dialect.
func (r *repairer) startRoot(t tag) error {
	dialect, role := dialectOf(t.name), roleOf(t.name, NIST)
	switch {
	case !r.rooted && (role == otherRole || role == paragraphRole):
		return errorf(r.line(t.start), "this is XML or HTML with the root <%s>, not a test set", excerpt(t.name)).withHint(rootHint)
	case !r.rooted:
		r.dialect, r.rooted = dialect, true
	case role == rootRole && (dialect == WMT) != (r.dialect == WMT):
		return errorf(r.line(t.start), "%s follows %s in one file", dialect, r.dialect)
	case r.dialect != SGML || dialect != SGML:
		r.note(t.start, "more than one root element")
	}
	return nil
}

// depthOf returns the index of the open element that an end tag closes, or -1.
func (r *repairer) depthOf(t tag) int {
	for i, open := range slices.Backward(r.open) {
		if open.is(t.name) {
			return i
		}
	}
	return -1
}

func (r *repairer) endTag(t tag) {
	depth := r.depthOf(t)
	if depth < 0 {
		r.note(t.start, "an end tag that closes nothing")
		r.skip(t.end)
		return
	}
	r.closeDownTo(depth + 1)
	r.copyEndTag(t, r.open[depth].name)
	r.open = r.open[:depth]
}

// closeDownTo closes elements that lack their end tags, until depth are open.
func (r *repairer) closeDownTo(depth int) {
	for len(r.open) > depth {
		t, name := r.open[len(r.open)-1], "an element"
		if t.role != otherRole {
			name = "a <" + strings.ToLower(t.name) + ">"
		}
		r.note(t.start, name+" left open")
		r.out.WriteString("</" + t.name + ">")
		r.open = r.open[:len(r.open)-1]
	}
}

// copySegment copies the content and the end tag of the segment that start opened.
// Where "<" goes unescaped, "<!--" in one segment and "-->" in a later one are
// text, so its end is found first.
func (r *repairer) copySegment(start tag) error {
	pos, firstOuter, closed := nextAngle(r.text, r.pos), len(r.text), false
	for ; pos < len(r.text); pos = nextAngle(r.text, pos+1) {
		t, ok := lexTag(r.text, pos)
		if ok && t.closing && t.is("seg") {
			err := r.copyContent(pos)
			r.copyEndTag(t, start.name)
			return err
		}
		startsLine := strings.HasSuffix(strings.TrimRight(r.text[:pos], " \t"), "\n")
		if nextUnit().MatchString(r.text[pos:]) || startsLine && t.is("seg") && !t.closing {
			break
		}
		closesOuter := ok && t.closing && r.depthOf(t) >= 0
		closed = closed || closesOuter
		if closesOuter || startsLine && (ok || strings.HasPrefix(r.text[pos:], "<!--")) {
			firstOuter = min(firstOuter, pos)
		}
	}
	if !closed && pos == len(r.text) {
		return errorf(r.line(start.start), "the file is cut off inside a segment").withHint(cutOffHint)
	}
	r.note(start.start, "a <seg> left open")
	err := r.copyContent(min(pos, firstOuter))
	r.out.WriteString("</" + start.name + ">")
	return err
}

// copyContent copies what a segment holds. A tag without a partner is text there.
func (r *repairer) copyContent(end int) error {
	var (
		text     = r.text[:end]
		marks    []tag // and sections, which have no name
		open     []int
		openings = map[string]int{} // spares searching open in vain
		unclosed = map[byte]bool{}  // and text, for the end of a section
	)
	for pos := nextAngle(text, r.pos); pos < end; pos = nextAngle(text, pos+1) {
		if len(open) > maxInlineTags/2 {
			return tooDeep(r.line(pos))
		} else if len(marks) > maxInlineTags {
			return tooManyTags(r.line(pos))
		}
		t, ok := lexTag(text, pos)
		name := strings.ToLower(t.name)
		switch {
		case strings.HasPrefix(text[pos:], "<!") && pos+2 < end && !unclosed[text[pos+2]]:
			t.end, ok = sectionEnd(text, pos)
			unclosed[text[pos+2]] = t.end < 0
			ok, t.empty = ok && t.end >= 0, true
		case !ok || name == "seg" || text[t.end-1] != '>':
			continue
		case t.closing:
			for t.partner == "" && openings[name] > 0 {
				last := &marks[open[len(open)-1]]
				open = open[:len(open)-1]
				openings[strings.ToLower(last.name)]--
				if last.is(name) {
					t.partner, last.partner = last.name, t.name
				}
			}
		case !t.empty:
			open = append(open, len(marks))
			openings[name]++
		}
		if ok {
			marks = append(marks, t)
			pos = t.end - 1
		}
	}
	for _, t := range marks {
		if t.partner == "" && !t.empty {
			continue
		}
		r.copyText(t.start)
		switch {
		case t.name == "":
			r.copySection(t.end)
		case t.closing:
			r.copyEndTag(t, t.partner)
		default:
			r.copyStartTag(t)
		}
	}
	r.copyText(end)
	return nil
}
