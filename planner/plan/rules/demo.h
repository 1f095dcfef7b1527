// Short animations that each demonstrate one part of a rule. Each is simulated from a small battle in configs/demos/,
// so the player sees what the troops really do.
#pragma once

#include "viewer/render/field_snapshot.h"
#include "viewer/text/rule_text.h"

#include <variant>

namespace acies::planner {

using Topic = std::variant<Order, Trigger, Formation, viewer::Clause>;

struct Demo {
    viewer::FieldSnapshot picture; ///< Has no blocks. Its selection is the line that demonstrates the topic.
    std::vector<Frame> frames; ///< The frames, starting shortly before the rule takes effect.
    std::size_t ruleStarts = 0; ///< The index of the frame in which the rule takes effect.
    QRectF scene; ///< The area that contains the action.
};

/// The demonstrated rule is the first side's rule of highest priority. Returns nothing if it never takes effect.
/// That side is drawn in the colour of side `us`.
std::optional<Demo> demoOf(const Topic &topic, Side us = 0);

} // namespace acies::planner
