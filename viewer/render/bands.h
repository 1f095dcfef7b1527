// Draws lines as continuous bands, and the sweeping arrows that show where they go.
#pragma once

#include "viewer/render/layers.h"

namespace acies::viewer {

/// Foot are solid, horse are marked with a diagonal, and foot who shoot are dots.
void paintBands(const PaintContext &context, double opacity = 1);

/// Returns the arrow's middle line, with its corners rounded, in pixels.
QPolygonF curveOf(const Arrow &arrow, const ViewTransform &viewTransform);
void paintSweepingArrow(QPainter &painter, const ViewTransform &viewTransform, const Arrow &arrow,
                        const Theme &colours);

} // namespace acies::viewer
