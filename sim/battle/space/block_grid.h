// Which blocks are in each cell of the field: the broad phase of every question about neighbours.
#pragma once

#include "sim/battle/codes.h"
#include "sim/model/terrain.h"

#include <bit>

namespace acies {

/// The order of the blocks within a query is repeatable but arbitrary, so no result may favour the first.
class BlockGrid {
public:
    BlockGrid(const Terrain &terrain, std::size_t blocks)
        : m_terrain(terrain), m_first(static_cast<std::size_t>(terrain.columns()) * terrain.rows(), noBlock),
          m_next(blocks), m_cells(blocks), m_occupied(m_first.size() / wordBits + 2)
    {
    }

    Cell cellOf(BlockId id) const { return m_cells[id]; }

    void insert(BlockId id, Vec2 position)
    {
        m_cells[id] = m_terrain.cellAt(position);
        m_next[id] = m_first[m_cells[id]];
        m_first[m_cells[id]] = id;
        m_occupied[m_cells[id] / wordBits] |= Word{1} << m_cells[id] % wordBits;
    }

    void remove(BlockId id)
    {
        BlockId *link = &m_first[m_cells[id]];
        while (*link != id)
            link = &m_next[*link];
        *link = m_next[id];
        if (m_first[m_cells[id]] == noBlock)
            m_occupied[m_cells[id] / wordBits] &= ~(Word{1} << m_cells[id] % wordBits);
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
        // Most cells are empty, and a branch on each is what costs. So the box's bits are gathered, eight rows of
        // eight columns to a word, and only those that are set are looked at.
        const int columns = m_terrain.columns();
        const int east = m_terrain.columnAt(high.x);
        const int north = m_terrain.rowAt(high.y);
        for (int south = m_terrain.rowAt(low.y); south <= north; south += 8)
            for (int west = m_terrain.columnAt(low.x); west <= east; west += 8) {
                const Word mask = (Word{1} << std::min(8, east + 1 - west)) - 1;
                const Cell corner = south * columns + west;
                Word bits = 0;
                for (int row = std::min(7, north - south); row >= 0; --row)
                    bits = bits << 8U | (bitsFrom(corner + row * columns) & mask);
                for (; bits != 0; bits &= bits - 1) {
                    const int bit = std::countr_zero(bits);
                    BlockId id = m_first[corner + bit / 8 * columns + bit % 8];
                    do
                        visit(id);
                    while ((id = m_next[id]) != noBlock);
                }
            }
    }

    /// The same for the box round a segment, widened by `margin`.
    template <class Visit> void forEachAlong(Vec2 from, Vec2 to, float margin, Visit visit) const
    {
        forEachIn({std::min(from.x, to.x) - margin, std::min(from.y, to.y) - margin},
                  {std::max(from.x, to.x) + margin, std::max(from.y, to.y) + margin}, visit);
    }

private:
    using Word = std::uint64_t;
    static constexpr unsigned wordBits = 64;

    Word bitsFrom(unsigned cell) const
    {
        const Word *words = &m_occupied[cell / wordBits];
        return words[0] >> cell % wordBits | words[1] << 1U << (wordBits - 1 - cell % wordBits);
    }

    const Terrain &m_terrain;
    std::vector<BlockId> m_first;
    std::vector<BlockId> m_next;
    std::vector<Cell> m_cells;
    std::vector<Word> m_occupied; ///< A bit for each cell.
};

} // namespace acies
