// The games that a host can run, and the files that they start from.
#pragma once

#include "app/network/server.h"

namespace acies {

std::unique_ptr<HostedGame> makeHostedGame(Hall &hall);

/// Of a game's YAML file, with `mods` over its config. Nothing after errors.
std::optional<Documents> loadGame(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics);

/// How many players to invite to a new game, unless the host says otherwise.
int usualPlayersOf(const Documents &documents);

/// Reports a record that cannot be opened whole.
void checkRecord(const Path &path, Diagnostics &diagnostics);

} // namespace acies
