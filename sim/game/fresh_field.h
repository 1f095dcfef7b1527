// Makes up a stretch of country to fight in: ridges, woods, a river with its crossings, a road, and their names.
#pragma once

#include "sim/base/draws.h"
#include "sim/model/config.h"
#include "sim/model/game.h"

namespace acies {

/// The first landmark is an objective on a hill near the army of `holder`, so the other side has to attack.
Field freshField(const GameConfig &config, Country country, Side holder, const PlaceNames &names, Draws &draws);

} // namespace acies
