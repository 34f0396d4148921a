// Outside does the main job through the public packages alone, as another module would.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/discotool/discotool/extract"
	"github.com/discotool/discotool/extract/pronouns"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	result := must(pronouns.Extract(must(os.Open(os.Args[1])), must(os.Open(os.Args[2])), pronouns.Options{}))
	profile := extract.BuiltinProfile("en", "fr")
	for _, sentence := range result.Sentences {
		fmt.Println(must(profile.PronounLinks(sentence)))
	}
}
