package input

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/discotool/discotool/align"
	"github.com/discotool/discotool/internal/lang"
	"github.com/discotool/discotool/internal/prose"
	"github.com/discotool/discotool/internal/records"
	"github.com/discotool/discotool/internal/sheet"
	"github.com/discotool/discotool/internal/textio"
	"github.com/discotool/discotool/nistxml"
)

// A Filter keeps the records in which a member has a value.
type Filter struct{ Member, Value string }

// UnmarshalText reads MEMBER=VALUE.
func (f *Filter) UnmarshalText(text []byte) error {
	var ok bool
	if f.Member, f.Value, ok = strings.Cut(string(text), "="); !ok {
		return fmt.Errorf("expected MEMBER=VALUE, not %q", text)
	}
	return nil
}

// AsRecords returns the file with its Records if it holds any, narrowed by those
// filters whose members it has. With named, the user has named a member.
func (f *File) AsRecords(named bool, filters []Filter) (*File, error) {
	if f.IsFolder {
		return f, nil
	}
	table, err := f.parseRecords(named)
	if table == nil || err != nil {
		return f, err
	}
	for _, filter := range filters {
		member := table.Find(filter.Member)
		if member == "" {
			continue
		}
		values := table.Distinct(member)
		table = table.Where(member, func(value string) bool { return value == filter.Value })
		if len(table.Rows) == 0 {
			return nil, textio.Errorf(f.Path, 0, "has no record with %s=%s", member, filter.Value).WithHint("it has %s", firstFew(values))
		}
	}
	if len(table.Rows) == 0 {
		return nil, textio.Errorf(f.Path, 0, "holds no records")
	}
	return &File{Path: f.Path, Records: table}, nil
}

