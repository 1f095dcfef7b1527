#include "viewer/render/layers.h"

#include <QPainter>

namespace acies::viewer {
namespace {

void paintStakes(const PaintContext &context)
{
    const double size = context.viewTransform.blockPixels();
    if (size < 8)
        return;
    QList<QLineF> stakes;
    context.forEachShown(blockMetres, [&](BlockId, const BlockFrame &block, QPointF pixel) {
        const QPointF ahead = directionOf(block.headingDegrees) * size;
        const QPointF aside = normalOf(ahead);
        const int count = size < 40 ? 5 : 12;
        for (int i = 0; block.stakes && i < count; ++i) {
            const QPointF foot = pixel + ahead * (0.5 + 0.03 * (i % 2)) + aside * ((i + 0.5) / count - 0.5);
            const QPointF lean = aside * 0.25 / count;
            stakes << QLineF(foot - lean, foot + ahead * 0.85 / count + lean)
                   << QLineF(foot + lean, foot + ahead * 0.85 / count - lean);
        }
    });
    context.painter.setPen(
        QPen(mixed(context.colours.mapInk, context.colours.timber, 0.6), std::max(1.0, size * 0.012)));
    context.painter.drawLines(stakes);
}

void paintTrails(const PaintContext &context)
{
    const double width = std::clamp(context.viewTransform.blockPixels() * 0.3, 1.0, 16.0);
    context.painter.setRenderHint(QPainter::Antialiasing, width > 3);
    context.forEachShown(800, [&](BlockId id, const BlockFrame &, QPointF pixel) {
        if (!context.overlays.trails && !context.isSelected(id))
            return;
        QPolygonF trail{pixel};
        for (const std::vector<Vec2> &earlier : context.snapshot.trails)
            if (const QPointF then = context.viewTransform(earlier[id]);
                earlier[id] != hiddenPosition && (then - trail.last()).manhattanLength() > 2 * width)
                trail << then;
        context.painter.setPen(QPen(faded(context.inkOf(id), 0.16), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (trail.size() > 1)
            context.painter.drawPolyline(trail);
    });
}

void paintRanges(const PaintContext &context)
{
    context.painter.setRenderHint(QPainter::Antialiasing, context.viewTransform.blockPixels() > 10);
    context.forEachShown(500, [&](BlockId id, const BlockFrame &block, QPointF pixel) {
        const float range = context.snapshot.visuals->looks[id].rangeMetres;
        const bool selected = context.isSelected(id);
        if (range <= 0 || block.ammunition == 0 || block.state == State::Retreat
            || !(context.overlays.ranges || selected))
            return;
        // Range is measured between block edges, so any block that touches this circle is in range.
        const double radius = (range + blockMetres / 2) * context.viewTransform.scale;
        context.painter.setPen(QPen(faded(context.inkOf(id), selected ? 0.6 : 0.3), 1));
        context.painter.setBrush(selected ? QBrush(faded(context.inkOf(id), 0.07)) : QBrush());
        context.painter.drawEllipse(pixel, radius, radius);
    });
}

} // namespace

void paintUnderBlocks(const PaintContext &context)
{
    paintLandmarks(context);
    paintTrails(context);
    paintRanges(context);
    context.painter.setRenderHint(QPainter::Antialiasing);
    paintStakes(context);
}

} // namespace acies::viewer
