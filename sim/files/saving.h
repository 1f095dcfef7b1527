// The text to save for a value that came from a file: only what was edited changes, so comments and layout stay.
#pragma once

#include "sim/files/game_files.h"

namespace acies {

std::string editedTacticText(const std::string &original, const Tactic &tactic);
std::string editedArmyText(const std::string &original, const Army &army);

/// `original` is the text to start from, and may be empty. The armies and tactics that `links` gives no file are
/// written into the battle.
std::string editedBattleText(const std::string &original, const Path &destination, const Battle &battle,
                             const BattleLinks &links);

/// The battle with the paths in its history and lesson rewritten, so that from `to` they name what they did from
/// `from`.
Battle movedBetween(Battle battle, const Path &from, const Path &to);

} // namespace acies
