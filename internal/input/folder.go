package input

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/discotool/discotool/internal/records"
	"github.com/discotool/discotool/internal/textio"
)

// readFolder returns the files of a folder as records, each with its name for a document's id.
func readFolder(from *textio.Files, path string) (*File, error) {
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	table := &records.Table{Path: path, Members: []string{"doc_id", "text"}}
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || strings.EqualFold(name, "Thumbs.db") || entry.IsDir() {
			continue
		}
		text, err := from.ReadText(filepath.Join(path, name))
		if err != nil {
			return nil, err
		}
		table.Rows = append(table.Rows, records.Row{Values: map[string]string{"doc_id": name, "text": strings.TrimSpace(text)}})
	}
	if len(table.Rows) == 0 {
		return nil, textio.Errorf(path, 0, "is a folder without files")
	}
	return &File{Path: path, Records: table, IsFolder: true}, nil
}
