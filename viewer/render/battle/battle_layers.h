// The layers that show a battle as it would look: bands from afar, figures from near, and the signs of fighting.
#pragma once

#include "viewer/render/battle/sprites.h"

namespace acies::viewer {

/// Returns how far the zoom has passed from bands (0) to figures (1).
inline double nearnessOf(const ViewTransform &viewTransform)
{
    return std::clamp((viewTransform.scale - 1.25) / 0.2, 0.0, 1.0);
}

/// Draws each line as a band that follows its blocks. Light troops and fugitives are swarms of dots.
void paintLivingBands(const PaintContext &context, SpriteCache &sprites);

/// Draws the pattern on one block of a band, in metres: pale for the first side and dark for the second.
void paintBandMark(QPainter &painter, Side colour, bool isMounted);

/// Draws each block as ranks of figures, and the lines' banners.
void paintFigures(const PaintContext &context, SpriteCache &sprites);

void paintFallen(const PaintContext &context, SpriteCache &sprites);

/// Draws the dust that fast troops raise behind them.
void paintDust(const PaintContext &context, SpriteCache &sprites);

/// Draws a bright seam wherever two blocks fight.
void paintSeams(const PaintContext &context, SpriteCache &sprites);

void paintMissiles(const PaintContext &context, SpriteCache &sprites);

/// Draws one tag for each line that is in view, with its name, strength and morale. Tags keep off the boxes in `taken`.
void paintLineTags(const PaintContext &context, QList<QRectF> taken);

} // namespace acies::viewer
