// The losses that one block can expect from another, worked out by the simulator's own formulas.
#pragma once

#include "sim/battle/combat/formulas.h"

namespace acies {

struct Combatant {
    std::string type;
    Experience experience = Experience::Trained;
    std::optional<int> soldiers; ///< If none, a full block.
    float cohesion = 1;
    float tiredness = 0;
};

/// On level ground, with the attacker's whole front turned to the defender.
struct Encounter {
    Combatant attacker;
    Combatant defender;
    std::string ground;
    Face face = Face::Front; ///< The defender's.
    float rangeMetres = 100;
};

/// The spread comes from good and bad days, and from rounding to whole soldiers by the dice.
struct LossEstimate {
    double expected = 0;
    double deviation = 0;
};

/// Of the defender.
struct Reckoning {
    std::optional<LossEstimate> volley; ///< Nothing without missiles, or out of range.
    LossEstimate charge; ///< At full speed.
    LossEstimate melee; ///< In one round.
};

Reckoning reckon(const GameConfig &config, const Encounter &encounter);

/// The soldiers that one shot kills in a full, formed block in the open, from the front. With no armour, it has none.
double killsPerShot(const GameConfig &config, const Weapon &weapon, const Armour *armour, float rangeMetres);

} // namespace acies
