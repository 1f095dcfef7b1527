#include "sim/battle/space/pathfinder.h"

#include <limits>

namespace acies {
namespace {

constexpr float unreachable = std::numeric_limits<float>::infinity();

/// A straight way no more than this many times as slow as open ground is taken without looking for a better.
constexpr float slowWithoutLooking = 1.5F;
/// Keeping straight on, and so in order, is worth this much longer on the way.
constexpr float worthKeepingStraight = 1.2F;
/// What it is worth to fugitives not to leave by a side of the field, or by the enemy's edge.
constexpr float sideExitMetres = 1200;
constexpr float enemyExitMetres = 30000;
/// The flow fields of one simulation hold at most this many cells.
constexpr std::size_t cacheCells = 12'000'000;

void push(std::vector<std::pair<float, Cell>> &frontier, std::vector<float> &costs, Cell cell, float cost)
{
    if (cost < costs[cell]) {
        costs[cell] = cost;
        frontier.emplace_back(cost, cell);
        std::push_heap(frontier.begin(), frontier.end(), std::greater());
    }
}

} // namespace

/// Calls `visit(neighbour, cost)`. The neighbours come in an order that turns with the side, and no step cuts a corner.
template <class Visit> void Pathfinder::forEachStep(Cell cell, Mobility mobility, Side side, Visit visit) const
{
    constexpr std::array<std::pair<int, int>, 8> steps{
        {{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    const int columns = m_terrain.columns();
    const int sign = side == 0 ? 1 : -1;
    const int column = cell % columns;
    const int row = cell / columns;
    const float speedHere = m_terrain.going(cell, mobility).speed;
    for (const auto &[across, along] : steps) {
        const int dx = across * sign;
        const int dy = along * sign;
        if (column + dx < 0 || column + dx >= columns || row + dy < 0 || row + dy >= m_terrain.rows())
            continue;
        const Cell next = cell + dy * columns + dx;
        const float speed = m_terrain.going(next, mobility).speed;
        const bool diagonal = dx != 0 && dy != 0;
        if (speed <= 0
            || (diagonal && (!m_terrain.canEnter(cell + dx, mobility) || !m_terrain.canEnter(next - dx, mobility))))
            continue;
        visit(next,
              (diagonal ? 1.4142135F : 1.0F) * blockMetres / 2 * (1 / speed + 1 / (speedHere > 0 ? speedHere : speed)));
    }
}

float Pathfinder::straightCost(Vec2 from, Vec2 to, Mobility mobility) const
{
    float cost = 0;
    const bool open = m_terrain.walk(from, to, [&](Cell cell, float metres) {
        const float speed = m_terrain.going(cell, mobility).speed;
        cost += speed > 0 ? metres / speed : 0;
        return speed > 0;
    });
    if (!open)
        return unreachable;
    return cost;
}

bool Pathfinder::isOpen(Vec2 from, Vec2 to, Mobility mobility) const
{
    return m_terrain.contains(to) && (m_terrain.isUniform() || straightCost(from, to, mobility) < unreachable);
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

/// From afar, any point near the goal that has an open way to it will do, so that many blocks can share a field.
Vec2 Pathfinder::sharedGoal(const Traveller &who, Vec2 goal) const
{
    const float metres = distance(who.position, goal);
    for (const float square : {1350.0F, 450.0F, 150.0F}) {
        const Vec2 middle = Vec2{std::floor(goal.x / square) + 0.5F, std::floor(goal.y / square) + 0.5F} * square;
        if (metres > 3 * square && isOpen(goal, middle, who.mobility))
            return middle;
    }
    return goal;
}

Pathfinder::FlowField &Pathfinder::fieldFor(int goal, Mobility mobility)
{
    const std::int64_t key = std::int64_t{goal} * 4 + static_cast<int>(mobility);
    if (const auto found = m_fields.find(key); found != m_fields.end())
        return found->second;
    const std::size_t cells = static_cast<std::size_t>(m_terrain.columns()) * m_terrain.rows();
    if (m_fields.size() * cells > cacheCells)
        m_fields.clear();
    FlowField &field = m_fields[key];
    field.mobility = mobility;
    field.costs.assign(cells, unreachable);
    if (goal >= 0)
        push(field.frontier, field.costs, goal, 0);
    else
        seedEdges(field, -1 - goal);
    return field;
}

void Pathfinder::seedEdges(FlowField &field, Side side) const
{
    const int columns = m_terrain.columns();
    const int lastRow = m_terrain.rows() - 1;
    const auto seed = [&](int column, int row, float cost) {
        if (m_terrain.canEnter(row * columns + column, field.mobility))
            push(field.frontier, field.costs, row * columns + column, cost);
    };
    for (int column = 0; column < columns; ++column) {
        seed(column, side == 0 ? 0 : lastRow, 0);
        seed(column, side == 0 ? lastRow : 0, enemyExitMetres);
    }
    for (int row = 0; row <= lastRow; ++row) {
        seed(0, row, sideExitMetres);
        seed(columns - 1, row, sideExitMetres);
    }
}

/// Dijkstra's search, resumed until the cost of `cell` is final. So is that of every cheaper cell.
float Pathfinder::costFrom(FlowField &field, Cell cell) const
{
    while (!field.frontier.empty() && field.frontier.front().first < field.costs[cell]) {
        std::pop_heap(field.frontier.begin(), field.frontier.end(), std::greater());
        const float cost = field.frontier.back().first;
        const Cell reached = field.frontier.back().second;
        field.frontier.pop_back();
        if (cost == field.costs[reached])
            forEachStep(reached, field.mobility, 0,
                        [&](Cell next, float step) { push(field.frontier, field.costs, next, cost + step); });
    }
    return field.costs[cell];
}

/// Goes down the field for some cells, and makes for the furthest that can be reached as quickly in a straight line.
Route Pathfinder::follow(const FlowField &field, const Traveller &who) const
{
    constexpr int lookAheadCells = 8;
    Cell cell = m_terrain.cellAt(who.position);
    const float total = field.costs[cell];
    const float slack = blockMetres / 2 / m_terrain.going(cell, who.mobility).speed;
    Route route{Route::Kind::Detour, m_terrain.centerOf(cell), total};
    for (int taken = 0; taken < lookAheadCells; ++taken) {
        Cell best = cell;
        float bestCost = unreachable;
        forEachStep(cell, who.mobility, who.side, [&](Cell next, float step) {
            if (field.costs[next] < field.costs[cell] && field.costs[next] + step < bestCost) {
                best = next;
                bestCost = field.costs[next] + step;
            }
        });
        const Vec2 point = m_terrain.centerOf(best);
        if (best == cell
            || (taken > 0 && straightCost(who.position, point, who.mobility) > total - field.costs[best] + slack))
            break;
        cell = best;
        route.next = point;
        route.metres = field.costs[cell] + distance(who.position, point);
    }
    return route;
}

Route Pathfinder::route(const Traveller &who, Vec2 goal)
{
    const Route straight{Route::Kind::Straight, goal, distance(who.position, goal)};
    if (m_terrain.isUniform())
        return straight;
    const float direct = straightCost(who.position, goal, who.mobility);
    if (direct <= slowWithoutLooking * straight.metres)
        return straight;
    const Vec2 shared = sharedGoal(who, goal);
    FlowField &field = fieldFor(m_terrain.cellAt(shared), who.mobility);
    const float best = costFrom(field, m_terrain.cellAt(who.position));
    if (direct < unreachable
        && direct <= worthKeepingStraight * best + distance(shared, goal) * direct / straight.metres + 2 * blockMetres)
        return straight;
    if (best == unreachable)
        return {Route::Kind::None, furthestOpen(who.position, goal, who.mobility), straight.metres};
    return follow(field, who);
}

Route Pathfinder::escape(const Traveller &who)
{
    const Vec2 half = m_terrain.halfSize();
    const Vec2 home{who.position.x, -forwardOf(who.side).y * (half.y + blockMetres)};
    const Route straight{Route::Kind::Straight, home, distance(who.position, home)};
    if (m_terrain.isUniform())
        return straight;
    const float direct = straightCost(who.position, home, who.mobility);
    if (direct <= slowWithoutLooking * straight.metres)
        return straight;
    FlowField &field = fieldFor(-1 - who.side, who.mobility);
    const Cell here = m_terrain.cellAt(who.position);
    const float best = costFrom(field, here);
    if (best == unreachable)
        return {Route::Kind::None, who.position, 0};
    if (direct <= worthKeepingStraight * best + 2 * blockMetres / m_terrain.going(here, who.mobility).speed)
        return straight;
    Route route = follow(field, who);
    if (m_terrain.cellAt(route.next) == here) {
        // No neighbour is cheaper, so this is an edge cell, and the way out is over the nearest edge.
        const bool bySide = half.x - std::abs(route.next.x) <= half.y - std::abs(route.next.y);
        route.next = who.position
            + (bySide ? Vec2{std::copysign(2 * blockMetres, route.next.x), 0}
                      : Vec2{0, std::copysign(2 * blockMetres, route.next.y)});
    }
    return route;
}

} // namespace acies
