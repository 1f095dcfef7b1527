// Writes a short account of a battle: how it began, where it turned, and how it ended.
#pragma once

#include "sim/replay/frame.h"
#include "sim/replay/turning_points.h"
#include "viewer/text/terms.h"

namespace acies::viewer {

struct Sentence {
    QString text;
    std::optional<BattleEvent> moment{}; ///< The event described, if any: its time, place and block.
    // The rest is set only with a moment.
    TurningPoint point{};
    QString caption{}; ///< The same news, told as it happens: it does not hint at how the battle will end.
};

using Paragraph = std::vector<Sentence>;
using Story = std::vector<Paragraph>;

/// `last` is the battle's last frame.
Story storyOf(const BattleSummary &summary, const TurningPoints &turningPoints, const Frame &last);

/// Returns what a viewer knows who has watched up to `seconds`: the opening, and the captions so far.
Story storySoFar(const Story &story, double seconds);

/// Joins a paragraph's sentences, adding the time to each sentence that describes an event.
QString plainText(const Paragraph &paragraph);

} // namespace acies::viewer
