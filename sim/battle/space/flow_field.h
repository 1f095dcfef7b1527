// The cost of the way from any cell to one goal, found by Dijkstra's search only as far out as it is asked about.
#pragma once

#include "sim/model/terrain.h"

#include <limits>

namespace acies {

inline constexpr float unreachable = std::numeric_limits<float>::infinity();

struct Square {
    int column = 0;
    int row = 0;

    bool operator==(const Square &) const = default;
};

class FlowField {
public:
    FlowField(const Terrain &terrain, Mobility mobility) : m_terrain(terrain), m_mobility(mobility) {}

    /// Before the first question.
    void addGoal(Square goal, float cost);
    /// In metres of open ground.
    float costFrom(Square square);
    /// The next square on the way and its cost, or the same square at the way's end. `from` has been asked about, or
    /// is on the way from one that has. Equal ways are told apart by an order that turns with the side.
    std::pair<Square, float> stepFrom(Square from, Side side) const;
    /// How many costs it holds.
    std::size_t size() const { return m_costs.size(); }

private:
    /// The cost in its high half, which orders as the cost does, and the square in its low.
    using Entry = std::uint64_t;

    bool holds(Square square, int margin) const;
    int indexAt(Square square) const { return (square.row - m_corner.row) * m_width + square.column - m_corner.column; }
    void makeRoomAround(Square square);
    void offer(Square square, float cost);
    template <Side Us, class Visit> void forEachStep(Square from, Visit visit) const;

    const Terrain &m_terrain;
    Mobility m_mobility;
    // Most goals are near, so the costs cover only a window of the field, which grows with the search.
    Square m_corner;
    int m_width = 0;
    int m_height = 0;
    std::vector<float> m_costs;
    std::vector<Entry> m_frontier; ///< A heap, cheapest on top.
};

} // namespace acies
