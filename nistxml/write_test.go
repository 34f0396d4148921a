package nistxml_test

import (
	"strings"
	"testing"

	"github.com/discotool/discotool/nistxml"
)

const talk = `<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE mteval SYSTEM "mteval.dtd">
<mteval><srcset setid="talks" srclang="English">
  <doc docid="bikes" genre="sp" sysid="ref">
    <title lang="en">Nuts &amp; <i>bolts</i></title>
    <hl><seg id="h" type="headline">A <term>bike</term></seg></hl>
    <!-- a note -->
    <seg id="1">It's red.</seg><seg id="2"/>
    <reviewer/>
  </doc>
</srcset></mteval>`

func wrapTalk(t *testing.T) *nistxml.File {
	set, err := nistxml.Wrap(parse(t, talk).Sets[0], nistxml.System, `a"b`, "fr", []string{"Un\tvélo ", `l'eau "a < b & c"`, ""})
	if err != nil {
		t.Fatal(err)
	}
	return &nistxml.File{Sets: []*nistxml.Set{set}}
}

func TestWrapKeepsTheSourcesLayout(t *testing.T) {
	const (
		declaration = `<?xml version="1.0" encoding="UTF-8"?>` + "\n"
		head        = `<title lang="en">Nuts &amp; <i>bolts</i></title>
<hl>
<seg id="h" type="headline">Un vélo</seg>
</hl>
`
		loose = `<seg id="1">l'eau "a &lt; b &amp; c"</seg>
<seg id="2"></seg>
`
		tail = "<reviewer></reviewer>\n"
	)
	file := wrapTalk(t)
	equal(t, write(t, file, nistxml.NIST), declaration+`<!DOCTYPE mteval SYSTEM "mteval.dtd">
<mteval>
<tstset setid="talks" srclang="English" trglang="French" sysid="a&quot;b">
<doc docid="bikes" genre="sp">
`+head+loose+tail+"</doc>\n</tstset>\n</mteval>\n")
	equal(t, write(t, file, nistxml.SGML), `<tstset setid="talks" srclang="English" trglang="French">
<doc sysid="a&quot;b" docid="bikes" genre="sp">
`+head+loose+tail+"</doc>\n</tstset>\n")
	equal(t, write(t, file, nistxml.WMT), declaration+`<dataset id="talks">
<doc id="bikes" domain="sp" origlang="xx">
<hyp system="a&quot;b" lang="French" srclang="English">
<p>
<seg id="h" type="headline">Un vélo</seg>
</p>
`+"<p>\n"+loose+"</p>\n</hyp>\n</doc>\n</dataset>\n")
}

func TestWMTIsWrittenAsItWasRead(t *testing.T) {
	const text = `<?xml version="1.0" encoding="UTF-8"?>
<dataset id="s">
<collection id="general">
<doc id="d" origlang="fr" domain="news">
<src lang="en" translator="T">
<p>
<seg id="1">a</seg>
</p>
</src>
<ref translator="R" lang="fr">
<p>
<seg id="1">b</seg>
</p>
</ref>
</doc>
</collection>
<doc id="e" origlang="en" testsuite="t">
<src lang="en">
<p>
<seg id="1">c</seg>
</p>
</src>
</doc>
</dataset>
`
	equal(t, write(t, parse(t, text), nistxml.WMT), text)
}

func TestWriteFollowsChangedSegments(t *testing.T) {
	file := wrapTalk(t)
	doc := file.Sets[0].Docs[0]
	doc.Segments = append(doc.Segments, nistxml.Segment{ID: "3", Text: "d\ne", Comments: []string{"a---"}})
	again := convert(t, file, nistxml.NIST)
	equal(t, again.Sets[0].Docs[0].Segments[3].Text, "d e")
	equal(t, again.Sets[0].Docs[0].Segments[3].Comments, []string{"a- - - "})
	doc.Segments = doc.Segments[:1]
	equal(t, segments(convert(t, file, nistxml.NIST)), "h=Un vélo")
}

