// Reads any of our files for the window, by what it holds and not by its name.
#pragma once

#include "sim/files/game_files.h"
#include "viewer/watch/recording.h"

#include <variant>

namespace acies {

/// A folder or file of config entries, to lay over the shipped config.
struct Mod {
    Path path;
};

struct Opened {
    Path path;
    Diagnostics diagnostics;
    std::variant<std::monostate, LoadedBattle, Tactic, Army, Mod, RecordingPtr> content; ///< Nothing after errors.
};

/// Tactics and armies are checked against `config`, that of the battle which they will join.
Opened openAnyFile(const Path &path, const std::vector<Path> &mods, const ConfigPtr &config);

} // namespace acies
