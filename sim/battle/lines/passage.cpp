// A line that meets impassable ground looks for lanes: strips that lead straight across. Each block whose own lane is
// shut is given an open one, so that the line uses the whole width of a bridge. It forms up again on the far side.
#include "sim/battle/lines/body.h"

namespace acies {
namespace {

constexpr float probeMetres = blockMetres / 2;
/// How far beyond its own ends a line looks for a lane.
constexpr float laneSearchMetres = 1500;

struct Ground {
    const Body &body;
    LineAxes axes;

    bool canStand(Vec2 point) const { return body.world.terrain.canStand(axes.onField(point), body.mobility()); }
    bool isOpen(float x, float fromY, float toY) const
    {
        return canStand({x, fromY})
            && body.world.pathfinder.isOpen(axes.onField({x, fromY}), axes.onField({x, toY}), body.mobility());
    }
    bool isLane(float x, const Passage &passage) const { return isOpen(x, passage.nearMetres, passage.farMetres); }
};

/// Returns the first stretch of impassable ground that lies in the way of any member, before `objectiveY`.
std::optional<Passage> findObstacle(const Ground &ground, float objectiveY)
{
    const float lookMetres = std::max(6 * blockMetres, ground.body.line.frontageMetres);
    std::optional<Passage> found;
    for (const Block *block : ground.body.members) {
        const Vec2 from = ground.axes.of(block->position);
        const float endY = std::min(objectiveY, from.y + lookMetres);
        if (endY <= from.y || ground.isOpen(from.x, from.y, endY))
            continue;
        float nearY = from.y;
        while (nearY < endY && ground.isOpen(from.x, nearY, nearY + probeMetres))
            nearY += probeMetres;
        float farY = nearY + 2 * probeMetres;
        while (farY < objectiveY && !ground.canStand({from.x, farY}))
            farY += probeMetres;
        const Passage own{nearY - probeMetres, farY, {}};
        if (!found || own.farMetres < found->nearMetres)
            found = own;
        else if (own.nearMetres < found->farMetres)
            found = {std::min(found->nearMetres, own.nearMetres), std::max(found->farMetres, own.farMetres), {}};
    }
    return found;
}

/// The open lanes at one edge of a gap.
struct Gap {
    float edgeX = 0;
    float step = 0; ///< From one lane to the next, away from the edge.
    int lanes = 0;
};

std::optional<Gap> nearestGap(const Ground &ground, const Passage &passage, Vec2 position)
{
    const Terrain &terrain = ground.body.world.terrain;
    const float x = ground.axes.of(terrain.centerOf(terrain.cellAt(position))).x;
    const int most = static_cast<int>((laneSearchMetres + ground.body.line.frontageMetres) / blockMetres);
    std::array<float, 2> steps{blockMetres, -blockMetres};
    for (int away = 0; away <= most; ++away)
        for (float &step : steps) {
            Gap gap{x + step * static_cast<float>(away), step};
            while (step != 0 && gap.lanes < most
                   && ground.isLane(gap.edgeX + step * static_cast<float>(gap.lanes), passage))
                ++gap.lanes;
            if (gap.lanes == 0)
                continue;
            // A gap on the far bank of a river that runs beside the line is of no use, nor is any beyond it.
            const Vec2 mouth = ground.axes.onField({gap.edgeX, passage.nearMetres});
            const Route route =
                ground.body.world.pathfinder.route({position, ground.body.mobility(), ground.body.setup.side}, mouth);
            if (route.kind != Route::Kind::None && route.metres < 2 * distance(position, mouth) + 4 * blockMetres)
                return gap;
            step = 0;
        }
    return std::nullopt;
}

/// Gives each member a lane. Returns false if one has none, or would do much better to find its own way.
bool dealLanes(const Ground &ground, const Passage &passage, Vec2 objective)
{
    const Body &body = ground.body;
    std::vector<Block *> &members = body.members;
    const auto xOf = [&](const Block *block) { return ground.axes.of(block->position).x; };
    const auto isShut = [&](const Block *block) { return !ground.isLane(xOf(block), passage); };
    std::ranges::sort(members, {}, [&](const Block *block) { return std::pair(xOf(block), block->id); });
    for (const Block *block : members)
        body.stationOf(*block).laneMetres = xOf(block);
    // The blocks that go right are taken from right to left, and then the others from left to right.
    for (const float step : {blockMetres, -blockMetres}) {
        std::ranges::reverse(members);
        std::optional<float> lastEdgeX;
        int queued = 0;
        for (const Block *block : members) {
            if (!isShut(block))
                continue;
            const std::optional<Gap> gap = nearestGap(ground, passage, block->position);
            const Route route = body.world.pathfinder.route({block->position, body.mobility(), block->side}, objective);
            if (!gap || std::abs(gap->edgeX - xOf(block)) > route.metres)
                return false;
            if (gap->step != step)
                continue;
            queued = lastEdgeX && std::abs(*lastEdgeX - gap->edgeX) < blockMetres ? queued + 1 : 0;
            lastEdgeX = gap->edgeX;
            // The first block takes the furthest lane, so that each group enters abreast. Half of a gap is left to
            // those who come from its other edge.
            const float beyondX = gap->edgeX + step * static_cast<float>(gap->lanes);
            const bool isShared =
                std::ranges::any_of(members, [&](const Block *other) { return (xOf(other) - beyondX) * step >= 0; });
            const auto waiting = std::ranges::count_if(members, [&](const Block *other) {
                return (gap->edgeX - xOf(other)) * step > probeMetres && isShut(other);
            });
            const int abreast =
                std::clamp(isShared ? (gap->lanes + 1) / 2 : gap->lanes, 1, std::max(1, static_cast<int>(waiting)));
            body.stationOf(*block).laneMetres = gap->edgeX + step * static_cast<float>(abreast - 1 - queued % abreast);
        }
    }
    return true;
}

void planPassage(const Ground &ground, Vec2 objective)
{
    const Body &body = ground.body;
    const Vec2 objectiveAt = ground.axes.of(objective);
    std::optional<Passage> passage = findObstacle(ground, objectiveAt.y);
    if (!passage || !dealLanes(ground, *passage, objective))
        return;
    const Box extent = body.extent(ground.axes);
    passage->rallyPoint = {ground.axes.of(body.middle()).x,
                           passage->farMetres + 2 * blockMetres + extent.high.y - extent.low.y};
    // A line that goes round by one side forms up there, and does not march back along the obstacle.
    const auto [left, right] =
        std::ranges::minmax(body.members, {}, [&](const Block *block) { return body.stationOf(*block).laneMetres; });
    const float half = (extent.high.x - extent.low.x) / 2;
    passage->rallyPoint.x = std::clamp(passage->rallyPoint.x, body.stationOf(*left).laneMetres - half,
                                       body.stationOf(*right).laneMetres + half);
    body.line.passage = passage;
}

} // namespace

bool crossPassage(const Body &body, Vec2 objective)
{
    LineState &line = body.line;
    const Ground ground{body, line.axes()};
    if (!line.passage && !body.world.terrain.isUniform())
        planPassage(ground, objective);
    if (!line.passage)
        return false;
    const Passage passage = *line.passage;
    const auto isAcross = [&](const Block *block) { return ground.axes.of(block->position).y > passage.farMetres; };
    const auto holdsNobodyUp = [&](const Block *block) {
        const Vec2 place = passage.rallyPoint + body.stationOf(*block).offset;
        const bool isFormed =
            line.committed || !ground.canStand(place) || distance(ground.axes.of(block->position), place) < blockMetres;
        return (isAcross(block) && isFormed) || block->intent.activity == Activity::NoWay
            || block->stuckCount > 6 * ticksPerRound;
    };
    if (std::ranges::all_of(body.members, holdsNobodyUp) || ground.axes.of(objective).y < passage.nearMetres) {
        line.passage.reset();
        return false;
    }
    for (const Block *block : body.members) {
        Station &station = body.stationOf(*block);
        const Vec2 at = ground.axes.of(block->position);
        if (isAcross(block) && line.committed)
            continue;
        Vec2 goal{station.laneMetres, passage.farMetres + blockMetres};
        if (isAcross(block))
            goal = passage.rallyPoint + station.offset;
        else if (std::abs(at.x - goal.x) > 8 && at.y < passage.nearMetres + probeMetres)
            goal.y = std::max(at.y, passage.nearMetres - probeMetres);
        if (!ground.canStand(goal))
            goal = {station.laneMetres, std::max(goal.y, passage.farMetres + blockMetres)};
        station.goal = ground.axes.onField(goal);
        station.heading =
            dot(unit(*station.goal - block->position, line.facing), line.facing) > 0.7F ? line.facing : Vec2{};
    }
    return true;
}

} // namespace acies
