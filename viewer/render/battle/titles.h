// Draws what lies over a battle like the titles of a film: the scoreboard, and the caption.
#pragma once

#include "viewer/render/layers.h"

namespace acies::viewer {

/// An army's soldiers who are on the field and in sight.
struct ArmyCount {
    std::int64_t steady = 0;
    std::int64_t wavering = 0;
    std::int64_t fleeing = 0;
    std::int64_t atStart = 0;
};

PerSide<ArmyCount> armyCountsOf(const FieldSnapshot &snapshot);

QRectF scoreboardBox(const QRectF &screen);
void paintScoreboard(const PaintContext &context);

/// Is empty if there is no caption.
QRectF captionBox(const PaintContext &context);
void paintFilmCaption(const PaintContext &context);

} // namespace acies::viewer
