// The choice of a target by the paper's six factors: distance, obstruction, the turn needed, whether it is
// retreating, whether it is attacking us, and whether it was our last.
#pragma once

#include "sim/battle/world.h"

namespace acies {

/// `facts` are TargetFact bits; `bearing` is the cosine of the turn needed.
float targetScore(const TargetConstants &weights, float gapMetres, float bearing, unsigned facts);

/// Lists where each army's blocks stand, for the enemy to choose from.
void refreshRosters(World &world);

/// Sets the target, the runner-up and the nearest enemy in the block's mind.
void chooseTarget(const World &world, Block &block);

/// True if a block's order makes it look for something to shoot at rather than to charge.
inline bool meansToShoot(const Block &block)
{
    return block.canShoot() && block.order != Order::MeleeAttack && block.order != Order::FlankAttack
        && (block.order != Order::FeignRetreat || block.mind.stage != Mind::Stage::Done);
}

} // namespace acies
