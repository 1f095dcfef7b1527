// The layers that are drawn under and over the blocks. They keep no state between frames.
#pragma once

#include "viewer/render/field_snapshot.h"

class QPainter;

namespace acies::viewer {

struct PaintContext {
    QPainter &painter;
    const ViewTransform &viewTransform;
    const FieldSnapshot &snapshot;
    const Overlays &overlays;
    const Theme &colours;

    QColor inkOf(BlockId id) const { return colours.inks[snapshot.visuals->looks[id].colour]; }
    bool isSelected(BlockId id) const { return snapshot.selected.size() == 1 && snapshot.selected.front() == id; }

    /// Calls `visit(id, block, pixel)` for each visible block that is on the screen or within `marginMetres` of it.
    template <class Visit> void forEachShown(double marginMetres, Visit visit) const
    {
        for (BlockId id = 0; id < std::ssize(snapshot.blocks); ++id) {
            const BlockFrame &block = snapshot.blocks[id];
            if (const QPointF pixel = viewTransform(block.position);
                block.isVisible() && viewTransform.shows(pixel, marginMetres * viewTransform.scale))
                visit(id, block, pixel);
        }
    }
};

/// Draws landmarks, planted stakes, trails and missile ranges.
void paintUnderBlocks(const PaintContext &context);
/// Draws a side's small mark, which is square for the first side and round for the second. It leaves no pen set.
void paintSideMark(QPainter &painter, QPointF center, Side colour, const Theme &colours);
/// Draws order and target arrows, loss counts and the selection outline.
void paintAnnotations(const PaintContext &context);

/// Returns the box in which a landmark's name is written, in pixels.
QRectF landmarkBox(const Landmark &landmark, const ViewTransform &viewTransform);
void paintLandmarks(const PaintContext &context);

void paintGrid(QPainter &painter, const ViewTransform &viewTransform, const QRectF &field, const Theme &colours);
void paintScaleBar(QPainter &painter, const ViewTransform &viewTransform, const Theme &colours);
/// Draws text centred on a point, on a backing that keeps it readable over any terrain.
void paintCaption(QPainter &painter, QPointF center, const QString &text, const QColor &ink, const Theme &colours);

} // namespace acies::viewer
