#include "sim/battle/ai/navigation.h"

namespace acies {
namespace {

constexpr float lookAheadMetres = 95;
/// A block whose centre is further than this from the path is not an obstacle.
constexpr float corridorMetres = 38;
constexpr float enemyCorridorMetres = 58;
constexpr float friendClearanceMetres = 54;
constexpr float enemyClearanceMetres = 72;
/// Below this speed, in metres per second, a block counts as standing.
constexpr float standingSpeed = 0.15F;
/// A block whose `stuckCount` exceeds this changes to loose order to pass through its friends.
constexpr int jammedCount = 30;

struct Obstacles {
    bool friends;
    bool enemies;
    BlockId ignoring;
    bool keepsStation = false; ///< The blocks that move with the same line are no obstacle.

    Sides sidesFor(const Block &block) const
    {
        return !enemies ? only(block.side) : friends ? Sides::Both : only(enemyOf(block.side));
    }

    bool include(const Block &block, const Block &other) const
    {
        if (other.id == block.id || other.id == ignoring
            || (keepsStation && other.intent.inLine && other.lineIndex == block.lineIndex))
            return false;
        return other.side == block.side ? friends && !other.loose : enemies && !other.isRouting() && !other.hidden;
    }
};

const Block *firstInTheWay(const Agent &agent, const Obstacles &obstacles, Vec2 direction, float metres)
{
    const Block &block = agent.block;
    const float reach = std::min(metres + corridorMetres, lookAheadMetres);
    const Block *first = nullptr;
    std::tuple<float, bool, BlockId> firstOrder;
    const float widest = obstacles.enemies ? enemyCorridorMetres : corridorMetres;
    const auto isInCorridor = [&](Vec2 position) {
        const Vec2 offset = position - block.position;
        const float along = dot(offset, direction);
        return std::min(along - 10, widest - std::abs(dot(offset, rightOf(direction)))) > 0 && along <= reach;
    };
    agent.world.grid.forEachIn(
        boxAlong(block.position, direction, reach, widest), obstacles.sidesFor(block), isInCorridor, [&](BlockId id) {
            const Block &other = agent.world.blocks[id];
            if (!obstacles.include(block, other))
                return;
            const Vec2 offset = other.position - block.position;
            const bool isEnemy = other.side != block.side;
            // A friend that is moving the same way is followed, and is not an obstacle.
            if (!isEnemy
                && (std::abs(dot(offset, rightOf(direction))) >= corridorMetres
                    || (dot(other.velocity, direction) > standingSpeed && !other.engaged())))
                return;
            if (const std::tuple order(dot(offset, direction), isEnemy, id); first == nullptr || order < firstOrder) {
                first = &other;
                firstOrder = order;
            }
        });
    return first;
}

/// Returns the nearest block within `metres` of `end` that continues a wall of blocks towards `lateral`, or null.
const Block *nextInWall(const Agent &agent, const Obstacles &obstacles, const Block &end, Vec2 direction, Vec2 lateral,
                        float metres)
{
    constexpr float leastMetres = 20;
    const auto isBeside = [&](Vec2 position) {
        const Vec2 offset = position - end.position;
        return std::min(squared(metres) - lengthSquared(offset), dot(offset, lateral) - leastMetres) >= 0;
    };
    const Box strip = boxAlong(end.position + lateral * leastMetres, lateral, metres - leastMetres, metres);
    const Block *next = nullptr;
    std::tuple<float, bool, BlockId> nextOrder;
    agent.world.grid.forEachIn(
        overlapOf(strip, boxAround(end.position, metres)), obstacles.sidesFor(agent.block), isBeside, [&](BlockId id) {
            const Block &other = agent.world.blocks[id];
            const bool isEnemy = other.side != agent.block.side;
            const bool passing = !isEnemy && !other.engaged() && lengthSquared(other.velocity) > squared(standingSpeed);
            // Moving friends that are level with the block or behind it face the same wall, and are not part of it.
            const bool beside =
                !isEnemy && other.intent.moves() && dot(other.position - agent.block.position, direction) < 10;
            if (passing || beside || !obstacles.include(agent.block, other))
                return;
            if (const std::tuple order(lengthSquared(other.position - end.position), isEnemy, id);
                next == nullptr || order < nextOrder) {
                next = &other;
                nextOrder = order;
            }
        });
    return next;
}

/// Follows a wall of blocks that are too close to pass between, from `start` towards `lateral`. Returns its last block,
/// or null if the wall is longer than `furthestMetres`.
const Block *endOfWall(const Agent &agent, const Obstacles &obstacles, const Block &start, Vec2 direction, Vec2 lateral,
                       float furthestMetres)
{
    // Most gaps in a wall are small, so a short and much faster search is tried first.
    constexpr float usualGapMetres = 56;
    constexpr float narrowestGapMetres = 2 * spacingMetres + 2;
    for (const Block *end = &start;;) {
        const Block *next = nextInWall(agent, obstacles, *end, direction, lateral, usualGapMetres);
        if (next == nullptr)
            next = nextInWall(agent, obstacles, *end, direction, lateral, narrowestGapMetres);
        if (next == nullptr)
            return end;
        if (dot(next->position - start.position, lateral) > furthestMetres)
            return nullptr;
        end = next;
    }
}

/// Returns the point to head for to pass `obstacle`, and the wall that it belongs to, on the shorter side. The side
/// chosen before is favoured until the way is clear, so that the block does not keep switching.
std::optional<Vec2> wayRound(const Agent &agent, const Obstacles &obstacles, const Block &obstacle, Vec2 goal,
                             float furthestMetres)
{
    const Vec2 position = agent.block.position;
    const Vec2 direction = unit(goal - position);
    std::optional<Vec2> best;
    float bestMetres = 0;
    std::int8_t bestLateral = 0;
    for (const int lateral : {1, -1}) {
        const Vec2 aside = rightOf(direction) * static_cast<float>(lateral);
        const Block *end = endOfWall(agent, obstacles, obstacle, direction, aside, furthestMetres);
        if (end == nullptr)
            continue;
        const Vec2 clearance = aside * (end->side == agent.block.side ? friendClearanceMetres : enemyClearanceMetres);
        const Vec2 corner = end->position + clearance;
        // At a wall of several blocks, the block first moves parallel to it, which keeps it out of the recesses between
        // them.
        const Vec2 next = end == &obstacle ? corner : position + (end->position - obstacle.position) + clearance * 0.5F;
        const float metres = distance(position, corner) + distance(corner, goal)
            - (lateral == agent.ai.passDirection ? 2 * blockMetres : 0);
        const Mobility mobility = agent.block.stats->mobility;
        if ((!best || metres < bestMetres) && agent.world.terrain.canStand(corner, mobility)
            && agent.world.pathfinder.isOpen(position, next, mobility)) {
            best = next;
            bestMetres = metres;
            bestLateral = static_cast<std::int8_t>(lateral);
        }
    }
    agent.ai.passDirection = bestLateral;
    return best;
}

Intent diverted(Intent intent, Vec2 goal, Activity activity, BlockId subject)
{
    intent.goal = goal;
    intent.activity = activity;
    intent.subject = subject;
    intent.homing = intent.inLine = false;
    intent.speedLimit = Intent().speedLimit;
    intent.thinksOnArrival = true;
    intent.facing = {};
    intent.pace = std::min(intent.pace, Pace::Run);
    return intent;
}

/// A formed block that is near the enemy steps sideways round a small obstacle, and keeps its front to its goal.
Intent goingRound(const Agent &agent, const Intent &intent, Vec2 next, const Block &obstacle)
{
    const Block &block = agent.block;
    Intent going = diverted(intent, next, Activity::GoingRound, obstacle.id);
    if (!block.loose && agent.ai.enemyGapMetres < agent.constants().threatMetres
        && distance(block.position, next) < 3 * blockMetres) {
        const Vec2 ahead = unit(intent.goal - block.position, block.heading);
        const float sidestep = agent.constants().sidestepSpeed;
        going.facing = dot(ahead, block.heading) > 0.7F ? block.heading : ahead;
        going.speedShare = sidestep + (1 - sidestep) * std::max(0.0F, dot(going.facing, unit(next - block.position)));
    }
    return going;
}

Intent waitingBehind(const Agent &agent, const Intent &intent, const Block &obstacle)
{
    constexpr float behindMetres = 55;
    const Vec2 direction = unit(intent.goal - agent.block.position);
    const float room = dot(obstacle.position - agent.block.position, direction) - behindMetres;
    Intent waiting = diverted(intent, agent.block.position + direction * room, Activity::Waiting, obstacle.id);
    waiting.speedShare = room > 8 ? 1 : 0;
    waiting.pace = Pace::Walk;
    waiting.thinksOnArrival = false;
    return waiting;
}

Intent filingThrough(const Agent &agent, const Intent &intent, BlockId subject)
{
    Intent filing = diverted(intent, intent.goal, Activity::FilingThrough, subject);
    filing.speedShare = agent.constants().sidestepSpeed;
    filing.loose = true;
    return filing;
}

bool staysNear(const Block &other, Vec2 point)
{
    const bool leaves = other.intent.moves() && !other.engaged() && traitsOf(other.order).takesDistance
        && other.intent.remainingMetres > 8 && dot(other.intent.goal - other.position, point - other.position) <= 0;
    return distance(other.position, point) <= spacingMetres + 1 && !leaves;
}

Intent pastTroops(const Agent &agent, const Intent &intent, const NavigationOptions &options)
{
    const Block &block = agent.block;
    const bool loose = block.loose || intent.loose;
    if (loose && !options.avoidsEnemies)
        return intent;
    const Obstacles obstacles{!loose, options.avoidsEnemies, options.ignoring, intent.inLine};
    const float metres = distance(block.position, intent.goal);
    const Block *obstacle = firstInTheWay(agent, obstacles, unit(intent.goal - block.position), metres);
    if (block.stuckCount > (intent.inLine ? ticksPerRound : jammedCount) && agent.ai.enemyGapMetres > blockMetres)
        return filingThrough(agent, intent, obstacle != nullptr ? obstacle->id : noBlock);
    if (obstacle == nullptr) {
        agent.ai.passDirection = 0;
        return intent;
    }
    const Activity doing = obstacle->intent.activity;
    const bool stands = obstacle->side != block.side
        || (!obstacle->engaged() && !obstacle->intent.moves() && (isIdle(doing) || doing == Activity::Shooting));
    // A block queues behind a waiting friend only if that friend is nearer its goal, so no two wait for each other.
    const bool heldUp = obstacle->engaged() || doing == Activity::Supporting
        || (doing == Activity::Waiting && obstacle->intent.remainingMetres < intent.remainingMetres);
    if (!stands && !heldUp
        && dot(unit(obstacle->intent.goal - obstacle->position), unit(intent.goal - block.position)) > 0.3F)
        return intent;
    const float furthest = stands ? agent.constants().goRoundMetres : options.roundFightsMetres;
    const bool takesOurPlace = staysNear(*obstacle, intent.goal);
    if (!takesOurPlace)
        if (const std::optional<Vec2> next = wayRound(agent, obstacles, *obstacle, intent.goal, furthest))
            return goingRound(agent, intent, *next, *obstacle);
    if (obstacle->side != block.side)
        return intent;
    if (stands && !takesOurPlace)
        return filingThrough(agent, intent, obstacle->id);
    return stands || heldUp ? waitingBehind(agent, intent, *obstacle) : intent;
}

} // namespace

Intent navigate(const Agent &agent, Intent intent, const NavigationOptions &options)
{
    const Route route = agent.world.pathfinder.route(agent.pathQuery(), intent.goal);
    intent.remainingMetres += route.metres;
    if (route.kind == Route::Kind::None) {
        intent = diverted(intent, route.next, Activity::NoWay, intent.subject);
        intent.thinksOnArrival = false;
        if (distance(route.next, agent.block.position) < 1 || !isVacant(agent, route.next))
            intent.speedShare = 0;
        return intent;
    }
    if (route.kind == Route::Kind::Detour)
        intent = diverted(intent, route.next, Activity::FindingWay, intent.subject);
    return pastTroops(agent, intent, options);
}

Escape pastEnemies(const Agent &agent, Vec2 goal)
{
    const Obstacles enemies{false, true, noBlock};
    const Vec2 offset = goal - agent.block.position;
    const bool anyNear = agent.ai.enemyGapMetres < lookAheadMetres + enemyCorridorMetres;
    const Block *enemy = anyNear ? firstInTheWay(agent, enemies, unit(offset), length(offset)) : nullptr;
    if (enemy == nullptr) {
        agent.ai.passDirection = 0;
        return {goal, nullptr};
    }
    return {wayRound(agent, enemies, *enemy, goal, agent.constants().goRoundMetres), enemy};
}

bool isVacant(const Agent &agent, Vec2 point)
{
    return !agent.world.anyNear(point, spacingMetres + 1, Sides::Both, [&](const Block &other) {
        const bool passing = other.loose && (other.intent.moves() || other.isRouting());
        return other.id != agent.block.id && !passing;
    });
}

bool isTaken(const Agent &agent, Vec2 point)
{
    return agent.world.anyNear(point, spacingMetres + 1, Sides::Both, [&](const Block &other) {
        return other.id != agent.block.id && !(other.loose && other.intent.moves()) && staysNear(other, point);
    });
}

std::optional<Vec2> vacantNearby(const Agent &agent)
{
    constexpr float diagonal = 0.7071F;
    constexpr std::array<Vec2, 8> ways{{{1, 0},
                                        {-1, 0},
                                        {0, -1},
                                        {diagonal, -diagonal},
                                        {-diagonal, -diagonal},
                                        {diagonal, diagonal},
                                        {-diagonal, diagonal},
                                        {0, 1}}};
    const Block &block = agent.block;
    for (const float metres : {12.0F, 25.0F, 50.0F, 75.0F, 100.0F, 150.0F, 200.0F, 300.0F})
        for (const Vec2 way : ways) {
            const Vec2 point = block.position + (rightOf(agent.forward()) * way.x + agent.forward() * way.y) * metres;
            if (isVacant(agent, point) && agent.world.pathfinder.isOpen(block.position, point, block.stats->mobility))
                return point;
        }
    return std::nullopt;
}

} // namespace acies
