#include "sim/battle/movement/flow_field.h"

#include "sim/base/limits.h"

#include <bit>

namespace acies {
namespace {

/// The window extends this many cells past each searched cell, so it includes the neighbours of its neighbours.
constexpr int windowMargin = 2;

constexpr unsigned rowShift = 16;
static_assert(limits::fieldCells < 1 << rowShift);

float costOfEntry(std::uint64_t entry) { return std::bit_cast<float>(static_cast<std::uint32_t>(entry >> 32U)); }

} // namespace

/// Calls `visit(neighbour, cost)` for each step that can be taken.
template <Side Us, class Visit> void FlowField::forEachStep(CellCoords from, Visit visit) const
{
    const int columns = m_terrain.columns();
    const Cell cell = from.row * columns + from.column;
    const float here = m_terrain.slowness(cell, m_mobility);
    const unsigned exits = m_terrain.exits(cell, m_mobility);
#pragma GCC unroll 8
    for (unsigned turn = 0; turn < Terrain::neighbourOffsets.size(); ++turn) {
        const unsigned way = Us == 0 ? turn : turn ^ 3U; // `^ 3` selects the opposite direction.
        if ((exits >> way & 1U) == 0)
            continue;
        const auto [across, along] = Terrain::neighbourOffsets[way];
        const float there = m_terrain.slowness(cell + along * columns + across, m_mobility);
        const float half = (across != 0 && along != 0 ? 1.4142135F : 1.0F) * blockMetres / 2;
        visit(CellCoords{from.column + across, from.row + along}, half * (there + (here > 0 ? here : there)));
    }
}

bool FlowField::holds(CellCoords square, int margin) const
{
    const int column = square.column - m_corner.column;
    const int row = square.row - m_corner.row;
    return column >= margin && row >= margin && column < m_width - margin && row < m_height - margin;
}

void FlowField::makeRoomAround(CellCoords square)
{
    if (holds(square, windowMargin))
        return;
    if (m_costs.empty())
        m_corner = square;
    const int spare = std::max({8, m_width / 2, m_height / 2});
    const auto widened = [spare](int first, int count, int wanted, int cells) {
        const int low = std::max(-windowMargin, std::min(first, wanted) - spare);
        return std::pair(low, std::min(cells + windowMargin, std::max(first + count, wanted + 1) + spare) - low);
    };
    const auto [west, width] = widened(m_corner.column, m_width, square.column, m_terrain.columns());
    const auto [south, height] = widened(m_corner.row, m_height, square.row, m_terrain.rows());
    std::vector<float> costs(static_cast<std::size_t>(width) * height, unreachable);
    for (int row = 0; row < m_height; ++row)
        std::copy_n(&m_costs[row * m_width], m_width,
                    &costs[(m_corner.row + row - south) * width + m_corner.column - west]);
    m_costs = std::move(costs);
    m_corner = {west, south};
    m_width = width;
    m_height = height;
}

inline void FlowField::relax(CellCoords square, float cost)
{
    if (float &known = m_costs[indexAt(square)]; cost < known) {
        known = cost;
        m_frontier.push_back(Entry{std::bit_cast<std::uint32_t>(cost)} << 32U
                             | static_cast<unsigned>(square.row << rowShift | square.column));
        std::push_heap(m_frontier.begin(), m_frontier.end(), std::greater());
    }
}

void FlowField::addGoal(CellCoords goal, float cost)
{
    makeRoomAround(goal);
    relax(goal, cost);
}

/// Continues the search until the cost of `square` is final. The costs of all cheaper cells are then final too.
float FlowField::costFrom(CellCoords square, float most)
{
    const auto known = [&] { return holds(square, 0) ? m_costs[indexAt(square)] : unreachable; };
    while (!m_frontier.empty() && costOfEntry(m_frontier.front()) < std::min(most, known())) {
        std::pop_heap(m_frontier.begin(), m_frontier.end(), std::greater());
        const Entry entry = m_frontier.back();
        m_frontier.pop_back();
        const float cost = costOfEntry(entry);
        const CellCoords reached{static_cast<std::uint16_t>(entry), static_cast<std::uint16_t>(entry >> rowShift)};
        if (cost != m_costs[indexAt(reached)])
            continue;
        makeRoomAround(reached);
        forEachStep<0>(reached, [&](CellCoords next, float step) { relax(next, cost + step); });
    }
    return known() <= most ? known() : unreachable;
}

std::pair<CellCoords, float> FlowField::stepFrom(CellCoords from, Side side) const
{
    const float here = m_costs[indexAt(from)];
    std::pair best(from, here);
    float bestTotal = unreachable;
    const auto consider = [&](CellCoords next, float step) {
        if (const float there = m_costs[indexAt(next)]; there < here && there + step < bestTotal) {
            best = {next, there};
            bestTotal = there + step;
        }
    };
    if (side == 0)
        forEachStep<0>(from, consider);
    else
        forEachStep<1>(from, consider);
    return best;
}

} // namespace acies
