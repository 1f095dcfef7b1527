// The game config from its files: the shipped one, with designers' mods laid over it.
#pragma once

#include "sim/files/codec.h"
#include "sim/files/storage.h"

namespace acies {

/// Each mod is a folder or one file, and later ones lie on top. Null after errors.
ConfigPtr loadConfig(const std::vector<Path> &mods, Diagnostics &diagnostics);

/// A mod that is named twice counts once, in its later place.
std::vector<Path> withoutRepeats(const std::vector<Path> &mods);

/// The two halves of `loadConfig`: each mod's files as one tree, and the config that such trees make.
std::vector<Node> readMods(const std::vector<Path> &mods, Diagnostics &diagnostics);
ConfigPtr configOf(const std::vector<Node> &mods, Diagnostics &diagnostics);

/// One more mod on top. Null after errors.
ConfigPtr withMod(const GameConfig &config, const Node &mod, Diagnostics &diagnostics);
ConfigPtr withMod(const GameConfig &config, const Path &mod, Diagnostics &diagnostics);

/// The whole config as one file, as replays hold it.
std::string configText(const GameConfig &config);

/// A mod of one file that turns the shipped config into this one.
std::string modText(const GameConfig &config);

/// Reads what `configText` wrote in this or an earlier version. Combat constants that did not exist then get their
/// shipped values.
ConfigPtr readConfigText(const std::string &text, Diagnostics &diagnostics);

/// Covers the values, and not the comments or layout of their files.
std::string fingerprint(const GameConfig &config);

Vocabulary vocabularyOf(const GameConfig &config);

} // namespace acies
