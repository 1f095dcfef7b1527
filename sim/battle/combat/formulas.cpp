#include "sim/battle/combat/formulas.h"

namespace acies {
namespace {

float tirednessFactor(const CombatConstants &combat, const CombatInput &input)
{
    return 1 - combat.tiredness.skill * input.tiredness;
}
float frontOf(const CombatInput &input) { return std::min(input.soldiers, static_cast<float>(input.stats.type.front)); }
float fullnessOf(const CombatInput &input) { return input.soldiers / static_cast<float>(input.stats.type.blockSize); }

float braceAgainst(const CombatConstants &combat, const CombatInput &rider, const CombatInput &defender, Face face)
{
    return rider.stats.type.mounted && face == Face::Front ? defender.stats.melee.weapon.brace
            * formationFactor(combat, defender) * std::min(1.0F, defender.skill * defender.stats.type.skill)
                                                           : 0;
}

} // namespace

float vulnerability(const CombatInput &victim, const WeaponStats &weaponStats)
{
    return victim.stats.exposure[weaponStats.damageType] / victim.stats.type.toughness;
}

float slopeFactor(const CombatConstants &combat, float grade, float effect)
{
    const float factor = 1 + effect * std::min(std::abs(grade), combat.slope.steepest);
    return grade > 0 ? 1 / factor : factor;
}

float footingOf(const CombatInput &input)
{
    constexpr float least = 0.15F;
    return std::max(least, 1 - (1 - input.terrainEffect.footing) * input.stats.type.roughGround);
}

float formationFactor(const CombatConstants &combat, const CombatInput &input)
{
    const CohesionConstants &cohesion = combat.cohesion;
    const float steady =
        std::clamp((input.cohesion - cohesion.breaksAt) / (cohesion.steadyAt - cohesion.breaksAt), 0.0F, 1.0F);
    return input.loose ? 0 : steady * std::min(1.0F, footingOf(input));
}

float massRatio(const CombatInput &attacker, const CombatInput &defender)
{
    return std::min(1.4F, std::sqrt(fullnessOf(attacker) / fullnessOf(defender)));
}

float rangeOf(const CombatConstants &combat, const Weapon &weapon, float grade)
{
    return weapon.rangeMetres * slopeFactor(combat, grade, combat.slope.range);
}

float missileLosses(const CombatConstants &combat, const CombatInput &shooter, const CombatInput &target,
                    const Shot &shot)
{
    if (!shooter.stats.missile)
        return 0;
    const WeaponStats &weaponStats = *shooter.stats.missile;
    const MissileConstants &missiles = combat.missiles;
    const float reach = std::clamp(shot.gapMetres / rangeOf(combat, weaponStats.weapon, shot.grade), 0.0F, 1.0F);
    const float shots = shooter.soldiers * shot.shots * shooter.skill * tirednessFactor(combat, shooter);
    const float aim = (1 - (1 - missiles.atFullRange) * reach) * (shot.overhead ? missiles.overhead : 1)
        * (shot.moving ? missiles.moving : 1);
    const float targetFactor = std::min(1.0F, std::sqrt(fullnessOf(target))) * target.stats.type.targetSize
        * (target.loose ? missiles.looseTarget : 1) * combat.faces[shot.face].missiles * (1 - shot.cover)
        * combat.formations[target.formation].missiles;
    return shots * weaponStats.weapon.lethality * aim * targetFactor * vulnerability(target, weaponStats);
}

float meleeLosses(const CombatConstants &combat, const CombatInput &attacker, const CombatInput &defender,
                  const Engagement &engagement)
{
    const WeaponStats &weaponStats = attacker.stats.melee;
    const float cohesionFactor = combat.melee.shakenSkill + (1 - combat.melee.shakenSkill) * attacker.cohesion;
    const auto withTurnedRanks = [&](float factor, const CombatInput &block) {
        if (factor == 1)
            return factor;
        return factor
            + (1 - factor) * combat.melee.turnedRanks * (1 - engagement.surprise) * std::min(1.0F, fullnessOf(block))
            * std::max(0.0F, 1 - 2 * block.stats.melee.weapon.guard);
    };
    const float blows = frontOf(attacker) * engagement.share
        * withTurnedRanks(combat.faces[engagement.attackerFace].lossesGiven, attacker) * attacker.stats.type.skill
        * attacker.skill * tirednessFactor(combat, attacker) * cohesionFactor * footingOf(attacker)
        * weightOf(combat, attacker) * slopeFactor(combat, engagement.grade, combat.slope.melee)
        * combat.formations[attacker.formation].blows;
    const float guard = engagement.defenderFace == Face::Front && defender.stats.melee.weapon.guard != 0
        ? defender.stats.melee.weapon.guard * formationFactor(combat, defender) * defender.coveredSides
        : 0;
    const float braceFactor =
        1 + combat.melee.braceLosses * braceAgainst(combat, defender, attacker, engagement.attackerFace);
    return blows * weaponStats.weapon.lethality * roundMinutes
        * withTurnedRanks(combat.faces[engagement.defenderFace].lossesTaken, defender) * (1 - guard) * braceFactor
        * vulnerability(defender, weaponStats);
}

ShockEffect shockEffect(const CombatConstants &combat, const CombatInput &attacker, const CombatInput &defender,
                        const Engagement &engagement, float momentum)
{
    const ShockConstants &shock = combat.shock;
    const float impetus = momentum * engagement.share * attacker.terrainEffect.charge
        * slopeFactor(combat, engagement.grade, combat.slope.charge);
    const float brace = braceAgainst(combat, attacker, defender, engagement.defenderFace);
    const float force = attacker.stats.type.charge * impetus * attacker.skill * tirednessFactor(combat, attacker)
        * weightOf(combat, attacker) * (1 - brace) * combat.faces[engagement.defenderFace].shock
        * (!defender.loose                       ? 1
               : attacker.stats.type.trample > 0 ? 1 - shock.dodge
                                                 : shock.looseTarget)
        * combat.formations[attacker.formation].charge;
    const float recoil = shock.recoil * impetus * brace;
    return {force * frontOf(attacker) * attacker.stats.type.toughness * shock.losses
                * vulnerability(defender, attacker.stats.melee),
            force * shock.cohesion * massRatio(attacker, defender) / std::sqrt(defender.stats.type.toughness),
            recoil * frontOf(defender) * shock.losses * vulnerability(attacker, defender.stats.melee),
            recoil * shock.cohesion};
}

float pursuitLosses(const CombatConstants &combat, const CombatInput &pursuer, const CombatInput &fugitives,
                    float speedRatio, float shareTogether)
{
    constexpr float mostAdvantage = 2;
    const float pursuers =
        std::min(frontOf(pursuer) * pursuer.stats.type.toughness, fugitives.soldiers * fugitives.stats.type.toughness);
    const float advantage = std::min(speedRatio, mostAdvantage);
    return pursuers * combat.pursuit.lethality * roundMinutes * advantage * squared(std::max(1.0F, advantage))
        * shareTogether * tirednessFactor(combat, pursuer) / fugitives.stats.type.toughness;
}

float shareStillTogether(const CombatConstants &combat, float metres)
{
    return 1 / (1 + squared(metres / combat.pursuit.scatterMetres));
}

float spreadOfLosses(float expected)
{
    const float fraction = expected - std::floor(expected);
    return std::sqrt(fraction * (1 - fraction));
}

} // namespace acies
