// One type against another at equal cost, each under its best order, fought by the simulator.
#pragma once

#include "sim/study/odds.h"

#include <stop_token>

namespace acies {

/// It says nothing of the config, so the same duel can be fought under two.
struct Duel {
    PerSide<std::string> types;
    std::string ground; ///< Covers the whole field.
    PerSide<std::optional<Order>> orders; ///< If none, its best.

    auto operator<=>(const Duel &) const = default;
};

/// Each army costs as much as three full blocks of the type whose blocks cost more, unless that is over 40 blocks.
Battle battleOf(const GameConfig &config, const Duel &duel, PerSide<Order> orders);

/// All of the config that the duel depends on. Under two configs with the same essence it goes the same way.
GameConfig essenceOf(const GameConfig &config, const Duel &duel);

struct Matchup {
    PerSide<Order> orders{};
    PerSide<int> soldiers{};
    std::vector<std::optional<Side>> winners; ///< By seed. Empty if one of the types cannot stand on the ground.
    Seed typical = 0;

    /// The share of battles won, with a draw as half.
    double score(Side us) const;
};

inline constexpr int usualMatchupRuns = 40;

/// A side's best order is the one that does best against the enemy's worst answer to it, on seeds that are then not
/// used. What a stopped one gives is of no use.
Matchup fightMatchup(const GameConfig &config, const Duel &duel, Seeds seeds, const std::stop_token &stop = {});

/// True if two matchups on the same seeds differ by more than luck would once in a hundred times.
bool hasMoved(const Matchup &before, const Matchup &after);

} // namespace acies
