#include "viewer/render/battle/sprites.h"

namespace acies::viewer {

void SpriteCache::beginFrame(const PaintContext &context)
{
    constexpr qsizetype mostBytes = qsizetype{96} << 20;
    if (m_colours == &context.colours && m_pixelRatio == context.viewTransform.pixelRatio && m_bytes < mostBytes)
        return;
    m_entries.clear();
    m_bytes = 0;
    m_colours = &context.colours;
    m_pixelRatio = context.viewTransform.pixelRatio;
}

QTransform SpriteCache::placement(SpriteSize size, int heading)
{
    return QTransform::fromScale(size.pixelsPerUnit(), size.pixelsPerUnit()).rotate(360.0 * heading / headings);
}

void SpriteCache::paintAt(QPainter &painter, const QTransform &transform, const DrawSprite &draw)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setTransform(transform, true);
    draw(painter);
    painter.restore();
}

void SpriteCache::fill(Entry &entry, const QRectF &bounds, const QTransform &transform, const DrawSprite &draw)
{
    const QRect box = transform.mapRect(bounds).toAlignedRect();
    entry.corner = box.topLeft();
    entry.image = QImage(box.size() * m_pixelRatio, QImage::Format_ARGB32_Premultiplied);
    entry.image.setDevicePixelRatio(m_pixelRatio);
    entry.image.fill(Qt::transparent);
    m_bytes += entry.image.sizeInBytes();
    QPainter painter(&entry.image);
    paintAt(painter, transform * QTransform::fromTranslate(-box.x(), -box.y()), draw);
}

} // namespace acies::viewer
