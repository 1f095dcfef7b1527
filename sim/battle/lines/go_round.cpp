#include "sim/battle/lines/body.h"

namespace acies {
namespace {

using Leg = Outflanking::Leg;

/// Blocks with less room than this between their centres form one wall.
constexpr float wallGapMetres = 130;
constexpr float wallDepthMetres = 300;

/// Returns the outermost enemy of the wall that `start` belongs to.
const Block &endOfEnemyLine(const World &world, const Block &start, Vec2 outward)
{
    const Block *end = &start;
    for (const Block *last = nullptr; last != end;) {
        last = end;
        world.forEachNear(last->position, wallGapMetres + blockMetres, only(start.side), [&](const Block &other) {
            const float further = dot(other.position - end->position, outward);
            if (other.inTheFight() && !other.hidden && dot(other.position - last->position, outward) <= wallGapMetres
                && std::abs(dot(other.position - start.position, rightOf(outward))) < wallDepthMetres
                && (further > 0 || (further == 0 && other.id < end->id)))
                end = &other;
        });
    }
    return *end;
}

/// A line that was sent to one end of the enemy goes round that end. Otherwise a flank sector goes round on its own
/// side, and the center goes round the nearer end.
Vec2 outwardFor(const Body &body, const Block &target)
{
    if (body.line.journey.outward != Vec2{})
        return body.line.journey.outward;
    const Vec2 right = rightOf(body.line.facing);
    if (const Sector sector = body.setup.place.sector; sector != Sector::Center)
        return sector == Sector::Right ? right : -right;
    const auto metresTo = [&](Vec2 outward) {
        return dot(endOfEnemyLine(body.world, target, outward).position - body.middle(), outward);
    };
    return metresTo(right) <= metresTo(-right) ? right : -right;
}

/// Returns how far the line must still move outward to pass the formed friends who stand between it and the enemy's
/// end, and how far ahead the nearest of them is.
Vec2 friendsInTheWay(const Body &body, const Block &end)
{
    const Outflanking &way = body.line.outflanking;
    const auto placeOf = [&](Vec2 point) { return Vec2{dot(point, way.outward), dot(point, way.forward)}; };
    Vec2 inner = placeOf(body.members.front()->position);
    float outerX = inner.x;
    for (const Block *block : body.members) {
        inner = {std::min(inner.x, placeOf(block->position).x), std::max(inner.y, placeOf(block->position).y)};
        outerX = std::max(outerX, placeOf(block->position).x);
    }
    const Vec2 endAt = placeOf(end.position);
    outerX = std::max(outerX, endAt.x + body.world.combat.orders.flankRoomMetres + outerX - inner.x);
    Vec2 found{0, endAt.y - inner.y};
    for (const NearestIndex::Entry &entry : body.world.armies[body.setup.side].fightingIndex.entries()) {
        const Block &other = body.world.blocks[entry.id];
        const Vec2 at = placeOf(other.position) - inner;
        if (!other.loose && other.order != Order::FlankAttack
            && (other.engaged() || !other.intent.moves() || other.intent.inLine) && at.y > 0
            && at.y < endAt.y - inner.y + blockMetres && at.x > -blockMetres && at.x + inner.x < outerX + blockMetres)
            found = {std::max(found.x, at.x + blockMetres + 5), std::min(found.y, at.y)};
    }
    return found;
}

/// Returns the point beside the enemy's end that the line's inner file makes for, or nullopt if it cannot get there.
std::optional<Vec2> pointBeside(const Body &body, const Block &end, float outsideMetres)
{
    const World &world = body.world;
    const float room = world.combat.orders.flankRoomMetres;
    for (const float width : {std::max(room, outsideMetres), room, 0.65F * room}) {
        const Vec2 beside = end.position + body.line.outflanking.outward * width;
        const Block &first = *body.members.front();
        if (world.terrain.canStand(beside, body.mobility())
            && world.pathfinder.route({first.position, body.mobility(), first.side}, beside).kind != Route::Kind::None)
            return beside;
    }
    return std::nullopt;
}

/// Takes the line out past the enemy's end and up level with it.
Leg moveOutward(const Body &body, const Block &end)
{
    const World &world = body.world;
    const Outflanking &way = body.line.outflanking;
    const float room = world.combat.orders.flankRoomMetres;
    const Box extent = body.extent({way.forward});
    const bool goesRight = dot(way.outward, rightOf(way.forward)) > 0;
    const Vec2 inner = LineAxes{way.forward}.onField({goesRight ? extent.low.x : extent.high.x, extent.high.y});
    const float outside = dot(inner - end.position, way.outward);
    const float before = dot(end.position - inner, way.forward);
    if (before < 15)
        return Leg::FirstWheel;
    const Vec2 friends = friendsInTheWay(body, end);
    const std::optional<Vec2> beside =
        pointBeside(body, end, friends.x > 0 ? outside + friends.x : std::min(outside, 2 * room));
    if (!beside)
        return Leg::Failed;

    const float wanted = extent.high.x - extent.low.x;
    const float free =
        distance(*beside, world.pathfinder.furthestOpen(*beside, *beside + way.outward * wanted, body.mobility()));
    float widest = 0;
    for (const Block *block : body.members)
        widest = std::max(widest, std::abs(body.stationOf(*block).offset.x));
    if (2 * widest > free + blockMetres && free < wanted - 1)
        formRanks(body, way.forward, 1 + static_cast<int>(free / blockMetres));

    // The line keeps its distance from whatever stands before it until it has passed the end.
    const float aside = dot(*beside - inner, way.outward);
    const float ahead = aside > 0.3F * room || friends.x > 10
        ? std::max(0.0F, std::min(before - room, friends.y - 1.2F * blockMetres))
        : before;
    const Vec2 corner = inner + way.outward * aside + way.forward * ahead;
    const Route route = world.pathfinder.route({inner, body.mobility(), body.setup.side}, corner);
    const bool isOnDetour = route.kind == Route::Kind::Detour && world.terrain.canStand(inner, body.mobility());
    stepTogether(body, unit((isOnDetour ? route.next : corner) - inner, way.forward));
    return Leg::Outward;
}

/// Takes the files that have no place on the enemy's flank along his rear, until they have passed his end.
Leg moveInward(const Body &body, const Block &end)
{
    const Outflanking &way = body.line.outflanking;
    const float room = body.world.combat.orders.flankRoomMetres;
    const auto placeOf = [&](const Block &block) {
        return Vec2{dot(block.position - end.position, way.outward), dot(block.position - end.position, way.forward)};
    };
    float rear = 0;
    body.world.forEachNear(end.position, wallDepthMetres, only(end.side), [&](const Block &other) {
        if (other.inTheFight() && !other.hidden && placeOf(other).x > -wallGapMetres)
            rear = std::max(rear, placeOf(other).y);
    });
    Vec2 inner = placeOf(*body.members.front());
    for (const Block *block : body.members)
        inner = {std::min(inner.x, placeOf(*block).x), std::min(inner.y, placeOf(*block).y)};
    if (inner.x < 10)
        return Leg::SecondWheel;
    const float behind = std::max(0.0F, rear + 0.8F * room - inner.y);
    const float inward = behind > blockMetres ? std::max(0.0F, inner.x - 0.8F * room) : inner.x;
    stepTogether(body, unit(way.forward * behind - way.outward * inward, body.line.facing));
    return Leg::Inward;
}

void setOut(const Body &body, const Block &target)
{
    LineState &line = body.line;
    const Vec2 forward = forwardOf(body.setup.side);
    if (line.facing != forward || isScattered(body))
        formRanks(body, forward);
    line.passage.reset();
    line.outflanking = {Leg::Outward, line.facing, outwardFor(body, target)};
}

Leg nextLeg(const Body &body, const Block &end)
{
    const Outflanking &way = body.line.outflanking;
    switch (way.leg) {
    case Leg::Outward: return moveOutward(body, end);
    case Leg::FirstWheel: return wheelTowards(body, -way.outward) ? Leg::Inward : way.leg;
    case Leg::Inward: return moveInward(body, end);
    case Leg::SecondWheel: return wheelTowards(body, -way.forward) ? Leg::Done : way.leg;
    case Leg::Starting:
    case Leg::Done:
    case Leg::Failed: break;
    }
    return way.leg;
}

} // namespace

bool goRound(const Body &body, const Objective &objective)
{
    LineState &line = body.line;
    Outflanking &way = line.outflanking;
    const Block &target = *objective.nearest;
    const float room = body.world.combat.orders.flankRoomMetres;
    const Vec2 forward = forwardOf(body.setup.side);
    const float before = dot(target.position, forward) - body.extent({forward}).high.y;
    // A line that has beaten the troops who barred its way sets out again.
    if (way.leg == Leg::Starting || (way.leg == Leg::Done && !line.committed && before > 2 * room)) {
        way.leg = Leg::Done;
        const bool isAlone =
            !body.world.anyNear(target.position, wallGapMetres, only(target.side),
                                [&](const Block &other) { return other.id != target.id && other.inTheFight(); });
        if (before >= 15 && (!isAlone || body.members.size() <= 2))
            setOut(body, target);
    }
    if (way.leg == Leg::Failed)
        return false;
    const bool isMet = way.leg <= Leg::FirstWheel
        && std::any_of(&body.world.blocks[body.setup.first], &body.world.blocks[body.setup.end - 1] + 1,
                       [](const Block &block) { return block.engaged(); });
    if (isMet || (way.leg != Leg::Outward && objective.gapMetres > 4 * room))
        way.leg = Leg::Done;

    if (way.leg == Leg::Inward)
        shareOutOpenings(body, room, way.outward);
    else if (way.leg == Leg::Done && (line.committed || objective.gapMetres < room))
        shareOutOpenings(body, std::max(body.world.combat.orders.goRoundMetres, line.frontageMetres / 2));
    dropStrikers(body);
    if (body.members.empty()) {
        way.leg = Leg::Done;
        line.manoeuvre = Manoeuvre::Fighting;
        return true;
    }
    if (way.leg == Leg::Done)
        return false;

    const Block &end = endOfEnemyLine(body.world, target, way.outward);
    way.enemyEnd = end.id;
    line.manoeuvre = Manoeuvre::GoingRound;
    way.leg = nextLeg(body, end);
    if (!body.stationOf(*body.members.front()).goal)
        way.leg = nextLeg(body, end);
    return way.leg != Leg::Failed;
}

} // namespace acies
