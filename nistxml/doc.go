// Package nistxml reads, checks, matches and writes machine translation test
// sets in three dialects: NIST XML, NIST SGML and WMT XML.
//
// [Parse] and [Read] give the sets of a [File], whatever its dialect. [Match]
// joins one set to another by key. [Wrap] and [NewSet] make sets of plain lines,
// [File.Write] writes them, and [Check] lists the faults of a submission.
//
// # Damaged files
//
// Many real test sets are not well-formed XML. A file is read strictly, and
// only if that fails is it read again with repairs, which [File.Repairs] lists:
// a bare "&" or "<", HTML entities, attributes that are unquoted or doubled (the
// first counts), tags in mixed letter case, and elements left open. In a
// segment, a tag without a partner, such as <unk>, is text.
//
// What cannot be repaired without a guess is an [*Error]: a file that is cut
// off, a segment or document without an id, text that stands
// outside the segments.
//
// # Limits
//
// Elements may nest 256 deep, and a segment may hold 100,000 tags. An entity that
// a DOCTYPE defines may stand for 64 bytes of plain text, and not for other
// entities or for a file. Nothing is ever fetched. Time and memory grow in
// proportion to the input.
package nistxml
