// Which blocks are in each cell of the field: the broad phase of every question about neighbours.
#pragma once

#include "sim/battle/codes.h"
#include "sim/model/terrain.h"

namespace acies {

/// The order of the blocks within a query is repeatable but arbitrary, so no result may favour the first.
class BlockGrid {
public:
    BlockGrid(const Terrain &terrain, std::size_t blocks)
        : m_terrain(terrain), m_first(static_cast<std::size_t>(terrain.columns()) * terrain.rows(), noBlock),
          m_next(blocks), m_cells(blocks)
    {
    }

    Cell cellOf(BlockId id) const { return m_cells[id]; }

    void insert(BlockId id, Vec2 position)
    {
        m_cells[id] = m_terrain.cellAt(position);
        m_next[id] = m_first[m_cells[id]];
        m_first[m_cells[id]] = id;
    }

    void remove(BlockId id)
    {
        BlockId *link = &m_first[m_cells[id]];
        while (*link != id)
            link = &m_next[*link];
        *link = m_next[id];
    }

    void move(BlockId id, Vec2 position)
    {
        if (m_terrain.cellAt(position) != m_cells[id]) {
            remove(id);
            insert(id, position);
        }
    }

    /// Calls `visit` with the id of each block in the cells that the box touches.
    template <class Visit> void forEachIn(Vec2 low, Vec2 high, Visit visit) const
    {
        const int west = m_terrain.columnAt(low.x);
        const int east = m_terrain.columnAt(high.x);
        const int north = m_terrain.rowAt(high.y);
        for (int row = m_terrain.rowAt(low.y); row <= north; ++row) {
            const BlockId *cells = m_first.data() + static_cast<std::ptrdiff_t>(row) * m_terrain.columns();
            for (int column = west; column <= east; ++column)
                for (BlockId id = cells[column]; id != noBlock; id = m_next[id])
                    visit(id);
        }
    }

    /// The same for the box round a segment, widened by `margin`.
    template <class Visit> void forEachAlong(Vec2 from, Vec2 to, float margin, Visit visit) const
    {
        forEachIn({std::min(from.x, to.x) - margin, std::min(from.y, to.y) - margin},
                  {std::max(from.x, to.x) + margin, std::max(from.y, to.y) + margin}, visit);
    }

private:
    const Terrain &m_terrain;
    std::vector<BlockId> m_first;
    std::vector<BlockId> m_next;
    std::vector<Cell> m_cells;
};

} // namespace acies
