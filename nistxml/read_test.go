package nistxml_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/discotool/discotool/nistxml"
)

// inDoc puts body, from line 2 on, into the one document of a source set.
func inDoc(d nistxml.Dialect, body string) string {
	switch d {
	case nistxml.SGML:
		return `<srcset setid="s" srclang="en"><doc docid="d">` + "\n" + body + "\n</doc></srcset>\n"
	case nistxml.WMT:
		return `<dataset id="s"><doc id="d"><src lang="en">` + "\n" + body + "\n</src></doc></dataset>\n"
	}
	return `<mteval><srcset setid="s" srclang="en"><doc docid="d">` + "\n" + body + "\n</doc></srcset></mteval>\n"
}

// segments lists a file as "id=text|id=text".
func segments(file *nistxml.File) string {
	var list []string
	for _, set := range file.Sets {
		for key, seg := range set.All() {
			list = append(list, key.Seg+"="+seg.Text)
		}
	}
	return strings.Join(list, "|")
}

func repairs(file *nistxml.File) string {
	var list []string
	for _, r := range file.Repairs {
		list = append(list, r.String())
	}
	return strings.Join(list, "; ")
}

var bodyCases = []struct{ name, body, want, repairs string }{
	{"white space", "<seg id=\"1\"> a\nb\t c </seg>", "1=a b c", ""},
	{"other spaces are text", "<seg id=\"1\">\u00a0a\u2028b\u0085</seg>", "1=\u00a0a\u2028b\u0085", ""},
	{"two on a line", `<seg id="0">a</seg><seg id='1' >b</seg >`, "0=a|1=b", ""},
	{"empty", `<seg id="1">a</seg><seg id="2"/><seg id="3"></seg><seg id="4">b</seg>`, "1=a|2=|3=|4=b", ""},
	{"CDATA", `<seg id="1">a <![CDATA[<b> &amp; </seg>]]> c</seg>`, "1=a <b> &amp; </seg> c", ""},
	{"comment", `<seg id="1">a <!-- <b> --> c<!---->d</seg>`, "1=a cd", ""},
	{"inline", `<seg id="1">the <term>cat</term> sat</seg>`, "1=the cat sat", ""},
	{"decoded once", `<seg id="1">&amp;apos; &lt;&#233;&#xE9;&gt;&quot;&apos;</seg>`, `1=&apos; <éé>"'`, ""},
	{"metadata", `<title>A <i>b</i></title><description><p>c</p></description><hl><seg id="1">d</seg></hl>`, "1=d", ""},
	{"unknown groups", `<text><turn><p><p><seg id="1">a</seg></p></p></turn></text>`, "1=a", ""},

	{"bare ampersand", "<seg id=\"1\">R&D &; &#0; &notes; &amp</seg>", "1=R&D &; &#0; &notes; &amp", `a bare "&" (5 times, first on line 2)`},
	{"bare angle", "\n<seg id=\"1\">aged < 19 > 5 <3</seg>", "1=aged < 19 > 5 <3", `a bare "<" (2 times, first on line 3)`},
	{"HTML entities", `<seg id="1">caf&eacute;&nbsp;&semi;</seg>`, "1=café\u00a0;", "an HTML entity that XML does not define (3 times, first on line 2)"},
	{"unknown word", `<seg id="1">a <unk> b <unk></seg>`, "1=a <unk> b <unk>", `a bare "<" (2 times, first on line 2)`},
	{"not a tag", `<seg id="1">a <b and c> d</seg>`, "1=a <b and c> d", `a bare "<" (line 2)`},
	{"lone end tags", `<p><seg id="1">a </s> </p> b</seg></p>`, "1=a </s> </p> b", `a bare "<" (2 times, first on line 2)`},
	{"unknown word in a span", `<seg id="1"><b>a <unk></b></seg>`, "1=a <unk>", `a bare "<" (line 2)`},
	{"comment never closed", `<seg id="1">a <!-- b</seg><seg id="2">c</seg>`, "1=a <!-- b|2=c", `a bare "<" (line 2)`},
	{"end of CDATA", `<seg id="1">a]]>b</seg>`, "1=a]]>b", `a bare "]]>" (line 2)`},
	{"control character", "<seg id=\"1\">a\x01b</seg>", "1=a\x01b", "a control character that XML does not allow (line 2)"},
	{"unquoted", `<seg id=1>a</seg><seg id=2/>`, "1=a|2=", "an attribute value without quotes (2 times, first on line 2)"},
	{"doubled", `<seg id="1" ID="2">a</seg>`, "1=a", "a doubled attribute (line 2)"},
	{"letter case", `<SEG ID="1">a</seg>`, "1=a", "an end tag in another letter case than its start tag (line 2)"},
	{"seg left open", "<seg id=\"1\">a\nb\n<seg id=\"2\">c</seg>", "1=a b|2=c", "a <seg> left open (line 2)"},
	{"last seg left open", "<p><seg id=\"1\">a</p>\n<seg id=\"2\">b\n<reviewer>c</reviewer>", "1=a|2=b", "a <seg> left open (2 times, first on line 2)"},
	{"paragraphs left open", strings.Repeat("<p>", 300) + `<seg id="1">a</seg>`, "1=a", "a <p> left open (300 times, first on line 2)"},
	{"no bracket", "<hl><seg id=\"1\">a</seg\n</hl\n<seg id=\"2\">b</seg>", "1=a|2=b", `an end tag without its ">" (2 times, first on line 2)`},
	{"stray end tag", `<seg id="1">a</seg></p>`, "1=a", "an end tag that closes nothing (line 2)"},
	{"damaged metadata", `<title>a < b</title><seg id="1">c</seg>`, "1=c", `a bare "<" (line 2)`},
}

