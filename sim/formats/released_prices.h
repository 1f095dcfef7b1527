// Keeps a battle that was saved under the prices of Acies 0.1 within its `points`.
#pragma once

#include "sim/model/battle.h"
#include "sim/model/config.h"

namespace acies {

/// Returns the `points` that admit both armies, if one of them exceeds the battle's own only because prices have risen
/// since 0.1.
std::optional<int> repricedPoints(const GameConfig &config, const Battle &battle);

} // namespace acies
