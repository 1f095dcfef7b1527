// The few moments that shaped a battle, picked out of its thousands of events.
#pragma once

#include "sim/replay/chronicle.h"

namespace acies {

/// Troops that an onlooker sees as one: those of one category and name in a sector.
struct Body {
    Side side = 0;
    Sector sector = Sector::Center;
    std::vector<BlockId> blocks;
    int contingent = 0; ///< The one with most soldiers in it.
    bool mixed = false; ///< No contingent is most of it.
    int soldiers = 0;
    float share = 0; ///< Of its army's strength.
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
        CommanderLost,
        ArmyBreaks,
    };

    Kind kind = Kind::FirstVolley;
    BattleEvent event; ///< The one that made it so, with its time, place and blocks.
    int body = 0; ///< Whose point it is.
    int otherBody = -1;
    float weight = 0; ///< How much it matters, against the other points of this battle.

    bool operator==(const TurningPoint &) const = default;
};

struct Course {
    std::vector<Body> bodies;
    std::vector<int> bodyOf; ///< By block.
    std::vector<TurningPoint> points; ///< In time order.
};

Course courseOf(const Chronicle &chronicle);

} // namespace acies
