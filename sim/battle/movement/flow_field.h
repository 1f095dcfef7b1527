// The path cost from any cell to one goal. Dijkstra's search is run lazily, only as far as queries require.
#pragma once

#include "sim/model/terrain.h"

#include <limits>

namespace acies {

inline constexpr float unreachable = std::numeric_limits<float>::infinity();

struct CellCoords {
    int column = 0;
    int row = 0;

    bool operator==(const CellCoords &) const = default;
};

class FlowField {
public:
    FlowField(const Terrain &terrain, Mobility mobility) : m_terrain(terrain), m_mobility(mobility) {}

    /// All goals must be added before the first call of `costFrom`.
    void addGoal(CellCoords goal, float cost);
    /// Returns the path cost in metres of open ground, or `unreachable` if there is no path that costs at most `most`.
    float costFrom(CellCoords square, float most = unreachable);
    /// Returns the next cell on the path and its cost, or `from` itself at the end of the path. `from` must have been
    /// passed to `costFrom`, or lie on the path from a cell that was. Ties are broken in opposite orders for the two
    /// sides.
    std::pair<CellCoords, float> stepFrom(CellCoords from, Side side) const;
    /// Returns the number of costs stored.
    std::size_t size() const { return m_costs.size(); }

private:
    /// The high half holds the bits of the cost, which sort in the same order as the cost. The low half holds the cell.
    using Entry = std::uint64_t;

    bool holds(CellCoords square, int margin) const;
    int indexAt(CellCoords square) const
    {
        return (square.row - m_corner.row) * m_width + square.column - m_corner.column;
    }
    void makeRoomAround(CellCoords square);
    void relax(CellCoords square, float cost);
    template <Side Us, class Visit> void forEachStep(CellCoords from, Visit visit) const;

    const Terrain &m_terrain;
    Mobility m_mobility;
    // Most goals are near, so the costs cover only a window of the field, which grows with the search.
    CellCoords m_corner;
    int m_width = 0;
    int m_height = 0;
    std::vector<float> m_costs;
    std::vector<Entry> m_frontier; ///< A heap, cheapest on top.
};

} // namespace acies
