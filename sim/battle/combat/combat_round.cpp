#include "sim/battle/combat/combat_round.h"

#include "sim/battle/combat/contact.h"
#include "sim/battle/combat/long_pursuit.h"
#include "sim/battle/morale/cohesion.h"

#include <utility>

namespace acies {
namespace {

/// A block that is outfought by more than this to one feels no greater strain.
constexpr float worstOdds = 10;

/// Returns the factor on the disorder that hits cause. Hits alone can make horses and elephants bolt, but they can only
/// make foot waver.
float gallingOf(const CombatConstants &combat, const Block &target)
{
    const CohesionConstants &cohesion = combat.cohesion;
    if (target.stats->type.mounted || target.stats->type.trample > 0)
        return 1;
    return std::clamp((target.cohesion - cohesion.waversAt) / std::max(0.01F, cohesion.steadyAt - cohesion.waversAt),
                      0.0F, 1.0F);
}

void shoot(World &world, Block &shooter, const WeaponStats &weaponStats)
{
    Block &target = world.blocks[shooter.intent.attackTarget];
    Shot shot;
    shot.gapMetres = gapBetween(shooter.position, target.position);
    shot.grade = gradeBetween(shooter, target);
    if (!target.onField() || target.engaged() || shot.gapMetres > rangeOf(world.combat, weaponStats.weapon, shot.grade))
        return;
    // A slow weapon fires its first shot at once. `reload` then goes negative, and the next shot waits until it is
    // positive.
    shooter.reload += weaponStats.weapon.shotsPerMinute * roundMinutes;
    if (shooter.reload <= 0)
        return;
    shot.shots = std::min(shooter.ammunition, std::max(1.0F, shooter.reload));
    shooter.reload -= std::max(1.0F, shooter.reload);
    shooter.ammunition -= shot.shots;
    shot.face = faceTowards(target, shooter.position);
    shot.cover = world.terrain.ground(world.grid.cellOf(target.id)).cover;
    shot.overhead = shooter.intent.overhead;
    shot.moving = shooter.intent.moves();

    const float expected = missileLosses(world.combat, combatInputOf(shooter), combatInputOf(target), shot);
    inflictLosses(world, target, shooter.id, LossKind::Missile, expected);
    const MissileConstants &missiles = world.combat.missiles;
    const float hits = expected / std::max(0.01F, target.stats->exposure[weaponStats.damageType]);
    loseCohesion(world, target, CohesionLossCause::Missiles,
                 (expected * missiles.cohesion + hits * missiles.disorder * gallingOf(world.combat, target))
                     / static_cast<float>(target.soldiers) * weaponStats.fear);
    target.shotAt = world.tick;
    target.lastAttacker = shooter.id;
    target.foughtByLines |= world.scenario.lines[shooter.lineIndex].bit;
    world.volleys.push_back({shooter.id, target.id});
    if (!shooter.hasShot)
        world.logEvent(BattleEventKind::FirstVolley, shooter, target.id);
    shooter.hasShot = true;
    if (!shooter.canShoot()) {
        world.logEvent(BattleEventKind::OutOfAmmunition, shooter);
        world.thinkNextTick(shooter);
    }
}

/// Returns the formed, unengaged friend of the same category that stands right behind `front`, or null. "Behind" is
/// opposite to `heading`.
Block *supporterOf(World &world, Block &front, Vec2 heading)
{
    constexpr float slackMetres = 22; // It is under half the spacing, so only one formed block can stand within it.
    const Vec2 place = front.position - heading * 55;
    const auto supports = [&](const Block &other) {
        return !other.loose && !other.engaged() && other.stats->category == front.stats->category;
    };
    if (front.hints.supporter != noBlock)
        if (Block &last = world.blocks[front.hints.supporter];
            last.onField() && supports(last) && lengthSquared(last.position - place) <= squared(slackMetres))
            return &last;
    front.hints.supporter = noBlock;
    world.forEachNear(place, slackMetres, only(front.side), [&](const Block &other) {
        if (supports(other) && (front.hints.supporter == noBlock || other.id < front.hints.supporter))
            front.hints.supporter = other.id;
    });
    return front.hints.supporter == noBlock ? nullptr : &world.blocks[front.hints.supporter];
}

/// Counts the supporting blocks in the file behind `block`, up to three.
int supportersOf(World &world, Block &block)
{
    int count = 0;
    for (Block *last = &block; count < 3 && (last = supporterOf(world, *last, block.heading)) != nullptr;)
        ++count;
    return count;
}

float coveredSidesOf(const World &world, const Block &block)
{
    const auto isInLine = [&](const Block &other) { return !other.loose && dot(other.heading, block.heading) > 0.9F; };
    float covered = 0;
    for (const float aside : {-blockMetres, blockMetres})
        if (const Vec2 beside = block.position + rightOf(block.heading) * aside;
            !world.terrain.canStand(beside, block.stats->mobility)
            || world.anyNear(beside, 0.8F * blockMetres, only(block.side), isInLine))
            covered += 0.5F;
    return covered;
}

/// Counts the foes that share one side of `defender` with `attacker`, who is counted too.
int foesBeside(const World &world, const Block &defender, const Block &attacker, Face face)
{
    if (defender.formation != Formation::Square)
        return defender.contacts.countOn(face);
    // Each side of a square is a front of its own.
    const Vec2 side = unit(attacker.position - defender.position);
    return static_cast<int>(std::ranges::count_if(defender.contacts, [&](const Contact &contact) {
        return contact.foe == attacker.id
            || dot(unit(world.blocks[contact.foe].position - defender.position), side) > 0.5F;
    }));
}

/// Returns whether the current bout between two blocks is a lull, in which neither strikes.
bool isLull(const World &world, const Block &attacker, const Block &defender, const Contact &contact, Face struck)
{
    const Tick boutTicks = ticksIn(world.combat.melee.boutSeconds);
    const Tick bout = (world.tick - contact.since) / boutTicks;
    const RngKey pair{0, attacker.indexInSide + defender.indexInSide};
    const bool isOnFoot = !attacker.stats->type.mounted && !defender.stats->type.mounted;
    const bool isFrontal = contact.face == Face::Front && struck == Face::Front;
    // Troops who give ground by order must be caught up with, so they fight half as many bouts.
    const bool fallsBack =
        attacker.intent.activity == Activity::FallingBack || defender.intent.activity == Activity::FallingBack;
    const float lullChance = world.combat.melee.lullChance;
    return bout > (isFrontal ? 0 : 1) && isOnFoot
        && world.roll(bout, pair, RollPurpose::Lull) < (fallsBack ? (1 + lullChance) / 2 : lullChance);
}

} // namespace

/// Returns the factor on a block's blows in a bout.
float CombatRound::luckOf(const World &world, const Block &block, Tick bout)
{
    BoutLuck &luck = m_luck[block.id];
    if (luck.bout == bout && luck.seed == world.seed && world.takesShortcuts)
        return luck.factor;
    const LinePlace place = world.scenario.lines[block.lineIndex].place;
    const RngKey line{block.side, place.index * static_cast<int>(countOf<Sector>) + static_cast<int>(place.sector)};
    const auto factor = [&](RngKey key, RollPurpose purpose) {
        return 1 + world.combat.luck.bout * (2 * world.roll(bout, key, purpose) - 1);
    };
    luck = {world.seed, bout, factor(line, RollPurpose::LineBout) * factor(block.rngKey(), RollPurpose::BlockBout)};
    return luck.factor;
}

void CombatRound::fightMelees(World &world)
{
    m_luck.resize(world.blocks.size());
    const Tick bout = world.tick / ticksIn(world.combat.melee.boutSeconds);
    const MeleeConstants &melee = world.combat.melee;
    m_tallies.resize(world.blocks.size());
    for (Block *block : m_engaged) {
        for (Contact &contact : block->contacts)
            contact.face = faceStruckBy(*block, world.blocks[contact.foe]);
        MeleeTally &tally = m_tallies[block->id] = {};
        tally.supporters = static_cast<float>(supportersOf(world, *block));
        tally.coveredSides = block->stats->melee.weapon.guard > 0 ? coveredSidesOf(world, *block) : 1;
        tally.support = 1 + melee.support * tally.supporters;
        tally.heightMetres = block->walkedMetres > 0 ? world.terrain.heightAt(block->position) : block->heightMetres;
        tally.lossFactor = cohesionLossFactor(world, *block) / tally.support;
    }
    for (const Block *attacker : m_engaged)
        for (const Contact &contact : attacker->contacts) {
            Block &defender = world.blocks[contact.foe];
            const Face face = defender.contacts.with(attacker->id)->face;
            // Only the front rank fights, so two enemies on one face each meet half of it.
            const int sharing =
                std::max(attacker->contacts.countOn(contact.face), foesBeside(world, defender, *attacker, face));
            const float rise = m_tallies[defender.id].heightMetres - m_tallies[attacker->id].heightMetres;
            const float surprise =
                1 / (1 + static_cast<float>((world.tick - contact.since) * tickSeconds) / melee.flankFadeSeconds);
            const Engagement engagement{contact.face, face, 1 / static_cast<float>(sharing),
                                        gradeOf(rise, distance(attacker->position, defender.position)), surprise};
            const CombatInput striking = combatInputAgainst(world, *attacker, defender, face);
            CombatInput struck = combatInputAgainst(world, defender, *attacker, contact.face);
            struck.coveredSides = m_tallies[defender.id].coveredSides;
            const float usual = meleeLosses(world.combat, striking, struck, engagement)
                * (1 + melee.depth * m_tallies[attacker->id].supporters);
            const bool rests = isLull(world, *attacker, defender, contact, face);
            if (rests)
                world.stations[attacker->id].lulledAt = world.tick;
            const float expected = rests ? 0 : usual * luckOf(world, *attacker, bout);
            if (usual > 0) // A lull is no stalemate.
                world.lastHarmAt = world.tick;
            inflictLosses(world, defender, attacker->id, LossKind::Melee, expected);

            const float taken = expected / struck.soldiers * melee.cohesion * attacker->stats->melee.fear;
            // There is no flank or rear penalty for troops that break off by order, since they expect an enemy behind
            // them.
            const float outflanked = face == Face::Front || contact.face != Face::Front || defender.intent.loose
                ? 0
                : world.combat.faces[face].cohesionPerMinute * roundMinutes * engagement.share
                    * massRatio(striking, struck) * striking.skill * attacker->stats->type.skill
                    * weightOf(world.combat, striking) * surprise;
            MeleeTally &tally = m_tallies[defender.id];
            tally.taken += taken;
            const float pressure = usual / struck.soldiers * tally.lossFactor;
            tally.pressed += pressure;
            m_tallies[attacker->id].pressing += pressure;
            tally.outflanked += outflanked;
            m_tallies[attacker->id].dealt += (taken + outflanked) * tally.lossFactor;
        }
    for (Block *block : m_engaged) {
        const MeleeTally &tally = m_tallies[block->id];
        const float suffered = (tally.taken + tally.outflanked) * tally.lossFactor;
        block->meleeBalance = suffered + tally.dealt > 0 ? (tally.dealt - suffered) / (tally.dealt + suffered) : 0;
        const float odds = std::clamp(tally.pressed / std::max(1e-9F, tally.pressing), 1.0F, worstOdds);
        loseCohesion(world, *block, CohesionLossCause::Melee,
                     tally.taken / tally.support * (1 + melee.losingStrain * squared(odds - 1) / odds)
                         * (1 - melee.winningRelief * std::max(0.0F, block->meleeBalance)));
        loseCohesion(world, *block, CohesionLossCause::FlankAndRear, tally.outflanked / tally.support);
    }
}

/// Each block that is neither routing nor in melee strikes the nearest fugitives in reach. Fugitives that are cut off
/// surrender.
void CombatRound::pursue(World &world)
{
    const PursuitConstants &pursuit = world.combat.pursuit;
    m_pursuits.clear();
    for (Block *fugitives : world.blocksOnField) {
        if (!fugitives->isRouting())
            continue;
        if (fugitives->intent.activity == Activity::CutOff)
            inflictLosses(world, *fugitives, fugitives->intent.subject, LossKind::Surrender,
                          static_cast<float>(fugitives->fullStrength) * pursuit.surrenderPerMinute * roundMinutes);
        if (world.tick < fugitives->noEnemyUntil)
            continue;
        world.forEachNear(fugitives->position, blockMetres + pursuit.reachMetres, only(enemyOf(fugitives->side)),
                          [&](const Block &other) {
                              if (!other.isRouting() && !other.engaged())
                                  m_pursuits.push_back(
                                      {other.id, lengthSquared(other.position - fugitives->position), fugitives->id});
                          });
    }
    std::sort(m_pursuits.begin(), m_pursuits.end());
    BlockId last = noBlock;
    for (const Pursuit &candidate : m_pursuits) {
        if (std::exchange(last, candidate.pursuer) == candidate.pursuer)
            continue;
        const Block &pursuer = world.blocks[candidate.pursuer];
        Block &fugitives = world.blocks[candidate.fugitives];
        const float flight = world.flightSpeedOf(fugitives);
        const float shareTogether = shareStillTogether(world.combat, fugitives.fledMetres);
        inflictLosses(world, fugitives, pursuer.id, LossKind::Pursuit,
                      pursuitLosses(world.combat, combatInputOf(pursuer), combatInputOf(fugitives),
                                    world.speedOf(pursuer, Pace::Run) / flight, shareTogether));
    }
}

void CombatRound::resolve(World &world)
{
    m_engaged.clear();
    for (Block *block : world.blocksOnField) {
        const std::optional<WeaponStats> &missile = block->stats->missile;
        if (block->engaged())
            m_engaged.push_back(block);
        else if (block->state == State::Ranged && block->intent.shoots && block->canShoot() && missile)
            shoot(world, *block, *missile);
    }
    fightMelees(world);
    pursue(world);
    pursueBeyondTheField(world);
}

} // namespace acies
