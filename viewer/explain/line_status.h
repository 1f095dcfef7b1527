// Sums up how a line stands at one moment, for its tag on the field.
#pragma once

#include "sim/replay/frame.h"
#include "sim/replay/troop_groups.h"

#include <QString>

namespace acies::viewer {

struct LineStatus {
    int soldiers = 0; ///< On the field, and not in flight.
    float cohesion = 0; ///< The mean over those soldiers.
    bool isBroken = false;
    QString doing; ///< A word or two, such as "giving ground". Empty if the line only stands.
};

LineStatus statusOf(const TroopGroup &group, const std::vector<BlockFrame> &blocks);

} // namespace acies::viewer