func TestSegmentText(t *testing.T) {
	for _, c := range bodyCases {
		for _, d := range dialects {
			t.Run(c.name+"/"+d.String(), func(t *testing.T) {
				file := parse(t, inDoc(d, c.body))
				equal(t, file.Dialect, d)
				equal(t, segments(file), c.want)
				equal(t, repairs(file), c.repairs)
			})
		}
	}
}

func TestSGMLHidesNoSegmentsInAComment(t *testing.T) {
	file := parse(t, inDoc(nistxml.SGML, `<seg id="1">a <!-- b</seg><seg id="2">c --> <?php d ?></seg>`))
	equal(t, segments(file), "1=a <!-- b|2=c --> <?php d ?>")
}

func TestSegmentFields(t *testing.T) {
	file := parse(t, inDoc(nistxml.NIST, `<!-- not mine --><p>
<!-- DOC --> <!-- SEG 0-0 -->
<seg id="1"> é  <term id="7" tgt="a&amp;b"> b <i>c</i> </term> d<br/></seg>
<seg id="2"/></p>`))
	equal(t, file.Sets[0].Docs[0].Segments, []nistxml.Segment{{
		ID: "1", Text: "é b c d", Raw: " é   b c  d", Line: 4,
		Comments: []string{" DOC ", " SEG 0-0 "},
		Spans: []nistxml.Span{
			{Name: "term", Attrs: nistxml.Attrs{{"id", "7"}, {"tgt", "a&b"}}, Start: 3, End: 6},
			{Name: "i", Start: 5, End: 6},
			{Name: "br", Start: 8, End: 8},
		},
	}, {ID: "2", Line: 5}})
}

const seg = `<seg id="1">a</seg>`

