// Enemies meeting and parting, and the shock when they meet.
#pragma once

#include "sim/battle/combat/formulas.h"
#include "sim/battle/space/movement.h"

namespace acies {

void updateContacts(World &world, std::span<Block *const> movers, std::span<const BlockPair> nearEnemies);

/// `attacker` as it fights `defender`: among its stakes, if it has planted any on that face.
Fighter fighterAgainst(const World &world, const Block &attacker, const Block &defender, Face defenderFace);

} // namespace acies
