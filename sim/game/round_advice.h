// Finds the one change that a player may ask for in a round, from the plans that the enemy might use.
#pragma once

#include "sim/game/game_steps.h"
#include "sim/study/coach/search.h"

namespace acies {

struct RoundAdvice {
    ScenarioPtr scenario; ///< The battle against the guess that the change answers. It is null if no change helps.
    Suggestion suggestion;
};

/// Returns the enemy's likely plans, and then the player's own guess.
std::vector<Guess> allGuessesOf(const SoloGame &game);

/// Looks for a change that helps against the worst guess, or else the second worst, and that loses no more against the
/// others than it gains. Returns nullopt if it is cancelled, or an army cannot be deployed.
std::optional<RoundAdvice> adviceFor(const SoloGame &game, const GameContext &context, Diagnostics &diagnostics);

} // namespace acies