var setCases = []struct{ name, text, want, repairs string }{
	{"several sets", `<mteval><refset refid="A"><doc docid="d">` + seg + `</doc></refset><refset refid="B"><doc docid="d">` + seg + `</doc></refset></mteval>`,
		"reference A [d], reference B [d]", ""},
	{"several roots in SGML", `<tstset><doc sysid="a" docid="d">` + seg + `</doc></tstset><refset><doc sysid="b" docid="d">` + seg + `</doc></refset>`,
		"system a [d], reference b [d]", ""},
	{"split by sysid", `<refset><DOC SysID="a" docid="d">` + seg + `</DOC><doc sysid="b" docid="d">` + seg + `</doc><doc sysid="a" docid="e">` + seg + `</doc></refset>`,
		"reference a [d e], reference b [d]", ""},
	{"a source's sysid means nothing", `<srcset><doc sysid="a" docid="d">` + seg + `</doc><doc sysid="b" docid="e">` + seg + `</doc></srcset>`,
		"source  [d e]", ""},
	{"sysid left over from the source", `<mteval><tstset sysid="mine"><doc sysid="ref" docid="d">` + seg + `</doc></tstset></mteval>`,
		"system mine [d]", ""},
	{"versions under one named set", `<mteval><refset refid="r"><doc sysid="a" docid="d">` + seg + `</doc><doc sysid="b" docid="d">` + seg + `</doc></refset></mteval>`,
		"reference a [d], reference b [d]", ""},
	{"placeholder", `<mteval><tstset sysid="SYSID"><doc docid="d">` + seg + `</doc></tstset></mteval>`, "system  [d]", ""},
	{"no set element", `<DOC docid="d" sysid="a">` + seg + `</DOC><DOC docid="e" sysid="a">` + seg + `</DOC>`, "system a [d e]", ""},
	{"doubled sysid", `<tstset><DOC sysid="a" sysid="ref" docid="d">` + seg + `</doc></tstset>`, "system a [d]",
		"a doubled attribute (line 1); an end tag in another letter case than its start tag (line 1)"},
	{"docs left open", "<srcset>\n<doc docid=\"d\">" + seg + "\n<doc docid=\"e\">" + seg + `</srcset>`, "source  [d e]",
		"a <doc> left open (2 times, first on line 2)"},
	{"two files in one", strings.Repeat("\uFEFF<?xml version=\"1.0\"?><mteval><refset><doc docid=\"d\">"+seg+"</doc></refset></mteval>\n", 2),
		"reference  [d], reference  [d]",
		"an invisible character outside the root element (line 1); an XML declaration that is not at the very start (line 2); more than one root element (line 2)"},
	{"damaged prolog", "<?xml version=1.0?>\n<!DOCTYPE srcset SYSTEM>\n<srcset><doc docid=\"d\">" + seg + "</doc></srcset>", "source  [d]",
		"a malformed XML declaration (line 1); a malformed DOCTYPE (line 2)"},
	{"sound prolog", `<?xml version='1.0' encoding="utf-8" standalone="no" ?><!DOCTYPE srcset PUBLIC "a" 'b>' [ ]><srcset><doc docid="d">` + seg + "</doc></srcset>",
		"source  [d]", ""},
	{"WMT", `<dataset id="s"><collection id="c">
<doc id="d"><src lang="en" translator="T"><p>` + seg + `</p></src><ref lang="fr" translator="A"><p>` + seg + `</p></ref><hyp system="x" language="fr"><p>` + seg + `</p></hyp></doc>
<doc id="suite" testsuite="t"><src lang="en"><p>` + seg + `</p></src><hyp system="x" lang="fr"><p>` + seg + `</p></hyp><supplemental><p>` + seg + `</p></supplemental></doc>
</collection></dataset>`, "source  [d suite], reference A [d], system x [d suite]", ""},
	{"WMT references without names", `<dataset><doc id="d"><ref lang="fr">` + seg + `</ref><ref lang="fr">` + seg + `</ref><ref lang="de">` + seg + `</ref></doc></dataset>`,
		"reference  [d], reference  [d], reference  [d]", ""},
}

func TestSets(t *testing.T) {
	for _, c := range setCases {
		t.Run(c.name, func(t *testing.T) {
			file := parse(t, c.text)
			var got []string
			for _, set := range file.Sets {
				var docs []string
				for _, key := range set.Keys() {
					docs = append(docs, key.Doc)
				}
				got = append(got, fmt.Sprint(set.Kind, " ", set.Name, " ", docs))
			}
			equal(t, strings.Join(got, ", "), c.want)
			equal(t, repairs(file), c.repairs)
		})
	}
}

