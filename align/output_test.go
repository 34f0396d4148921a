package align_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/discotool/discotool/align"
)

func read(text string) (*align.Output, error) { return align.ParseOutput(text, align.Detect(text)) }

func mustRead(t testing.TB, text string) *align.Output {
	t.Helper()
	out, err := read(text)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

// describe gives "source > text = links" for each segment, without the parts that the file lacks.
func describe(out *align.Output) []string {
	var segments []string
	for _, h := range out.Hypotheses {
		s := strings.TrimSpace(h.Text)
		if h.Source != nil {
			s = strings.Join(h.Source, " ") + " > " + s
		}
		if out.HasLinks() || h.Links != nil {
			s += " = " + h.Links.String()
		}
		segments = append(segments, strings.TrimSpace(s))
	}
	return segments
}

const (
	gizaRain  = "# Sentence pair (1) source length 3 target length 3 alignment score : 1e-05\nil pleut . \nNULL ({ 3 }) it ({ 1 }) is ({ }) raining ({ 2 }) \n"
	gizaYes   = "# Sentence pair (2) source length 1 target length 2 alignment score : 0.01\nmais oui \nNULL ({ }) ({ ({ 1 2 }) \n"
	fairseqNo = "S-1\tno\nH-1\t-0.2\tnon\nP-1\t-0.1 -0.3\nA-1\t0-0\n"
)

var outputs = []struct {
	name   string
	format align.Format
	text   string
	want   []string
}{
	{"pharaoh", align.Pharaoh, "1-1 0-0 \n\n3-4 \n", []string{"= 0-0 1-1", "=", "= 3-4"}},
	{"pronoun links", align.Pharaoh, "\n22-25\n\n3-3\n", []string{"=", "= 22-25", "=", "= 3-3"}},

	{"moses", align.Moses, "l&apos; eau ||| 1-1 0-0 \n||| \n\noui ||| \n", []string{"l&apos; eau = 0-0 1-1", "=", "=", "oui ="}},
	{"moses, separator in the text", align.Moses, "a ||| b ||| 0-0 1-1 2-2 \n", []string{"a ||| b = 0-0 1-1 2-2"}},
	{"moses, no-break space", align.Moses, "oui\u00a0! ||| 0-0 \n", []string{"oui\u00a0! = 0-0"}},
	{"moses, no link anywhere", align.Moses, "oui ||| \nnon ||| \n", []string{"oui", "non"}},
	{"moses, one empty segment", align.Moses, "||| \n", []string{"="}},
	{"moses, link past the end", align.Moses, "il pleut . ||| 0-0 1-1 2-3 \n", []string{"il pleut . = 0-0 1-1 2-3"}},
	{"moses, one-based", align.Moses, strings.Repeat("a b ||| 1-1 2-2 \n", 6), slices.Repeat([]string{"a b = 1-1 2-2"}, 6)},
	{"moses, numbers as words", align.Moses, "0 degré ||| 0-0 1-1 \n1 an ||| 0-0 1-1 \n", []string{"0 degré = 0-0 1-1", "1 an = 0-0 1-1"}},
	{"moses, ids", align.Moses, "0 20 ans ||| 0-0 1-1 \n1 ||| \n2 il ||| 0-0 \n", []string{"20 ans = 0-0 1-1", "=", "il = 0-0"}},
	{"moses, one id", align.Moses, "0 il ||| 0-0 \n", []string{"il = 0-0"}},
	{"moses, ids out of order", align.Moses, "2 c ||| 0-0 \n1 b ||| 0-0 \n0 a ||| 0-0 \n", []string{"a = 0-0", "b = 0-0", "c = 0-0"}},
	{"moses, ids alone", align.Moses, "0 il pleut \n1 \n2 3 ans \n", []string{"il pleut", "", "3 ans"}},
	{"moses -t", align.Moses, "c' |0-0| est | bon |1-2| \n\n|1-1| 1-2 |0-0| \n", []string{"c' est | bon", "", "1-2"}},
	{"moses -t, number first", align.Moses, "0 |0-0| degré |1-1| \n", []string{"0 degré"}},
	{"moses -t, ids and links", align.Moses, "0 a |1-1| b |0-0| ||| 1-0 0-1 \n1 ||| \n", []string{"a b = 0-1 1-0", "="}},
	{
		"moses -tt", align.Moses,
		"|lm=(1:-2,2:-3,1:-1:unk)| a |2-2,wa=0-0 ,total=-1, LM0= -2| b c |0-1,wa=1-0 0-1 ,total=-2, LM0= -4| \n|lm=(\n",
		[]string{"a b c = 0-2 1-1 2-0", "="},
	},
	{
		"moses -tt, ids and links", align.Moses,
		"0 |lm=(1:-2)| a |0-0,wa=0-0 ,total=-1, LM0= -2| ||| 0-0 \n1 |lm=(||| \n", []string{"a = 0-0", "="},
	},
	{
		"moses n-best", align.Moses,
		"0 ||| il  ||| LM0= -1 ||| -7.6 ||| 0-0 \n0 ||| qu' il  ||| LM0= -2 ||| -8 ||| 0-1 \n1 |||  ||| LM0= 0 ||| 0 ||| \n",
		[]string{"il = 0-0", "="},
	},
	{"moses n-best, no links", align.Moses, "0 ||| il  ||| LM0= -1 ||| -7.6\n1 ||| 1-2  ||| LM0= -1 ||| -8\n", []string{"il", "1-2"}},
	{"moses n-best, spans", align.Moses, "0 ||| il va  ||| LM0= -1 ||| -7 ||| 0-1=0-1\n", []string{"il va"}},
	{"moses n-best, spans and links", align.Moses, "0 ||| il |0-0| va |1-1|  ||| LM0= -1 ||| -7 ||| 0=0 1=1 ||| 0-0 1-1 \n", []string{"il va = 0-0 1-1"}},

	{"marian", align.Marian, "il pl@@ eut ||| 0-0 1-1 1-2 2-3\n ||| 0-0\n", []string{"il pl@@ eut = 0-0 1-1 1-2", "="}},
	{"marian, threshold", align.Marian, strings.Repeat("a b c ||| 0-0 1-0 2-2 3-3\n", 5), slices.Repeat([]string{"a b c = 0-0 1-0 2-2"}, 5)},
	{"marian, word scores", align.Marian, "oui ||| 0-0 1-1 ||| WordScores= -0.1 -0.2\n", []string{"oui = 0-0"}},
	{"marian, word scores alone", align.Marian, "oui ||| WordScores= -0.1 -0.2\n", []string{"oui"}},
	{"marian, pieces merged", align.Marian, "Il pleut. ||| 0-0 1-1 1-2 2-3 3-4\nOui ||| 0-0 1-1\n", []string{"Il pleut.", "Oui"}},
	{"marian soft", align.Marian, "a b ||| 0.1,0.9,1e-05 0.2,0.1,0.7 0.6,0.2,0.2\n ||| 1\n", []string{"a b = 1-0", "="}},
	{
		"marian n-best", align.Marian,
		"0 ||| il ||| 0-0 1-1 ||| F0= -1 ||| -1\n0 ||| ça ||| 0-0 1-1 ||| F0= -2 ||| -2\n1 |||  ||| 0-0 ||| F0= -1 ||| -1\n",
		[]string{"il = 0-0", "="},
	},
	{"marian n-best, soft", align.Marian, "0 ||| il ||| 0.9,0.1 0.2,0.8 ||| WordScores= -1 -1 ||| F0= -1 ||| -1\n", []string{"il = 0-0"}},
	{"marian n-best, no links", align.Marian, "0 ||| 1-2 ||| F0= -1 ||| -1\n1 ||| a ||| F0= -1 F1= -2 ||| -1\n", []string{"1-2", "a"}},

	{
		"fairseq", align.Fairseq,
		"2024-01-01 | INFO | loading\n 50%|#  |\r" + fairseqNo + "| note\nS-0\tit rains\nT-0\til pleut\nH-0\t-0.5\til pl@@ eut\nP-0\t-1 -1 -1 -1\nA-0\t0-0 1-1 1-2\nGenerate test: BLEU4 = 9\n",
		[]string{"it rains > il pl@@ eut = 0-0 1-1 1-2", "no > non = 0-0"},
	},
	{"fairseq, empty segment", align.Fairseq, fairseqNo + "S-0\t\nH-0\t-0.1\t\nP-0\t-0.1\nA-0\t\n", []string{">  =", "no > non = 0-0"}},
	{"fairseq, source indices", align.Fairseq, "S-0\tit rains\nH-0\t-0.5\til pleut .\nA-0\t0 1 2 1\n", []string{"it rains > il pleut . = 0-0 1-1"}},
	{"fairseq, soft", align.Fairseq, "S-0\tno\nH-0\t-0.5\tnon\nA-0\t0.8,0.2 0.6,0.4\n", []string{"no > non = 0-0"}},
	{"fairseq, pairs with ends", align.Fairseq, "S-0\tno\nH-0\t-0.5\tnon\nA-0\t0-0 1-1\n", []string{"no > non = 0-0"}},
	{"fairseq n-best", align.Fairseq, "S-0\tit\nH-0\t-0.5\til\nA-0\t0-0\nH-0\t-0.9\tqu' il\nA-0\t0-0 0-1\n", []string{"it > il = 0-0"}},
	{"fairseq, no links", align.Fairseq, "S-0\tyes .\nH-0\t-0.5\toui .\nD-0\t-0.5\toui.\n", []string{"yes . > oui."}},
	{"fairseq, H lines alone", align.Fairseq, "H-1\t-0.5\tb\nH-0\t-0.5\ta\n", []string{"a", "b"}},
	{"fairseq, sorted lines", align.Fairseq, "H-0\t-0.5\ta\nH-1\t-0.5\tb\nS-0\tx\nS-1\ty\n", []string{"x > a", "y > b"}},
	{"fairseq, spaces for tabs", align.Fairseq, "S-0 no\nH-0 -0.5 non\n", []string{"no > non"}},
	{"fairseq, pieces merged", align.Fairseq, "S-0\tit rains\nH-0\t-0.5\til pleut\nA-0\t0-0 1-1 1-2\n", []string{"it rains > il pleut"}},
	{"fairseq, merged by the scores", align.Fairseq, "S-0\train\nH-0\t-0.5\tpluie\nP-0\t-1 -1 -1\nA-0\t0-0 1-1\n", []string{"rain > pluie"}},
	{"fairseq, indices merged", align.Fairseq, "S-0\train\nH-0\t-0.5\tpluie\nA-0\t0 0 1\n", []string{"rain > pluie"}},

	{"giza", align.GIZA, gizaYes + gizaRain, []string{"it is raining > il pleut . = 0-0 2-1", "({ > mais oui = 0-0 0-1"}},
	{"giza, empty pair", align.GIZA, "# Sentence pair (1) source length 0 target length 0 alignment score : 1\n\nNULL ({ }) \n", []string{">  ="}},
}

// savedAgain returns a file as editors and other systems may leave it.
func savedAgain(text string) map[string]string {
	return map[string]string{
		"as written":       text,
		"spaces stripped":  regexp.MustCompile(`[ \t]+\n`).ReplaceAllString(text, "\n"),
		"BOM and CRLF":     "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"no last line end": strings.TrimSuffix(text, "\n"),
	}
}

func TestOutputs(t *testing.T) {
	for _, c := range outputs {
		for way, text := range savedAgain(c.text) {
			t.Run(c.name+"/"+way, func(t *testing.T) {
				out := mustRead(t, text)
				if got := describe(out); out.Format != c.format || !slices.Equal(got, c.want) {
					t.Errorf("got %v %q\nwant %v %q", out.Format, got, c.format, c.want)
				}
			})
		}
	}
}

func TestBlankLinesAtTheEnd(t *testing.T) {
	for _, c := range outputs {
		want := c.want
		if c.format == align.Pharaoh {
			want = append(slices.Clone(want), "=", "=")
		} else if strings.HasPrefix(c.name, "moses -t") && !strings.Contains(want[0], "=") {
			want = append(slices.Clone(want), "", "")
		}
		if got := describe(mustRead(t, c.text+"\n \n")); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", c.name, got, want)
		}
	}
}

