// Ways over the terrain. Blocks with the same goal share one flow field, which grows only as far as it is asked about.
#pragma once

#include "sim/model/terrain.h"

#include <unordered_map>

namespace acies {

struct Route {
    enum class Kind : std::uint8_t { Straight, Detour, None };

    Kind kind = Kind::Straight;
    Vec2 next; ///< The point to make for. With no way through, the last point that can be reached on the straight one.
    float metres = 0; ///< What is left of the way; slow ground counts for more on a detour.
};

struct Traveller {
    Vec2 position;
    Mobility mobility;
    Side side;
};

class Pathfinder {
public:
    explicit Pathfinder(const Terrain &terrain) : m_terrain(terrain) {}

    Route route(const Traveller &who, Vec2 goal);
    /// Off the field: by the traveller's own edge, or another if that is much nearer or the only one.
    Route escape(const Traveller &who);
    bool isOpen(Vec2 from, Vec2 to, Mobility mobility) const;
    /// The last point on the straight way that can be stood on.
    Vec2 furthestOpen(Vec2 from, Vec2 to, Mobility mobility) const;

private:
    struct FlowField {
        Mobility mobility = Mobility::Foot;
        std::vector<float> costs; ///< To the goal, in metres of open ground.
        std::vector<std::pair<float, Cell>> frontier; ///< A heap, cheapest on top.
    };

    float straightCost(Vec2 from, Vec2 to, Mobility mobility) const;
    Vec2 sharedGoal(const Traveller &who, Vec2 goal) const;
    /// `goal` is a cell, or -1 less a side for that side's way off the field.
    FlowField &fieldFor(int goal, Mobility mobility);
    void seedEdges(FlowField &field, Side side) const;
    float costFrom(FlowField &field, Cell cell) const;
    Route follow(const FlowField &field, const Traveller &who) const;
    template <class Visit> void forEachStep(Cell cell, Mobility mobility, Side side, Visit visit) const;

    const Terrain &m_terrain;
    std::unordered_map<std::int64_t, FlowField> m_fields;
};

} // namespace acies
