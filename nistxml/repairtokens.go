package nistxml

import (
	"encoding/xml"
	"html"
	"strings"
	"unicode/utf8"
)

const (
	xmlName = `[\pL_:][\pL\pM\pN_:.-]*`
	// A value never reaches into another tag, so that trying at every "<" takes linear time.
	attribute = `(\s*)(` + xmlName + `)\s*=\s*("(?:[^"<]|<[^"/\pL])*<?"|'(?:[^'<]|<[^'/\pL])*<?'|(?:[^\s<>"'/]|/[^\s<>"'])+)`
)

var (
	// WMT's 2008 test sets have "</hl" on lines of its own.
	tagSyntax       = pattern(`^<(?:/(` + xmlName + `)(\s*[<>])?|(` + xmlName + `)((?:` + attribute + `)*\s*/?>)?)`)
	attributeSyntax = pattern(attribute)
	nextUnit        = pattern(`^<(?i:seg|doc)\s+` + xmlName + `\s*=`)
	unescaped       = pattern(`&(?:#?\w+;)?|<|\]\]>`)
)

// A tag is a start tag, an end tag or an empty-element tag.
type tag struct {
	name           string
	start, end     int
	closing, empty bool
	role           role
	partner        string // the name in the other tag of its element, inside a segment
}

func (t tag) is(name string) bool { return strings.EqualFold(t.name, name) }

// lexTag reads the tag at pos. If that is malformed, it still gives the name.
func lexTag(text string, pos int) (t tag, ok bool) {
	match := tagSyntax().FindStringSubmatch(text[pos:])
	if match == nil {
		return tag{start: pos}, false
	}
	t = tag{name: match[1] + match[3], start: pos, end: pos + len(strings.TrimSuffix(match[0], "<")), closing: match[1] != ""}
	t.empty = strings.HasSuffix(match[4], "/>")
	return t, match[2]+match[4] != ""
}

// sectionEnd returns the end of the comment, CDATA or instruction at pos, or -1 if it has none.
func sectionEnd(text string, pos int) (end int, isSection bool) {
	for _, marks := range [][2]string{{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}} {
		if body, ok := strings.CutPrefix(text[pos:], marks[0]); ok {
			_, rest, closed := strings.Cut(body, marks[1])
			if !closed {
				return -1, true
			}
			return len(text) - len(rest), true
		}
	}
	return 0, false
}

// nextAngle returns the offset of the first "<" from pos on, or len(text).
func nextAngle(text string, pos int) int {
	if i := strings.IndexByte(text[pos:], '<'); i >= 0 {
		return pos + i
	}
	return len(text)
}

func (r *repairer) copyStartTag(t tag) {
	r.out.WriteString("<" + t.name)
	written, seen := r.text[t.start+len("<")+len(t.name):t.end], map[string]bool{}
	for _, match := range attributeSyntax().FindAllStringSubmatch(written, -1) {
		space, name, value := match[1], match[2], match[3]
		if value[0] != '"' && value[0] != '\'' {
			r.note(t.start, "an attribute value without quotes")
			value = `"` + value + `"`
		} else if space == "" {
			r.note(t.start, "attributes without a space between them")
		}
		if t.role != otherRole {
			name = strings.ToLower(name)
		}
		if seen[name] {
			r.note(t.start, "a doubled attribute")
			continue
		}
		seen[name] = true
		r.out.WriteString(" " + name + "=" + r.escape(spaceOut.Replace(value), t.start))
	}
	r.out.WriteString(strings.Repeat("\n", strings.Count(written, "\n")))
	if t.empty {
		r.out.WriteByte('/')
	}
	r.out.WriteByte('>')
	r.pos = t.end
}

func (r *repairer) copyEndTag(t tag, name string) {
	if r.text[t.end-1] != '>' {
		r.note(t.start, `an end tag without its ">"`)
	}
	if t.name != name {
		r.note(t.start, "an end tag in another letter case than its start tag")
	}
	r.out.WriteString("</" + name + ">")
	r.skip(t.end)
}

