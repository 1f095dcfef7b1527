// Harm to blocks, physical and moral. It is gathered through a tick, and taken by all at once at its end.
#pragma once

#include "sim/battle/combat/formulas.h"
#include "sim/battle/world.h"

namespace acies {

inline Fighter fighterOf(const Block &block)
{
    return {*block.troops, *block.going,   static_cast<float>(block.soldiers),
            block.skill,   block.cohesion, block.tiredness,
            block.loose,   block.weight};
}

/// The cohesion that a block loses to a blow of size 1, with its steadiness, tiredness and commander.
float frailtyOf(const World &world, const Block &block);

void shake(World &world, Block &block, Cause cause, float amount);
/// Rolls for the soldiers that `victim` loses.
void wound(World &world, Block &victim, BlockId by, Blow blow, float expected);

/// One round of fleeing friends, terror and the army's losses.
void spreadFear(World &world);
void takeLosses(World &world);
/// What it means to an army that a block has run or been destroyed.
void dropOut(World &world, const Block &block);

} // namespace acies