func TestPlainTextThatLooksLikeMore(t *testing.T) {
	for _, text := range []string{
		"", "\n\n", "a ||| b\nc ||| d\n", "Accueil ||| Contact ||| Aide\n", "1 ||| a ||| b ||| c\n",
		"1-2\nBonjour\n", "1914-1918\n", "2-1 pour Lyon\n3-0 pour Nice\n", "6-4 6-2\nIl a gagné.\nElle aussi.\n",
		"Score ||| 1-2\nIl a gagné.\n", "Menu |||\nOui\n", "Prix ||| 12,5\n", "pages |3-4| et suivantes\n",
		"0 degré\n", "1 oeuf \n2 pommes \n3 poires \n", "0 faute\n20 ans\n5 jours\n", "0\n1\n2\n", "0 ou 1\n1 ou 2\nOui\nNon\n",
		"H-1 est un visa\nS-2 aussi\n", "D-1 -0.5 point\n", "Oui\n# Sentence pair (1) source length 1 target length 1\n",
	} {
		out := mustRead(t, text)
		var got strings.Builder
		for _, h := range out.Hypotheses {
			got.WriteString(h.Text + "\n")
		}
		if out.Format != align.Plain || out.HasLinks() || got.String() != text {
			t.Errorf("%q was read as %v: %q", text, out.Format, got.String())
		}
	}
}

