package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// stamp is the time of every entry, so that archives can be compared.
var stamp = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

type entry struct {
	name string
	mode fs.FileMode
	data []byte
}

// contents returns the program, the manual with its example, and the licences.
func contents(program string, buildEnv []string) ([]entry, error) {
	data, err := os.ReadFile(program)
	if err != nil {
		return nil, err
	}
	notices, err := thirdPartyNotices(buildEnv)
	if err != nil {
		return nil, err
	}
	entries := []entry{{filepath.Base(program), 0o755, data}, {"THIRD-PARTY-NOTICES", 0o644, notices}}
	for _, root := range []string{"LICENSE", "NOTICE", "README.md", "docs", "testdata"} {
		err := filepath.WalkDir(root, func(path string, info fs.DirEntry, err error) error {
			if err != nil || info.IsDir() {
				return err
			}
			data, err := os.ReadFile(path)
			entries = append(entries, entry{filepath.ToSlash(path), 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return entries, nil
}

// thirdPartyNotices gathers the licences of Go and of the modules in the program,
// which ask to be passed on with it.
func thirdPartyNotices(buildEnv []string) ([]byte, error) {
	const format = `{{if eq .ImportPath "runtime"}}Go	{{.Root}}{{else if and .Module (not .Module.Main)}}{{.Module.Path}}	{{.Module.Dir}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", format, "./cmd/discotool")
	list.Env, list.Stderr = buildEnv, os.Stderr
	listed, err := list.Output()
	if err != nil {
		return nil, err
	}
	var notices bytes.Buffer
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), "\t")
		licences, _ := filepath.Glob(filepath.Join(dir, "LICEN[CS]E*"))
		if len(licences) == 0 {
			licences, _ = filepath.Glob(filepath.Join(dir, "COPYING*"))
		}
		if len(licences) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", module, dir)
		}
		text, err := os.ReadFile(licences[0])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&notices, "== %s\n\n%s\n", module, text)
	}
	return notices.Bytes(), nil
}

func packTar(folder string, entries []entry) ([]byte, error) {
	var archive bytes.Buffer
	packed := gzip.NewWriter(&archive)
	w := tar.NewWriter(packed)
	for _, e := range entries {
		if err := w.WriteHeader(&tar.Header{Name: folder + "/" + e.name, Mode: int64(e.mode), Size: int64(len(e.data)), ModTime: stamp}); err != nil {
			return nil, err
		}
		if _, err := w.Write(e.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), packed.Close())
	return archive.Bytes(), err
}

func packZip(folder string, entries []entry) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, e := range entries {
		header := &zip.FileHeader{Name: folder + "/" + e.name, Method: zip.Deflate, Modified: stamp}
		header.SetMode(e.mode)
		file, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(e.data); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}
