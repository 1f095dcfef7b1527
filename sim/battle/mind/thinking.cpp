#include "sim/battle/mind/thinking.h"

#include "sim/battle/mind/navigation.h"
#include "sim/battle/mind/targeting.h"

#include <utility>

namespace acies {
namespace {

/// A block that has given this much ground is reported.
constexpr float notableGroundMetres = 20;

/// A line goes at its slowest block's speed, and keeps its direction until none of its targets lies ahead.
void surveyLine(World &world, const LineSetup &setup, LineState &line)
{
    const Pace pace = line.inForce != nullptr && line.inForce->rule.hurry ? Pace::Run : Pace::Walk;
    Vec2 nearest;
    bool enemyAhead = false;
    float nearestSquare = std::numeric_limits<float>::max();
    line.speed = std::numeric_limits<float>::max();
    line.committed = false;
    for (BlockId id = setup.first; id < setup.end; ++id) {
        const Block &block = world.blocks[id];
        if (!block.onField() || block.running())
            continue;
        line.committed = line.committed || block.engaged() || block.intent.shoots
            || block.intent.activity == Activity::NoClearShot || block.intent.activity == Activity::Waiting;
        if (block.engaged())
            continue;
        line.speed = std::min(line.speed, world.speedOf(block, pace));
        if (block.mind.target.id == noBlock)
            continue;
        const Block &target = world.blocks[block.mind.target.id];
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
            world.alert(world.blocks[id]);
}

Intent inMelee(const Agent &agent)
{
    const Block &block = agent.block;
    switch (block.order) {
    case Order::FallBack: return fallBack(agent);
    case Order::Withdraw: return withdraw(agent);
    case Order::FeignRetreat: return feignRetreat(agent);
    case Order::Defend:
    case Order::MeleeAttack: return fightOn(agent);
    case Order::FlankAttack:
        return because(agent.mind.stage == Mind::Stage::Done ? Fallback::None : Fallback::HeldInMelee, fightOn(agent));
    case Order::Skirmish: {
        // Skirmishers slip away from what they can outrun, unless they have nowhere to go.
        const Block &foe = *agent.target();
        if (agent.world.speedOf(block, Pace::Run) > agent.world.speedOf(foe, Pace::Run))
            if (const Intent evading = skirmish(agent); evading.activity == Activity::Evading && block.stuck == 0)
                return evading;
        break;
    }
    case Order::RangedAttack:
        if (!block.canShoot())
            return because(block.troops->missile ? Fallback::OutOfAmmunition : Fallback::NoMissiles, fightOn(agent));
        break;
    case Order::Advance:
    case Order::Retreat: break;
    }
    return because(Fallback::HeldInMelee, fightOn(agent));
}

Intent followOrder(const Agent &agent)
{
    switch (agent.block.order) {
    case Order::Defend: return defend(agent);
    case Order::MeleeAttack: return meleeAttack(agent);
    case Order::RangedAttack: return rangedAttack(agent);
    case Order::Skirmish: return skirmish(agent);
    case Order::FlankAttack: return flankAttack(agent);
    case Order::Advance: return advance(agent);
    case Order::FallBack: return fallBack(agent);
    case Order::Withdraw: return withdraw(agent);
    case Order::FeignRetreat: return feignRetreat(agent);
    case Order::Retreat: break;
    }
    return standing(Activity::Fleeing);
}

/// Loose troops do not stay on top of others: they find room to stand in, and those that should be formed re-form.
Intent withRoomToStand(const Agent &agent, Intent intent)
{
    const Block &block = agent.block;
    if (!block.loose || intent.moves() || intent.activity == Activity::Cornered)
        return intent;
    const bool crowded =
        agent.world.anyNear(block.position, intent.loose ? spacingMetres - 10 : spacingMetres, [&](const Block &other) {
            const bool staysPut = !other.loose || (other.id < block.id && !other.intent.moves());
            return other.side == block.side && other.id != block.id && !other.running() && staysPut
                && !(intent.loose && other.intent.moves());
        });
    if (const std::optional<Vec2> room = crowded ? vacantNearby(agent) : std::nullopt) {
        intent.goal = *room;
        intent.effort = 1;
        intent.shoots = intent.shoots && block.troops->type.shootsMoving;
        intent.activity = Activity::Reforming;
        intent.subject = noBlock;
        if (agent.mind.stage != Mind::Stage::Under)
            agent.mind.post = *room;
    }
    return intent;
}

Intent decide(const Agent &agent)
{
    if (agent.block.running())
        return flee(agent);
    if (agent.block.order == Order::Retreat)
        return standing(Activity::Fleeing);
    if (agent.block.engaged())
        return inMelee(agent);
    return withRoomToStand(agent, followOrder(agent));
}

/// For a block that stands while the enemies that it minds stand too. One that sets out for it gives it warning.
bool isInALull(const World &world, const Block &block)
{
    const auto isStill = [&](BlockId id) {
        return id == noBlock || world.blocks[id].engaged() || !world.blocks[id].intent.moves();
    };
    const Activity activity = block.intent.activity;
    return !block.intent.moves() && (isIdle(activity) || activity == Activity::Shooting)
        && isStill(block.mind.nearestEnemy) && isStill(block.mind.target.id);
}

bool standsInQueue(const Intent &intent)
{
    return intent.activity == Activity::Waiting || intent.activity == Activity::Supporting;
}

bool isOnADetour(const Intent &intent)
{
    return intent.activity == Activity::GoingRound || intent.activity == Activity::FindingWay;
}

/// A block in a queue has nothing to decide while the friend ahead and the nearest enemy stay as they are.
bool keepsItsPlace(const World &world, const Block &block)
{
    constexpr float slackMetres = 4;
    if (world.tick >= block.patientUntil || !standsInQueue(block.intent) || block.intent.moves() || block.intent.shoots
        || block.mind.nearestEnemy == noBlock)
        return false;
    const Block &ahead = world.blocks[block.intent.subject];
    const Block &enemy = world.blocks[block.mind.nearestEnemy];
    return ahead.inTheFight() && (ahead.engaged() || standsInQueue(ahead.intent))
        && lengthSquared(ahead.position - block.position - block.mind.subjectOffset) < squared(slackMetres)
        && enemy.inTheFight() && (enemy.engaged() || !enemy.intent.moves());
}

/// The ticks that must pass before any enemy could be within a step, or a pursuer's reach, of the block.
Tick ticksInTheClear(const World &world, const Block &block)
{
    const Side them = enemyOf(block.side);
    if (world.scenario.canSurprise[them])
        return 0;
    constexpr float fastestFlight = 1.5F;
    const float ownStep = fastestFlight * world.scenario.topSpeed[block.side] * tickSeconds;
    const float theirStep = world.scenario.topSpeed[them] * tickSeconds;
    // The nearest enemy may have been picked as early as the start of the round in which the block chose its target.
    const Tick pickedAt = startOfRound(block.running() || block.engaged() ? world.tick : block.mind.choseAt);
    const float doubt = 2 * (ownStep + theirStep) * static_cast<float>(world.tick - pickedAt);
    const float near = std::max(world.combat.pursuit.reachMetres, 10 + 2 * ownStep);
    return static_cast<Tick>((block.mind.enemyGap - doubt - near) / (ownStep + theirStep));
}

/// How many rounds may pass before the nearest enemy could be close enough to change the block's mind.
int quietRounds(const World &world, const Block &block)
{
    constexpr int longestRounds = 6;
    const Activity activity = block.intent.activity;
    const bool settled = isIdle(activity) || activity == Activity::Marching || activity == Activity::Fleeing
        || (activity == Activity::ClosingToRange && block.intent.inLine);
    const bool isJammed = isOnADetour(block.intent) && block.stuck >= ticksPerRound;
    const int least = isInALull(world, block) ? 3 : block.intent.steady || isJammed ? steadyRounds : 1;
    if (!settled || block.stuck > 0)
        return least;
    const std::optional<Arm> &missile = block.troops->missile;
    const float range = missile && block.canShoot() && !block.running() ? 1.2F * missile->weapon.rangeMetres : 0;
    const float stretch = block.troops->speeds[Pace::Charge] * world.combat.orders.lastStretchSeconds;
    const float own = block.intent.moves() ? block.troops->speeds[block.intent.pace] : 0;
    const float margin = block.mind.enemyGap
        - (block.running() ? blockMetres : std::max({range, stretch, world.combat.orders.threatMetres}));
    const int rounds = static_cast<int>(margin / ((own + world.scenario.topSpeed[enemyOf(block.side)]) * roundSeconds));
    // Marchers must see the friends ahead of them in time, too.
    return std::clamp(rounds, least, block.intent.moves() && !block.loose ? 3 : longestRounds);
}

void adopt(World &world, Block &block, const Intent &intent, std::vector<BlockId> &warned)
{
    if (intent.fallback == Fallback::Rash && block.intent.fallback != Fallback::Rash)
        world.record(EventKind::Chase, block, intent.attacks);
    if (!intent.moves())
        block.stuck = 0;
    if (intent.moves() && intent.attacks != noBlock
        && (!block.intent.moves() || block.intent.attacks != intent.attacks))
        warned.push_back(intent.attacks);
    block.intent = intent;
    block.loose = block.loose || intent.loose;
    if (block.loose && !intent.loose)
        world.reforming.add(block.id);
    if (block.isAstir())
        world.moving.add(block.id);
    world.unsettled.add(block.id);
    block.clearUntil = world.tick + ticksInTheClear(world, block);
}

void schedule(World &world, Block &block)
{
    const Intent &intent = block.intent;
    block.thinkAt = intent.holdsFor > 0 ? world.tick + intent.holdsFor
                                        : world.roundStartedAt() + quietRounds(world, block) * ticksPerRound;
    if (intent.holdsFor > 0)
        world.restless.add(block.id);

    constexpr int queueRounds = 6;
    constexpr int detourRounds = 3;
    if (standsInQueue(intent))
        block.mind.subjectOffset = world.blocks[intent.subject].position - block.position;
    const int rounds = standsInQueue(intent) ? queueRounds : isOnADetour(intent) && !intent.loose ? detourRounds : 0;
    if (block.mind.choseAt == world.tick || rounds == 0)
        block.patientUntil = world.roundStartedAt() + rounds * ticksPerRound;
}

/// Counts the ground that a block has lost in melee since it last thought.
void measureGround(World &world, Block &block)
{
    const Vec2 last = std::exchange(block.mind.lastPosition, block.position);
    const Activity activity = block.intent.activity;
    if (!block.engaged() || (activity != Activity::GivingGround && activity != Activity::FallingBack))
        return;
    const float before = block.groundGivenMetres;
    block.groundGivenMetres += std::max(0.0F, dot(last - block.position, block.heading));
    if (before < notableGroundMetres && block.groundGivenMetres >= notableGroundMetres)
        world.record(EventKind::GaveGround, block, block.intent.attacks);
    // Defenders hold the ground that is left to them, and do not walk back to what they lost.
    if (activity == Activity::GivingGround && block.mind.stage != Mind::Stage::Under && block.mind.chased == noBlock
        && distance(last, block.mind.post) < blockMetres / 2)
        block.mind.post = block.position;
}

} // namespace

void Thinking::listDue(World &world)
{
    m_due.clear();
    if (world.roundStarts())
        for (Block *block : world.present) {
            if (block->thinkAt > world.tick)
                continue;
            if (keepsItsPlace(world, *block))
                block->thinkAt = world.tick + steadyRounds * ticksPerRound;
            else
                m_due.push_back(block);
        }
    world.restless.sift([&](BlockId id) {
        Block &block = world.blocks[id];
        if (block.onField() && block.thinkAt <= world.tick && !world.roundStarts())
            m_due.push_back(&block);
        return block.onField() && block.thinkAt > world.tick;
    });
}

void Thinking::think(World &world)
{
    if (world.roundStarts())
        refreshRosters(world);
    listDue(world);
    if (m_due.empty())
        return;

    for (Block *block : m_due) {
        if (block->running()) {
            const BlockId enemy = world.armies[enemyOf(block->side)].fighting.nearestOne(block->position);
            block->mind.enemyGap =
                enemy == noBlock ? limits::metres : gapBetween(block->position, world.blocks[enemy].position);
            continue;
        }
        measureGround(world, *block);
        chooseTarget(world, *block);
        world.lines[block->line].thinks |= !block->engaged() && block->order != Order::Defend;
    }
    for (std::size_t i = 0; i < world.lines.size(); ++i)
        if (std::exchange(world.lines[i].thinks, false) && (world.roundStarts() || world.lines[i].speed == 0))
            surveyLine(world, world.scenario.lines[i], world.lines[i]);

    m_intents.clear();
    for (Block *block : m_due)
        m_intents.push_back(decide({world, *block, block->mind}));
    m_warned.clear();
    for (std::size_t i = 0; i < m_due.size(); ++i)
        adopt(world, *m_due[i], m_intents[i], m_warned);
    for (Block *block : m_due)
        schedule(world, *block);
    for (const BlockId id : m_warned)
        if (world.blocks[id].onField() && !world.blocks[id].running())
            world.alertSoon(world.blocks[id]);
}

} // namespace acies
