// Fights a battle into a replay file.
#pragma once

#include "sim/battle/result.h"
#include "sim/battle/scenario.h"
#include "sim/files/storage.h"

#include <functional>

namespace acies {

/// Told how far the battle has got. Returns false to cancel it.
using KeepFighting = std::function<bool(Seconds)>;

/// The file appears whole or not at all. Nothing if it cannot be written, or if the battle is cancelled.
std::optional<Result> recordBattle(const ScenarioPtr &scenario, Seed seed, const Path &path, Diagnostics &diagnostics,
                                   const KeepFighting &keepFighting = {});

} // namespace acies
