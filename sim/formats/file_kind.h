// The registry of the kinds of file that Acies reads, and the one place that tells which kind a file is.
#pragma once

#include "sim/io/codec.h"
#include "sim/io/storage.h"

namespace acies {

/// Describes one kind of file. Each kind is a constant, so kinds are compared by address.
struct FileKind {
    std::string_view id; ///< The kind's name in commands, JSON and messages.
    /// Returns the keys of a YAML file. It is null for a kind that is not YAML.
    const Schema &(*schema)() = nullptr;
    /// Recognises YAML by a key that only this kind has. If it is null, all the file's keys are compared with `schema`.
    bool (*hasOwnKey)(const Node &root) = nullptr;
    /// Recognises a file that is not YAML, by its name or its first bytes.
    bool (*matchesFile)(const Path &path) = nullptr;
    std::string_view patterns = "*.yaml *.yml"; ///< The usual file names, for the Open dialog.
    /// Reports everything that is wrong with a file of this kind. It may return a JSON line that describes a good file.
    std::string (*check)(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics) = nullptr;
};

/// Adapts a function that returns a codec, for use as `FileKind::schema`.
template <auto codec> const Schema &schemaFrom() { return codec().schema; }

using FileKinds = std::vector<const FileKind *>;

extern const FileKind tacticFile;
extern const FileKind armyFile;
extern const FileKind battleFile;
extern const FileKind configFile;
extern const FileKind expectationsFile;
extern const FileKind replayFile;
extern const FileKind periodFile;
extern const FileKind campaignFile;
extern const FileKind packageFile;
extern const FileKind playFile; ///< A saved game against the computer, a challenge, or an answer to one.

/// Returns the kinds that are declared above.
FileKinds coreFileKinds();
/// Returns every kind that the program knows. The program defines this function, because the core does not know the
/// features. If two kinds recognise a file, the later one wins.
const FileKinds &fileKinds();
/// Returns the kinds in `fileKinds` that are YAML.
FileKinds yamlFileKinds();

/// Returns the kind of a file, or reports why it has none and returns null. A folder counts as a mod.
const FileKind *kindOfFile(const Path &path, Diagnostics &diagnostics);
/// Returns true if the file is of this kind. It may still have errors.
bool isOfKind(const Path &path, const FileKind &kind);
/// Returns the kind of parsed YAML, or null.
const FileKind *kindOf(const Node &root);
/// Returns the kind whose keys best match those of `root`, allowing for misspellings. Kinds that have a `hasOwnKey` are
/// not considered, so that one stray key does not turn a mod or a battle into something else.
const FileKind *kindByKeys(const Node &root);

/// The newest format of the YAML files. A file that states none is format 1.
inline constexpr int yamlFormat = 1;
inline constexpr const char *formatHelp = "The version of the file format; 1 if left out.";

/// Returns `root` with the newest `format` added as its first key.
Node withFormat(Node root);
/// Reports an error and returns false if `root` states a format that this program does not know.
bool hasKnownFormat(const Node &root, Diagnostics &diagnostics);
/// Reports an error and returns false if `root` is clearly another kind of file, or has an unknown format.
bool isReadableAs(const FileKind &kind, const Node &root, Diagnostics &diagnostics);

/// Finds a key of the struct with this title, in any kind of file. Throws std::out_of_range if there is no such key.
const Schema &keySchema(std::string_view structTitle, std::string_view key);

} // namespace acies
