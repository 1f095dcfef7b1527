// A rule's place, worked out for one line on one field.
#pragma once

#include "sim/model/place.h"

#include <vector>

namespace acies {

struct LineSetup;
struct Scenario;

struct Waypoint {
    enum class Kind : std::uint8_t { Fixed, Friend, Enemy, Missing };

    Kind kind = Kind::Fixed;
    Vec2 point; ///< For a fixed place, where it is. For one that moves, where it is at the start, if that is known.
    Vec2 offset; ///< From a friend or an enemy, to the right and ahead.
    int friendLine = -1; ///< The index in the scenario's lines.
    EnemyPart part = EnemyPart::Center;
};

/// Returns the mean position of the line's blocks as they are deployed.
Vec2 startOf(const Scenario &scenario, const LineSetup &line);

/// The nearest ground of a kind is the nearest to the waypoint before it, or to the line's start.
std::vector<Waypoint> waypointsOf(const Scenario &scenario, const LineSetup &line, const std::vector<Place> &places);

} // namespace acies
