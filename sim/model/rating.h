// How strong and how dear troops are, derived from the config.
#pragma once

#include "sim/model/config.h"

namespace acies {

/// The strength of one soldier, which decides who fills the highest ranks and what a loss means to the army. It is
/// the geometric mean of the harm that he does in a typical fight and the harm that he can bear.
float rating(const GameConfig &config, const ContingentType &type, Experience experience);

/// The pairs of types, by id, that share a category and whose order of strength has changed: first the one that is now
/// the stronger. They change places in every tactic.
std::vector<std::pair<std::string, std::string>> overtakings(const GameConfig &before, const GameConfig &after);

/// For each contingent: true if none of its category is stronger, and some are weaker.
std::vector<bool> strongestOfTheirCategory(const GameConfig &config, const Army &army);

/// In points.
double cost(const GameConfig &config, const Contingent &contingent);
double cost(const GameConfig &config, const Army &army);

} // namespace acies
