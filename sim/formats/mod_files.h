// Creates a designer's mod, and writes values into an existing one.
#pragma once

#include "sim/formats/mod_edits.h"
#include "sim/io/output.h"

namespace acies {

/// Creates the folder if needed, and writes an empty mod file into it, along with `schema` for text editors to use.
bool startMod(const Path &folder, const std::string &schema, Diagnostics &diagnostics);

/// Adds the mod's changed files to the batch. Each value goes into the file that already has its entry, or else into
/// the file that has its table. Nothing else in those files changes.
bool writeValues(const Path &mod, const std::vector<KeyEdit> &edits, FileBatch &batch, Diagnostics &diagnostics);

/// Creates a folder and those above it, unless they exist.
bool makeFolder(const Path &folder, Diagnostics &diagnostics);

/// Recreates, from its tree, a mod that is no longer on disk.
bool writeWholeMod(const Path &mod, const Node &tree, FileBatch &batch, Diagnostics &diagnostics);

} // namespace acies
