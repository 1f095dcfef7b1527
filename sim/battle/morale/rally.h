// A block's morale: steady, wavering, routing or rallying.
#pragma once

namespace acies {

struct Block;
struct World;

/// Moves blocks between steady, wavering and rallying, and tests whether fugitives rally. Call it once a round.
void updateMorale(World &world);

/// Brings a block that has passed its rally test back into the fight, weaker than before.
void rally(World &world, Block &block);

} // namespace acies
