// A grid of the blocks in each cell of the field. It is the broad phase of every neighbour query.
#pragma once

#include "sim/battle/codes.h"
#include "sim/model/terrain.h"

#include <bit>
#include <cstring>

namespace acies {

struct Box {
    Vec2 low;
    Vec2 high;
};

inline Box boxAround(Vec2 point, float metres) { return {point - Vec2{metres, metres}, point + Vec2{metres, metres}}; }

/// Returns the bounding box of a strip that runs `metres` from `start` and extends `margin` to either side.
inline Box boxAlong(Vec2 start, Vec2 direction, float metres, float margin)
{
    const Vec2 end = start + direction * metres;
    // The box is slightly enlarged, so that rounding cannot exclude a block on its edge.
    const Vec2 beside = Vec2{std::abs(direction.y), std::abs(direction.x)} * margin + Vec2{0.1F, 0.1F};
    return {Vec2{std::min(start.x, end.x), std::min(start.y, end.y)} - beside,
            Vec2{std::max(start.x, end.x), std::max(start.y, end.y)} + beside};
}

inline Box overlapOf(const Box &a, const Box &b)
{
    return {{std::max(a.low.x, b.low.x), std::max(a.low.y, b.low.y)},
            {std::min(a.high.x, b.high.x), std::min(a.high.y, b.high.y)}};
}

/// Whose blocks a search is for.
enum class Sides : std::uint8_t { South, North, Both };

constexpr Sides only(Side us) { return static_cast<Sides>(us); }
constexpr bool includes(Sides sides, Side us) { return sides != only(enemyOf(us)); }

/// A query visits blocks in a repeatable but arbitrary order, so callers must not favour the first block visited.
class BlockGrid {
public:
    BlockGrid(const Terrain &terrain, std::size_t blocks)
        : m_terrain(terrain), m_first(static_cast<std::size_t>(terrain.columns()) * terrain.rows(), noBlock),
          m_nodes(blocks), m_sides(blocks), m_layerSize(m_first.size() + patch), m_occupied(2 * m_layerSize)
    {
        for (int bit = 0; bit < patch * patch; ++bit) {
            m_cellOfBit[bit] = bit / patch * terrain.columns() + bit % patch;
            m_maskUpTo[bit] = maskOf(bit % patch, bit / patch);
        }
    }

    Cell cellOf(BlockId id) const { return m_nodes[id].cell; }

    /// Returns the block that entered the cell last, or `noBlock`.
    BlockId firstIn(Cell cell) const { return m_first[cell]; }

    void insert(BlockId id, Side side, Vec2 position)
    {
        const int column = m_terrain.columnAt(position.x);
        const int row = m_terrain.rowAt(position.y);
        const Cell cell = row * m_terrain.columns() + column;
        if (!holds(cell, side))
            flip(column, row, side);
        m_nodes[id] = {position, m_first[cell], cell};
        m_sides[id] = static_cast<std::uint8_t>(side);
        m_first[cell] = id;
    }

    void remove(BlockId id)
    {
        const Cell cell = cellOf(id);
        BlockId *link = &m_first[cell];
        while (*link != id)
            link = &m_nodes[*link].next;
        *link = m_nodes[id].next;
        if (!holds(cell, m_sides[id]))
            flip(cell % m_terrain.columns(), cell / m_terrain.columns(), m_sides[id]);
    }

    void moveWithinCell(BlockId id, Vec2 position) { m_nodes[id].position = position; }

    void move(BlockId id, Vec2 position)
    {
        if (m_terrain.cellAt(position) == cellOf(id))
            return moveWithinCell(id, position);
        remove(id);
        insert(id, m_sides[id], position);
    }

    /// Returns whether `test(id, position)` holds for any block in one cell. It stops at the first match.
    template <class Test> bool anyIn(Cell cell, Test test) const
    {
        for (BlockId id = m_first[cell]; id != noBlock; id = m_nodes[id].next)
            if (test(id, m_nodes[id].position))
                return true;
        return false;
    }

