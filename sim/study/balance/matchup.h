// Simulates one type against another at equal cost, each under its best order.
#pragma once

#include "sim/study/odds.h"

#include <stop_token>

namespace acies {

/// Defines a matchup by ids only, so that the same matchup can be fought under different configs.
struct MatchupSpec {
    PerSide<std::string> types;
    std::string ground; ///< The terrain that covers the whole field.
    PerSide<std::optional<Order>> orders; ///< Unset means the side's best order.

    auto operator<=>(const MatchupSpec &) const = default;
};

/// Builds the battle that the matchup fights on `seed`. Seeds take turns through several budgets, so that a score does
/// not hang on how one sum divides into blocks. An army has at most 40 blocks.
Battle battleOf(const GameConfig &config, const MatchupSpec &spec, PerSide<Order> orders, Seed seed);

/// Returns the config without the entries that the matchup does not use. Two configs that are equal after this
/// reduction give the same results.
GameConfig relevantConfig(const GameConfig &config, const MatchupSpec &spec);

struct MatchupResult {
    PerSide<Order> orders{};
    PerSide<int> soldiers{}; ///< On the typical seed.
    std::vector<std::optional<Side>> winners; ///< By seed. Empty if one of the types cannot stand on the ground.
    Seed typical = 0;

    /// The share of battles won, with a draw as half.
    double score(Side us) const;
    /// Returns whether most of the battles had no winner.
    bool isStandoff() const { return 2 * std::ranges::count(winners, std::optional<Side>()) > std::ssize(winners); }
    bool hasScore() const { return !winners.empty() && !isStandoff(); }
};

inline constexpr int usualMatchupRuns = 40;

/// A side's best order is the one that does best against the enemy's strongest reply, in trials on separate seeds. The
/// result is meaningless if `stop` was requested.
MatchupResult fightMatchup(const GameConfig &config, const MatchupSpec &spec, Seeds seeds,
                           const std::stop_token &stop = {});

/// Returns true if two results on the same seeds differ significantly, at the 1% level.
bool differsSignificantly(const MatchupResult &before, const MatchupResult &after);

} // namespace acies
