// The combat formulas, as pure functions without randomness. docs/model.md describes them for players.
#pragma once

#include "sim/battle/codes.h"
#include "sim/battle/unit_stats.h"

namespace acies {

/// The properties of a block that the formulas use.
struct CombatInput {
    const UnitStats &stats;
    TerrainEffect terrainEffect; ///< The effect of the ground that the block fights on.
    float soldiers = 0;
    float skill = 1; ///< The factor from experience and this battle's luck.
    float cohesion = 1;
    float tiredness = 0;
    bool loose = false;
    Formation formation = Formation::Line;
    float coveredSides = 1; ///< The share of its two sides that a friend in line, or impassable ground, covers.
};

struct Engagement {
    Face attackerFace = Face::Front; ///< The attacker's own face that is turned to the defender.
    Face defenderFace = Face::Front;
    float share = 1; ///< The share of the attacker's front that takes part in this fight.
    float grade = 0; ///< Positive if the defender is higher.
    float surprise = 1; ///< How much is left of the shock of a blow in the flank or rear, from 1 down to 0.
};

struct Shot {
    float gapMetres = 0;
    float shots = 1; ///< Shots per shooter.
    Face face = Face::Front;
    float cover = 0;
    float grade = 0;
    bool overhead = false;
    bool moving = false;
};

struct ShockEffect {
    float losses = 0; ///< The defender's expected losses.
    float cohesion = 0; ///< The defender's cohesion loss, before steadiness is applied.
    /// `recoilLosses` and `recoilCohesion` are the attacker's, when a braced defender stops a mounted charge.
    float recoilLosses = 0;
    float recoilCohesion = 0;
};

/// Returns the factor on a block's weight or steadiness that follows from the men in it. It is 1 for a full block.
inline float thinFactor(float soldiers, const ContingentType &type, float effect)
{
    return 1 / (1 + effect * std::max(0.0F, static_cast<float>(type.blockSize) / std::max(1.0F, soldiers) - 1));
}

/// Returns the factor on a block's blows, charge and threat to a flank.
inline float weightOf(const CombatConstants &combat, const CombatInput &input)
{
    return thinFactor(input.soldiers, input.stats.type, combat.thin.weight);
}

/// Returns how many of the victim's soldiers fall for each unarmoured man that the weapon would kill.
float vulnerability(const CombatInput &victim, const WeaponStats &weaponStats);
/// Returns a factor above 1 downhill and below 1 uphill.
float slopeFactor(const CombatConstants &combat, float grade, float effect);
/// Returns the ground's factor on a block's blows, guard and brace.
float footingOf(const CombatInput &input);
/// Returns the factor on guard and brace, from 1 for closed and steady ranks to 0 for loose or breaking ones.
float formationFactor(const CombatConstants &combat, const CombatInput &input);
/// Returns the factor on the cohesion loss that the attacker's numbers cause. It is 1 for equally full blocks.
float massRatio(const CombatInput &attacker, const CombatInput &defender);
float rangeOf(const CombatConstants &combat, const Weapon &weapon, float grade);

/// These three return the victim's expected losses in soldiers: from one volley, one round of melee and one round of
/// pursuit.
float missileLosses(const CombatConstants &combat, const CombatInput &shooter, const CombatInput &target,
                    const Shot &shot);
float meleeLosses(const CombatConstants &combat, const CombatInput &attacker, const CombatInput &defender,
                  const Engagement &engagement);
float pursuitLosses(const CombatConstants &combat, const CombatInput &pursuer, const CombatInput &fugitives,
                    float speedRatio, float shareTogether);

/// `momentum` is the attacker's speed as a share of its charging speed.
ShockEffect shockEffect(const CombatConstants &combat, const CombatInput &attacker, const CombatInput &defender,
                        const Engagement &engagement, float momentum);

/// Returns the share of a block that still keeps together after fleeing this far, falling from 1. Fugitives that are
/// slowed by armour, mud or enemies in their way therefore stay easy to catch for longer.
float shareStillTogether(const CombatConstants &combat, float metres);

/// Rounds the expected losses up or down with a uniform `draw`, so that the mean stays the same.
constexpr int drawnLosses(float expected, float draw) { return static_cast<int>(std::min(expected, 1e9F) + draw); }
/// The standard deviation of `drawnLosses`.
float spreadOfLosses(float expected);

} // namespace acies
