#include "sim/battle/movement/movement.h"

#include "sim/battle/world.h"

namespace acies {
namespace {

/// Enemies stop a little nearer than friends, where their shapes are sure to touch.
constexpr float enemySpacingMetres = 44;
constexpr float contactSearchMetres = 58;
/// A block that has been stuck for this many ticks asks the friends in its way for room.
constexpr int askForRoomTicks = 3;
/// The precedence of a block that is being pushed back in melee. Every friend yields to it.
constexpr float pushedBackPrecedence = -1e6F;
constexpr float arrivedMetres = 0.05F;

inline Vec2 turned(const Block &block, Vec2 wanted)
{
    const auto [cosine, sine] = block.loose ? block.stats->looseTurn : block.stats->formedTurn;
    if (dot(block.heading, wanted) >= cosine)
        return wanted;
    const Vec2 right = rightOf(block.heading);
    return unit(block.heading * cosine + right * (dot(right, wanted) < 0 ? -sine : sine));
}

/// Returns whether `point` is inside the cell by more than any rounding error.
bool isWellInside(Vec2 cellCenter, Vec2 point)
{
    return std::max(std::abs(point.x - cellCenter.x), std::abs(point.y - cellCenter.y)) < blockMetres / 2 - 0.1F;
}

bool isYielding(const World &world, const Block &block) { return block.yield.until >= world.tick && !block.engaged(); }

float precedenceOf(const World &world, const Block &block)
{
    if (isYielding(world, block))
        return block.yield.precedence;
    return block.engaged() ? pushedBackPrecedence : block.intent.remainingMetres;
}

bool keepsApart(const Block &mover, const Block &other)
{
    return mover.side == other.side ? !mover.loose && !other.loose : !other.isRouting() && !mover.intent.slipsThrough;
}

bool endsOnOpenGround(const World &world, const Block &block, Vec2 step)
{
    const Terrain &terrain = world.terrain;
    const Mobility mobility = block.stats->mobility;
    const Vec2 to = block.position + step;
    if (!terrain.contains(to))
        return block.isRouting();
    if (terrain.isUniform() || terrain.cellAt(to) == world.grid.cellOf(block.id))
        return true;
    return terrain.canStand(to, mobility)
        && (terrain.canStand({to.x, block.position.y}, mobility)
            || terrain.canStand({block.position.x, to.y}, mobility));
}

} // namespace

/// Lists the blocks that the mover keeps apart from, and notes the enemies that it may touch. Returns false if none is
/// near enough to shorten the step.
bool Movement::findNeighbours(const World &world, const Step &step)
{
    const Block &block = *step.block;
    m_neighbours.clear();
    const bool isClear = world.tick < block.noEnemyUntil;
    const bool mindsEnemies = !isClear && !block.intent.slipsThrough;
    if (block.loose && !mindsEnemies)
        return false;
    const float limitMetres = spacingMetres + 2 * step.metres;
    const float searchMetres = isClear ? limitMetres : std::max(limitMetres, contactSearchMetres + step.metres);
    // A step closes at most half of a gap, so whatever shortens it lies in a circle round the end of two such steps.
    const Vec2 from = block.position;
    const Vec2 ahead = from + step.offset * 2;
    const Sides sides = block.loose ? only(enemyOf(block.side)) : mindsEnemies ? Sides::Both : only(block.side);
    float nearestAhead = anyDistanceMetres;
    const auto isNeighbour = [from, searchMetres](Vec2 position) {
        const float square = lengthSquared(position - from);
        return std::min(square, squared(searchMetres) - square) > 0;
    };
    world.grid.forEachIn(boxAround(from, searchMetres), sides, isNeighbour, [&](BlockId id) {
        const Block &other = world.blocks[id];
        if (!keepsApart(block, other))
            return;
        if (other.side != block.side && !block.isRouting() && block.contacts.with(id) == nullptr)
            m_nearEnemies.emplace_back(std::min(block.id, id), std::max(block.id, id));
        m_neighbours.push_back(&other);
        nearestAhead = std::min(nearestAhead, lengthSquared(other.position - ahead));
    });
    return nearestAhead < squared(spacingMetres + 0.1F) + squared(2 * step.metres);
}

void Movement::findLimits(const Step &step)
{
    m_limits.clear();
    for (const Block *other : m_neighbours) {
        const Vec2 offset = other->position - step.block->position;
        if (const float square = lengthSquared(offset); square < squared(spacingMetres + 2 * step.metres)) {
            const float metres = std::sqrt(square);
            const float spacing = other->side != step.block->side ? enemySpacingMetres : spacingMetres;
            m_limits.push_back({offset * (1 / metres), std::max(0.0F, (metres - spacing) / 2), other});
        }
    }
}

Vec2 Movement::shortened(Vec2 step) const
{
    // The allowance for rounding keeps a block from sticking to the neighbour that it slides along.
    constexpr float rounding = 1e-4F;
    float share = 1;
    for (const Limit &limit : m_limits)
        if (const float closing = dot(step, limit.direction); closing > limit.metres + rounding)
            share = std::min(share, limit.metres / closing);
    return step * share;
}

/// Returns the step deflected along the neighbour that obstructs it most, and shortened for the other neighbours.
Vec2 Movement::slide(const Block &block, Vec2 wantedStep) const
{
    const auto order = [&](const Limit &limit) { return std::pair(limit.other->side != block.side, limit.other->id); };
    const Limit *worst = nullptr;
    float worstExcess = 0;
    for (const Limit &limit : m_limits) {
        const float excess = dot(wantedStep, limit.direction) - limit.metres;
        if (excess > worstExcess || (worst != nullptr && excess == worstExcess && order(limit) < order(*worst))) {
            worst = &limit;
            worstExcess = excess;
        }
    }
    if (worst == nullptr)
        return wantedStep;
    // Blocks in melee do not slide sideways, so they keep their place in the line.
    return shortened(block.engaged() ? wantedStep : wantedStep - worst->direction * worstExcess);
}

/// Returns the step if it ends on open ground. Otherwise returns its part along one axis, so that the block follows a
/// river bank or the edge of the field, or zero if both axes are blocked.
Vec2 Movement::onOpenGround(const World &world, const Block &block, Vec2 step) const
{
    if (endsOnOpenGround(world, block, step))
        return step;
    const Vec2 across = shortened({step.x, 0});
    const Vec2 along = shortened({0, step.y});
    const bool acrossFirst = std::abs(across.x) > std::abs(along.y);
    for (const Vec2 part : {acrossFirst ? across : along, acrossFirst ? along : across})
        if (endsOnOpenGround(world, block, part))
            return part;
    return {};
}

/// Asks the friends in the way to yield. The block nearer its goal has precedence. A friend that yields inherits that
/// precedence, and may ask others in turn.
void Movement::askForRoom(const World &world, const Block &block, Vec2 wantedStep)
{
    const float precedence = precedenceOf(world, block);
    const bool pushedBack = precedence < 0;
    if (pushedBack ? block.engaged() && dot(wantedStep, block.heading) >= 0
                   : block.stuckCount < askForRoomTicks && !isYielding(world, block))
        return;
    const Vec2 aside = rightOf(unit(wantedStep));
    for (const Limit &limit : m_limits) {
        const Block &other = *limit.other;
        if (other.side != block.side || other.engaged() || limit.metres > length(wantedStep) / 2
            || dot(wantedStep, limit.direction) < -length(wantedStep) / 4)
            continue;
        const bool isHeldUp = other.stuckCount > 0 || other.intent.activity == Activity::Waiting;
        if (pushedBack && dot(unit(wantedStep), limit.direction) > 0.5F)
            m_requests.push_back({other.id, block.id, {unit(wantedStep), precedence + 1, world.tick + 1}});
        else if (!pushedBack && isHeldUp
                 && std::pair(precedence, block.id) < std::pair(precedenceOf(world, other), other.id))
            m_requests.push_back({other.id,
                                  block.id,
                                  {unit(limit.direction + aside * (dot(aside, limit.direction) < 0 ? -0.5F : 0.5F)),
                                   precedence + 0.01F, world.tick + askForRoomTicks}});
    }
}

/// Fills in the step that the block would take if nothing were in its way.
void Movement::propose(const World &world, Step &step)
{
    const Block &block = *step.block;
    const Intent &intent = block.intent;
    const float sidestep = world.combat.orders.sidestepSpeed;
    step.heading = block.heading;
    if (isYielding(world, block)) {
        step.metres = world.speedOf(block, Pace::Walk) * sidestep * tickSeconds;
        step.offset = block.yield.direction * step.metres;
    } else if (intent.moves()) {
        const Vec2 offset = (intent.homing ? world.blocks[intent.attackTarget].position : intent.goal) - block.position;
        const float metres = length(offset);
        const Vec2 direction = metres > arrivedMetres ? offset * (1 / metres) : block.heading;
        const bool facesItsWay = intent.facing == Vec2{};
        step.heading = turned(block, facesItsWay ? direction : intent.facing);
        float speed = world.speedOf(block, intent.pace) * intent.speedShare;
        if (facesItsWay && !block.loose)
            speed *= sidestep + (1 - sidestep) * std::max(0.0F, dot(step.heading, direction));
        speed = std::min(speed, intent.speedLimit);
        // A homing block stops just short of its target, so that a pursuer does not end up on top of the fugitives.
        const float wanted = intent.homing ? std::max(0.0F, metres - enemySpacingMetres + 4) : metres;
        step.arrives = !intent.homing && wanted <= speed * tickSeconds;
        step.metres = std::min(wanted, speed * tickSeconds);
        step.offset = direction * step.metres;
    } else {
        step.heading = turned(block, intent.facing);
    }
}

/// Shortens or deflects a step as the neighbours and the ground require.
void Movement::constrain(const World &world, Step &step)
{
    const Block &block = *step.block;
    const Vec2 wantedStep = step.offset;
    const bool isHindered = findNeighbours(world, step) || !world.takesShortcuts;
    step.mayLeaveItsCell = !isWellInside(block.cellCenter, block.position + wantedStep);
    if (!isHindered && (!step.mayLeaveItsCell || endsOnOpenGround(world, block, wantedStep)))
        return;
    findLimits(step);
    step.offset = slide(block, wantedStep);
    step.mayLeaveItsCell = !isWellInside(block.cellCenter, block.position + step.offset);
    if (step.mayLeaveItsCell)
        step.offset = onOpenGround(world, block, step.offset);
    if (step.offset == wantedStep)
        return;
    step.stuck = step.metres > arrivedMetres && dot(step.offset, wantedStep) < 0.3F * squared(step.metres);
    step.metres = length(step.offset);
    // A block that is closing up on a friend or a foe counts as arrived once it is stopped completely.
    const Intent &intent = block.intent;
    const bool closesUp = (intent.activity == Activity::Supporting || intent.activity == Activity::Fighting)
        && !isYielding(world, block) && step.heading == block.heading;
    step.arrives = (step.arrives && block.engaged()) || (closesUp && step.metres < arrivedMetres);
    if (step.stuck)
        askForRoom(world, block, wantedStep);
}

void Movement::grantRequests(World &world)
{
    // The most urgent request is sorted last, so that it overwrites the others.
    std::sort(m_requests.begin(), m_requests.end(), [](const Request &a, const Request &b) {
        return std::tuple(a.yield.precedence, a.asker, a.asked) > std::tuple(b.yield.precedence, b.asker, b.asked);
    });
    for (const Request &request : m_requests) {
        world.blocks[request.asked].yield = request.yield;
        world.mayMove.add(request.asked);
    }
}

void Movement::listMovers(World &world)
{
    m_movers.clear();
    m_steps.clear();
    world.mayMove.retainIf([&](BlockId id) {
        Block &block = world.blocks[id];
        if (block.onField() && (block.wantsToMove() || isYielding(world, block))) {
            m_movers.push_back(&block);
            m_steps.emplace_back().block = &block;
            return true;
        }
        block.velocity = {};
        block.momentum = 0;
        return false;
    });
}

void Movement::move(World &world)
{
    listMovers(world);
    m_requests.clear();
    m_nearEnemies.clear();
    for (Step &step : m_steps)
        propose(world, step);
    for (Step &step : m_steps)
        constrain(world, step);

    bool someoneLeft = false;
    for (const Step &step : m_steps) {
        Block &block = *step.block;
        constexpr float momentumKept = 0.9F;
        block.position += step.offset;
        block.heading = step.heading;
        block.velocity = step.offset * (1.0F / tickSeconds);
        const float gathered = block.momentum + block.stats->momentumPerTick;
        block.momentum =
            block.engaged() ? 0 : std::clamp(step.metres / tickSeconds, block.momentum * momentumKept, gathered);
        block.walkedMetres += step.metres;
        if (isYielding(world, block)) {
            block.ai.post += block.yield.precedence < 0 ? step.offset : Vec2{};
        } else if (!block.engaged()) {
            block.stuckCount = step.stuck ? block.stuckCount + 1 : block.stuckCount / 2;
            block.blockedTicks += step.stuck ? 1 : 0;
        }
        if (step.arrives) {
            block.intent.speedShare = 0;
            if (block.intent.thinksOnArrival)
                world.thinkNextTick(block);
        }
        if (!step.mayLeaveItsCell) {
            world.grid.moveWithinCell(block.id, block.position);
        } else if (world.terrain.contains(block.position)) {
            world.updateCell(block);
        } else {
            world.armies[block.side].fled += block.soldiers;
            world.removeFromField(block, Presence::Left);
            someoneLeft = true;
        }
    }
    grantRequests(world);
    if (someoneLeft)
        world.listBlocksOnField();
}

void formUp(World &world)
{
    // Blocks form up one at a time, so that two that overlap cannot both do so. Only friends can prevent it.
    world.reforming.retainIf([&](BlockId id) {
        Block &block = world.blocks[id];
        if (!block.onField() || !block.loose || block.intent.loose || block.isRouting())
            return false;
        const auto isInTheWay = [&](const Block &other) {
            block.hints.crowdedBy = other.id;
            return !other.loose;
        };
        const Block &last = world.blocks[block.hints.crowdedBy];
        block.loose = (last.onField() && lengthSquared(last.position - block.position) <= squared(spacingMetres)
                       && isInTheWay(last))
            || world.anyNear(block.position, spacingMetres, only(block.side), isInTheWay);
        return block.loose;
    });
}

} // namespace acies
