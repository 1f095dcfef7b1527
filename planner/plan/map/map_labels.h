// Places the tags of the bands and the chips of the arrows so that none hides another, and draws them.
#pragma once

#include "planner/plan/map/plan_sketch.h"

namespace acies::planner {

struct MapLabel {
    QRectF box; ///< In pixels.
    Side side = 0; ///< In the sketch, where the player is side 0.
    LinePlace line;
    std::optional<int> rule; ///< Set for a chip.
    QString lead; ///< A tag's name, or a chip's number.
    QString text;
    QRectF band{}; ///< A tag's band, in pixels.
    bool isNumberLast = false; ///< The chip lies to the left of its arrow.
};

/// The selected line's labels are placed first. A chip that has no room for its words shows only its number, and a
/// label that has no room at all is left out. `taken` holds the boxes to keep clear of.
std::vector<MapLabel> placeLabels(const PlanSketch &sketch, const viewer::ViewTransform &view,
                                  std::optional<LinePlace> selected, QList<QRectF> taken);

/// `colour` is the side whose colour the label has.
void paintLabel(QPainter &painter, const MapLabel &label, Side colour, bool isLit);
/// Draws a chip without a number beside the pointer.
void paintHint(QPainter &painter, const QRectF &screen, QPointF pointer, const QString &text);

} // namespace acies::planner