func TestWMTLanguages(t *testing.T) {
	file := parse(t, `<dataset id="s"><doc id="d"><hyp system="x" lang="fr">`+seg+`</hyp><src lang="en">`+seg+`</src></doc></dataset>`)
	system := file.Sets[0]
	equal(t, []string{system.SetID, system.SrcLang, system.TrgLang}, []string{"s", "en", "fr"})
}

func withDoctype(subset, text string) string {
	return "<!DOCTYPE mteval [" + subset + "]>" + inDoc(nistxml.NIST, `<seg id="1">`+text+"</seg>")
}

func TestShortEntitiesAreDecoded(t *testing.T) {
	file := parse(t, withDoctype(`<!-- it's ]> --><!ENTITY lt "&#38;#60;"><!ENTITY % p "x"><!ENTITY me 'caf&#233;>'>`, "&me; &lt;"))
	equal(t, segments(file)+repairs(file), "1=café> <")
}

var errorCases = []struct{ name, text, want string }{
	{"empty", "", "0: the file is empty"},
	{"blank", "\uFEFF \r\n", "0: the file is empty"},
	{"plain", "Hello.\n", "0: this is plain text"},
	{"plain with a tag", "<unk> said so\n", "0: this is plain text"},
	{"zip", "PK\x03\x04\x00", "0: this is a zip archive"},
	{"other XML", "<?xml version=\"1.0\"?>\n<tmx/>", "2: this is XML or HTML with the root <tmx>"},
	{"HTML", "<html><p>Not found</html>\n", "1: this is XML or HTML with the root <html>"},
	{"no segments", "<mteval><srcset><doc docid=\"d\"/></srcset></mteval>", "0: the file holds no segments"},
	{"cut in a segment", "<srcset><doc docid=\"d\">\n<seg id=\"1\">a <b>c", "2: the file is cut off inside a segment"},
	{"cut in an end tag", "<srcset><doc docid=\"d\">\n<seg id=\"1\">a</se", "2: the file is cut off inside a segment"},
	{"cut in a start tag", "<srcset><doc docid=\"d\">" + seg + "\n<seg id=\"2", "2: the file is cut off inside a tag"},
	{"cut in a comment", "<srcset><doc docid=\"d\">" + seg + "\n<!-- SEG", "2: the file is cut off inside <!-- SEG"},
	{"cut in the DOCTYPE", "<!DOCTYPE mteval SYSTEM \"a", "1: the file is cut off inside its DOCTYPE"},
	{"Latin-1", inDoc(nistxml.NIST, "<seg id=\"1\">caf\xe9</seg>"), "2: the byte 0xE9 is not UTF-8"},
	{"seg without id", inDoc(nistxml.SGML, seg+"\n<seg>b</seg>"), "3: a segment of doc d has no id"},
	{"seg without id after an open one", inDoc(nistxml.SGML, "<seg id=\"1\">a\n<seg>b</seg>"), "3: a segment of doc d has no id"},
	{"doc without id", "<srcset>\n<doc>" + seg + "</doc></srcset>", "2: a document has no docid"},
	{"no end tags", "<srcset>\n<doc docid=\"d\">" + seg + "\n", "the file is cut off"},
	{"missing quotation mark", inDoc(nistxml.SGML, `<seg id="1>a</seg>`+seg), `2: the tag <seg id="1>a</seg>`},
	{"text between segments", inDoc(nistxml.NIST, seg+"\nlost</seg>"), `3: the text "lost" stands outside any segment`},
	{"text in a paragraph", inDoc(nistxml.WMT, "<p>lost</p>"+seg), "2: the text"},
	{"text in a group", inDoc(nistxml.NIST, "<turn>lost\n"+seg+"</turn>"), `2: the text "lost"`},
	{"log before the file", "loading\n" + inDoc(nistxml.NIST, seg), `1: the text "loading"`},
	{"seg outside a doc", seg, "1: a segment stands outside any <doc>"},
	{"seg outside a part", `<dataset><doc id="d">` + seg + "</doc></dataset>", "1: a segment stands outside <src>, <ref> and <hyp>"},
	{"two dialects", inDoc(nistxml.NIST, seg) + inDoc(nistxml.WMT, seg), "4: WMT XML follows NIST XML"},
	{"deep groups", inDoc(nistxml.NIST, strings.Repeat("<a>", 254)), "2: elements are nested more than 256 deep"},
	{"deep spans", inDoc(nistxml.NIST, `<seg id="1">`+strings.Repeat("<a>", 253)+strings.Repeat("</a>", 253)+"</seg>"), "2: elements are nested more than 256 deep"},
	{"entity of entities", withDoctype(`<!ENTITY a "ha"><!ENTITY b "&a;&a;">`, "&b;"), "1: the entity &b; expands beyond the limit of 64 bytes"},
	{"long entity", withDoctype(`<!ENTITY a "`+strings.Repeat("a", 65)+`">`, "&a;"), "the entity &a; expands"},
	{"external entity", withDoctype(`<!ENTITY a SYSTEM "other.txt">`, "&a;"), "the entity &a; expands"},
}

