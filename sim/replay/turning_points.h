// Picks the few moments that decided a battle out of its thousands of events.
#pragma once

#include "sim/replay/troop_groups.h"

namespace acies {

struct TurningPoint {
    enum class Kind : std::uint8_t {
        FirstVolley,
        MeleeStarts,
        NewOrder,
        Arrives,
        Ambush,
        OutOfAmmunition,
        FlankStruck,
        RearStruck,
        GivesGround,
        Chases,
        ThrownBack, ///< The line breaks, but will rally.
        Breaks, ///< The line breaks for good.
        Retreats,
        Rallies,
        CommanderLost,
        ArmyBreaks,
    };

    Kind kind = Kind::FirstVolley;
    BattleEvent event; ///< The event that completed the turning point, which gives its time, place and blocks.
    int group = 0; ///< An index into `TurningPoints::groups`.
    int otherGroup = -1;
    float weight = 0; ///< The importance, relative to the other points of this battle.

    bool operator==(const TurningPoint &) const = default;
};

struct TurningPoints {
    TroopGroups groups;
    std::vector<TurningPoint> points; ///< In time order.
    std::optional<std::size_t> decisive; ///< The index of the point at which the battle turned the winner's way.
};

TurningPoints turningPointsOf(const BattleSummary &summary);

/// Returns how far the first side is ahead, from -1 to 1: the difference in the cohesion that the armies have kept.
float leadAt(const BattleSummary &summary, const Sample &sample);

/// Returns the last sample at or before a time.
const Sample &sampleAt(const BattleSummary &summary, double seconds);

} // namespace acies
