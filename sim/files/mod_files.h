// Starting a designer's mod, and writing values into one.
#pragma once

#include "sim/files/config_values.h"
#include "sim/files/output.h"

namespace acies {

/// Makes the folder if need be, with a file that changes nothing yet and `schema` for editors to check it by.
bool startMod(const Path &folder, const std::string &schema, Diagnostics &diagnostics);

/// Adds the mod's changed files to the batch. Each value goes into the file that has its entry already, or else its
/// table, and nothing else in them changes.
bool writeValues(const Path &mod, const std::vector<ConfigValue> &values, FileBatch &batch, Diagnostics &diagnostics);

/// Writes a mod that is no longer on the disk afresh, from its tree.
bool writeWholeMod(const Path &mod, const Node &tree, FileBatch &batch, Diagnostics &diagnostics);

} // namespace acies
