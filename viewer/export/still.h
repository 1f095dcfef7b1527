// Pictures of the field away from the window: for files, videos and reports. Any one thread may use one.
#pragma once

#include "viewer/field/block_painter.h"

namespace acies {

/// What is to be seen, and how.
struct Framing {
    Lens lens;
    Overlays overlays;
    const Theme *colours = nullptr;
    BlockId selected = noBlock;
    bool bare = false; ///< Without a scale or a caption.
};

class StillPainter {
public:
    /// Draws the ground once, for all the pictures to come.
    StillPainter(const Stage &stage, const Framing &framing);

    void paint(QPainter &painter, Picture picture, const QString &caption);
    QImage image(const Picture &picture, const QString &caption);

private:
    Framing m_framing;
    QRectF m_groundBox;
    QImage m_ground;
    BlockPainter m_blocks;
};

/// The blocks, lines and text are shapes, and the map under them is an embedded image.
QByteArray svgOf(const Picture &picture, Framing framing, const QString &caption);
QByteArray encoded(const QImage &image, const char *format);

} // namespace acies
