// A contingent type with everything that it refers to looked up once.
#pragma once

#include "sim/model/config.h"

namespace acies {

struct Arm {
    Weapon weapon;
    int damageType = 0;
    float fear = 1;
};

/// The most that a block can turn in a tick.
struct Turn {
    float cosine = 1;
    float sine = 0;
};

struct Troops {
    ContingentType type;
    int category = 0;
    Mobility mobility = Mobility::Foot;
    Arm melee;
    std::optional<Arm> missile;
    std::vector<float> exposure; ///< By damage type.
    float burden = 1;
    float flightEffort = 1; ///< The share of its running speed that it has in flight.
    ByEnum<Pace, float> speeds; ///< Metres a second, fresh and on open ground.
    Turn formedTurn;
    Turn looseTurn;
    float runUp = 0; ///< The momentum that it can gather in a tick.
};

Troops troopsOf(const GameConfig &config, const ContingentType &type);

} // namespace acies
