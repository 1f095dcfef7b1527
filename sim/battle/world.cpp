#include "sim/battle/world.h"

#include "sim/battle/combat/formulas.h"
#include "sim/battle/lines/body.h"

#include <ranges>

namespace acies {
namespace {

/// Returns a random factor within `spread` of 1. The distribution is triangular, so values near 1 are likelier.
float luckFactor(Seed seed, RngKey key, RollPurpose purpose, float spread)
{
    return 1 + spread * (roll(seed, 0, key, purpose, 0) + roll(seed, 0, key, purpose, 1) - 1);
}

static_assert(limits::blocksPerSide <= std::numeric_limits<decltype(Block::indexInSide)>::max());

void drawLuck(const World &world, Block &block)
{
    const LuckConstants &luck = world.combat.luck;
    const int contingent = world.scenario.deployment.blocks[block.id].placed.contingent;
    const float totalLuck = luckFactor(world.seed, {block.side, 0}, RollPurpose::ArmyLuck, luck.army)
        * luckFactor(world.seed, {block.side, contingent}, RollPurpose::ContingentLuck, luck.contingent)
        * luckFactor(world.seed, block.rngKey(), RollPurpose::BlockLuck, luck.block);
    const ExperienceEffects &experience = world.combat.experience[world.scenario.contingentOf(block.id).experience];
    block.skill = experience.skill * totalLuck;
    block.steadiness = block.stats->type.steadiness * experience.steadiness * totalLuck;
}

void startWith(World &world, Seed seed)
{
    for (const Block *block : world.blocksOnField)
        world.grid.remove(block->id);
    world.seed = seed;
    world.hasUsedLuck = false;
    world.events.clear();
    world.losses.clear();
    world.volleys.clear();
}

Block freshBlock(const World &world, BlockId id)
{
    const DeployedBlock &deployed = world.scenario.deployment.blocks[id];
    const BlockSetup &setup = world.scenario.blocks[id];
    const Contingent &contingent = world.scenario.contingentOf(id);
    Block block;
    block.id = id;
    block.side = deployed.side;
    block.lineIndex = static_cast<std::int16_t>(setup.line);
    block.indexInSide = static_cast<std::int16_t>(setup.indexInSide);
    block.stats = &world.scenario.unitStats[setup.type];
    block.position = block.ai.post = deployed.position;
    block.heading = forwardOf(block.side);
    block.presence = contingent.arrives > 0 ? Presence::Coming : Presence::OnField;
    block.hidden = contingent.hidden && block.onField();
    block.soldiers = block.fullStrength = deployed.placed.soldiers;
    block.tiredness = contingent.tiredness;
    block.speedFactor = 1 - world.combat.tiredness.speed * block.tiredness;
    if (const std::optional<WeaponStats> &missile = block.stats->missile)
        block.ammunition = missile->weapon.ammunition * contingent.ammunition;
    block.hasStakes = contingent.stakes;
    if (contingent.stakes && block.onField())
        block.stakes = block.position;
    drawLuck(world, block);
    return block;
}

} // namespace

World::World(const Scenario &battle)
    : WorldState(battle.blocks.size()), scenario(battle), combat(battle.config->combat),
      terrain(battle.deployment.terrain), stakesGround(entry(battle.config->terrain, combat.stakesGround)),
      grid(terrain, battle.blocks.size()), pathfinder(terrain)
{
}

void World::reset(Seed newSeed)
{
    startWith(*this, newSeed);
    tick = lastHarmAt = lastTimerAt = lastTriggerAt = 0;
    hasTimedRule = false;
    for (BlockSet *set : {&thinksNextTick, &mayMove, &reforming, &losingCohesion, &mayChangeState})
        set->clear();
    for (ArmyState &army : armies) {
        ArmyState fresh;
        fresh.fightingIndex = std::move(army.fightingIndex);
        fresh.routingIndex = std::move(army.routingIndex);
        fresh.triggeredLines.resize(1 + scenario.config->categories.size());
        fresh.signalledAt.assign(scenario.signalCounts[&army - armies.data()], never);
        army = std::move(fresh);
        army.fightingIndex.clear();
        army.routingIndex.clear();
    }
    for (std::vector<FarGoal> &farGoals : pathfinder.farGoals)
        farGoals.clear();
    blocks.clear();
    cohesionLost.assign(scenario.blocks.size(), {});
    for (BlockId id = 0; id < std::ssize(scenario.blocks); ++id) {
        Block &block = blocks.emplace_back(freshBlock(*this, id));
        ++armies[block.side].blocksInFight;
        armies[block.side].strength += strengthOf(block, block.soldiers);
        if (scenario.blocks[id].commander)
            armies[block.side].commander = id;
        if (block.onField())
            putOnField(block);
        lastTimerAt = std::max(lastTimerAt, ticksIn(static_cast<float>(scenario.contingentOf(id).arrives)));
    }
    listBlocksOnField();
    lines.assign(scenario.lines.size(), {});
    for (std::size_t i = 0; i < lines.size(); ++i) {
        lines[i].firedAt.fill(never);
        lines[i].facing = forwardOf(scenario.lines[i].side);
    }
    takeDeployedStations(*this);
}

SharedMoment World::sharedMoment() const
{
    SharedMoment moment{*this, {}, pathfinder.farGoals};
    for (const Block *block : blocksOnField)
        if (const Cell cell = grid.cellOf(block->id); grid.firstIn(cell) == block->id)
            grid.anyIn(cell, [&](BlockId id, Vec2 /*position*/) {
                moment.gridOrder.push_back(id);
                return false;
            });
    return moment;
}

void World::reset(Seed newSeed, const SharedMoment &moment)
{
    startWith(*this, newSeed);
    WorldState::operator=(moment.state);
    pathfinder.farGoals = moment.farGoals;
    for (const BlockId id : moment.gridOrder | std::views::reverse)
        grid.insert(id, blocks[id].side, blocks[id].position);
    for (Block &block : blocks)
        drawLuck(*this, block);
}

void World::forgetShortcuts()
{
    for (Block &block : blocks) {
        for (BlockSet *set : {&mayMove, &reforming, &losingCohesion, &mayChangeState})
            set->add(block.id);
        block.hints = {};
    }
}

BattleEvent &World::logEvent(BattleEventKind kind, const Block &block, BlockId other)
{
    BattleEvent &event = events.emplace_back();
    event.tick = tick;
    event.kind = kind;
    event.side = block.side;
    event.block = block.id;
    event.other = other;
    event.position = block.position;
    return event;
}

void World::endContacts(Block &block)
{
    for (const Contact &contact : block.contacts) {
        blocks[contact.foe].contacts.remove(block.id);
        thinkNextTick(blocks[contact.foe]);
    }
    block.contacts.clear();
}

void World::putOnField(Block &block)
{
    grid.insert(block.id, block.side, block.position);
    block.heightMetres = terrain.heightAt(block.position);
    updateCell(block);
}

void World::updateCell(Block &block)
{
    grid.move(block.id, block.position);
    block.terrainEffect = &terrain.effectAt(grid.cellOf(block.id), block.stats->mobility);
    block.cellCenter = terrain.centerOf(terrain.columnAt(block.position.x), terrain.rowAt(block.position.y));
}

void World::removeFromField(Block &block, Presence where)
{
    endContacts(block);
    grid.remove(block.id);
    block.presence = where;
    logEvent(where == Presence::Left ? BattleEventKind::LeftField : BattleEventKind::Destroyed, block);
}

void World::listBlocksOnField()
{
    blocksOnField.clear();
    for (Block &block : blocks) {
        if (!block.onField())
            continue;
        blocksOnField.push_back(&block);
        if (block.intent.homing && !blocks[block.intent.attackTarget].onField())
            thinkNextTick(block);
    }
}

} // namespace acies
