// Makes a challenge from a battle, and ranks and checks the attempts at it.
#pragma once

#include "sim/game/game_steps.h"

namespace acies {

/// The plan of the side `author` becomes the enemy's, and the other side's plan is left out.
SoloGame newChallenge(const GameConfig &config, Battle battle, Side author);

/// Returns the index of a challenge's best attempt: by wins, then by fewest points, then by fewest losses.
std::size_t bestAttemptOf(const GameConfig &config, const SoloGame &game);
/// Fights each attempt at a challenge again, and reports those whose army or score is not as it should be.
bool verifyAttempts(const SoloGame &game, const GameContext &context, const SourceLocation &file,
                    Diagnostics &diagnostics);
/// Returns a hash of what a challenge asks, which its answers share.
std::string challengeCode(const GameConfig &config, const SoloGame &game);

} // namespace acies
