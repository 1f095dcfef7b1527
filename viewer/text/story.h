// A short account of a battle, told from its turning points.
#pragma once

#include "sim/replay/frame.h"
#include "sim/replay/turning_points.h"
#include "viewer/text/terms.h"

namespace acies {

struct Sentence {
    QString text;
    std::optional<BattleEvent> moment; ///< When and where it happened, and to whom.
};

using Paragraph = std::vector<Sentence>;
using Story = std::vector<Paragraph>;

/// `last` is the battle's last frame.
Story storyOf(const Chronicle &chronicle, const Course &course, const Frame &last);

/// With the time at the end of each sentence that has one.
QString plainText(const Paragraph &paragraph);

} // namespace acies
