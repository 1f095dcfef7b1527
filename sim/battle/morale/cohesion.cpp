#include "sim/battle/morale/cohesion.h"

#include "sim/battle/morale/ring.h"

#include <utility>

namespace acies {
namespace {

void spreadPanic(World &world, const Block &routing)
{
    const CohesionConstants &cohesion = world.combat.cohesion;
    const float together = shareStillTogether(world.combat, routing.fledMetres);
    constexpr float unnoticed = 0.05F;
    if (together < unnoticed)
        return;
    world.forEachNear(routing.position, cohesion.panicMetres, only(routing.side), [&](const Block &other) {
        if (other.isRouting())
            return;
        // The rout of a weaker block causes less panic.
        const float relativeStrength = std::min(1.5F,
                                                world.strengthOf(routing, routing.soldiers)
                                                    / std::max(1e-6F, world.strengthOf(other, other.soldiers)));
        const float metres = distance(other.position, routing.position);
        const float panic = cohesion.panicPerMinute * relativeStrength * together * (1 - metres / cohesion.panicMetres);
        const float trampling = metres < spacingMetres && !other.loose ? routing.stats->type.trample : 0;
        loseCohesion(world, world.blocks[other.id], CohesionLossCause::FleeingFriends,
                     (panic + trampling) * roundMinutes);
    });
}

void spreadTerror(World &world, const Block &source)
{
    world.forEachNear(source.position, world.combat.cohesion.terrorMetres, only(enemyOf(source.side)),
                      [&](const Block &other) {
                          if (other.stats->type.mounted && other.stats->type.terror == 0)
                              loseCohesion(world, world.blocks[other.id], CohesionLossCause::Terror,
                                           source.stats->type.terror * roundMinutes);
                      });
}

/// A line that is fighting inside a ring of enemies loses heart, even in the blocks that no enemy touches.
void unnerveRingedLines(World &world)
{
    for (std::size_t i = 0; i < world.lines.size(); ++i) {
        const LineState &line = world.lines[i];
        const LineSetup &setup = world.scenario.lines[i];
        if (!line.committed || !isRinged(world, setup.side, line.position))
            continue;
        for (BlockId id = setup.first; id < setup.end; ++id)
            if (Block &block = world.blocks[id];
                block.onField() && distance(block.position, line.position) < world.combat.pursuit.ringMetres)
                loseCohesion(world, block, CohesionLossCause::FlankAndRear,
                             world.combat.cohesion.panicPerMinute * roundMinutes / 2);
    }
}

float lostShare(const ArmyState &army)
{
    return army.strength > 0 ? static_cast<float>(army.strengthLost / army.strength) : 0;
}

void loseCommander(World &world, const Block &escort)
{
    world.armies[escort.side].commander = noBlock;
    world.logEvent(BattleEventKind::CommanderLost, escort);
    for (Block *block : world.blocksOnField)
        if (block->side == escort.side)
            loseCohesion(world, *block, CohesionLossCause::Commander, world.combat.commander.fall);
}

} // namespace

float cohesionLossFactor(const World &world, const Block &block)
{
    world.hasUsedLuck = true;
    const CommanderConstants &commander = world.combat.commander;
    const BlockId escort = world.armies[block.side].commander;
    const bool led = escort != noBlock && world.blocks[escort].onField()
        && lengthSquared(world.blocks[escort].position - block.position) <= squared(commander.reachMetres);
    return (1 + world.combat.tiredness.cohesion * block.tiredness)
        / (block.steadiness
           * thinFactor(static_cast<float>(block.soldiers), block.stats->type, world.combat.thin.steadiness)
           * (led ? commander.steadiness : 1));
}

void loseCohesion(World &world, Block &block, CohesionLossCause cause, float amount)
{
    if (block.isRouting() || amount <= 0)
        return;
    const float lost = std::min(1.0F, amount * cohesionLossFactor(world, block));
    block.pendingCohesionLoss += lost;
    world.cohesionLost[block.id][cause] += lost;
    world.losingCohesion.add(block.id);
}

void inflictLosses(World &world, Block &victim, BlockId by, LossKind kind, float expected)
{
    if (expected <= 0)
        return;
    world.lastHarmAt = world.tick;
    const std::uint32_t detail = (by == noBlock ? 0 : world.blocks[by].indexInSide) * countOf<LossKind> + indexOf(kind);
    if (const int soldiers =
            drawnLosses(expected, world.roll(world.tick, victim.rngKey(), RollPurpose::Losses, detail));
        soldiers > 0)
        world.losses.push_back({victim.id, by, soldiers, kind});
}

void spreadFear(World &world)
{
    const CohesionConstants &cohesion = world.combat.cohesion;
    const PerSide<float> lost{lostShare(world.armies[0]), lostShare(world.armies[1])};
    PerSide<float> armyLossPenalty{};
    for (const Side us : bothSides) {
        armyLossPenalty[us] = cohesion.armyPerMinute * roundMinutes
            * (lost[us] - cohesion.armyBears - cohesion.armyRelief * lost[enemyOf(us)]);
        world.armies[us].demoralised = armyLossPenalty[us] > 0;
        if (armyLossPenalty[us] > 0)
            world.lastHarmAt = world.tick;
    }
    unnerveRingedLines(world);
    for (Block *block : world.blocksOnField) {
        if (block->isRouting()) {
            spreadPanic(world, *block);
            continue;
        }
        if (armyLossPenalty[block->side] > 0)
            loseCohesion(world, *block, CohesionLossCause::ArmyLosses, armyLossPenalty[block->side]);
        if (block->stats->type.terror > 0)
            spreadTerror(world, *block);
    }
}

void applyLosses(World &world)
{
    bool anyDestroyed = false;
    for (Loss &loss : world.losses) {
        Block &victim = world.blocks[loss.victim];
        ArmyState &army = world.armies[victim.side];
        loss.soldiers = std::min(loss.soldiers, victim.soldiers);
        if (loss.soldiers == 0)
            continue;
        const float risk =
            world.combat.commander.risk * static_cast<float>(loss.soldiers) / static_cast<float>(victim.soldiers);
        if (army.commander == victim.id
            && world.roll(world.tick, victim.rngKey(), RollPurpose::Commander, victim.soldiers) < risk)
            loseCommander(world, victim);
        victim.soldiers -= loss.soldiers;
        army.lost += loss.soldiers;
        army.strengthLost += victim.isRouting() ? 0 : world.strengthOf(victim, loss.soldiers);
        army.lostInRout += victim.isRouting() ? loss.soldiers : 0;
        if (victim.soldiers == 0) {
            world.removeFromField(victim, Presence::Destroyed);
            if (!victim.isRouting())
                removeFromFight(world, victim);
            anyDestroyed = true;
        }
    }
    std::erase_if(world.losses, [](const Loss &loss) { return loss.soldiers == 0; });
    if (anyDestroyed)
        world.listBlocksOnField();
    world.losingCohesion.retainIf([&](BlockId id) {
        if (Block &block = world.blocks[id]; block.onField()) {
            block.cohesion = std::max(0.0F, block.cohesion - std::exchange(block.pendingCohesionLoss, 0.0F));
            if (block.cohesion < world.combat.cohesion.breaksAt)
                world.mayChangeState.add(id);
        }
        return false;
    });
}

void removeFromFight(World &world, const Block &block)
{
    ArmyState &army = world.armies[block.side];
    army.strengthLost += world.strengthOf(block, block.soldiers);
    if (army.commander == block.id)
        loseCommander(world, block);
    if (--army.blocksInFight == 0)
        army.brokeAt = world.tick;
}

} // namespace acies
