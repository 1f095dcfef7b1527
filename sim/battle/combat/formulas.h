// The formulas of combat, as pure functions apart from the dice. docs/model.md states them for players.
#pragma once

#include "sim/battle/codes.h"
#include "sim/battle/troops.h"

namespace acies {

/// What the formulas need to know of a block.
struct Fighter {
    const Troops &troops;
    Going going; ///< Of the ground that it fights on.
    float soldiers = 0;
    float skill = 1; ///< From experience and the day.
    float cohesion = 1;
    float tiredness = 0;
    bool loose = false;
    float weight = 1; ///< Below 1 in a line that is spread thin.
};

struct Engagement {
    Face attackerFace = Face::Front; ///< The attacker's own face that is turned to the defender.
    Face defenderFace = Face::Front;
    float share = 1; ///< Of the attacker's front that this fight has.
    float grade = 0; ///< Positive if the defender is higher.
};

struct Shot {
    float gapMetres = 0;
    float shots = 1; ///< By each shooter.
    Face face = Face::Front;
    float cover = 0;
    float grade = 0;
    bool overhead = false;
    bool moving = false;
};

struct ShockEffect {
    float losses = 0; ///< Expected, of the defender.
    float cohesion = 0; ///< Lost by the defender, before its steadiness.
    float recoilLosses = 0; ///< The same two for riders whose charge is turned.
    float recoilCohesion = 0;
};

/// What is left of a block's weight or steadiness when it is `thinning` times as thin as usual.
constexpr float thinFactor(float thinning, float effect) { return 1 / (1 + effect * (thinning - 1)); }
/// Above 1 downhill and below 1 uphill.
float slopeFactor(const CombatConstants &combat, float grade, float effect);
/// What the ground leaves of a block's blows, guard and brace.
float footingOf(const Fighter &fighter);
/// From 1 for ranks that are closed and steady to 0 for a crowd. Scales guard and brace.
float orderOf(const CombatConstants &combat, const Fighter &fighter);
/// About 1 for equally full blocks: how much of an impression one makes on the other.
float weightAgainst(const Fighter &attacker, const Fighter &defender);
float rangeOf(const CombatConstants &combat, const Weapon &weapon, float grade);

/// The soldiers that each is expected to lose: to one volley, in one round of melee, in one round of pursuit.
float missileLosses(const CombatConstants &combat, const Fighter &shooter, const Fighter &target, const Shot &shot);
float meleeLosses(const CombatConstants &combat, const Fighter &attacker, const Fighter &defender,
                  const Engagement &engagement);
float pursuitLosses(const CombatConstants &combat, const Fighter &pursuer, const Fighter &fugitives, float speedRatio,
                    float scatter);

/// `momentum` is the attacker's speed as a share of its charging speed.
ShockEffect shockEffect(const CombatConstants &combat, const Fighter &attacker, const Fighter &defender,
                        const Engagement &engagement, float momentum);

/// From 1 down: how much of a block that has fled this far still keeps together. Fugitives who are slow, through
/// armour, mud or enemies in their way, stay an easy prey for longer.
float scatterAfter(const CombatConstants &combat, float metres);

/// Losses are the expected number rounded up or down by a uniform `draw`, which keeps their mean.
constexpr int drawnLosses(float expected, float draw) { return static_cast<int>(std::min(expected, 1e9F) + draw); }
/// The standard deviation of `drawnLosses`.
float spreadOfLosses(float expected);

} // namespace acies
