package aligner

import (
	"slices"
	"strings"
)

// unknown is the id of a word or stem that a model has not seen.
const unknown = -1

// A tally counts how often something occurs and how often it is then linked.
type tally struct{ seen, linked float32 }

// A word is a folded token, or a part of one.
type word struct {
	id   int32
	stem *stem
	tally
	spelling
	into, outOf jumps // how the word bends the jumps to it and from it, as factors
}

// A stem is the start of a word. It lets the forms of a word learn from each other.
type stem struct {
	id int32
	tally
}

// A vocabulary is what a model knows of one language. Ids count from 0 in the
// order of first use.
type vocabulary struct {
	words  []*word
	stemOf []int32 // by word id, for loops that need no more of a word
	byText map[string]*word
	stems  map[string]*stem
	size   float32 // of the training text, in words
	jumps  jumps   // how the place in the other language moves from one word to the next
}

func newVocabulary() *vocabulary {
	return &vocabulary{byText: map[string]*word{}, stems: map[string]*stem{}, jumps: usualJumps()}
}

// lookUp returns the word for a text and leaves v as it is. An unknown word
// still has its spelling, and perhaps a known stem.
func (v *vocabulary) lookUp(text string) *word {
	if w, ok := v.byText[text]; ok {
		return w
	}
	w := &word{id: unknown, spelling: spell(strings.Clone(text)), into: unbent(), outOf: unbent()}
	w.stem = v.stems[w.stemText()]
	if w.stem == nil {
		w.stem = &stem{id: unknown}
	}
	return w
}

// add returns the word for a text, which is known from then on.
func (v *vocabulary) add(text string) *word {
	w := v.lookUp(text)
	if w.stem.id == unknown {
		w.stem.id = int32(len(v.stems))
		v.stems[w.stemText()] = w.stem
	}
	if w.id == unknown {
		w.id = int32(len(v.words))
		v.words, v.stemOf = append(v.words, w), append(v.stemOf, w.stem.id)
		v.byText[w.text] = w
	}
	return w
}

// sumUp derives the tallies of the stems, and the size, from those of the words.
func (v *vocabulary) sumUp() {
	for _, w := range v.words {
		w.stem.tally = tally{}
	}
	var size float64
	for _, w := range v.words {
		w.stem.seen += w.seen
		w.stem.linked += w.linked
		size += float64(w.seen)
	}
	v.size = float32(size)
}

// A reader turns tokens into words, and splits each distinct token only once.
type reader struct {
	find   func(text string) *word
	short  map[shortToken]*word // the usual tokens, of one word
	other  map[string][]*word
	words  []*word
	owners []int
}

// A shortToken is a length and that many bytes. As a key it is compared in place,
// where a string would be one more wait for memory.
type shortToken [16]byte

func newReader(find func(text string) *word) *reader {
	return &reader{find: find, short: map[shortToken]*word{}, other: map[string][]*word{}}
}

// sentence returns the ids of the words of the tokens.
func (r *reader) sentence(tokens []string) sentence {
	words, _ := r.read(tokens)
	ids := make(sentence, len(words))
	for i, w := range words {
		ids[i] = w.id
	}
	return ids
}

// read returns the words of the tokens and the index of the token that each
// comes from. Both are valid until the next call.
func (r *reader) read(tokens []string) (words []*word, owners []int) {
	r.words, r.owners = r.words[:0], r.owners[:0]
	for i, token := range tokens {
		r.words = r.appendWords(r.words, token)
		for len(r.owners) < len(r.words) {
			r.owners = append(r.owners, i)
		}
	}
	return r.words, r.owners
}

func (r *reader) appendWords(words []*word, token string) []*word {
	key := shortToken{byte(len(token))}
	isShort := copy(key[1:], token) == len(token)
	if isShort {
		if w := r.short[key]; w != nil {
			return append(words, w)
		}
	}
	if parts, ok := r.other[token]; ok {
		return append(words, parts...)
	}
	start := len(words)
	for _, text := range splitToken(token) {
		words = append(words, r.find(text))
	}
	if parts := words[start:]; isShort && len(parts) == 1 {
		r.short[key] = parts[0]
	} else {
		r.other[strings.Clone(token)] = slices.Clone(parts)
	}
	return words
}
