// The lines of a recorded battle at one tick.
#pragma once

#include "sim/replay/battle_summary.h"
#include "sim/replay/frame.h"

namespace acies {

struct LineFrame {
    Side side = 0;
    LinePlace place;
    Vec2 position;
    int facingDegrees = 0; ///< 0 is north and 90 east.
    float frontageMetres = 0;
    Morale morale = Morale::Steady;
    Manoeuvre manoeuvre = Manoeuvre::Standing;
};

/// Returns the lines that have a block in the fight, and that the replay's audience may know of.
std::vector<LineFrame> linesOf(const OrderOfBattle &orderOfBattle, const Frame &frame);

} // namespace acies
