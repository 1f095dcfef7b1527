// A contingent type with everything that it refers to looked up once.
#pragma once

#include "sim/model/config.h"

namespace acies {

struct Arm {
    Weapon weapon;
    int damageType = 0;
    float fear = 1;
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
};

Troops troopsOf(const GameConfig &config, const ContingentType &type);

} // namespace acies
