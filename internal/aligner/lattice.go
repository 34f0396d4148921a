package aligner

import (
	"iter"
	"math"

	"github.com/discotool/discotool/internal/lang"
)

const (
	wordPrior     = 3    // links that a word's stem is worth, against the word's own
	stemPrior     = 2    // links that chance is worth, against a stem's own
	spellingCount = 3    // links that the same spelling is worth
	emissionFloor = 0.05 // lets position alone link words that have never met
	minSize       = 100  // words added to the size of the text, so that words are rare even in a tiny one

	usualUnlinked = 0.2 // the weight of coming from nowhere, for an unknown word
	unlinkedPrior = 5   // occurrences that a prior on that weight is worth
	unlinkedShare = 0.5 // of the words without an agreed link, those that truly have none
	minUnlinked   = 0.005
)

// A lattice weighs all links of one sentence pair at a time. It is the scratch
// space of one core.
type lattice struct {
	model    *Model
	src, tgt side
	counts   []evidence   // by source word, then target word
	forward  hmm          // explains the target
	backward hmm          // explains the source
	fresh    [][]softLink // for relink

	objects map[string]lang.Role // of the source language, for mayClaim
}

// evidence is how often two words, and their stems, are linked elsewhere.
type evidence struct{ words, stems float32 }

// A side is one sentence of the pair.
type side struct {
	tokens []token
	words  []*word // for wordsOf
	last   []uint8 // by stem id: 1 + the index of its last token, or 0; for leaving out
}

// A token is a word at its place in a sentence.
type token struct {
	*word
	wordID, stemID int32
	bigrams        uint64
	mayBeCognate   bool
	own, ownStem   tally
	previous       uint8 // 1 + the index of the last token before it with its stem, or 0

	trust    evidence // what one link adds to the probability of a translation
	rarity   evidence // the inverse of the word's and the stem's relative frequency
	chance   float32  // the weight that is left for translations without evidence
	unlinked float32  // the weight of coming from nowhere
}

func newLattice(m *Model) *lattice { return &lattice{model: m} }

// infer weighs the links between two sentences, neither empty nor longer than
// maxPiece. What the model has learnt from the group leftOut is ignored.
func (l *lattice) infer(src, tgt []*word, leftOut group) {
	l.src.load(src)
	l.tgt.load(tgt)
	l.lookUp()
	if leftOut != nil {
		l.leaveOut(leftOut)
	}
	l.src.weigh(l.model.src)
	l.tgt.weigh(l.model.tgt)
	l.emit()
	l.forward.run(l.tgt.tokens, l.model.tgt.jumps)
	l.backward.run(l.src.tokens, l.model.src.jumps)
}

func (s *side) load(words []*word) {
	s.tokens = resized(s.tokens, len(words))
	for i, w := range words {
		s.tokens[i] = token{word: w, wordID: w.id, stemID: w.stem.id, bigrams: w.bigrams, mayBeCognate: w.mayBeCognate, own: w.tally, ownStem: w.stem.tally}
	}
}

func (l *lattice) lookUp() {
	tgt := l.tgt.tokens
	l.counts = resized(l.counts, len(l.src.tokens)*len(tgt))
	clear(l.counts)
	for i := range l.src.tokens {
		src := &l.src.tokens[i]
		stems, ok := l.model.stems.row(src.stemID)
		if !ok {
			continue
		}
		words, ok := l.model.words.row(src.wordID)
		counts := l.counts[i*len(tgt):][:len(tgt)]
		for j := range tgt {
			if !stems.mayHold(tgt[j].stemID) {
				continue
			}
			counts[j].stems = stems.find(tgt[j].stemID).count
			if ok {
				counts[j].words = words.find(tgt[j].wordID).count
			}
		}
	}
}

func (l *lattice) evidence(i, j int) *evidence { return &l.counts[i*len(l.tgt.tokens)+j] }

// weigh derives the weights of each token from its tallies. The translations of
// a word back off to those of its stem, and those to chance.
func (s *side) weigh(v *vocabulary) {
	size := v.size + minSize
	for i := range s.tokens {
		t := &s.tokens[i]
		word, stem := t.own.nonNegative(), t.ownStem.nonNegative()
		t.trust.words = 1 / (word.linked + wordPrior)
		t.trust.stems = t.trust.words * wordPrior / (stem.linked + stemPrior)
		t.chance = t.trust.stems*stemPrior + emissionFloor
		t.rarity = evidence{size / (word.seen + 1), size / (stem.seen + 1)}
		t.unlinked = word.unlinkedRate(stem.unlinkedRate(usualUnlinked)) + minUnlinked
	}
}

func (t tally) nonNegative() tally { return tally{max(t.seen, 0), max(t.linked, 0)} }

func (t tally) unlinkedRate(prior float32) float32 {
	return (max(t.seen-t.linked, 0)*unlinkedShare + prior*unlinkedPrior) / (t.seen + unlinkedPrior)
}

// emit sets the emissions of both directions: the probability of a word given
// its partner, divided by its probability given nothing.
func (l *lattice) emit() {
	src, tgt := l.src.tokens, l.tgt.tokens
	l.forward.resize(len(tgt), len(src))
	l.backward.resize(len(src), len(tgt))
	forward := l.forward.emission
	for i := range src {
		s := &src[i]
		counts, backward := l.counts[i*len(tgt):][:len(tgt)], l.backward.emission[i*len(tgt):][:len(tgt)]
		for j := range tgt {
			t, c := &tgt[j], counts[j]
			if mayResemble(s.bigrams, t.bigrams) && (s.bigrams == t.bigrams || s.mayBeCognate && t.mayBeCognate) {
				bonus := spellingCount * resemblance(&s.spelling, &t.spelling)
				c = evidence{c.words + bonus, c.stems + bonus}
			}
			forward[j*len(src)+i] = s.explains(t, c)
			backward[j] = t.explains(s, c)
		}
	}
}

func (t *token) explains(other *token, c evidence) float32 {
	return c.words*t.trust.words*other.rarity.words + c.stems*t.trust.stems*other.rarity.stems + t.chance
}

// agreement is the probability that both directions choose a link.
func (l *lattice) agreement(i, j int) float32 {
	return l.forward.posterior[j*len(l.src.tokens)+i] * l.backward.posterior[i*len(l.tgt.tokens)+j]
}

// attested reports whether source word i makes target word j likelier than
// chance does. A link that is not attested rests on position alone.
func (l *lattice) attested(i, j int) bool {
	return l.forward.emission[j*len(l.src.tokens)+i] > 1
}

// confidence is the geometric mean of a link's probabilities in the two directions.
func (l *lattice) confidence(i, j int) float32 {
	return min(float32(math.Sqrt(float64(l.agreement(i, j)))), 1)
}

// cellsAbove yields, in order, the links whose agreement is above a floor.
func (l *lattice) cellsAbove(floor float32) iter.Seq2[int, int] {
	return func(yield func(i, j int) bool) {
		for i := range l.src.tokens {
			for j, p := range l.backward.row(l.backward.posterior, i) {
				if p > floor && l.agreement(i, j) > floor && !yield(i, j) {
					return
				}
			}
		}
	}
}
