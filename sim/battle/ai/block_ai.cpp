#include "sim/battle/ai/block_ai.h"

#include "sim/battle/ai/navigation.h"
#include "sim/battle/ai/targeting.h"
#include "sim/battle/orders/orders.h"

#include <utility>

namespace acies {
namespace {

/// A `GaveGround` event is logged when a block has given this much ground.
constexpr float notableGroundMetres = 20;

/// Returns the tick before which no enemy can come within one step, or a pursuer's reach, of the block.
Tick firstTickNearEnemy(const World &world, const Block &block)
{
    const Side them = enemyOf(block.side);
    if (block.engaged() || !world.takesShortcuts || world.scenario.canSurprise[them] || !world.roundStarts())
        return 0;
    constexpr float fastestFlight = 1.5F;
    const float ownStep = fastestFlight * world.scenario.topSpeed[block.side] * tickSeconds;
    const float theirStep = world.scenario.topSpeed[them] * tickSeconds;
    const float near = std::max(world.combat.pursuit.reachMetres, 10 + 2 * ownStep);
    return world.tick + static_cast<Tick>((block.ai.enemyGapMetres - near) / (ownStep + theirStep));
}

/// Moves a standing loose block off the friends that it overlaps, so that it has room to stand or to form up.
void makeRoomToStand(const Agent &agent, Intent &intent)
{
    const Block &block = agent.block;
    if (!block.loose || intent.moves() || intent.activity == Activity::Cornered || intent.activity == Activity::Fleeing)
        return;
    const bool crowded = agent.world.anyNear(
        block.position, intent.loose ? spacingMetres - 10 : spacingMetres, only(block.side), [&](const Block &other) {
            const bool staysPut = !other.loose || (other.id < block.id && !other.intent.moves());
            return other.id != block.id && !other.isRouting() && staysPut && !(intent.loose && other.intent.moves());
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
}

Intent decide(const Agent &agent)
{
    const Block &block = agent.block;
    if (block.isRouting())
        return flee(agent);
    if (block.morale == Morale::Rallying && !block.engaged())
        return standIntent(Activity::Reforming, noBlock, agent.line().facing);
    if (block.stats->type.mounted && block.order != Order::Retreat)
        if (const std::optional<Intent> recoiling = recoil(agent))
            return *recoiling;
    const LineState &line = agent.line();
    if (line.journey.leads())
        return block.engaged() ? heldInMelee(agent) : goWithLine(agent);
    if (!line.pursues() && !block.engaged())
        if (const std::optional<Intent> standing = standFast(agent))
            return *standing;
    const OrderBehaviour behaviour = behaviourOf(block.order);
    return (block.engaged() ? behaviour.inMelee : behaviour.whenFree)(agent);
}

/// Adds what follows from the block's line: loose order, and the reason why it has not gone to its place.
void addLinesState(const Agent &agent, Intent &intent)
{
    const Journey &journey = agent.line().journey;
    if (agent.block.formation == Formation::Loose && !agent.block.engaged())
        intent.loose = true;
    if (intent.fallback == Fallback::None && !agent.block.isRouting())
        intent.fallback = journey.isHeld && !journey.isEscorting ? Fallback::WayBarred : journey.fallback;
}

void applyIntent(World &world, Block &block, const Intent &intent)
{
    if (intent.fallback == Fallback::Rash && block.intent.fallback != Fallback::Rash)
        world.logEvent(BattleEventKind::Chase, block, intent.attackTarget);
    if (!intent.moves())
        block.stuckCount = 0;
    if (intent.isWatchful)
        world.thinkNextTick(block);
    if (intent.shoots != block.intent.shoots)
        world.mayChangeState.add(block.id);
    block.intent = intent;
    block.loose = block.loose || intent.loose;
    if (block.loose && !intent.loose)
        world.reforming.add(block.id);
    if (block.wantsToMove())
        world.mayMove.add(block.id);
    block.noEnemyUntil = firstTickNearEnemy(world, block);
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
        m_due = world.blocksOnField;
    world.thinksNextTick.retainIf([&](BlockId id) {
        if (Block &block = world.blocks[id]; block.onField() && !world.roundStarts())
            m_due.push_back(&block);
        return false;
    });
}

void BlockAi::think(World &world)
{
    if (world.roundStarts()) {
        refreshNearestIndices(world);
        shareOutFugitives(world);
    }
    listDue(world);
    if (m_due.empty())
        return;

    for (Block *block : m_due) {
        if (block->isRouting()) {
            const BlockId enemy = world.armies[enemyOf(block->side)].fightingIndex.nearestOne(
                block->position, block->ai.enemyGapMetres + 2 * blockMetres);
            block->ai.enemyGapMetres =
                enemy == noBlock ? limits::metres : gapBetween(block->position, world.blocks[enemy].position);
            continue;
        }
        countGroundGiven(world, *block);
        chooseTarget(world, *block);
    }
    m_lineAi.decide(world);

    m_intents.resize(world.blocks.size());
    for (std::size_t i = 0; i < m_due.size(); ++i) {
        const Agent agent{world, *m_due[i], m_due[i]->ai};
        // The intent is built in its place, because copying what has just been written stalls the processor.
        Intent &intent = *new (&m_intents[i]) Intent(decide(agent));
        addLinesState(agent, intent);
        if (!agent.block.engaged() && intent.activity != Activity::Recoiling)
            makeRoomToStand(agent, intent);
    }
    for (std::size_t i = 0; i < m_due.size(); ++i)
        applyIntent(world, *m_due[i], m_intents[i]);
}

} // namespace acies
