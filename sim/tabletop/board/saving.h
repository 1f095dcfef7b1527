// Saved games, which are text: a format line, the seed, who the computer plays, the moves, and then the whole rules.
#pragma once

#include "sim/files/storage.h"
#include "sim/tabletop/board/game.h"

#include <stop_token>

namespace acies::board {

constexpr int saveFormat = 1;

struct Sitting {
    Game game;
    Set computers; ///< The players that the computer takes.
    int rulesLine = 0; ///< The lines of its file that come before the rules.
};

std::string savedText(const Game &game, const Set &computers);
/// A saved game, every move of which is checked, or a rules file, which begins a game with `seed`.
std::optional<Sitting> readSitting(std::string_view text, std::uint64_t seed, Faults &faults,
                                   const std::stop_token &stop = {});

/// By how it begins.
bool isSavedGameFile(const Path &path);
/// By its ending, .rules or .game, or else by how it begins.
bool isBoardGameFile(const Path &path);
std::vector<Path> shippedRulesPaths();

} // namespace acies::board
