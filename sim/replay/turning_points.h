// Picks the few moments that decided a battle out of its thousands of events.
#pragma once

#include "sim/replay/battle_summary.h"

namespace acies {

/// The blocks in one sector that share a category and a name, and so are described together.
struct TroopGroup {
    Side side = 0;
    Sector sector = Sector::Center;
    std::vector<BlockId> blocks;
    int contingent = 0; ///< The contingent with the most soldiers in the group.
    bool mixed = false; ///< No contingent makes up 70% of the group.
    int soldiers = 0;
    float share = 0; ///< The group's share of its army's strength.
};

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
        Breaks,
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
    std::vector<TroopGroup> groups;
    std::vector<int> groupOf; ///< Each block's index into `groups`.
    std::vector<TurningPoint> points; ///< In time order.
};

TurningPoints turningPointsOf(const BattleSummary &summary);

} // namespace acies
