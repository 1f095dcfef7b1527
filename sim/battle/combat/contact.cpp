#include "sim/battle/combat/contact.h"

#include "sim/battle/morale/cohesion.h"
#include "sim/battle/movement/shapes.h"

namespace acies {
namespace {

/// A melee goes on until the blocks are this much further apart than when they met.
constexpr float disengageMetres = 8;

bool isAmongStakes(const Block &defender, Face face) { return defender.stakes && face == Face::Front; }

void endDistantContacts(World &world, std::span<Block *const> movers)
{
    for (Block *block : movers) {
        if (!block->engaged() || block->velocity == Vec2{})
            continue;
        const Contacts contacts = block->contacts;
        for (const Contact &contact : contacts) {
            Block &foe = world.blocks[contact.foe];
            if (lengthSquared(foe.position - block->position) > squared(contact.holdMetres)) {
                if (block->intent.loose)
                    loseCohesion(world, *block, CohesionLossCause::FlankAndRear,
                                 world.combat.shock.turningBack
                                     / static_cast<float>(contacts.end() - contacts.begin()));
                block->contacts.remove(foe.id);
                foe.contacts.remove(block->id);
                world.thinkNextTick(*block);
                world.thinkNextTick(foe);
            }
        }
    }
}

void addContact(World &world, Block &block, const Block &foe)
{
    const float metres = std::max(blockMetres, distance(block.position, foe.position));
    block.contacts.add(
        {foe.id, metres + disengageMetres, faceTowards(block, foe.position), static_cast<std::uint16_t>(world.tick)});
    block.collided = true;
    block.lastAttacker = foe.id;
    block.foughtByLines |= world.scenario.lines[foe.lineIndex].bit;
    world.thinkNextTick(block);
}

float closingSpeed(const Block &block, const Block &foe)
{
    return dot(block.velocity, unit(foe.position - block.position));
}

/// A block delivers a shock to an enemy that it runs into. When two blocks meet front to front, both deliver one.
bool deliversShock(const Block &block, const Block &foe)
{
    const bool inFront = faceTowards(block, foe.position) == Face::Front;
    if (faceTowards(foe, block.position) == Face::Front)
        return inFront;
    return inFront || closingSpeed(block, foe) >= closingSpeed(foe, block);
}

void applyShock(World &world, Block &attacker, Block &defender, int newFoes)
{
    const Vec2 direction = unit(defender.position - attacker.position);
    const Engagement engagement{faceTowards(attacker, defender.position), faceStruckBy(defender, attacker),
                                1 / static_cast<float>(newFoes),
                                world.terrain.grade(attacker.position, defender.position)};
    world.logEvent(BattleEventKind::Shock, attacker, defender.id).face = engagement.defenderFace;

    CombatInput charger = combatInputAgainst(world, attacker, defender, engagement.defenderFace);
    const Mobility mobility = attacker.stats->mobility;
    charger.terrainEffect.charge =
        std::min(charger.terrainEffect.charge, world.terrain.effectAt(world.grid.cellOf(defender.id), mobility).charge);
    const bool headlong = engagement.attackerFace == Face::Front && dot(attacker.velocity, direction) > 0;
    const float momentum = headlong ? std::min(1.0F, attacker.momentum / attacker.stats->speeds[Pace::Charge]) : 0;
    const float freshness = 1 / (1 + world.combat.shock.fade * static_cast<float>(attacker.charges));
    ShockEffect effect = shockEffect(world.combat, charger, combatInputOf(defender), engagement, momentum);
    effect.losses *= freshness;
    effect.cohesion *= freshness;
    inflictLosses(world, defender, attacker.id, LossKind::Shock, effect.losses);
    loseCohesion(world, defender,
                 engagement.defenderFace == Face::Front ? CohesionLossCause::Shock : CohesionLossCause::FlankAndRear,
                 effect.cohesion);
    inflictLosses(world, attacker, defender.id, LossKind::Shock, effect.recoilLosses);
    loseCohesion(world, attacker, CohesionLossCause::Shock, effect.recoilCohesion);
    if (isAmongStakes(defender, engagement.defenderFace)) // A belt of stakes counts as one cell deep.
        loseCohesion(world, attacker, CohesionLossCause::Ground,
                     engagement.share * world.stakesGround.effects[mobility].disorder * blockMetres / 100);
}

} // namespace

CombatInput combatInputAgainst(const World &world, const Block &attacker, const Block &defender, Face defenderFace)
{
    CombatInput input = combatInputOf(attacker);
    if (isAmongStakes(defender, defenderFace)) {
        const TerrainEffect &stakes = world.stakesGround.effects[attacker.stats->mobility];
        input.terrainEffect.footing = std::min(input.terrainEffect.footing, stakes.footing);
        input.terrainEffect.charge = std::min(input.terrainEffect.charge, stakes.charge);
    }
    return input;
}

void updateContacts(World &world, std::span<Block *const> movers, std::span<const BlockPair> nearEnemies)
{
    endDistantContacts(world, movers);
    std::vector<BlockPair> &newContacts = world.newContacts;
    newContacts.clear();
    for (const auto &[south, north] : nearEnemies) {
        Block &a = world.blocks[south];
        Block &b = world.blocks[north];
        if (a.contacts.with(north) != nullptr || a.contacts.full() || b.contacts.full()
            || !blocksTouch({a.position, a.heading}, {b.position, b.heading}))
            continue;
        addContact(world, a, b);
        addContact(world, b, a);
        newContacts.emplace_back(south, north);
        newContacts.emplace_back(north, south);
    }
    std::sort(newContacts.begin(), newContacts.end());
    for (auto first = newContacts.begin(); first != newContacts.end();) {
        const auto end = std::find_if(first, newContacts.end(),
                                      [first](const BlockPair &pair) { return pair.first != first->first; });
        const auto newFoes = static_cast<int>(end - first);
        for (; first != end; ++first)
            if (deliversShock(world.blocks[first->first], world.blocks[first->second]))
                applyShock(world, world.blocks[first->first], world.blocks[first->second], newFoes);
        Block &block = world.blocks[std::prev(end)->first];
        block.charges += block.intent.pace == Pace::Charge && block.momentum > 0 ? 1 : 0;
    }
}

} // namespace acies
