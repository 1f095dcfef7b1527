// The field as the troops meet it: a kind of ground and a height for each 50 m cell.
#pragma once

#include "sim/model/battle.h"
#include "sim/model/config.h"

namespace acies {

/// Cells count from the south-west corner, row by row.
using Cell = int;

constexpr float gradeOf(float riseMetres, float metres) { return riseMetres / std::max(1.0F, metres); }

class Terrain {
public:
    Terrain() = default;
    /// `field` has its size filled in, and its letters checked.
    Terrain(const GameConfig &config, const Field &field);

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    Vec2 halfSize() const { return m_halfSize; }
    bool contains(Vec2 point) const { return std::abs(point.x) < m_halfSize.x && std::abs(point.y) < m_halfSize.y; }

    /// Points off the field count as in the nearest cell.
    int columnAt(float x) const
    {
        return std::clamp(static_cast<int>((x + m_halfSize.x) * cellsPerMetre), 0, m_columns - 1);
    }
    int rowAt(float y) const { return std::clamp(static_cast<int>((y + m_halfSize.y) * cellsPerMetre), 0, m_rows - 1); }
    Cell cellAt(Vec2 point) const { return rowAt(point.y) * m_columns + columnAt(point.x); }
    Vec2 centerOf(int column, int row) const
    {
        return Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * blockMetres - m_halfSize;
    }
    Vec2 centerOf(Cell cell) const { return centerOf(cell % m_columns, cell / m_columns); }

    const GroundKind &ground(Cell cell) const { return m_kinds[m_ground[cell]]; }
    const Going &going(Cell cell, Mobility mobility) const { return ground(cell).going[mobility]; }
    /// How many times as long the ground takes to cross as open ground does, or 0 if it cannot be entered.
    float slowness(Cell cell, Mobility mobility) const { return m_slowness[m_ground[cell]][mobility]; }
    /// Of any cell that can be entered, or 1 if that is less.
    float leastSlowness(Mobility mobility) const { return m_leastSlowness[mobility]; }
    bool canEnter(Cell cell, Mobility mobility) const { return slowness(cell, mobility) > 0; }
    bool canStand(Vec2 point, Mobility mobility) const { return contains(point) && canEnter(cellAt(point), mobility); }

    /// To the eight neighbours of a cell, in columns and rows.
    static constexpr std::array<std::pair<int, int>, 8> ways{
        {{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    /// A bit for each of the `ways` out of a cell that is open and cuts no corner. Not kept if the ground is uniform.
    unsigned exits(Cell cell, Mobility mobility) const { return m_exits[cell][mobility]; }

    /// True if every cell has the same kind of ground, so that the straight way is always the best.
    bool isUniform() const { return m_uniform; }
    bool isLevel() const { return m_heights.empty(); }
    /// In metres, interpolated between the cells' centres.
    float heightAt(Vec2 point) const;
    /// Rise over distance; positive if `to` is higher.
    float grade(Vec2 from, Vec2 to) const;
    /// False if a crest, or more cover than can be seen through, lies between.
    bool isInSight(Vec2 from, Vec2 to) const;

    /// Calls `visit(cell, metres)` for each cell that the segment crosses, in order, until it returns false.
    template <class Visit> bool walk(Vec2 from, Vec2 to, Visit visit) const;

private:
    static constexpr float cellsPerMetre = 1 / blockMetres;

    void surveyWays();

    int m_columns = 0;
    int m_rows = 0;
    Vec2 m_halfSize;
    std::vector<GroundKind> m_kinds;
    std::vector<ByEnum<Mobility, float>> m_slowness; ///< By kind.
    ByEnum<Mobility, float> m_leastSlowness{{1, 1, 1}};
    std::vector<std::uint8_t> m_ground;
    std::vector<ByEnum<Mobility, std::uint8_t>> m_exits;
    std::vector<float> m_heights;
    bool m_uniform = true;
};

template <class Visit> bool Terrain::walk(Vec2 from, Vec2 to, Visit visit) const
{
    int column = columnAt(from.x);
    int row = rowAt(from.y);
    const int lastColumn = columnAt(to.x);
    const int lastRow = rowAt(to.y);
    const int stepX = lastColumn > column ? 1 : -1;
    const int stepY = lastRow > row ? 1 : -1;
    const float metres = distance(from, to);
    // The share of the segment at which it leaves cell `index` of one axis.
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
