#include "sim/battle/movement/pathfinder.h"

namespace acies {
namespace {

/// A straight route is taken without a search if it is at most this many times as slow as open ground.
constexpr float acceptableSlowness = 1.5F;
/// A straight route keeps the formation, so it is preferred while it costs at most this many times the best one.
constexpr float straightPreference = 1.2F;
/// A goal becomes a `FarGoal` if the path to it costs more than this.
constexpr float farGoalMetres = 10'000;
/// A far goal stands in for another if the path between them is at most this share of the path to it.
constexpr float farGoalShare = 0.125F;
constexpr std::size_t mostFarGoals = 12;

} // namespace

float Pathfinder::straightCost(Vec2 from, Vec2 to, Mobility mobility) const
{
    float cost = 0;
    const bool open = m_terrain.forEachCellAlong(from, to, [&](Cell cell, float metres) {
        const float speed = m_terrain.effectAt(cell, mobility).speed;
        cost += speed > 0 ? metres / speed : 0;
        return speed > 0;
    });
    if (!open)
        return unreachable;
    return cost;
}

bool Pathfinder::isOpen(Vec2 from, Vec2 to, Mobility mobility) const
{
    const auto canEnter = [&](Cell cell, float /*metres*/) { return m_terrain.canEnter(cell, mobility); };
    return m_terrain.contains(to)
        && (m_terrain.isUniform() || m_terrain.isSurelyEasy(from, to)
            || m_terrain.forEachCellAlong(from, to, canEnter));
}

Vec2 Pathfinder::furthestOpen(Vec2 from, Vec2 to, Mobility mobility) const
{
    if (isOpen(from, to, mobility))
        return to;
    constexpr float strideMetres = 10;
    const Vec2 stride = unit(to - from) * strideMetres;
    Vec2 reached = from;
    for (int strides = static_cast<int>(distance(from, to) / strideMetres);
         strides > 0 && isOpen(reached, reached + stride * 2, mobility); --strides)
        reached += stride;
    return reached;
}

/// Replaces a distant goal with a nearby grid point that has an open path to it, so that many blocks share a flow
/// field.
Vec2 Pathfinder::sharedGoal(const PathQuery &query, Vec2 goal) const
{
    const float metres = distance(query.position, goal);
    for (const float square : {1350.0F, 450.0F, 150.0F}) {
        const Vec2 middle = Vec2{std::floor(goal.x / square) + 0.5F, std::floor(goal.y / square) + 0.5F} * square;
        if (metres > 3 * square && isOpen(goal, middle, query.mobility))
            return middle;
    }
    return goal;
}

/// Follows the flow field for a few cells, and heads for the furthest of them that a straight line reaches as quickly.
Route Pathfinder::follow(const FlowField &field, const PathQuery &query, float total) const
{
    constexpr int lookAheadCells = 8;
    CellCoords square = coordsAt(query.position);
    const float slack = blockMetres / 2 / m_terrain.effectAt(m_terrain.cellAt(query.position), query.mobility).speed;
    Route route{Route::Kind::Detour, m_terrain.centerOf(square.column, square.row), total};
    for (int taken = 0; taken < lookAheadCells; ++taken) {
        const auto [next, cost] = field.stepFrom(square, query.side);
        const Vec2 point = m_terrain.centerOf(next.column, next.row);
        if (next == square || (taken > 0 && straightCost(query.position, point, query.mobility) > total - cost + slack))
            break;
        square = next;
        route.next = point;
        route.metres = cost + distance(query.position, point);
    }
    return route;
}

/// Returns a lower bound on the cost of any path through the cells to `goal`.
float Pathfinder::leastCost(const PathQuery &query, Vec2 goal) const
{
    const CellCoords from = coordsAt(query.position);
    const CellCoords to = coordsAt(goal);
    const auto across = static_cast<float>(std::abs(to.column - from.column));
    const auto along = static_cast<float>(std::abs(to.row - from.row));
    return (std::max(across, along) + 0.41F * std::min(across, along)) * blockMetres
        * m_terrain.leastSlowness(query.mobility);
}

std::optional<Pathfinder::Way> Pathfinder::wayByFarGoal(const PathQuery &query, Vec2 goal)
{
    for (const FarGoal &farGoal : farGoals[query.side]) {
        if (farGoal.mobility != query.mobility)
            continue;
        FlowField &field = m_fields.towards(farGoal.cell, query.mobility);
        const float offMetres = field.costFrom(coordsAt(goal), farGoalShare * farGoal.metres);
        if (offMetres == unreachable)
            continue;
        const float cost = field.costFrom(coordsAt(query.position));
        if (cost == unreachable)
            return Way{Route::Kind::None, &field, cost};
        if (cost > farGoalMetres && offMetres <= farGoalShare * cost)
            return Way{Route::Kind::Detour, &field, cost};
    }
    return std::nullopt;
}

Pathfinder::Way Pathfinder::bestWay(const PathQuery &query, Vec2 goal)
{
    if (const std::optional<Way> way = wayByFarGoal(query, goal))
        return *way;
    const Cell cell = m_terrain.cellAt(goal);
    FlowField &field = m_fields.towards(cell, query.mobility);
    const float cost = field.costFrom(coordsAt(query.position));
    if (cost > farGoalMetres && m_terrain.canEnter(cell, query.mobility)) {
        std::vector<FarGoal> &known = farGoals[query.side];
        known.resize(std::min(known.size(), mostFarGoals - 1));
        known.insert(known.begin(), {cell, query.mobility, cost});
    }
    return {cost == unreachable ? Route::Kind::None : Route::Kind::Detour, &field, cost};
}

Pathfinder::Way Pathfinder::wayTo(const PathQuery &query, Vec2 goal)
{
    if (m_terrain.isUniform() || m_terrain.isSurelyEasy(query.position, goal))
        return {};
    const float metres = distance(query.position, goal);
    const float direct = straightCost(query.position, goal, query.mobility);
    if (direct <= acceptableSlowness * metres)
        return {};
    const Vec2 shared = sharedGoal(query, goal);
    const auto isNoWorseThan = [&](float cost) {
        return direct < unreachable
            && direct <= straightPreference * cost + distance(shared, goal) * direct / metres + 2 * blockMetres;
    };
    if (isNoWorseThan(leastCost(query, shared)))
        return {};
    const Way best = bestWay(query, shared);
    return isNoWorseThan(best.cost) ? Way() : best;
}

Route Pathfinder::route(const PathQuery &query, Vec2 goal)
{
    const Way way = wayTo(query, goal);
    if (way.kind == Route::Kind::Detour)
        return follow(*way.field, query, way.cost);
    return {way.kind, way.kind == Route::Kind::None ? furthestOpen(query.position, goal, query.mobility) : goal,
            distance(query.position, goal)};
}

Route Pathfinder::escape(const PathQuery &query)
{
    const Vec2 half = m_terrain.halfSize();
    const Vec2 home{query.position.x, -forwardOf(query.side).y * (half.y + blockMetres)};
    const Route straight{Route::Kind::Straight, home, distance(query.position, home)};
    if (m_terrain.isUniform())
        return straight;
    const float direct = straightCost(query.position, home, query.mobility);
    if (direct <= acceptableSlowness * straight.metres)
        return straight;
    FlowField &field = m_fields.offTheField(query.side, query.mobility);
    const Cell here = m_terrain.cellAt(query.position);
    const float best = field.costFrom(coordsAt(query.position));
    if (best == unreachable)
        return {Route::Kind::None, query.position, 0};
    if (direct <= straightPreference * best + 2 * blockMetres / m_terrain.effectAt(here, query.mobility).speed)
        return straight;
    Route route = follow(field, query, best);
    if (m_terrain.cellAt(route.next) == here) {
        // No neighbour is cheaper, so this is an edge cell, and the way out is over the nearest edge.
        const bool bySide = half.x - std::abs(route.next.x) <= half.y - std::abs(route.next.y);
        route.next = query.position
            + (bySide ? Vec2{std::copysign(2 * blockMetres, route.next.x), 0}
                      : Vec2{0, std::copysign(2 * blockMetres, route.next.y)});
    }
    return route;
}

} // namespace acies
