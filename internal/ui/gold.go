package ui

import (
	"fmt"
	"math"

	"github.com/discotool/discotool/internal/link"
	"github.com/discotool/discotool/internal/result"
)

// GoldTable says how far all links, and those of pronouns, agree with the gold ones.
func GoldTable(report link.GoldReport) *Table {
	table := newTable("", []string{"links"}, "found", "sure in gold", "precision", "recall", "AER")
	add := func(name string, a link.Accuracy) {
		percent := func(value result.Number) string {
			if math.IsNaN(float64(value)) {
				return "n/a"
			}
			return fmt.Sprintf("%.2f", value)
		}
		table.Add(append(withCounts([]string{name}, a.Links, a.Sure), percent(a.Precision), percent(a.Recall), percent(a.AER))...)
	}
	add("all", report.All)
	add("pronouns", report.Pronouns)
	return table
}
