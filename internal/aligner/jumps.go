package aligner

import "math"

const (
	farJump    = 3    // longer jumps are counted as this one
	tailDecay  = 0.75 // the weight of a longer jump, relative to the next shorter one
	stayWeight = 0.05 // of linking two successive words to one place
	usualPrior = 200  // jumps that usualShares is worth, against those of the text
	jumpPrior  = 20   // jumps that the text's shares are worth, against those of one word
	jumpTemper = 0.7  // the power that flattens the text's shares
	bendTemper = 0.5  // a jump is bent by the words at both its ends, so each has half a say
)

// jumps has a weight for each distance from -farJump to +farJump between the
// places to which two successive words are linked.
type jumps [2*farJump + 1]float32

// stay is the index of the jump that links two successive words to one place.
const stay = farJump

func jumpIndex(distance int) int { return stay + min(max(distance, -farJump), farJump) }

// usualShares is how common each jump is before any text is seen.
func usualShares() jumps { return jumps{0.05, 0.02, 0.04, 0.05, 0.6, 0.13, 0.11} }

func usualJumps() jumps { return usualShares().weights() }

func unbent() jumps { return jumps{1, 1, 1, 1, 1, 1, 1} }

func (j jumps) sum() (sum float32) {
	for _, x := range j {
		sum += x
	}
	return sum
}

// shares turns counts into proportions, leaning on a prior that is worth the
// given number of observations.
func (j jumps) shares(prior jumps, worth float32) jumps {
	total := j.sum() + worth
	for d := range j {
		j[d] = (j[d] + worth*prior[d]) / total
	}
	return j
}

// weights turns shares into the transition weights of a hidden Markov model. It
// flattens them, because links that both directions agree on are more orderly
// than the rest. For the same reason they hardly ever stay, so that is not learnt.
func (j jumps) weights() jumps {
	for d := range j {
		j[d] = power(j[d], jumpTemper)
	}
	j = j.shares(jumps{}, 0)
	j[stay] = stayWeight
	j[0] *= 1 - tailDecay
	j[len(j)-1] *= 1 - tailDecay
	return j
}

// bend turns the counts of one word into factors on the shares of all words.
func (j jumps) bend(all jumps) jumps {
	j = j.shares(all, jumpPrior)
	for d := range j {
		j[d] = power(j[d]/all[d], bendTemper)
	}
	j[stay] = 1
	return j
}

func power(x, exponent float32) float32 { return float32(math.Pow(float64(x), float64(exponent))) }

// A jumpCounter counts the jumps that the words of one language make in the
// other language, in all and for each word.
type jumpCounter struct {
	into, outOf []jumps // by word id
	places      []place // scratch
}

// A place is where the last linked word may have been linked to.
type place struct {
	at          int
	probability float32
}

func newJumpCounter(v *vocabulary) *jumpCounter {
	return &jumpCounter{into: make([]jumps, len(v.words)), outOf: make([]jumps, len(v.words))}
}

// count adds a sentence, which is the source of the links. They are sorted by source.
func (c *jumpCounter) count(words sentence, links []softLink, weight float32) {
	const negligible = 0.01
	places := append(c.places[:0], place{-1, 1})
	for len(links) > 0 {
		i, n := links[0].src, 0
		var linked float32
		for ; n < len(links) && links[n].src == i; n++ {
			link := links[n]
			linked += link.probability
			for _, from := range places {
				d, count := jumpIndex(int(link.tgt)-from.at), weight*link.probability*from.probability
				c.into[words[i]][d] += count
				if i > 0 {
					c.outOf[words[i-1]][d] += count
				}
			}
		}
		kept := places[:0]
		for _, p := range places {
			p.probability *= 1 - linked
			if p.probability > negligible {
				kept = append(kept, p)
			}
		}
		for _, link := range links[:n] {
			kept = append(kept, place{int(link.tgt), link.probability})
		}
		places, links = kept, links[n:]
	}
	c.places = places
}

// teach sets the jumps of v and of its words from the counts.
func (c *jumpCounter) teach(v *vocabulary) {
	var all jumps
	for _, counts := range c.into {
		for d, count := range counts {
			all[d] += count
		}
	}
	all = all.shares(usualShares(), usualPrior)
	v.jumps = all.weights()
	for id, w := range v.words {
		w.into, w.outOf = c.into[id].bend(all), c.outOf[id].bend(all)
	}
}