    /// Returns whether `test(id, position)` holds for any block in the cells that a box touches. It looks only in
    /// the cells that hold a block of `sides`, but tests all the blocks there.
    template <class Test> bool anyIn(const Box &box, Sides sides, Test test) const
    {
        // Most cells are empty, and branching on each is slow, so only cells whose occupancy bit is set are visited.
        const int firstColumn = m_terrain.columnAt(box.low.x);
        const int east = m_terrain.columnAt(box.high.x);
        const int north = m_terrain.rowAt(box.high.y);
        for (int west = firstColumn, south = m_terrain.rowAt(box.low.y);;) {
            const BlockId *corner = &m_first[south * m_terrain.columns() + west];
            const std::uint64_t mask =
                m_maskUpTo[std::min(patch - 1, north - south) * patch + std::min(patch - 1, east - west)];
            for (std::uint64_t bits = patchAt(west, south, sides) & mask; bits != 0; bits &= bits - 1) {
                BlockId id = corner[m_cellOfBit[std::countr_zero(bits)]];
                do
                    if (test(id, m_nodes[id].position))
                        return true;
                while ((id = m_nodes[id].next) != noBlock);
            }
            west += patch;
            if (west > east) {
                south += patch;
                if (south > north)
                    return false;
                west = firstColumn;
            }
        }
    }

    /// Calls `visit(id)` for each block that `anyIn` would test, if `isWithin(position)`.
    template <class Shape, class Visit> void forEachIn(const Box &box, Sides sides, Shape isWithin, Visit visit) const
    {
        // The result of `isWithin` is hard for the processor to predict, so matches are batched without a branch.
        std::array<BlockId, 32> batch;
        std::size_t count = 0;
        const auto flush = [&] {
            for (std::size_t i = 0; i < count; ++i)
                visit(batch[i]);
            count = 0;
        };
        anyIn(box, sides, [&](BlockId id, Vec2 position) {
            batch[count] = id;
            count += isWithin(position) ? 1 : 0;
            if (count == batch.size()) [[unlikely]]
                flush();
            return false;
        });
        flush();
    }

private:
    /// A node stores a copy of the position, so that a search need not read the blocks that it rejects.
    struct Node {
        Vec2 position;
        BlockId next = noBlock;
        Cell cell = 0;
    };

    /// A patch is this many columns and rows, with a bit for each cell and a byte for each row.
    static constexpr int patch = 8;
    static_assert(std::endian::native == std::endian::little);

    std::uint64_t patchAt(int west, int south, Sides sides) const
    {
        const auto layer = [&](bool isNorth) {
            std::uint64_t bits = 0;
            std::memcpy(&bits, &m_occupied[(isNorth ? m_layerSize : 0) + west * m_terrain.rows() + south], sizeof bits);
            return bits;
        };
        return layer(sides == Sides::North) | layer(sides != Sides::South);
    }

    bool holds(Cell cell, Side side) const
    {
        return anyIn(cell, [&](BlockId id, Vec2 /*position*/) { return m_sides[id] == side; });
    }

    static std::uint64_t maskOf(int lastColumn, int lastRow)
    {
        const std::uint64_t firstOfEachRow = 0x0101010101010101U >> patch * (patch - 1 - std::min(patch - 1, lastRow));
        return firstOfEachRow * ((2U << std::min(patch - 1, lastColumn)) - 1);
    }

    void flip(int column, int row, Side side)
    {
        const std::ptrdiff_t rows = m_terrain.rows();
        std::uint8_t *bytes = &m_occupied[side * m_layerSize + column * rows + row];
        for (int bit = 0; bit < std::min(patch, column + 1); ++bit)
            bytes[-bit * rows] ^= 1U << bit;
    }

    const Terrain &m_terrain;
    std::vector<BlockId> m_first;
    std::vector<Node> m_nodes;
    std::vector<std::uint8_t> m_sides;
    std::size_t m_layerSize;
    /// Occupancy bits, stored by side, column and then row. Each byte covers one cell and the seven cells east of it,
    /// so any patch can be read as one 64-bit word.
    std::vector<std::uint8_t> m_occupied;
    std::array<Cell, 64> m_cellOfBit{}; ///< How far each cell of a patch is from the first.
    std::array<std::uint64_t, 64> m_maskUpTo{}; ///< The cells of a patch that are neither north nor east of each.
};

} // namespace acies
