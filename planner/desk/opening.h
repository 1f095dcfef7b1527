// Reads any of our files for the window, by what it holds and not by its name.
#pragma once

#include "planner/desk/piece.h"
#include "planner/desk/profile.h"
#include "viewer/watch/recording.h"

#include <variant>

namespace acies {

/// A folder or file of config entries, to lay over the shipped config.
struct Mod {
    Path path;
};

/// A playtest's file, or the record of a game to go on with. Hosting it is what reads it.
struct Hostable {
    bool isRecord = false;
};

struct Opened {
    Path path;
    Diagnostics diagnostics;
    /// Nothing after errors.
    std::variant<std::monostate, LoadedBattle, Tactic, Army, Mod, RecordingPtr, Hostable> content;
};

/// A battle as it stood when a plan or an army was saved in it.
struct Reassembled {
    LoadedBattle loaded;
    Battle battle; ///< With the pieces that stood in for its own.
    std::map<Piece, std::optional<Path>> pieces; ///< Their files.
};

/// Nothing if the battle or `file` cannot be read. Any other piece that cannot is reported, and left as the battle has
/// it.
std::optional<Reassembled> reassemble(const Path &file, const SavedContext &context, std::vector<Path> mods,
                                      Diagnostics &diagnostics);

/// Tactics and armies are checked against `config`, that of the battle which they will join.
Opened openAnyFile(const Path &path, const std::vector<Path> &mods, const ConfigPtr &config);

} // namespace acies