func TestErrors(t *testing.T) {
	for _, c := range errorCases {
		t.Run(c.name, func(t *testing.T) {
			_, err := nistxml.Parse(c.text)
			wantError(t, err, c.want)
		})
	}
}

func TestNestingUpToTheLimit(t *testing.T) {
	parse(t, inDoc(nistxml.NIST, `<seg id="1">`+strings.Repeat("<a>", 252)+strings.Repeat("</a>", 252)+"</seg>"))
}

func TestTooManyTags(t *testing.T) {
	for tag, want := range map[string]string{"<a/>": "2: a segment holds more than 100000 tags", "<a>": "2: elements are nested more than 256 deep"} {
		_, err := nistxml.Parse(inDoc(nistxml.NIST, `<seg id="1">`+strings.Repeat(tag, 100_001)+"</seg>"))
		wantError(t, err, want)
	}
}

func TestReadEncodingsAndLineEnds(t *testing.T) {
	clean := inDoc(nistxml.NIST, "<seg id=\"1\">café\nnoir</seg>\n<seg id=\"2\">b</seg>")
	const latin1 = `<?xml version="1.0" encoding="ISO-8859-1"?>`
	var little, big []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + clean)) {
		little, big = append(little, byte(unit), byte(unit>>8)), append(big, byte(unit>>8), byte(unit))
	}
	for name, text := range map[string]string{
		"CRLF":                   strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                     strings.ReplaceAll(clean, "\n", "\r"),
		"byte order mark":        "\uFEFF" + clean,
		"no final newline":       strings.TrimSpace(clean),
		"UTF-16LE":               string(little),
		"UTF-16BE":               string(big),
		"Latin-1":                latin1 + strings.ReplaceAll(clean, "é", "\xe9"),
		"converted by an editor": latin1 + clean,
	} {
		t.Run(name, func(t *testing.T) {
			file, err := nistxml.Read(strings.NewReader(text))
			if err != nil {
				t.Fatal(err)
			}
			equal(t, file, parse(t, clean))
		})
	}
	_, err := nistxml.Read(strings.NewReader(string(little) + "\x00\xd8"))
	wantError(t, err, "6: is not valid UTF-16")
}

func TestSniff(t *testing.T) {
	for text, want := range map[string]bool{
		"\uFEFF\n<?xml version":      true,
		"<!DOCTYPE mteval":           true,
		"<!-- by hand -->\n<mteval>": true,
		`<TSTSET setid="s`:           true,
		`<dataset id="s">`:           true,
		`<DOC docid=d>`:              true,
		`<seg id="1">a</seg>`:        true,
		"":                           false,
		"<":                          false,
		"a <mteval>":                 false,
		"<unk> a":                    false,
		"<b>a</b>":                   false,
		"<p>a</p>":                   false,
		"<doc> a":                    false,
		"<!-- a --> b":               false,
		"<datasets> are":             false,
	} {
		if nistxml.Sniff(text) != want {
			t.Errorf("Sniff(%q) is not %v", text, want)
		}
	}
}
