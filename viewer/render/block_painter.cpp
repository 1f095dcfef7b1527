#include "viewer/render/block_painter.h"

#include <QPainter>

namespace acies::viewer {
namespace {

// Each detail is drawn once a block is at least this large on the screen.
constexpr double iconFromPixels = 11;
constexpr double barFromPixels = 14;
constexpr double twoBarsFromPixels = 32;
/// A counter is a little smaller than its block, so that neighbours can be told apart.
constexpr double counterShare = 0.9;
constexpr std::size_t spriteBytesKept = std::size_t{96} << 20;

using BlockStyle = BlockPainter::BlockStyle;

BlockStyle blockStyleOf(const FieldSnapshot &snapshot, BlockId id)
{
    const BlockFrame &block = snapshot.blocks[id];
    if (block.state == State::Retreat)
        return BlockStyle::Fleeing;
    if (block.hidden || snapshot.dimmed == snapshot.visuals->looks[id].colour)
        return BlockStyle::Faint;
    return block.loose ? BlockStyle::Loose : BlockStyle::Formed;
}

/// Draws a strength bar above a cohesion bar, upright whatever the block's heading. If only one bar fits, its length
/// shows strength and its colour shows cohesion.
void paintBars(QPainter &painter, const QRectF &box, const BlockFrame &block, const BlockLook &look,
               const Theme &colours)
{
    const double half = std::floor(box.height() / 2);
    const double strength = std::min(1.0, 1.0 * block.soldiers / look.fullStrength);
    const QColor cohesion = colours.ofCohesion(block.cohesion).lighter(colours.dark ? 115 : 140);
    if (half < 2) {
        painter.fillRect(box, faded(colours.barBack, 0.51));
        painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width() * strength, box.height())), cohesion);
        return;
    }
    painter.fillRect(box.adjusted(-1, -1, 1, 1), faded(colours.barBack, 0.59));
    painter.fillRect(QRectF(box.x(), box.y(), box.width() * strength, half), Qt::white);
    painter.fillRect(QRectF(box.x(), box.y() + half, box.width() * block.cohesion, box.height() - half), cohesion);
}

void paintStar(QPainter &painter, QPointF center, double radius, const Theme &colours)
{
    QPolygonF star;
    for (int i = 0; i < 10; ++i)
        star << center + directionOf(36 * i) * radius * (i % 2 == 0 ? 1 : 0.45);
    painter.setPen(QPen(faded(colours.starRim, 0.67), 1));
    painter.setBrush(colours.highlight.lighter(125));
    painter.drawPolygon(star);
}

} // namespace

QPainterPath counterShape(Side colour, double pixels)
{
    const double radius = pixels * (colour == 0 ? 0.04 : 0.3);
    QPainterPath path;
    path.addRoundedRect(-pixels / 2, -pixels / 2, pixels, pixels, radius, radius);
    return path;
}

void BlockPainter::paintCounter(QPainter &painter, QPointF center, double pixels, const Counter &counter,
                                const Theme &colours)
{
    const QColor colour = colours.sides[counter.colour];
    const QPainterPath shape = counterShape(counter.colour, pixels);
    const double opacity = counter.style == BlockStyle::Fleeing ? 0.42 : counter.style == BlockStyle::Faint ? 0.6 : 1;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(center);
    const QTransform upright = painter.transform();
    if (counter.style == BlockStyle::Formed && pixels >= iconFromPixels)
        painter.fillPath(QTransform().translate(pixels * 0.03, pixels * 0.05).rotate(counter.degrees).map(shape),
                         faded(Qt::black, 0.22));
    painter.rotate(counter.degrees);
    painter.fillPath(shape, faded(colour, counter.style == BlockStyle::Loose ? 0.72 : opacity));
    if (pixels >= iconFromPixels) {
        if (counter.style == BlockStyle::Loose || counter.style == BlockStyle::Fleeing)
            painter.strokePath(
                shape, QPen(faded(colours.inks[counter.colour], opacity), std::max(1.0, pixels * 0.04), Qt::DotLine));
        // The front has a pale edge, with a point in the middle.
        const double edge = pixels / 2;
        const double half = pixels * (counter.colour == 0 ? 0.47 : 0.3);
        const double thick = std::max(1.2, pixels * 0.065);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(Qt::white, 0.92 * opacity));
        if (counter.style != BlockStyle::Fleeing)
            painter.drawPolygon(QPolygonF({{-half, thick - edge},
                                           {-half, -edge},
                                           {-pixels * 0.13, -edge},
                                           {0, -edge - pixels * 0.11},
                                           {pixels * 0.13, -edge},
                                           {half, -edge},
                                           {half, thick - edge}}));
        painter.setTransform(upright);
        painter.setOpacity(std::sqrt(opacity));
        const double icon = pixels * (pixels < barFromPixels ? 0.76 : 0.64);
        m_icons.paint(painter, counter.icon,
                      {-icon / 2, -icon / 2 - (pixels < barFromPixels ? 0 : pixels * 0.05), icon, icon}, Qt::white);
    }
    painter.restore();
}

