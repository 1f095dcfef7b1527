#include "sim/battle/ai/block_ai.h"

#include "sim/battle/ai/navigation.h"
#include "sim/battle/ai/targeting.h"
#include "sim/battle/ai/think_schedule.h"
#include "sim/battle/orders/orders.h"

#include <utility>

namespace acies {
namespace {

/// A `GaveGround` event is logged when a block has given this much ground.
constexpr float notableGroundMetres = 20;

/// A line is split when two neighbours are this much further apart than they were deployed.
constexpr float splitMetres = 300;

/// Gives each routing block the nearest of its pursuers, so that the others look for different fugitives.
void assignPursuers(World &world)
{
    for (Block *block : world.blocksOnField)
        block->pursuer = noBlock;
    for (const Block *block : world.blocksOnField) {
        if (block->intent.activity != Activity::Pursuing)
            continue;
        Block &fugitives = world.blocks[block->intent.attackTarget];
        if (fugitives.pursuer == noBlock
            || distance(block->position, fugitives.position)
                < distance(world.blocks[fugitives.pursuer].position, fugitives.position))
            fugitives.pursuer = block->id;
    }
}

/// Updates a line's speed, direction and `committed` flag. A line moves at its slowest block's speed, and keeps its
/// direction until none of its targets lies ahead.
void updateLine(World &world, const LineSetup &setup, LineState &line)
{
    const Pace pace = line.pace();
    Vec2 nearest;
    bool enemyAhead = false;
    float nearestSquare = std::numeric_limits<float>::max();
    line.speed = std::numeric_limits<float>::max();
    line.committed = false;
    line.isSplit = false;
    const Block *previous = nullptr;
    for (BlockId id = setup.first; id < setup.end; ++id) {
        const Block &block = world.blocks[id];
        if (!block.onField() || block.isRouting())
            continue;
        if (previous != nullptr) {
            const auto &deployed = world.scenario.deployment.blocks;
            line.isSplit |= distance(block.position, previous->position)
                > distance(deployed[id].position, deployed[previous->id].position) + splitMetres;
        }
        previous = &block;
        line.committed = line.committed || block.engaged() || block.intent.shoots
            || block.intent.activity == Activity::NoClearShot || block.intent.activity == Activity::Waiting;
        if (block.engaged())
            continue;
        line.speed = std::min(line.speed, world.speedOf(block, pace));
        if (block.ai.target.id == noBlock)
            continue;
        const Block &target = world.blocks[block.ai.target.id];
        const Vec2 offset = target.position - block.position;
        enemyAhead = enemyAhead
            || (target.inTheFight()
                && dot(offset, line.direction) > 2 * std::abs(dot(offset, rightOf(line.direction))));
        if (target.inTheFight() && lengthSquared(offset) < nearestSquare) {
            nearest = offset;
            nearestSquare = lengthSquared(offset);
        }
    }
    line.committed = line.committed || nearestSquare < squared(2 * blockMetres);
    const Vec2 direction = unit(nearest, line.direction);
    if (dot(direction, line.direction) >= 0.8F || line.committed || enemyAhead)
        return;
    line.direction = dot(direction, forwardOf(setup.side)) >= 0.8F ? forwardOf(setup.side) : direction;
    for (BlockId id = setup.first; id < setup.end; ++id)
        if (world.blocks[id].intent.inLine)
            world.thinkNextTick(world.blocks[id]);
}

/// Moves a standing loose block off the friends that it overlaps, so that it has room to stand or to form up.
Intent withRoomToStand(const Agent &agent, Intent intent)
{
    const Block &block = agent.block;
    if (!block.loose || intent.moves() || intent.activity == Activity::Cornered || intent.activity == Activity::Fleeing)
        return intent;
    const bool crowded =
        agent.world.anyNear(block.position, intent.loose ? spacingMetres - 10 : spacingMetres, [&](const Block &other) {
            const bool staysPut = !other.loose || (other.id < block.id && !other.intent.moves());
            return other.side == block.side && other.id != block.id && !other.isRouting() && staysPut
                && !(intent.loose && other.intent.moves());
        });
    if (const std::optional<Vec2> room = crowded ? vacantNearby(agent) : std::nullopt) {
        intent.goal = *room;
        intent.speedShare = 1;
        intent.shoots = intent.shoots && block.stats->type.shootsMoving;
        intent.activity = Activity::Reforming;
        intent.subject = noBlock;
        if (agent.ai.orderPhase != AiState::OrderPhase::Underway)
            agent.ai.post = *room;
    }
    return intent;
}

Intent decide(const Agent &agent)
{
    if (agent.block.isRouting())
        return flee(agent);
    if (agent.block.morale == Morale::Rallying && !agent.block.engaged())
        return withRoomToStand(agent, standIntent(Activity::Reforming, noBlock, agent.forward()));
    if (const std::optional<Intent> recoiling = agent.block.order == Order::Retreat ? std::nullopt : recoil(agent))
        return *recoiling;
    const OrderBehaviour behaviour = behaviourOf(agent.block.order);
    if (agent.block.engaged())
        return behaviour.inMelee(agent);
    return withRoomToStand(agent, behaviour.whenFree(agent));
}

void applyIntent(World &world, Block &block, const Intent &intent, std::vector<BlockId> &newlyTargeted)
{
    if (intent.fallback == Fallback::Rash && block.intent.fallback != Fallback::Rash)
        world.logEvent(BattleEventKind::Chase, block, intent.attackTarget);
    if (!intent.moves())
        block.stuckCount = 0;
    if (intent.moves() && intent.attackTarget != noBlock
        && (!block.intent.moves() || block.intent.attackTarget != intent.attackTarget))
        newlyTargeted.push_back(intent.attackTarget);
    block.intent = intent;
    block.loose = block.loose || intent.loose;
    if (block.loose && !intent.loose)
        world.reforming.add(block.id);
    if (block.wantsToMove())
        world.mayMove.add(block.id);
    world.mayChangeState.add(block.id);
    block.noEnemyUntil = world.tick + ticksUntilEnemyNear(world, block);
}

/// Counts the ground that a block has lost in melee since it last thought.
void countGroundGiven(World &world, Block &block)
{
    const Vec2 last = std::exchange(block.ai.lastPosition, block.position);
    const Activity activity = block.intent.activity;
    if (!block.engaged() || (activity != Activity::GivingGround && activity != Activity::FallingBack))
        return;
    const float before = block.groundGivenMetres;
    block.groundGivenMetres += std::max(0.0F, dot(last - block.position, block.heading));
    if (before < notableGroundMetres && block.groundGivenMetres >= notableGroundMetres)
        world.logEvent(BattleEventKind::GaveGround, block, block.intent.attackTarget);
    // A defender's post moves back with it, so that it does not walk forward again to the ground that it lost.
    if (activity == Activity::GivingGround && block.ai.orderPhase != AiState::OrderPhase::Underway
        && block.ai.chased == noBlock && distance(last, block.ai.post) < blockMetres / 2)
        block.ai.post = block.position;
}

} // namespace

void BlockAi::listDue(World &world)
{
    m_due.clear();
    if (world.roundStarts())
        for (Block *block : world.blocksOnField) {
            if (block->thinkAt > world.tick)
                continue;
            if (staysInQueue(world, *block))
                block->thinkAt = world.tick + longIntentRounds * ticksPerRound;
            else
                m_due.push_back(block);
        }
    world.mayThink.retainIf([&](BlockId id) {
        Block &block = world.blocks[id];
        if (block.onField() && block.thinkAt <= world.tick && !world.roundStarts())
            m_due.push_back(&block);
        return block.onField() && block.thinkAt > world.tick;
    });
}

void BlockAi::think(World &world)
{
    if (world.roundStarts()) {
        refreshNearestIndices(world);
        assignPursuers(world);
    }
    listDue(world);
    if (m_due.empty())
        return;

    for (Block *block : m_due) {
        if (block->isRouting()) {
            const BlockId enemy = world.armies[enemyOf(block->side)].fightingIndex.nearestOne(block->position);
            block->ai.enemyGapMetres =
                enemy == noBlock ? limits::metres : gapBetween(block->position, world.blocks[enemy].position);
            continue;
        }
        countGroundGiven(world, *block);
        chooseTarget(world, *block);
        world.lines[block->lineIndex].needsUpdate |= !block->engaged() && block->order != Order::Defend;
    }
    for (std::size_t i = 0; i < world.lines.size(); ++i)
        if (std::exchange(world.lines[i].needsUpdate, false) && (world.roundStarts() || world.lines[i].speed == 0))
            updateLine(world, world.scenario.lines[i], world.lines[i]);

    m_intents.clear();
    for (Block *block : m_due)
        m_intents.push_back(decide({world, *block, block->ai}));
    m_newlyTargeted.clear();
    for (std::size_t i = 0; i < m_due.size(); ++i)
        applyIntent(world, *m_due[i], m_intents[i], m_newlyTargeted);
    for (Block *block : m_due)
        scheduleNextThink(world, *block);
    for (const BlockId id : m_newlyTargeted)
        if (world.blocks[id].onField() && !world.blocks[id].isRouting())
            world.thinkNextRound(world.blocks[id]);
}

} // namespace acies
