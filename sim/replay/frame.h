// One tick of a recorded battle: what can be seen of each block, and the reasons behind it.
#pragma once

#include "sim/battle/block.h"

namespace acies {

struct BlockFrame {
    Vec2 position;
    int headingDegrees = 0; ///< 0 is north and 90 east.
    int soldiers = 0;
    float cohesion = 1;
    float tiredness = 0;
    int ammunition = 0; ///< Shots left to each shooter.
    State state = State::Moving;
    Presence presence = Presence::OnField;
    bool loose = false;
    bool hidden = false; ///< From the enemy.
    bool stakes = false;
    bool engaged = false;
    bool unseen = false; ///< By this replay's audience, so nothing else is known of it.

    Order order = Order::Defend;
    int rule = -1; ///< Its index in the tactic's line.
    Activity activity = Activity::Holding;
    Fallback fallback = Fallback::None;
    BlockId subject = noBlock;
    BlockId attacks = noBlock;
    ScoredTarget target;
    ScoredTarget runnerUp;

    // Since the start of the battle:
    ByEnum<Cause, float> cohesionLost;
    int felled = 0; ///< Enemy soldiers.
    Seconds blocked = 0;
    Seconds idle = 0;

    bool operator==(const BlockFrame &) const = default;
    bool isVisible() const { return presence == Presence::OnField && !unseen; }
};

struct Frame {
    Tick tick = 0;
    std::vector<BlockFrame> blocks; ///< By id, including those that are not on the field.
    std::vector<Loss> losses;
    std::vector<Volley> volleys;

    bool operator==(const Frame &) const = default;
    Seconds time() const { return tick * tickSeconds; }
};

} // namespace acies
