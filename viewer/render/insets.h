// Draws the minimap, the legend and the rounded corners of a field view.
#pragma once

#include "viewer/render/block_painter.h"
#include "viewer/render/layers.h"

namespace acies::viewer {

/// Returns the legend's name for each body of troops in sight, with one of its blocks.
std::vector<std::pair<BlockId, QString>> legendTroopsOf(const FieldSnapshot &snapshot);

void paintMinimap(const PaintContext &context, const QRectF &box, const QImage &overview);
/// Draws a box that lists the troop types on the field and explains the symbols.
void paintLegend(const PaintContext &context, BlockPainter &blocks);
/// Draws the legend as one column, starting at the origin and without a box. Returns its height in pixels.
int paintLegendList(const PaintContext &context, BlockPainter &blocks);
/// Paints over the corners of `box` to round them, like those of the window's other cards.
void paintRoundCorners(QPainter &painter, const QRectF &box, const QColor &outside);

} // namespace acies::viewer