const QImage &BlockPainter::spriteOf(const Counter &counter, int type, const ViewTransform &viewTransform,
                                     const Theme &colours)
{
    const double pixels = std::max(2.5, viewTransform.blockPixels() * counterShare);
    const int side = 2 * static_cast<int>(std::ceil(pixels * 0.76 * viewTransform.pixelRatio + 1));
    if (m_sprites.size() * side * side * 4 > spriteBytesKept)
        m_sprites.clear();
    const std::int64_t kind =
        (pixels < iconFromPixels ? 0 : type) * 8 + counter.colour * 4 + static_cast<int>(counter.style);
    QImage &sprite = m_sprites[kind * 360 + counter.degrees];
    if (sprite.isNull()) {
        sprite = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        sprite.fill(Qt::transparent);
        sprite.setDevicePixelRatio(viewTransform.pixelRatio);
        QPainter painter(&sprite);
        paintCounter(painter, QPointF(side, side) / 2 / viewTransform.pixelRatio, pixels, counter, colours);
    }
    return sprite;
}

void BlockPainter::paint(QPainter &painter, const ViewTransform &viewTransform, const FieldSnapshot &snapshot,
                         const Theme &colours)
{
    if (const std::tuple wanted(viewTransform.scale, viewTransform.pixelRatio, &colours);
        wanted != m_spritesFor || snapshot.visuals != m_visuals) {
        m_sprites.clear();
        m_spritesFor = wanted;
        m_visuals = snapshot.visuals;
    }
    const double pixels = viewTransform.blockPixels() * counterShare;
    const int degreesApart = pixels < iconFromPixels ? 15 : pixels < 45 ? 5 : 2;
    const auto snapped = [&](double value) {
        return viewTransform.vector ? value : std::round(value * viewTransform.pixelRatio) / viewTransform.pixelRatio;
    };
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    for (const bool loose : {true, false})
        for (BlockId id = 0; id < std::ssize(snapshot.blocks); ++id) {
            const BlockFrame &block = snapshot.blocks[id];
            const QPointF exact = viewTransform(block.position);
            if (block.loose != loose || !block.isVisible() || !viewTransform.shows(exact, pixels))
                continue;
            const BlockLook &look = snapshot.visuals->looks[id];
            const QPointF center(snapped(exact.x()), snapped(exact.y()));
            const Counter counter{snapshot.visuals->icons[look.type], look.colour,
                                  (block.headingDegrees + degreesApart / 2) / degreesApart * degreesApart % 360,
                                  blockStyleOf(snapshot, id)};
            painter.setRenderHint(QPainter::Antialiasing, false);
            if (viewTransform.vector) {
                paintCounter(painter, center, pixels, counter, colours);
            } else {
                const QImage &sprite = spriteOf(counter, look.type, viewTransform, colours);
                painter.drawImage(center - QPointF(sprite.width(), sprite.height()) / 2 / viewTransform.pixelRatio,
                                  sprite);
            }
            if (snapshot.underWay && pixels >= barFromPixels && block.state != State::Retreat) {
                const QRectF box(center.x() - std::round(pixels * 0.3), center.y() + std::round(pixels * 0.29),
                                 2 * std::round(pixels * 0.3),
                                 pixels < twoBarsFromPixels ? 2
                                     : pixels < 64          ? 4
                                                            : 6);
                paintBars(painter, box, block, look, colours);
            }
            if (look.commander && pixels >= iconFromPixels / 2) {
                painter.setRenderHint(QPainter::Antialiasing);
                paintStar(painter, center + QPointF(0.36, -0.36) * pixels, std::clamp(pixels * 0.22, 4.5, 13.0),
                          colours);
            }
        }
}

} // namespace acies::viewer
