// What each gesture on the map does to the plan.
#pragma once

#include "planner/plan/map/plan_sketch.h"

namespace acies::planner {

struct MapEdit {
    Tactic tactic;
    LinePlace line; ///< The line to select afterwards.
    QString description; ///< For the undo step.
    QString caption; ///< Says what a drop here would do.
    std::optional<Extent> outline{}; ///< About where the band would stand.
};

// band_edits.cpp

/// Moves a band so that the middle of its front is at `front`. `pointer` chooses the sector. The other lines stay where
/// they are, unless they must make room.
std::optional<MapEdit> movedBand(const PlanSketch &sketch, const Band &band, Vec2 front, Vec2 pointer);
MapEdit widenedBand(const PlanSketch &sketch, const Band &band, int files);
MapEdit deepenedBand(const PlanSketch &sketch, const Band &band, int rows);
/// Puts whole contingents into the band at `point`, or into a new band there.
std::optional<MapEdit> droppedTroops(const PlanSketch &sketch, const std::vector<int> &contingents, Vec2 point);

// arrow_edits.cpp

struct ArrowDrop {
    LinePlace line;
    std::optional<int> rule; ///< The rule whose arrow is dragged again. If unset, the arrow is new.
    Vec2 point;
    float reachMetres = 0; ///< How near to the point a thing must be to count as hit.
    bool addsWaypoint = false;
};

/// Returns nullopt if the line has no room for another rule.
std::optional<MapEdit> droppedArrow(const PlanSketch &sketch, const ArrowDrop &drop);

} // namespace acies::planner