func TestWriteRefusesWhatItWouldDamage(t *testing.T) {
	spans := func(spans ...nistxml.Span) func(*nistxml.File) {
		return func(f *nistxml.File) { f.Sets[0].Docs[0].Segments[0].Spans = spans }
	}
	for want, damage := range map[string]func(*nistxml.File){
		"no segments to write":                       func(f *nistxml.File) { f.Sets = nil },
		"doc bikes seg 1 holds the character U+0001": func(f *nistxml.File) { f.Sets[0].Docs[0].Segments[1].Text = "\x01" },
		"<hyp> holds the byte 0xE9":                  func(f *nistxml.File) { f.Sets[0].Name = "\xe9" },
		"a document has no id":                       func(f *nistxml.File) { f.Sets[0].Docs[0].ID = "" },
		"a segment of doc bikes has no id":           func(f *nistxml.File) { f.Sets[0].Docs[0].Segments[0].ID = "" },
		`attribute "a b"`: func(f *nistxml.File) {
			f.Sets[0].Docs[0].Segments[0].Spans = []nistxml.Span{{Name: "b", End: 2, Attrs: nistxml.Attrs{{"a b", "c"}}}}
		},
		"cannot tell them apart": func(f *nistxml.File) { f.Sets = append(f.Sets, f.Sets[0]) },
		"span <long>":            spans(nistxml.Span{Name: "long", End: 99}),
		"span <half>":            spans(nistxml.Span{Name: "half", End: 5}),
		"span <seg>":             spans(nistxml.Span{Name: "seg", End: 2}),
		"span <across>":          spans(nistxml.Span{Name: "a", End: 2}, nistxml.Span{Name: "across", Start: 1, End: 3}),
	} {
		file := wrapTalk(t)
		damage(file)
		var out strings.Builder
		wantError(t, file.Write(&out, nistxml.WMT), want)
		equal(t, out.String(), "")
	}
}

func TestWrapErrors(t *testing.T) {
	source := parse(t, talk).Sets[0]
	_, err := nistxml.Wrap(source, nistxml.System, "a", "fr", []string{"a"})
	wantError(t, err, "0: the translation has 1 line, but the source has 3 segments")
	_, err = nistxml.Wrap(source, nistxml.System, "a", "fr", []string{"a", "b\x01", "c"})
	wantError(t, err, "2: doc bikes seg 1 holds the character U+0001, which XML cannot hold")
}

func TestWrapSpellsTheLanguageAsGivenOutsideTheDTD(t *testing.T) {
	for _, c := range []struct{ source, given, want string }{
		{"en", "fr", "fr"}, {"english", "fr", "fr"}, {"", "fr", "fr"}, {"English", "it", "it"}, {"English", "DE", "German"},
	} {
		set, err := nistxml.Wrap(&nistxml.Set{SrcLang: c.source}, nistxml.System, "a", c.given, nil)
		equal(t, err, nil)
		equal(t, set.TrgLang, c.want)
	}
}

func TestNewSet(t *testing.T) {
	lines := []string{"a", "", "c"}
	set, err := nistxml.NewSet(nistxml.Source, lines, []string{"x", "x ", "y"})
	equal(t, err, nil)
	equal(t, set.Keys(), []nistxml.Key{{"x", "1"}, {"x", "2"}, {"y", "1"}})
	set, err = nistxml.NewSet(nistxml.Source, lines, nil)
	equal(t, err, nil)
	equal(t, set.Keys(), []nistxml.Key{{"1", "1"}, {"1", "2"}, {"1", "3"}})

	for want, ids := range map[string][]string{
		"0: the text has 3 lines and 1 document id": {"x"},
		"2: the document id is empty":               {"x", " ", "x"},
		"3: doc x, which starts on line 1, returns": {"x", "y", "x"},
	} {
		_, err := nistxml.NewSet(nistxml.Source, lines, ids)
		wantError(t, err, want)
	}
}

func TestDialectNames(t *testing.T) {
	for name, want := range map[string]nistxml.Dialect{"nist": nistxml.NIST, "xml": nistxml.NIST, "SGML": nistxml.SGML, "wmt": nistxml.WMT} {
		d := nistxml.Dialect(-1)
		equal(t, d.UnmarshalText([]byte(name)), nil)
		equal(t, d, want)
	}
	if new(nistxml.Dialect).UnmarshalText([]byte("tmx")) == nil {
		t.Error("tmx is accepted")
	}
}
