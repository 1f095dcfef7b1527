// Ways over the terrain. Blocks with the same goal share one flow field.
#pragma once

#include "sim/battle/space/flow_field.h"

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
    /// Whether `route` would be straight, which is quicker to tell.
    bool goesStraight(const Traveller &who, Vec2 goal) { return wayTo(who, goal).kind == Route::Kind::Straight; }
    /// Off the field: by the traveller's own edge, or another if that is much nearer or the only one.
    Route escape(const Traveller &who);
    bool isOpen(Vec2 from, Vec2 to, Mobility mobility) const;
    /// The last point on the straight way that can be stood on.
    Vec2 furthestOpen(Vec2 from, Vec2 to, Mobility mobility) const;

private:
    struct Way {
        Route::Kind kind = Route::Kind::Straight;
        FlowField *field = nullptr; ///< Of a detour, as is the next.
        float cost = 0;
    };

    Square squareAt(Vec2 point) const { return {m_terrain.columnAt(point.x), m_terrain.rowAt(point.y)}; }
    float straightCost(Vec2 from, Vec2 to, Mobility mobility) const;
    Vec2 sharedGoal(const Traveller &who, Vec2 goal) const;
    /// `goal` is a cell, or -1 less a side for that side's way off the field.
    FlowField &fieldFor(int goal, Mobility mobility);
    void addEdges(FlowField &field, Side side, Mobility mobility) const;
    float costFrom(FlowField &field, Vec2 point);
    float leastCost(const Traveller &who, Vec2 goal) const;
    Way wayTo(const Traveller &who, Vec2 goal);
    Route follow(const FlowField &field, const Traveller &who, float total) const;

    const Terrain &m_terrain;
    std::unordered_map<std::int64_t, FlowField> m_fields;
    std::size_t m_cachedCells = 0;
};

} // namespace acies
