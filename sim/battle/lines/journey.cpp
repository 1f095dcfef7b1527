#include "sim/battle/ai/conditions.h"
#include "sim/battle/lines/body.h"
#include "sim/model/ground_features.h"

#include <span>

namespace acies {
namespace {

using Stage = Journey::Stage;

/// A line that has got no further in this many rounds makes do with where it is.
constexpr int mostStalledRounds = 9;

std::span<Block> blocksOf(const Body &body)
{
    return {&body.world.blocks[body.setup.first], static_cast<std::size_t>(body.setup.end - body.setup.first)};
}

Formation wantedFormation(const LineState &line)
{
    return line.ruleInForce != nullptr ? line.ruleInForce->rule.formation : Formation::Line;
}

std::span<const Waypoint> waypointsAhead(const LineState &line)
{
    return line.ruleInForce != nullptr ? std::span(line.ruleInForce->waypoints).subspan(line.journey.waypoint)
                                       : std::span<const Waypoint>();
}

/// The old formation loses its effects at once, and the new one has none until it is formed.
void changeFormation(const Body &body, Formation formation)
{
    LineState &line = body.line;
    if (line.formation == formation)
        return;
    const auto isLine = [](Formation each) { return each == Formation::Line || each == Formation::Loose; };
    const bool keepsShape = isLine(line.formation) && isLine(formation);
    line.journey.passesThrough = line.formation == Formation::Square || formation == Formation::Square;
    line.formation = formation;
    line.formedAt = body.world.tick + ticksIn(body.world.combat.formations[formation].formSeconds);
    for (Block &block : blocksOf(body))
        block.formation = Formation::Line;
    if (!keepsShape)
        formRanks(body, line.facing);
}

void takeFormation(const Body &body)
{
    for (Block &block : blocksOf(body))
        block.formation = block.isRouting() ? Formation::Line : body.line.formation;
}

/// Returns whether the line has stopped getting on. `measure` changes for as long as it does.
bool hasStalled(Journey &journey, float measure)
{
    constexpr float leastMetres = 4;
    if (std::abs(measure - journey.lastMeasure) > leastMetres) {
        journey.lastMeasure = measure;
        journey.stalledRounds = 0;
    }
    return ++journey.stalledRounds > mostStalledRounds;
}

/// Gives every block its post in a line whose middle is `center`.
void setPosts(const Body &body, Vec2 center)
{
    const Vec2 mean = body.meanOffset();
    for (Block &block : blocksOf(body)) {
        const Vec2 post = center + body.line.axes().onField(body.stationOf(block).offset - mean);
        const Mobility mobility = block.stats->mobility;
        block.ai.post = body.world.terrain.canStand(post, mobility)
            ? post
            : nearestFooting(body.world.terrain, post, mobility, block.side).value_or(center);
    }
}

/// Sends the members to their posts round `center`, and turns the line about it towards `facing`. Returns true once
/// the line stands there, or can get no nearer.
bool formUpAt(const Body &body, Vec2 center, Vec2 facing)
{
    LineState &line = body.line;
    const float stride = line.speed * roundSeconds;
    float furthest = 0;
    float sum = 0;
    float radius = blockMetres;
    setPosts(body, center);
    for (const Block *block : body.members) {
        furthest = std::max(furthest, distance(block->position, block->ai.post));
        sum += distance(block->position, block->ai.post);
        radius = std::max(radius, distance(center, block->ai.post));
    }
    const bool isStalled = hasStalled(line.journey, sum);
    const bool isDone = line.facing == facing && (furthest < 5 || isStalled);
    line.manoeuvre = line.facing == facing ? Manoeuvre::Forming : Manoeuvre::Wheeling;
    if (line.facing != facing && (furthest < stride || line.journey.stalledRounds > 2)) {
        const float turn = std::copysign(std::min(0.5F, stride / radius), dot(facing, rightOf(line.facing)));
        const Vec2 turned = unit(line.facing + rightOf(line.facing) * turn);
        line.facing = dot(line.facing, facing) >= dot(line.facing, turned) ? facing : turned;
        setPosts(body, center);
    }
    for (const Block *block : body.members) {
        Station &station = body.stationOf(*block);
        const bool isNear = distance(block->position, block->ai.post) < 2 * stride;
        station.goal = block->ai.post;
        station.heading = !isNear ? Vec2{} : line.formation == Formation::Square ? station.postFacing : line.facing;
    }
    return isDone;
}

void travelTo(const Body &body, Vec2 middle, Vec2 goal)
{
    LineState &line = body.line;
    const Vec2 direction = unit(goal - middle, line.facing);
    const auto hasOpenWay = [&](const Block *block) {
        return body.world.pathfinder.isOpen(block->position, block->ai.post, block->stats->mobility);
    };
    setPosts(body, goal);
    line.manoeuvre = Manoeuvre::Marching;
    if (!line.passage && std::ranges::all_of(body.members, hasOpenWay))
        stepTogether(body, direction);
    else if (line.passage || dot(direction, line.facing) > 0.5F)
        line.manoeuvre = crossPassage(body, goal) ? Manoeuvre::Crossing : Manoeuvre::Marching;
    // A block that has been given no goal finds its own way to its post.
}

/// Returns whether a formed enemy stands close before the line. If `direction` is zero, an enemy on any side counts.
bool isWayBarred(const Body &body, Vec2 direction)
{
    // A line that has halted needs more room before it goes on, so that it does not keep stopping and starting.
    const bool isHeld = body.line.journey.isHeld;
    const float metres = body.world.combat.orders.threatMetres * (isHeld || direction == Vec2{} ? 1.5F : 0.75F);
    return std::ranges::any_of(body.members, [&](const Block *block) {
        if (block->ai.nearestEnemy == noBlock || block->ai.enemyGapMetres > metres)
            return false;
        const Block &enemy = body.world.blocks[block->ai.nearestEnemy];
        return direction == Vec2{}
        || (!enemy.loose && dot(unit(enemy.position - block->position), direction) > (isHeld ? 0.5F : 0.8F));
    });
}

bool isCaughtInMelee(const Body &body)
{
    const auto engaged = std::ranges::count_if(blocksOf(body), &Block::engaged);
    return engaged > 0 && 3 * engaged >= std::ssize(body.members);
}

/// Lets the blocks start on the rule's order, from their posts or else from where they are.
void startOrder(const Body &body, bool keepsPosts)
{
    body.line.passage.reset();
    body.line.outflanking = {};
    body.line.orderedFrom = body.line.position;
    body.line.manoeuvre = Manoeuvre::Standing;
    for (Block &block : blocksOf(body)) {
        Station &station = body.stationOf(block);
        station.goal.reset();
        station.unbentPost.reset();
        block.ai.orderPhase = AiState::OrderPhase::Starting;
        if (block.onField()) {
            block.ai.post = keepsPosts ? block.ai.post : block.position;
            body.world.mayChangeState.add(block.id);
        }
    }
}

/// Returns `isHeld`.
bool hold(const Body &body, bool isHeld)
{
    if (std::exchange(body.line.journey.isHeld, isHeld) != isHeld) {
        startOrder(body, false);
        body.line.journey.stalledRounds = 0;
        if (!isHeld && body.line.journey.stage == Stage::Travelling && isScattered(body))
            formRanks(body, body.line.facing);
    }
    return isHeld;
}

/// Keeps station on a friend. It never ends while the friend fights on.
void escort(const Body &body, Vec2 middle, Vec2 goal, Vec2 friendsFacing)
{
    LineState &line = body.line;
    const std::optional<Facing> &face = line.ruleInForce->rule.face;
    if (hold(body, isCaughtInMelee(body) || isWayBarred(body, {})))
        return;
    if (distance(middle, goal) > 2 * blockMetres)
        return travelTo(body, middle, goal);
    line.passage.reset();
    changeFormation(body, wantedFormation(line));
    formUpAt(body, goal, face ? directionOf(*face, body.setup.side) : friendsFacing);
    line.manoeuvre = Manoeuvre::Marching;
    if (body.world.tick >= line.formedAt) {
        takeFormation(body);
        line.journey.passesThrough = line.journey.passesThrough && isScattered(body);
        noteInPlace(body.world, body.setup, line);
    }
}

/// Leads the line towards a waypoint for one round. Returns true once it has got there or has given up.
bool headFor(const Body &body, const Waypoint &waypoint, bool isLast)
{
    const World &world = body.world;
    Journey &journey = body.line.journey;
    const Vec2 middle = dressedMiddle(body);
    const auto giveUp = [&](Fallback fallback) {
        journey.fallback = fallback;
        journey.center = middle;
        return true;
    };
    EnemyPlace place{waypoint.point};
    if (waypoint.kind == Waypoint::Kind::Missing)
        return giveUp(Fallback::NoSuchPlace);
    if (waypoint.kind == Waypoint::Kind::Friend) {
        const LineState &other = world.lines[waypoint.friendLine];
        if (other.morale == Morale::Routing)
            return giveUp(Fallback::FriendGone);
        place.point =
            other.position + LineAxes{world.facingsBeforeDeciding[waypoint.friendLine]}.onField(waypoint.offset);
    } else if (waypoint.kind == Waypoint::Kind::Enemy) {
        const std::optional<EnemyPlace> found = placeByEnemy(body, waypoint);
        if (!found)
            return giveUp(Fallback::NoWayThere);
        place = *found;
    }
    const std::optional<Vec2> goal = nearestFooting(world.terrain, place.point, body.mobility(), body.setup.side);
    if (!goal
        || world.pathfinder.route({body.members.front()->position, body.mobility(), body.setup.side}, *goal).kind
            == Route::Kind::None)
        return giveUp(Fallback::NoWayThere);
    journey.center = *goal;
    journey.isEscorting = isLast && waypoint.kind == Waypoint::Kind::Friend;
    if (journey.isEscorting) {
        escort(body, middle, *goal, world.facingsBeforeDeciding[waypoint.friendLine]);
        return false;
    }
    const float metres = distance(middle, *goal);
    if (!place.isCorner && metres < std::max(blockMetres / 2, body.line.speed * roundSeconds))
        return true;
    const bool isBarred = isWayBarred(body, unit(*goal - middle, body.line.facing));
    if (isBarred && waypoint.kind == Waypoint::Kind::Enemy && waypoint.part != EnemyPart::Rear)
        return giveUp(Fallback::None);
    if (hold(body, isBarred || isCaughtInMelee(body)))
        return false;
    // The factor makes a step in any direction but one change the measure.
    if (hasStalled(journey, middle.x * 0.41F + middle.y + metres * 2))
        return metres < 2 * blockMetres + body.line.frontageMetres / 2 && !place.isCorner
            ? true
            : giveUp(Fallback::NoWayThere);
    travelTo(body, middle, *goal);
    return false;
}

void setOutOnJourney(const Body &body)
{
    LineState &line = body.line;
    const Formation wanted = wantedFormation(line);
    // A line opens into loose order as it marches. It takes any other shape only when it has arrived.
    if (!waypointsAhead(line).empty() && (wanted != line.formation || wanted == Formation::Square))
        changeFormation(body, wanted == Formation::Loose ? wanted : Formation::Line);
    if (isScattered(body))
        formRanks(body, line.facing);
    line.journey.stage = Stage::Travelling;
    line.journey.center = dressedMiddle(body);
}

void startForming(const Body &body)
{
    LineState &line = body.line;
    Journey &journey = line.journey;
    const RuleSetup *rule = line.ruleInForce;
    const Vec2 forward = forwardOf(body.setup.side);
    journey.stage = Stage::Forming;
    journey.isEscorting = false;
    journey.facing = traitsOf(line.order()).takesDistance ? forward : line.facing;
    if (rule != nullptr && rule->rule.face)
        journey.facing = directionOf(*rule->rule.face, body.setup.side);
    else if (rule != nullptr && !rule->waypoints.empty() && rule->waypoints.back().kind == Waypoint::Kind::Enemy
             && journey.fallback == Fallback::None)
        journey.facing = rule->waypoints.back().part == EnemyPart::Rear ? -forward : forward;
    line.passage.reset();
    changeFormation(body, wantedFormation(line));
    // To face about, or in a square, each block turns where it stands.
    if (dot(journey.facing, line.facing) < -0.7F || line.formation == Formation::Square)
        formRanks(body, line.formation == Formation::Square ? journey.facing : -line.facing);
}

} // namespace

bool followJourney(const Body &body)
{
    LineState &line = body.line;
    Journey &journey = line.journey;
    World &world = body.world;
    if (journey.stage == Stage::Over)
        return false;
    if (journey.stage == Stage::Starting)
        setOutOnJourney(body);
    if (line.formation == Formation::Loose && world.tick >= line.formedAt)
        takeFormation(body);
    while (journey.stage == Stage::Travelling) {
        if (const std::span<const Waypoint> ahead = waypointsAhead(line); ahead.empty())
            startForming(body);
        else if (headFor(body, ahead.front(), ahead.size() == 1))
            ++journey.waypoint;
        else
            return journey.leads();
        journey.stalledRounds = 0;
        world.lastTimerAt = std::max({world.lastTimerAt, world.tick, line.formedAt}); // This is no stalemate.
    }
    if (hold(body, isCaughtInMelee(body))) {
        journey.center = body.middle();
        return false;
    }
    if (!formUpAt(body, journey.center, journey.facing) || world.tick < line.formedAt)
        return true;
    journey.stage = Stage::Over;
    takeFormation(body);
    startOrder(body, true);
    if (!traitsOf(line.order()).takesDistance)
        noteInPlace(world, body.setup, line);
    return false;
}

} // namespace acies
