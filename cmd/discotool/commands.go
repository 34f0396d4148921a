package main

import (
	"github.com/alecthomas/kong"
)

type command struct {
	name  string
	flags any // a pointer to the struct that kong fills in
	help  string
}

type commandGroup struct {
	title    string
	commands []command
}

// commandGroups returns all commands, in the order of the help.
func commandGroups() []commandGroup {
	return []commandGroup{
		{"Hand in and check a submission:", []command{
			{"submit", new(submitCommand), "Turn a system's output into a checked submission: XML and pronoun links."},
			{"check", new(checkCommand), "List all that is wrong with a submission."},
			{"extract", new(extractCommand), "List each source pronoun with its translations, and whether they are right."},
		}},
		{"Score systems:", []command{
			{"score", new(scoreCommand), "Score and rank systems: pronoun accuracy, BLEU, chrF, TER, APT and more."},
			{"terms", new(termsCommand), "Score how well systems keep to a terminology, and list the terms that they miss."},
			{"report", new(reportCommand), "Write the whole evaluation as one HTML page: scores, plots and every pronoun."},
			{"roundtrip", new(roundtripCommand), "Compare a source with its translation there and back."},
			{"correlate", new(correlateCommand), "Relate the columns of a table, such as scores and human ratings."},
		}},
		{"Judge by hand:", []command{
			{"judge", new(judgeCommand), "Have people judge the systems' pronouns, in the browser or in a spreadsheet."},
		}},
		{"Predict pronouns:", []command{
			{"predict", new(predictCommand), "Make prediction data; train, run and score pronoun predictors."},
			{"lm", new(lmCommand), "Build n-gram language models, and score text with them."},
		}},
		{"Prepare text and links:", []command{
			{"segment", new(segmentCommand), "Cut the translation of whole documents into the source's segments."},
			{"wrap", new(wrapCommand), "Put a system's output into the markup of the test set."},
			{"unwrap", new(unwrapCommand), "Print a test set as plain text, one line a segment."},
			{"convert", new(convertCommand), "Convert between NIST XML, NIST SGML and WMT XML, or from plain text."},
			{"links", new(linksCommand), "Print the word links in a decoder's or aligner's output."},
			{"align", new(alignCommand), "Learn word links from parallel text."},
			{"symmetrize", new(symmetrizeCommand), "Combine the links of an aligner's two directions."},
			{"tokenize", new(tokenizeCommand), "Split text into tokens, as Moses does."},
			{"detokenize", new(detokenizeCommand), "Join tokens into readable text, as Moses does."},
		}},
		{"Set up:", []command{
			{"completion", new(completionCommand), "Print a script that makes a shell complete commands and flags."},
		}},
	}
}

// commandOptions registers the command of the given name, or all if there is none
// such. Describing every flag of every command would double the time to start.
func commandOptions(name string) []kong.Option {
	var all []kong.Option
	for _, group := range commandGroups() {
		for _, c := range group.commands {
			option := kong.DynamicCommand(c.name, c.help, group.title, c.flags)
			if c.name == name {
				return []kong.Option{option}
			}
			all = append(all, option)
		}
	}
	return all
}
