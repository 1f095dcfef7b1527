// Finds routes over the terrain. Blocks with the same goal share one flow field.
#pragma once

#include "sim/battle/movement/flow_field_cache.h"

namespace acies {

struct Route {
    enum class Kind : std::uint8_t { Straight, Detour, None };

    Kind kind = Kind::Straight;
    Vec2 next; ///< The next waypoint. If there is no route, it is the last reachable point on the straight line.
    float metres = 0; ///< The remaining distance. On a detour, slow ground counts as longer.
};

struct PathQuery {
    Vec2 position;
    Mobility mobility;
    Side side;
};

/// A goal that an army found to be very far away by the shortest path. The army heads there in place of any goal near
/// it, because searching the whole field again each time a distant enemy moves would be slow.
struct FarGoal {
    Cell cell = 0;
    Mobility mobility = Mobility::Foot;
    float metres = 0; ///< The cost of the first path to it.
};

class Pathfinder {
public:
    explicit Pathfinder(const Terrain &terrain) : m_terrain(terrain), m_fields(terrain) {}

    /// The newest comes first. Apart from these, no answer depends on earlier queries.
    PerSide<std::vector<FarGoal>> farGoals;

    Route route(const PathQuery &query, Vec2 goal);
    /// Returns whether `route` would be straight. This is faster than computing the route.
    bool goesStraight(const PathQuery &query, Vec2 goal) { return wayTo(query, goal).kind == Route::Kind::Straight; }
    /// Returns a route off the field by the side's own edge, or by another if that is much nearer or the only one
    /// reachable.
    Route escape(const PathQuery &query);
    bool isOpen(Vec2 from, Vec2 to, Mobility mobility) const;
    /// Returns the furthest point that can be reached on the straight line to `to`.
    Vec2 furthestOpen(Vec2 from, Vec2 to, Mobility mobility) const;

private:
    struct Way {
        Route::Kind kind = Route::Kind::Straight;
        FlowField *field = nullptr; ///< `field` and `cost` are only meaningful for a detour.
        float cost = 0;
    };

    CellCoords coordsAt(Vec2 point) const { return {m_terrain.columnAt(point.x), m_terrain.rowAt(point.y)}; }
    float straightCost(Vec2 from, Vec2 to, Mobility mobility) const;
    Vec2 sharedGoal(const PathQuery &query, Vec2 goal) const;
    std::optional<Way> wayByFarGoal(const PathQuery &query, Vec2 goal);
    Way bestWay(const PathQuery &query, Vec2 goal);
    float leastCost(const PathQuery &query, Vec2 goal) const;
    Way wayTo(const PathQuery &query, Vec2 goal);
    Route follow(const FlowField &field, const PathQuery &query, float total) const;

    const Terrain &m_terrain;
    FlowFieldCache m_fields;
};

} // namespace acies
