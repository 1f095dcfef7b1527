// Makes up a whole battle: a field, and two armies of one period that are bought from their lists.
#pragma once

#include "sim/game/fresh_field.h"

namespace acies {

inline constexpr int usualBattlePoints = 800;

/// Buys whole blocks, at least one, in shares that lie within the list's.
Army boughtArmy(const GameConfig &config, const ArmyList &list, int points, Draws &draws);

/// Gives both sides a sound plan for the battle's objective, which is where a player starts from.
Battle withUsualPlans(const GameConfig &config, Battle battle);

struct FreshBattle {
    Battle battle;
    ArmyList list; ///< The one that the first side's army came from.
};

FreshBattle freshBattle(const GameConfig &config, const std::vector<Period> &periods, Seed seed,
                        int points = usualBattlePoints);

} // namespace acies
