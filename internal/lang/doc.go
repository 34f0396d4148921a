// Package lang holds what is particular to a language: its names, its script,
// its function words and the few rules of grammar that other packages need.
// Languages are known by the codes that [Code] returns.
//
// Words are data. Each line of a file in data/ has two lists with " : " between
// them. In a language's file, such as fr.txt, they are roles and the words that
// have them; in a pair's, such as en-fr.txt, words and their translations.
// Everything works without these files, only less well.
package lang
