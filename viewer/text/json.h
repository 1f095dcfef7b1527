// Builds the JSON that the commands print. Scripts rely on these fields, so never rename or remove one.
#pragma once

#include "sim/io/json.h"
#include "sim/replay/battle_summary.h"

namespace acies::viewer {

/// Rounds to the nearest multiple of 1 / `steps`, and never returns a negative zero.
double rounded(double value, double steps);
OrderedJson orNull(const std::optional<int> &value);
OrderedJson orNull(const std::optional<double> &value);

std::string placementJson(const Army &army, const PlacedBlocks &formation);
std::string resultJson(const Battle &battle, const Result &result);
std::string eventJson(const BattleEvent &event);
std::string shippedJson(const std::string &path, std::string_view kind, const std::string &name);

} // namespace acies::viewer
