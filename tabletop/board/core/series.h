// Lets the computer play many games against itself, to show how fair a game is.
#pragma once

#include "tabletop/board/core/game.h"
#include "tabletop/board/core/search.h"

namespace acies::tabletop::board {

struct Series {
    int games = 100;
    std::uint64_t firstSeed = 1;
    Effort effort = Effort::Quick;
    int mostMoves = 1000;
};

struct SeriesTally {
    int games = 0;
    std::vector<int> wins; ///< By player.
    int draws = 0;
    int unfinished = 0;
    std::optional<RulesError> error; ///< The first that stopped a game. Such a game counts as unfinished.
};

/// Each game starts afresh on the next seed. `report` receives the share done. Any thread may call `isStopped`, and
/// after a stop the tally covers the games so far.
SeriesTally playSeries(const GameRulesPtr &rules, const Series &series, int jobs,
                       const std::function<void(double)> &report, const std::function<bool()> &isStopped);

} // namespace acies::tabletop::board
