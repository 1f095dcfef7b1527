// The field's terrain: a kind of ground and a height for each 50 m cell.
#pragma once

#include "sim/model/battle.h"
#include "sim/model/config.h"

namespace acies {

/// The index of a cell, counted row by row from the south-west corner.
using Cell = int;

constexpr float gradeOf(float riseMetres, float metres) { return riseMetres / std::max(1.0F, metres); }

class Terrain {
public:
    Terrain() = default;
    /// The size of `field` must be filled in, and its letters must already be checked.
    Terrain(const GameConfig &config, const Field &field);

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    Vec2 halfSize() const { return m_halfSize; }
    bool contains(Vec2 point) const { return std::abs(point.x) < m_halfSize.x && std::abs(point.y) < m_halfSize.y; }

    /// A point off the field maps to the nearest cell.
    int columnAt(float x) const { return indexAt(x + m_halfSize.x, m_lastCell.x); }
    int rowAt(float y) const { return indexAt(y + m_halfSize.y, m_lastCell.y); }
    Cell cellAt(Vec2 point) const { return rowAt(point.y) * m_columns + columnAt(point.x); }
    Vec2 centerOf(int column, int row) const
    {
        return Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * blockMetres - m_halfSize;
    }
    Vec2 centerOf(Cell cell) const { return centerOf(cell % m_columns, cell / m_columns); }

    const GroundKind &ground(Cell cell) const { return m_kinds[m_ground[cell]]; }
    const TerrainEffect &effectAt(Cell cell, Mobility mobility) const { return ground(cell).effects[mobility]; }
    /// Returns the time to cross the cell as a multiple of that for open ground, or 0 if the cell cannot be entered.
    float slowness(Cell cell, Mobility mobility) const { return m_slowness[m_ground[cell]][mobility]; }
    /// Returns the lowest slowness of any cell that can be entered, but at most 1.
    float leastSlowness(Mobility mobility) const { return m_leastSlowness[mobility]; }
    /// Returns the first mobility that is just as fast in every cell, so that the two can share their paths.
    Mobility firstThatMovesLike(Mobility mobility) const { return m_movesLike[mobility]; }
    bool canEnter(Cell cell, Mobility mobility) const { return slowness(cell, mobility) > 0; }
    bool canStand(Vec2 point, Mobility mobility) const { return contains(point) && canEnter(cellAt(point), mobility); }

    /// The column and row offsets of a cell's eight neighbours.
    static constexpr std::array<std::pair<int, int>, 8> neighbourOffsets{
        {{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    /// Returns a bit for each of `neighbourOffsets` that leads to an open cell without cutting a blocked corner. It
    /// must not be called on uniform terrain, where the bits are not computed.
    unsigned exits(Cell cell, Mobility mobility) const { return m_exits[cell][mobility]; }

    /// Returns whether every cell has the same kind of ground, in which case the straight route is always the best.
    bool isUniform() const { return m_uniform; }
    /// Returns true only if no ground between two points slows anyone. It must not be called on uniform terrain.
    bool isSurelyEasy(Vec2 from, Vec2 to) const
    {
        return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y))
            < blockMetres * static_cast<float>(m_easyCells[cellAt(from)] - 1) - 1;
    }
    bool isLevel() const { return m_heights.empty(); }
    /// It must not be called on level terrain.
    float heightOf(Cell cell) const { return m_heights[cell]; }
    /// Returns the height in metres, interpolated between cell centres.
    float heightAt(Vec2 point) const;
    /// Returns rise over distance, which is positive if `to` is higher.
    float grade(Vec2 from, Vec2 to) const;
    /// Returns false if a crest, or too much ground that limits sight, lies between the points.
    bool isInSight(Vec2 from, Vec2 to) const;

    /// Calls `visit(cell, metres)` for each cell that the segment crosses, in order, until it returns false.
    template <class Visit> bool forEachCellAlong(Vec2 from, Vec2 to, Visit visit) const;

private:
    static constexpr float cellsPerMetre = 1 / blockMetres;

    static int indexAt(float metres, float last)
    {
        const float cells = metres * cellsPerMetre;
        return std::max(0, static_cast<int>(cells < last ? cells : last));
    }
    void compareMobilities();
    void computeExits();
    void computeEasyCells();

    int m_columns = 0;
    int m_rows = 0;
    Vec2 m_halfSize;
    Vec2 m_lastCell; ///< The last column and row.
    std::vector<GroundKind> m_kinds;
    std::vector<ByEnum<Mobility, float>> m_slowness; ///< By kind of ground.
    ByEnum<Mobility, float> m_leastSlowness{{1, 1, 1}};
    ByEnum<Mobility, Mobility> m_movesLike;
    std::vector<std::uint8_t> m_ground;
    std::vector<ByEnum<Mobility, std::uint8_t>> m_exits;
    std::vector<std::uint8_t> m_easyCells; ///< How many steps each cell is from slow ground, up to 255.
    std::vector<float> m_heights;
    bool m_uniform = true;
};

template <class Visit> bool Terrain::forEachCellAlong(Vec2 from, Vec2 to, Visit visit) const
{
    int column = columnAt(from.x);
    int row = rowAt(from.y);
    const int lastColumn = columnAt(to.x);
    const int lastRow = rowAt(to.y);
    const int stepX = lastColumn > column ? 1 : -1;
    const int stepY = lastRow > row ? 1 : -1;
    const float metres = distance(from, to);
    // Returns the fraction of the segment at which it leaves cell `index` along one axis.
    const auto exit = [](int index, int last, int step, float half, float start, float end) {
        const float border = static_cast<float>(index + (step > 0 ? 1 : 0)) * blockMetres - half;
        return index == last ? 2.0F : std::min(1.0F, (border - start) / (end - start));
    };
    float exitX = exit(column, lastColumn, stepX, m_halfSize.x, from.x, to.x);
    float exitY = exit(row, lastRow, stepY, m_halfSize.y, from.y, to.y);
    for (float done = 0;;) {
        const float next = std::min(std::min(exitX, exitY), 1.0F);
        if (!visit(row * m_columns + column, (next - done) * metres))
            return false;
        if (column == lastColumn && row == lastRow)
            return true;
        done = next;
        if (exitX < exitY) {
            column += stepX;
            exitX = exit(column, lastColumn, stepX, m_halfSize.x, from.x, to.x);
        } else {
            row += stepY;
            exitY = exit(row, lastRow, stepY, m_halfSize.y, from.y, to.y);
        }
    }
}

} // namespace acies