func (f *File) parseRecords(named bool) (*records.Table, error) {
	var table *sheet.Table
	var err error
	switch {
	case f.workbook != nil:
		table, err = f.workbook.Table()
	case f.Markup != nil:
		return nil, nil
	case records.IsJSON(unfenced(f.Content)) || hasExtension(f.Path, ".json", ".jsonl", ".ndjson") && strings.ContainsAny(f.Content[:1], `"/#`):
		return records.ParseJSON(f.Path, unfenced(f.Content))
	case (records.IsTable(f.Content) || hasExtension(f.Path, ".csv") || named && hasExtension(f.Path, ".tsv")) && align.Detect(f.Content) == align.Plain:
		table, err = sheet.Parse(f.Path, f.Content)
	default:
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return records.OfSheet(f.Path, table), nil
}

// unfenced takes off the Markdown fence in which a chat model returns its answer. Lines keep their numbers.
func unfenced(text string) string {
	if end := strings.IndexByte(text, '\n'); strings.HasPrefix(text, "```") && end > 0 {
		return strings.TrimSuffix(strings.TrimRight(text[end:], " \r\n"), "```")
	}
	return text
}

func firstFew(values []string) string {
	const few = 8
	if len(values) > few {
		values = append(values[:few:few], "…")
	}
	return strings.Join(values, ", ")
}

// members returns the texts of records that a choice asks for.
func (f *File) members(c Choice) ([]Part, error) {
	table, err := inOneLanguagePair(f.Records, c)
	if err != nil {
		return nil, err
	}
	texts := table.Texts()
	chosen := suitable(table, texts, c)
	fault := textio.Errorf(f.Path, 0, "holds records, and it is not clear which member is the %s's text", c.Role)
	if c.Member != "" {
		chosen = slices.DeleteFunc([]string{table.Find(c.Member)}, func(member string) bool { return member == "" })
		fault = textio.Errorf(f.Path, 0, "its records have no member %q", c.Member)
	}
	several := c.Role == nistxml.Reference && (!slices.ContainsFunc(chosen, not(records.IsReference))) || c.Role == nistxml.System && c.Alone && table.Columns
	if len(chosen) == 0 || len(chosen) > 1 && !several {
		if len(chosen) == 0 {
			chosen = texts
		}
		if len(chosen) == 0 {
			chosen = table.Members
		}
		return nil, fault.WithHint("name one of %s, as in %s#%s", firstFew(chosen), f.Path, cmp.Or(append(chosen[max(0, len(chosen)-1):], "MEMBER")...))
	}
	tables, systems := table.BySystem()
	if c.Role != nistxml.System { // each system's records repeat these
		tables, systems = tables[:1], []string{""}
	}
	var parts []Part
	for _, member := range chosen {
		for i, table := range tables {
			parts = append(parts, Part{File: f, Table: table, Member: member, System: systems[i]})
		}
	}
	return parts, nil
}

func not(holds func(string) bool) func(string) bool { return func(s string) bool { return !holds(s) } }

// suitable narrows the texts of records down to those that may play a role.
func suitable(table *records.Table, texts []string, c Choice) []string {
	texts = slices.Clone(texts)
	prefer := func(wanted func(string) bool) {
		if slices.ContainsFunc(texts, wanted) {
			texts = slices.DeleteFunc(texts, not(wanted))
		}
	}
	isIn := func(code string) func(string) bool {
		return func(member string) bool {
			return cmp.Or(records.LanguageNamedBy(member), GuessLanguage(table.Distinct(member), "").Code) == code
		}
	}
	if c.Role == nistxml.Source {
		prefer(records.IsSource)
		prefer(isIn(c.SrcLang))
		return texts
	}
	texts = slices.DeleteFunc(texts, records.IsSource)
	switch {
	case c.Role == nistxml.Reference:
		prefer(records.IsReference)
	case c.Alone:
		prefer(not(records.IsReference))
	}
	if len(texts) > 1 && c.Role == nistxml.Reference || !slices.ContainsFunc(texts, records.IsReference) {
		// A bad system may not be in the wanted language, so that must not make its reference the only choice.
		prefer(not(isIn(c.SrcLang)))
		prefer(func(member string) bool { return c.TrgLang != "" && records.LanguageNamedBy(member) == c.TrgLang })
	}
	return texts
}

// The usual names of the members that give a record's languages.
const (
	srcLangMembers = "srclang sourcelang sourcelanguage"
	trgLangMembers = "tgtlang trglang targetlang targetlanguage"
	pairMembers    = "lp langpair languagepair"
)

// inOneLanguagePair returns the records in the wanted languages, if a file mixes several.
func inOneLanguagePair(table *records.Table, c Choice) (*records.Table, error) {
	for _, by := range []struct {
		names  string
		wanted func(value string) bool
	}{
		{trgLangMembers, func(value string) bool { return lang.Code(value) == c.TrgLang }},
		{srcLangMembers, func(value string) bool { return lang.Code(value) == c.SrcLang }},
		{pairMembers, func(value string) bool {
			src, trg, _ := strings.Cut(value, "-")
			return lang.Code(src) == c.SrcLang && lang.Code(trg) == c.TrgLang
		}},
	} {
		member := table.Member(by.names)
		values := table.Distinct(member)
		if len(values) < 2 {
			continue
		}
		table = table.Where(member, by.wanted)
		if len(table.Distinct(member)) != 1 {
			return nil, textio.Errorf(table.Path, 0, "mixes %s: %s", prose.Count(len(values), "language pair"), firstFew(values)).
				WithHint("choose one, as in --where %s=%s", member, values[0])
		}
	}
	return table, nil
}

var oneLine = strings.NewReplacer("\r\n", " ", "\n", " ")

func (p Part) parseMember() (Text, error) {
	values, err := p.Table.Values(p.Member)
	if err != nil {
		return Text{}, err
	}
	t := Text{Part: p, Path: p.File.Path, Segments: make([]Segment, len(values))}
	ids, err := p.Table.IDs()
	t.HasIDs = ids != nil
	domain := p.Table.Member("domain genre")
	for i, row := range p.Table.Rows {
		t.Segments[i] = Segment{Text: oneLine.Replace(values[i]), broken: values[i], Line: row.Line, Position: i, Domain: row.Values[domain]}
		if t.HasIDs {
			t.Segments[i].ID = ids[i]
		}
	}
	return t, err
}

// statedLanguage returns the language that records give for a member, or "".
func (p Part) statedLanguage(asSource bool) string {
	first := p.Table.Rows[0].Values
	src, trg, _ := strings.Cut(first[p.Table.Member(pairMembers)], "-")
	stated := cmp.Or(first[p.Table.Member(trgLangMembers)], trg)
	if asSource {
		stated = cmp.Or(first[p.Table.Member(srcLangMembers)], src)
	}
	return cmp.Or(records.LanguageNamedBy(p.Member), lang.Code(stated))
}
