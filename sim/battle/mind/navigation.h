// Getting somewhere: over the terrain, and round, behind or through the troops in the way.
#pragma once

#include "sim/battle/mind/agent.h"

namespace acies {

struct Passage {
    BlockId ignoring = noBlock; ///< The block that it is making for.
    bool avoidsEnemies = false;
    float roundFightsMetres = 110; ///< How far it looks along friends who are fighting, for a way past.
};

/// `intent` with its goal and activity changed as the way there needs.
Intent navigate(const Agent &agent, Intent intent, const Passage &passage = {});

/// For fugitives, who pass through friends: round the enemies in the way, or nothing if there is no way round.
struct Escape {
    std::optional<Vec2> next;
    const Block *enemy = nullptr;
};
Escape pastEnemies(const Agent &agent, Vec2 goal);

/// True if no other block that is standing its ground is within a block's spacing of `point`.
bool isVacant(const Agent &agent, Vec2 point);
/// True if a block stands on `point` and means to stay there.
bool isTaken(const Agent &agent, Vec2 point);
/// The nearest vacant point to the block, behind before in front, or nothing.
std::optional<Vec2> vacantNearby(const Agent &agent);

} // namespace acies
