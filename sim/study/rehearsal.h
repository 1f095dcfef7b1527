// Fights a plan a few times, to show where everyone will be and when each rule will apply.
#pragma once

#include "sim/battle/scenario.h"

#include <stop_token>

namespace acies {

struct BlockPose {
    Vec2 position;
    Vec2 heading;
    bool isOnField = false;
    bool isRouting = false;
};

struct RuleTiming {
    LinePlace line;
    int rule = 0; ///< The rule's index in its line.
    std::vector<Seconds> starts; ///< When it first applied, in each battle in which it did. Sorted.
    std::vector<Seconds> arrivals; ///< When its move ended, in each battle in which it did. Sorted.
};

struct Rehearsal {
    int battles = 0;
    std::vector<RuleTiming> timings; ///< For the first side's lines.
    Seconds interval = 0;
    std::vector<std::vector<BlockPose>> moments; ///< The first battle, by time and then by block, until it is decided.

    Seconds duration() const { return interval * static_cast<Seconds>(moments.size() - 1); }
};

/// A large battle is fought fewer times. The result is meaningless if `stop` was requested.
Rehearsal rehearse(const ScenarioPtr &scenario, const std::stop_token &stop = {});

} // namespace acies
