// The questions that need a block's shape, answered by Box2D. Only its stateless functions are used: its world and
// its overlap test write globals, and would race between threads.
#pragma once

#include "sim/model/units.h"

namespace acies {

struct Pose {
    Vec2 position;
    Vec2 heading;
};

/// No part of a block is further than this from its centre.
inline constexpr float blockRadiusMetres = 34.2F;
/// Everything this near to its centre is a part of it.
inline constexpr float blockCoreMetres = 22.9F;

bool blocksTouch(const Pose &a, const Pose &b);
bool segmentHitsBlock(Vec2 from, Vec2 to, const Pose &block);

} // namespace acies
