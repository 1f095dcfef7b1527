// Finds how a score depends on one number of the config, and the cost at which a type breaks even.
#pragma once

#include "sim/study/balance/balance.h"

#include <variant>

namespace acies {

struct Sweep {
    std::vector<std::string> values;
    std::vector<ConfigPtr> configs; ///< One for each value.
};

/// Varies one number of the config over `steps` evenly spaced values, both ends included. Returns nullopt if the config
/// has no such number or rejects one of the values.
std::optional<Sweep> sweepOf(const GameConfig &config, const KeyPath &path, double from, double to, int steps,
                             Diagnostics &diagnostics);

/// A type's mean score against every other.
struct MeanOfType {
    std::string type;
    std::string ground;
};

/// The share of a battle's runs that a side wins.
struct OddsOfBattle {
    Battle battle;
    Side side = 0;
};

using Measure = std::variant<MatchupSpec, MeanOfType, OddsOfBattle>;

struct Measured {
    std::optional<double> score; ///< There is none if nothing could be fought, or for a standoff.
    int runs = 0;
};

/// Fights on the cache's seeds. The result is meaningless if `stop` was requested.
Measured measured(MatchupCache &cache, const ConfigPtr &config, const Measure &measure,
                  const std::stop_token &stop = {});

struct FairCost {
    std::string type;
    float before = 0;
    float cost = 0;
    std::optional<double> score; ///< Its mean score once all the types have their new costs.
};

/// Prices each of `types` so that its mean score is a half. Several types are priced in turn, up to ten times over,
/// since each price moves the others' scores. A type that breaks even at no price keeps its cost. `keepGoing` receives
/// the share done. Returns nullopt if that cancels.
std::optional<std::vector<FairCost>> fairCosts(MatchupCache &cache, const GameConfig &config,
                                               const std::vector<int> &types, const std::string &ground,
                                               const std::function<bool(double)> &keepGoing = {});

} // namespace acies
