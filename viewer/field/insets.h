// The small things in the corners of a view of the field.
#pragma once

#include "viewer/field/block_painter.h"
#include "viewer/field/layers.h"

namespace acies {

void paintMinimap(const Canvas &canvas, const QRectF &box, const QImage &overview);
/// The types on the field, and what the marks mean.
void paintLegend(const Canvas &canvas, BlockPainter &blocks);
/// The same in one column from the origin, without a box. Gives its height.
int paintLegendList(const Canvas &canvas, BlockPainter &blocks);
/// Covers the corners of `box`, so that it looks like the window's other cards.
void paintRoundCorners(QPainter &painter, const QRectF &box, const QColor &outside);

} // namespace acies