var damaged = []struct {
	text string
	line int
	want string // in the message or the hint
}{
	{"0-0 1-1\n0-0 1-x\n", 2, `"1-x" is not a link`},
	{"0-0 1-1\n0-0 1-", 2, "cut off"},
	{"0-0 1p1\n", 1, "only gold links"},
	{"a ||| 0-0 \nb\nc ||| 0-0 \n", 2, `no "|||"`},
	{"a ||| 0-0 \nb ||| 0-0 x\n", 2, "format moses"},
	{"a ||| 0-0 \nb c", 2, "cut off"},
	{"a ||| 0-0 \nb c ||| 0-0", 2, "stop short"},
	{strings.Repeat("a ||| 0-0 \n", 4) + "b c ||| 0-0 ", 5, "stop short"},
	{"a ||| 0-0 b ||| 0-0 \n", 1, "run together"},
	{strings.Repeat("a ||| 0-0 \n", 10) + strings.Repeat("b\n", 30), 11, `no "|||"`},
	{"0 a ||| 0-0 \n1 b ||| 0-0 \n3 c ||| 0-0 \n", 3, "id 2 is missing"},
	{"1 a ||| 0-0 \n2 b ||| 0-0 \n3 c ||| 0-0 \n", 1, "id 0 is missing"},
	{"0 a ||| 0-0 \n1 b ||| 0-0 \n1 b ||| 0-0 \n", 3, "id 1 comes twice, also at line 2"},
	{"0 a \n1 b \nc \n", 3, "does not start with an id"},
	{"a |0-0| \nb |0-0| c", 2, `"c" has no source span`},
	{"a |0-0| b |0-0| \n", 1, "overlap"},
	{"|lm=(1:-2)| a |0-0,wa=0-0 ,total=-1, LM", 1, "is not closed"},
	{"|lm=(1:-2,1:", 1, "is not closed"},
	{"|lm=(1:-2,1:-3)| a |0-0,wa=0-0 ,total=-1| ", 1, "scores for 2 words"},
	{"|lm=(1:-2)| a |0-0,wa=0-1 ,total=-1| \n", 1, "within a phrase, link 0-1"},
	{"|lm=(1:-2)| a |0-0| \n", 1, `no ",wa="`},
	{"0 ||| a ||| f= 1 ||| -1 ||| 0-0 \n1 ||| b ||| f= 1 ||| -1\n", 2, "no column of links"},
	{"0 ||| a ||| f= 1 ||| -1\n0 ||| b ||| f=", 2, "no score"},
	{"0 ||| a ||| f= 1 ||| -1\nTranslating: b\n", 2, "does not start with an id"},
	{"0 ||| a ||| f= 1 ||| -1\n999999999 ||| b ||| f= 1 ||| -1\n", 2, "999999998 ids are missing: 1, 2, 3, 4, 5, …"},
	{"0 ||| a ||| 0-0 1-1 ||| F0= -1 ||| -1\n1 ||| b ||| 0-0", 2, "features and a score"},
	{strings.Repeat("a ||| 0-0 1-1\n", 4) + "a b c ||| 0-0 1-1", 5, "stop short"},
	{"a ||| 0.9,0.1 0.2", 1, "row 2 has 1 weight, but the first has 2"},
	{"a ||| 0.9,0.1 0.2,x\n", 1, `"x" is not a weight`},
	{"a ||| 0.9,0.1 0.2,0.8\nb c ||| 0.9,0.1\n", 2, "1 row of weights for 2 tokens"},
	{fairseqNo, 4, "id 0 is missing"},
	{fairseqNo + fairseqNo, 8, "id 1 comes twice"},
	{fairseqNo + "S-0\tyes\n", 5, "sentence 0 has no H line"},
	{"S-0\tyes\nH-0\t-0.1\toui\nP-0\t-1 -1\n" + fairseqNo, 3, "sentence 0 has no A line"},
	{fairseqNo + "S-0\tyes\nH-0\toui\n", 6, "H-0 has no score"},
	{"S-0\tyes\nH-0\t-0.1\toui\nA-0\t0 x\n", 3, "not a source index"},
	{gizaYes, 3, "id 1 is missing"},
	{gizaRain + gizaYes[:80], 5, "cut off"},
	{gizaRain + "oui\n" + gizaYes, 4, "not a header"},
	{strings.Replace(gizaRain, "(1)", "(0)", 1), 3, "ids count from 1"},
	{strings.Replace(gizaRain, "il ", "", 1), 2, "the target has 2 words, but its header says 3"},
	{strings.Replace(gizaRain, "is ({ }) ", "", 1), 3, "the source has 2 words"},
	{strings.Replace(gizaRain, "({ 2 })", "({ 4 })", 1), 3, "from 1 to 3"},
	{strings.Replace(gizaRain, "({ 2 })", "({ 2", 1), 3, `"raining" has no ({ })`},
}

