#include "sim/battle/movement/flow_field_cache.h"

#include <utility>

namespace acies {

FlowField &FlowFieldCache::towards(Cell goal, Mobility mobility)
{
    makeRoom();
    mobility = m_terrain.firstThatMovesLike(mobility);
    const std::int64_t key = std::int64_t{goal} * 4 + static_cast<int>(mobility);
    if (const auto found = m_byKey.find(key); found != m_byKey.end()) {
        m_fields.splice(m_fields.begin(), m_fields, found->second);
        return m_fields.front().field;
    }
    FlowField &field = m_fields.emplace_front(Kept{key, {m_terrain, mobility}}).field;
    m_byKey.emplace(key, m_fields.begin());
    if (goal >= 0)
        field.addGoal({goal % m_terrain.columns(), goal / m_terrain.columns()}, 0);
    else
        addEdges(field, -1 - goal, mobility);
    return field;
}

void FlowFieldCache::makeRoom()
{
    if (m_fields.empty())
        return;
    // Only the field that was used last can have grown.
    Kept &last = m_fields.front();
    m_cells += last.field.size() - std::exchange(last.countedCells, last.field.size());
    const std::size_t mostCells = std::max(12'000'000, 10 * m_terrain.columns() * m_terrain.rows());
    while (m_cells > mostCells) {
        m_cells -= m_fields.back().countedCells;
        m_byKey.erase(m_fields.back().key);
        m_fields.pop_back();
    }
}

void FlowFieldCache::addEdges(FlowField &field, Side side, Mobility mobility) const
{
    // The extra costs for fugitives of leaving by a side of the field, and by the enemy's edge.
    constexpr float sideExitMetres = 1200;
    constexpr float enemyExitMetres = 30000;
    const int columns = m_terrain.columns();
    const int lastRow = m_terrain.rows() - 1;
    const auto add = [&](int column, int row, float cost) {
        if (m_terrain.canEnter(row * columns + column, mobility))
            field.addGoal({column, row}, cost);
    };
    for (int column = 0; column < columns; ++column) {
        add(column, side == 0 ? 0 : lastRow, 0);
        add(column, side == 0 ? lastRow : 0, enemyExitMetres);
    }
    for (int row = 0; row <= lastRow; ++row) {
        add(0, row, sideExitMetres);
        add(columns - 1, row, sideExitMetres);
    }
}

} // namespace acies
