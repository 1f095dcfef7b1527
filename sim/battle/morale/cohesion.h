// Losses of soldiers and of cohesion. They are collected during a tick, and applied to all blocks at its end.
#pragma once

#include "sim/battle/combat/formulas.h"
#include "sim/battle/world.h"

namespace acies {

inline CombatInput combatInputOf(const Block &block)
{
    return {*block.stats, *block.terrainEffect, static_cast<float>(block.soldiers),
            block.skill,  block.cohesion,       block.tiredness,
            block.loose,  block.formation};
}

/// Returns the factor on a block's cohesion losses, which comes from its steadiness, tiredness and commander.
float cohesionLossFactor(const World &world, const Block &block);

void loseCohesion(World &world, Block &block, CohesionLossCause cause, float amount);
/// Rolls the number of soldiers that `victim` loses, and queues the loss for `applyLosses`.
void inflictLosses(World &world, Block &victim, BlockId by, LossKind kind, float expected);

/// Applies one round of cohesion losses from routing friends, terror and the army's casualties.
void spreadFear(World &world);
void applyLosses(World &world);
/// Updates the army's totals and commander after one of its blocks has routed or been destroyed.
void removeFromFight(World &world, const Block &block);

} // namespace acies