func (r *repairer) copySection(end int) {
	written := r.text[r.pos:end]
	switch {
	case strings.HasPrefix(written, "<?"):
		if problem := instructionProblem(written, r.pos); problem != "" {
			r.note(r.pos, problem)
		}
		r.skip(end)
		return
	case strings.HasPrefix(written, "<!--"):
		body := written[len("<!--") : len(written)-len("-->")]
		if safeComment(body) != body {
			r.note(r.pos, `a comment that holds "--"`)
		}
		written = "<!--" + safeComment(body) + "-->"
	case len(r.open) == 0:
		r.note(r.pos, "CDATA outside the root element")
	}
	r.out.WriteString(masked(written))
	r.pos = end
}

func (r *repairer) copyText(end int) {
	text := r.text[r.pos:end]
	if len(r.open) == 0 && !isBlank(text) && isBlank(strings.Trim(strings.TrimSpace(text), byteOrderMark+"\x1a")) {
		r.note(r.pos, "an invisible character outside the root element")
		r.skip(end)
		return
	}
	r.out.WriteString(r.escape(text, r.pos))
	r.pos = end
}

// escape makes text of all that XML would not take for text. It stands at pos.
func (r *repairer) escape(text string, pos int) string {
	if !strings.ContainsAny(text, "&<]") {
		return masked(text)
	}
	var out strings.Builder
	done := 0
	for _, at := range unescaped().FindAllStringIndex(text, -1) {
		found := text[at[0]:at[1]]
		_, defined := r.entities[strings.Trim(found, "&;")]
		if defined || isXMLEntity(found) {
			continue
		}
		// Where the name is unknown, html decodes a prefix or nothing: &notes; is ¬es;.
		if decoded := html.UnescapeString(found); len(found) > 1 && found[0] == '&' && found[1] != '#' && (decoded == ";" || !strings.HasSuffix(decoded, ";")) {
			r.note(pos+at[0], "an HTML entity that XML does not define")
			found = decoded
		} else if found[0] == '&' {
			r.note(pos+at[0], `a bare "&"`)
		} else {
			r.note(pos+at[0], `a bare "`+found+`"`)
		}
		out.WriteString(text[done:at[0]])
		xml.EscapeText(&out, []byte(found))
		done = at[1]
	}
	return masked(out.String() + text[done:])
}

func isXMLEntity(written string) bool {
	_, err := xml.NewDecoder(strings.NewReader(written)).RawToken()
	return err == nil && written[0] == '&'
}

// checkCharacters refuses what is not UTF-8 text. Other control characters than
// NUL occur in real test sets, and are kept.
func (r *repairer) checkCharacters() error {
	for pos := 0; ; {
		i := indexForbidden(r.text[pos:])
		if i < 0 {
			return nil
		}
		pos += i
		char, size := utf8.DecodeRuneInString(r.text[pos:])
		if char == 0 || char == utf8.RuneError {
			return errorf(r.line(pos), "the byte 0x%02X is not UTF-8 text", r.text[pos]).withHint("the file is in another encoding, or is not text")
		}
		r.note(pos, "a control character that XML does not allow")
		pos += size
	}
}

// encoding/xml refuses control characters, so each passes through it as the
// noncharacter mask and a stand-in from a higher plane.
const (
	mask      = "\uFDD0"
	maskShift = 0x10000
)

func masked(text string) string {
	if indexForbidden(text) < 0 && !strings.Contains(text, mask) {
		return text
	}
	var out strings.Builder
	for _, char := range text {
		if !isChar(char) || string(char) == mask {
			out.WriteString(mask)
			char += maskShift
		}
		out.WriteRune(char)
	}
	return out.String()
}

func unmask(text string) string {
	parts := strings.Split(text, mask)
	for i, part := range parts[1:] {
		if char, size := utf8.DecodeRuneInString(part); char >= maskShift {
			parts[i+1] = string(char-maskShift) + part[size:]
		} else {
			parts[i+1] = mask + part
		}
	}
	return strings.Join(parts, "")
}
