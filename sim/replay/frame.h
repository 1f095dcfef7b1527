// One tick of a recorded battle: each block's visible state, and the reasons for what it is doing.
#pragma once

#include "sim/battle/codes.h"

namespace acies {

struct BlockFrame {
    Vec2 position;
    int headingDegrees = 0; ///< 0 is north and 90 east.
    int soldiers = 0;
    float cohesion = 1;
    float tiredness = 0;
    int ammunition = 0; ///< Shots left per shooter.
    State state = State::Moving;
    Morale morale = Morale::Steady;
    Presence presence = Presence::OnField;
    Formation formation = Formation::Line;
    bool loose = false;
    bool hidden = false; ///< Hidden from the enemy.
    bool stakes = false;
    bool engaged = false;
    bool unseen = false; ///< This replay's audience cannot see the block, so its other fields hold no information.

    Order order = Order::Defend;
    int ruleIndex = -1; ///< The index of the rule in force among the line's rules in the tactic, or -1.
    Activity activity = Activity::Holding;
    Fallback fallback = Fallback::None;
    BlockId subject = noBlock;
    BlockId attackTarget = noBlock;
    ScoredTarget target;
    ScoredTarget runnerUp;

    // These describe the block's line. `linesOf` gives the rest of what is known about it.
    Manoeuvre manoeuvre = Manoeuvre::Standing;
    int lineFacingDegrees = -1; ///< It is -1 if the replay does not say.

    // These are totals since the start of the battle.
    ByEnum<CohesionLossCause, float> cohesionLost;
    int lossesInflicted = 0; ///< Enemy soldiers killed or captured.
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
