package pronouns_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/discotool/discotool/extract/pronouns"
)

func ExampleExtract() {
	source := strings.NewReader("The lamp is old.\nTomorrow it will flicker.\n")
	marian := strings.NewReader("La lam@@ pe est vieille . ||| 0-0 1-1 1-2 2-3 3-4 4-5\n" +
		"De@@ main elle va@@ cillera . ||| 0-0 0-1 1-2 2-3 3-4 4-5\n")
	result, err := pronouns.Extract(source, marian, pronouns.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, pair := range result.Pairs {
		fmt.Printf("%s is token %d, %s is token %d\n", pair.Src.Text, pair.Src.Index, pair.Class, pair.Tgt[0].Index)
	}
	// Output: it is token 1, elle is token 1
}

func ExampleExtract_verdicts() {
	source := strings.NewReader("I bought a bicycle.\nIt is blue.\n")
	output := strings.NewReader("J'ai acheté un vélo.\nElle est bleue.\n")
	result, err := pronouns.Extract(source, output, pronouns.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, j := range result.Judgements {
		fmt.Printf("refers to %s; %s: %s\n", j.Antecedent.Text, j.Verdict, j.Reason)
	}
	// Output: refers to bicycle; wrong: elle, but vélo is masculine
}

func TestPlainTextIsLinked(t *testing.T) {
	result, err := pronouns.Extract(strings.NewReader("It rains.\nThey sleep.\n"), strings.NewReader("Il pleut.\nElles dorment.\n"), pronouns.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if len(result.Pairs) != 2 || result.Pairs[0].Class != "il" || result.Pairs[1].Class != "elles" {
		t.Errorf("got %v", result.Pairs)
	}
}

func TestFaultsAreErrors(t *testing.T) {
	for output, want := range map[string]string{
		"il pleut . ||| 0-7\nils dorment . ||| 0-0\n": "<output>:1: ",
		"Il pleut.\n": "<output>: has 1 line",
	} {
		_, err := pronouns.Extract(strings.NewReader("It rains.\nThey sleep.\n"), strings.NewReader(output), pronouns.Options{})
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v", output, err)
		}
	}
}
