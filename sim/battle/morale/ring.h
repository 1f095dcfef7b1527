// Decides whether troops are surrounded.
#pragma once

#include "sim/base/units.h"

namespace acies {

struct World;

/// Returns whether formed enemies or impassable ground shut nearly every direction from `point`.
bool isRinged(const World &world, Side us, Vec2 point);

} // namespace acies
