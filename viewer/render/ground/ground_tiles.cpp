#include "viewer/render/ground/ground_tiles.h"

#include <QPainter>

namespace acies::viewer {
namespace {

constexpr int tilePixels = 256;
/// A 4K screen shows up to 400 tiles at once.
constexpr int tilesKept = 500;
constexpr double overviewPixels = 320;

void paintPart(QPainter &painter, const QImage &image, const QRectF &imageArea, const QRectF &part)
{
    const double across = image.width() / imageArea.width();
    const double down = image.height() / imageArea.height();
    painter.drawImage(part, image,
                      QRectF((part.x() - imageArea.x()) * across, (part.y() - imageArea.y()) * down,
                             part.width() * across, part.height() * down));
}

} // namespace

GroundTiles::GroundTiles(std::shared_ptr<const Landscape> landscape, const Theme &colours, bool waits)
    : m_landscape(std::move(landscape)), m_colours(colours), m_waits(waits), m_tiles(tilesKept)
{
    const QRectF bounds = m_landscape->bounds();
    m_overview = m_landscape->render(bounds, overviewPixels / std::max(bounds.width(), bounds.height()), colours);
}

GroundTiles::~GroundTiles()
{
    m_pool.clear();
    m_pool.waitForDone();
}

QRectF GroundTiles::areaOf(const Tile &tile) const
{
    const double metres = std::ldexp(tilePixels, -tile.level);
    return {m_landscape->bounds().topLeft() + QPointF(tile.column, tile.row) * metres, QSizeF(metres, metres)};
}

void GroundTiles::request(const Tile &tile)
{
    if (m_pending.contains(tile.key()))
        return;
    m_pending.insert(tile.key());
    m_pool.start([this, tile] {
        const QImage image = m_landscape->render(areaOf(tile), std::ldexp(1.0, tile.level), m_colours);
        const auto deliver = [this, tile, image] {
            m_pending.remove(tile.key());
            m_tiles.insert(tile.key(), new QImage(image));
            Q_EMIT tileReady();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void GroundTiles::paintPlaceholder(QPainter &painter, const Tile &tile)
{
    const QRectF part = areaOf(tile);
    for (int up = 1; up <= 4; ++up) {
        const Tile coarser{tile.level - up, tile.column >> up, tile.row >> up};
        if (const QImage *image = m_tiles.object(coarser.key()))
            return paintPart(painter, *image, areaOf(coarser), part);
    }
    painter.fillRect(part, mixed(m_colours.ground[GroundLook::Grass], m_colours.outsideField, 0.45));
    if (part.intersects(m_landscape->bounds()))
        paintPart(painter, m_overview, m_landscape->bounds(), part & m_landscape->bounds());
}

void GroundTiles::paint(QPainter &painter, const QRectF &part, double pixelsPerMetre)
{
    const QRectF bounds = m_landscape->bounds();
    const QRectF wanted = part.translated(-bounds.topLeft());
    const int level = static_cast<int>(std::ceil(std::log2(pixelsPerMetre) - 0.25));
    if (std::exchange(m_level, level) != level) {
        m_pool.clear();
        m_pending.clear();
    }
    const double metres = std::ldexp(tilePixels, -level);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int row = qFloor(wanted.top() / metres); row * metres < wanted.bottom(); ++row)
        for (int column = qFloor(wanted.left() / metres); column * metres < wanted.right(); ++column) {
            const Tile tile{level, column, row};
            if (m_waits && !m_tiles.contains(tile.key()))
                m_tiles.insert(tile.key(),
                               new QImage(m_landscape->render(areaOf(tile), std::ldexp(1.0, level), m_colours)));
            if (const QImage *image = m_tiles.object(tile.key())) {
                painter.drawImage(areaOf(tile), *image);
            } else {
                request(tile);
                paintPlaceholder(painter, tile);
            }
        }
}

} // namespace acies::viewer
