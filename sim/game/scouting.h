// What a player learns of the enemy's deployment before a battle.
#pragma once

#include "sim/battle/scenario.h"

namespace acies {

/// Returns the share of an army that can scout. Those who shoot count, and count twice if they ride.
double scoutingOf(const GameConfig &config, const Army &army);

/// Returns the second side as the first side's scouts report it: only the lines that they saw, in round numbers, and
/// with no orders. More scouts see further back, and into woods and behind hills.
General scoutedEnemy(const Scenario &scenario);

} // namespace acies
