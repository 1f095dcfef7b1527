// What is drawn under and over the blocks. Each layer is a function of the picture alone.
#pragma once

#include "viewer/field/picture.h"

class QPainter;

namespace acies {

struct Canvas {
    QPainter &painter;
    const Lens &lens;
    const Picture &picture;
    const Overlays &overlays;
    const Theme &colours;

    QColor inkOf(BlockId id) const { return colours.inks[picture.stage->looks[id].colour]; }
    bool isSelected(BlockId id) const { return picture.selected.size() == 1 && picture.selected.front() == id; }

    /// Calls `visit(id, block, pixel)` for each block within so many metres of the screen.
    template <class Visit> void forEachShown(double marginMetres, Visit visit) const
    {
        for (BlockId id = 0; id < std::ssize(picture.blocks); ++id) {
            const BlockFrame &block = picture.blocks[id];
            if (const QPointF pixel = lens(block.position);
                block.isVisible() && lens.shows(pixel, marginMetres * lens.scale))
                visit(id, block, pixel);
        }
    }
};

/// The fallen, planted stakes, trails and ranges.
void paintUnderBlocks(const Canvas &canvas);
/// Volleys, charges, melees and fugitives.
void paintFighting(const Canvas &canvas);
/// Arrows for orders and targets, losses in figures, and the selection.
void paintAnnotations(const Canvas &canvas);

void paintGrid(QPainter &painter, const Lens &lens, const QRectF &field, const Theme &colours);
void paintScaleBar(QPainter &painter, const Lens &lens, const Theme &colours);
/// Text that can be read on any ground, centred on a point.
void paintCaption(QPainter &painter, QPointF center, const QString &text, const QColor &ink, const Theme &colours);

} // namespace acies
