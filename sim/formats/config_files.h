// Loads the game config: the shipped config with designers' mods applied on top.
#pragma once

#include "sim/io/codec.h"
#include "sim/io/storage.h"

namespace acies {

/// Each mod is a folder or one file, and later mods override earlier ones. Returns null after errors.
ConfigPtr loadConfig(const std::vector<Path> &mods, Diagnostics &diagnostics);

/// Removes duplicates. A mod that is listed twice keeps its later position.
std::vector<Path> withoutRepeats(const std::vector<Path> &mods);

/// The two steps of `loadConfig`: `readMods` reads each mod into two trees, its picture files and then its YAML, and
/// `configOf` builds the config from those trees.
std::vector<Node> readMods(const std::vector<Path> &mods, Diagnostics &diagnostics);
ConfigPtr configOf(const std::vector<Node> &mods, Diagnostics &diagnostics);

/// Applies one more mod on top of a config. Returns null after errors.
ConfigPtr withMod(const GameConfig &config, const Node &mod, Diagnostics &diagnostics);
ConfigPtr withMod(const GameConfig &config, const Path &mod, Diagnostics &diagnostics);

/// Returns the whole config as one YAML text, which is how replays store it.
std::string configText(const GameConfig &config);

/// Returns the text of a one-file mod that turns the shipped config into this one.
std::string modText(const GameConfig &config);

/// Reads what `configText` wrote in this or an earlier version. Combat constants that did not exist then get their
/// shipped values.
ConfigPtr readConfigText(const std::string &text, Diagnostics &diagnostics);

/// Returns a hash of the config's values. The comments and layout of its files do not affect the hash.
std::string fingerprint(const GameConfig &config);

KnownIds knownIdsOf(const GameConfig &config);
/// Each shipped type has an icon that is named by its id.
const std::vector<std::string> &shippedIcons();

} // namespace acies
