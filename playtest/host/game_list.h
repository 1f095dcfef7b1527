// The registry of the games that a host can run, and of the files that they start from.
#pragma once

#include "playtest/host/hosted_game.h"
#include "sim/formats/file_kind.h"

namespace acies::playtest {

inline constexpr int defaultPlayerCount = 15;

/// The record of a hosted game of any kind.
extern const FileKind recordFile;

struct GameSheet;

struct HostableGame {
    std::string_view name; ///< The game's name in records and in the protocol.
    const FileKind *file;
    /// Reads a file of that kind. Returns nothing after errors.
    std::optional<Documents> (*load)(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics);
    std::unique_ptr<HostedGame> (*make)(HostContext &context);
    int (*playersToInvite)(const Documents &documents);
    /// Makes the tables that the game adds to a report, and throws if the record is damaged. A playtest has none,
    /// since the report is built round it.
    std::vector<GameSheet> (*sheetsOf)(std::unique_ptr<SessionStore> store) = nullptr;
};

using HostableGames = std::vector<HostableGame>;

/// Returns every game that the program can host. The program defines this function, because the host does not know the
/// games.
const HostableGames &hostableGames();

/// Throws if the documents are those of an unknown game.
const HostableGame &gameOf(const Documents &documents);

/// Creates the game that the context's store holds. Throws if the store is damaged or holds an unknown game.
std::unique_ptr<HostedGame> makeHostedGame(HostContext &context);
/// Loads the file of any game. A file of another kind gets the errors of the first game. Returns nothing after errors.
std::optional<Documents> loadGame(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics);
/// Returns how many players to invite to a new game, unless the host says otherwise.
int playersToInvite(const Documents &documents);

/// These two functions are the `check` of a game's file and of a record.
std::string checkGameFile(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics);
std::string checkRecord(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics);

} // namespace acies::playtest
