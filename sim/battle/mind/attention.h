// How long a block may go without thinking: a round near the enemy, and longer far from it or while it is held up.
#pragma once

#include "sim/battle/world.h"

namespace acies {

/// A block in a queue has nothing to decide while the friend ahead and the nearest enemy stay as they are.
bool keepsItsPlace(const World &world, const Block &block);

/// The ticks that must pass before any enemy could be within a step, or a pursuer's reach, of the block.
Tick ticksInTheClear(const World &world, const Block &block);

/// Sets when the block thinks next, once all that are due have taken up their intents.
void schedule(World &world, Block &block);

} // namespace acies
