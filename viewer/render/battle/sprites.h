// Caches small pictures at each size and heading, because drawing or rotating them costs more than the rest of a frame.
#pragma once

#include "viewer/render/layers.h"

#include <QPainter>

#include <unordered_map>

namespace acies::viewer {

enum class SpriteKind : std::uint8_t { Figure, Banner, BandMark, Dot, Dust, Glow, Missile };

/// The size at which sprites are drawn. Sizes come in steps of 6%, so that a smooth zoom can reuse them.
struct SpriteSize {
    int step;

    explicit SpriteSize(double pixelsPerUnit) : step(static_cast<int>(std::lround(12 * std::log2(pixelsPerUnit)))) {}
    double pixelsPerUnit() const { return std::exp2(step / 12.0); }
};

struct Sprite {
    SpriteKind kind;
    int variant; ///< Tells apart all sprites of the kind that look different.
    QRectF bounds; ///< In the sprite's own units, in which its front is up.
    double degrees = 0;
};

class SpriteCache {
public:
    /// Drops the sprites if they were made for another theme or screen, or take too much memory.
    void beginFrame(const PaintContext &context);

    /// Draws a sprite with its origin at `pixel`. `draw(painter)` paints it in its own units, if it is not yet cached.
    template <class Draw>
    void stamp(const PaintContext &context, const Sprite &sprite, SpriteSize size, QPointF pixel, const Draw &draw)
    {
        const int heading = qRound(sprite.degrees * headings / 360 + 4 * headings) % headings;
        if (context.viewTransform.vector)
            return paintAt(context.painter, placement(size, heading) * QTransform::fromTranslate(pixel.x(), pixel.y()),
                           draw);
        const std::int64_t key =
            ((std::int64_t{sprite.variant} * 8 + static_cast<int>(sprite.kind)) * headings + heading) * 1024
            + size.step;
        Entry &entry = m_entries[key];
        if (entry.image.isNull())
            fill(entry, sprite.bounds, placement(size, heading), draw);
        context.painter.drawImage(pixel + entry.corner, entry.image);
    }

private:
    static constexpr int headings = 48;

    struct Entry {
        QImage image;
        QPointF corner;
    };

    using DrawSprite = std::function<void(QPainter &)>;

    static QTransform placement(SpriteSize size, int heading);
    static void paintAt(QPainter &painter, const QTransform &transform, const DrawSprite &draw);
    void fill(Entry &entry, const QRectF &bounds, const QTransform &transform, const DrawSprite &draw);

    std::unordered_map<std::int64_t, Entry> m_entries;
    qsizetype m_bytes = 0;
    const Theme *m_colours = nullptr;
    double m_pixelRatio = 1;
};

} // namespace acies::viewer
