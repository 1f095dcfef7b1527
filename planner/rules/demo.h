// A few blocks that act out one order or event. The simulator fights each from a small battle in configs/demos/, so
// what the player sees is what the troops really do.
#pragma once

#include "viewer/field/picture.h"

#include <variant>

namespace acies {

using Topic = std::variant<Order, Event>;

struct Demo {
    Picture picture; ///< With the line that shows the topic selected, and no blocks.
    std::vector<Frame> frames; ///< From a little before its rule starts.
    std::size_t ruleStarts = 0; ///< In `frames`.
    QRectF scene; ///< Round the action.
};

/// The rule to watch is the highest of the first side's. Nothing if that never comes into force.
std::optional<Demo> demoOf(const Topic &topic);

} // namespace acies
