// Draws everything that lies on the ground at one moment. The view, the stills and the video all draw through it.
#pragma once

#include "viewer/render/battle/sprites.h"
#include "viewer/render/block_painter.h"

namespace acies::viewer {

/// It keeps only caches, so what it draws depends on the context alone.
class ScenePainter {
public:
    /// Draws the troops, with all that lies under and over them.
    void paintField(const PaintContext &context);

    /// Draws the tags, the scoreboard, the caption, the scale and the legend. Tags keep off the boxes in `covered`.
    void paintLabels(const PaintContext &context, const QList<QRectF> &covered = {});

private:
    void paintTroops(const PaintContext &context);

    BlockPainter m_counters;
    SpriteCache m_sprites;
};

} // namespace acies::viewer
