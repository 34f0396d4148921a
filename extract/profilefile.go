package extract

import (
	"embed"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	profileMagic   = "discotool-profile"
	profileVersion = "1"
)

//go:embed profiles/*.profile
var builtinProfiles embed.FS

// BuiltinProfile returns a new copy of the profile for a pair of language codes,
// or nil if there is none. There are profiles for en-fr and en-de.
func BuiltinProfile(srcLang, trgLang string) *Profile {
	text, err := builtinProfiles.ReadFile("profiles/" + srcLang + "-" + trgLang + ".profile")
	if err != nil {
		return nil
	}
	profile, err := ParseProfile(string(text))
	if err != nil {
		panic(err) // a test reads every built-in profile
	}
	return profile
}

// An Error is a fault in the text of a profile. Its message leaves the line out,
// so that the caller can put it beside the name of the file.
type Error struct {
	Line int // from 1; 0 for the profile as a whole
	Err  error
}

func (e *Error) Error() string { return e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

// ParseProfile reads a profile. Each line is a keyword and words; "#" starts a
// comment. Only the pronouns line is required:
//
//	discotool-profile 1     the format's version
//	languages en fr
//	pronouns it they        the source words
//	class ce c'             a class, then its other spellings
//	identical ça cela       classes that count as the same answer
//	equivalent ce ça        classes that can often stand for each other
//	others le la l'         target pronouns outside the classes
//
// Errors are of type *[Error].
func ParseProfile(text string) (*Profile, error) {
	p := new(Profile)
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		if words := strings.Fields(Fold(line)); len(words) > 0 {
			if err := p.add(words[0], words[1:]); err != nil {
				return nil, &Error{i + 1, err}
			}
		}
	}
	if len(p.Pronouns) == 0 {
		return nil, &Error{0, errors.New(`no source pronouns: add a line such as "pronouns it they"`)}
	}
	return p, nil
}

func (p *Profile) add(keyword string, words []string) error {
	if i := slices.IndexFunc(words, func(word string) bool { return strings.ContainsAny(word, `,;"`) }); i >= 0 {
		return fmt.Errorf("%q is not a word: separate words by spaces only", words[i])
	}
	switch keyword {
	case profileMagic:
		if !slices.Equal(words, []string{profileVersion}) {
			return fmt.Errorf("profile format %q is unknown: this release reads format %s", strings.Join(words, " "), profileVersion)
		}
	case "languages":
		if len(words) != 2 {
			return errors.New(`expected two language codes, as in "languages en fr"`)
		}
		p.SrcLang, p.TrgLang = words[0], words[1]
	case "pronouns":
		p.Pronouns = append(p.Pronouns, words...)
	case "others":
		p.Others = append(p.Others, words...)
	case "class":
		return p.addClass(words)
	case "identical":
		return p.addGroup(&p.Identical, words)
	case "equivalent":
		return p.addGroup(&p.Equivalent, words)
	default:
		return fmt.Errorf("unknown keyword %q: expected languages, pronouns, class, identical, equivalent or others", keyword)
	}
	return nil
}

func (p *Profile) addClass(forms []string) error {
	if len(forms) == 0 {
		return errors.New("a class needs a name")
	}
	for _, form := range forms {
		if class := p.classOfForm(form); class != Other {
			return fmt.Errorf("%q is already in the class %s", form, class)
		}
	}
	p.Classes = append(p.Classes, Class{Name: forms[0], Forms: forms})
	return nil
}

func (p *Profile) addGroup(groups *[][]string, forms []string) error {
	if len(forms) < 2 {
		return errors.New("expected at least two classes")
	}
	names := make([]string, len(forms))
	for i, form := range forms {
		names[i] = p.classOfForm(form)
		if names[i] == Other {
			return fmt.Errorf(`%q is in no class: put a line "class %s" before this one`, form, form)
		}
	}
	*groups = append(*groups, names)
	return nil
}

// String returns the profile in the form that [ParseProfile] reads.
func (p *Profile) String() string {
	var text strings.Builder
	add := func(keyword string, lines ...[]string) {
		for _, words := range lines {
			if len(words) > 0 && words[0] != "" {
				fmt.Fprintln(&text, keyword, strings.Join(words, " "))
			}
		}
	}
	add(profileMagic, []string{profileVersion})
	add("languages", []string{p.SrcLang, p.TrgLang})
	add("pronouns", p.Pronouns)
	for _, class := range p.Classes {
		add("class", class.Forms)
	}
	add("identical", p.Identical...)
	add("equivalent", p.Equivalent...)
	add("others", p.Others)
	return text.String()
}