func TestDamagedOutputs(t *testing.T) {
	for _, c := range damaged {
		_, err := read(c.text)
		fault, ok := errors.AsType[*align.Error](err)
		if !ok {
			t.Errorf("%q was read as %v: error %v", c.text, align.Detect(c.text), err)
		} else if got := fault.Error() + "; " + fault.Hint(); fault.Line != c.line || !strings.Contains(got, c.want) {
			t.Errorf("%q: line %d: %s\nwant line %d: %s", c.text, fault.Line, got, c.line, c.want)
		}
	}
}

func TestLinks(t *testing.T) {
	const marian, soft = "il pleut ||| 0-0 2-1 2-2\n", "oui ||| 0.9,0.1 0.1,0.9\n"
	for _, c := range []struct {
		text   string
		srcLen int
		want   string
	}{
		{marian, 2, "0-0"},
		{marian, 3, "0-0 2-1"},
		{marian, align.Unknown, "0-0 2-1"},
		{marian, 1, "1: the decoder saw at least 2 source tokens, but the source has 1"},
		{"oui ||| 0-0 3-1\n", 1, "1: the decoder saw at least 3 source tokens, but the source has 1"},
		{soft, align.Unknown, "0-0"},
		{soft, 2, "1: the decoder saw 1 source token, but the source has 2"},
		{"il pleut ||| 0-0 2-1 \n", 2, "1: link 2-1 is out of range: the source has 2 tokens and the target 2"},
		{"il pleut ||| 0-0 1-1 2-2 \n", align.Unknown, "1: link 2-2 is out of range: the target has 2 tokens"},
		{"0-0 1-7\n", 2, "0-0 1-7"},
		{"S-0\tno\nH-0\t-0.5\tnon\nA-0\t1-0\n", 5, "3: link 1-0 is out of range: the source has 1 token and the target 1"},
	} {
		links, err := mustRead(t, c.text).Links(0, c.srcLen)
		got := links.String()
		if fault, ok := errors.AsType[*align.Error](err); ok {
			got = fmt.Sprintf("%d: %v", fault.Line, fault)
		}
		if got != c.want {
			t.Errorf("%q with %d source tokens: got %q, want %q", c.text, c.srcLen, got, c.want)
		}
	}
	if !mustRead(t, marian).NeedsSource || mustRead(t, soft).NeedsSource {
		t.Error("hard links need the source, and soft ones do not")
	}
}

func TestNamedFormatOverrulesDetection(t *testing.T) {
	const text = "il pleut ||| 0-0 1-1 2-2\n"
	for format, want := range map[align.Format]string{
		align.Plain:  "il pleut ||| 0-0 1-1 2-2",
		align.Moses:  "il pleut = 0-0 1-1 2-2",
		align.Marian: "il pleut = 0-0 1-1",
	} {
		if out, err := align.ParseOutput(text, format); err != nil || describe(out)[0] != want {
			t.Errorf("as %v: got %+v, %v, want %q", format, out, err, want)
		}
	}
	for _, format := range []align.Format{align.Pharaoh, align.Fairseq, align.GIZA} {
		if _, err := align.ParseOutput(text, format); err == nil {
			t.Errorf("it passed as %v", format)
		}
	}
}
