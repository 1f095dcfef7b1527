#include "viewer/render/battle/battle_layers.h"
#include "viewer/render/battle/outline.h"
#include "viewer/render/scatter.h"

#include <QPainterPath>

namespace acies::viewer {

namespace {

bool isSwarm(const BlockFrame &block, const BlockLook &look)
{
    return block.state == State::Retreat || look.isLightFoot();
}

void paintBand(const PaintContext &context, const std::vector<Footprint> &footprints, const QColor &colour)
{
    const ViewTransform &view = context.viewTransform;
    const double pixels = view.blockPixels();
    const BandOutline outline = outlineOf(footprints, pixels < 13 ? 20 : pixels < 30 ? 12.5 : 8);
    const QTransform toPixels(view.scale, 0, 0, view.scale, view.origin.x(), view.origin.y());
    QPainterPath path;
    for (const QPolygonF &loop : outline.loops) {
        path.addPolygon(toPixels.map(loop));
        path.closeSubpath();
    }
    QPainter &painter = context.painter;
    const double drop = std::clamp(pixels * 0.08, 1.0, 3.0);
    // Qt smooths a long filled edge very slowly, so only the outline over it is smoothed. Lines one pixel wide also
    // take a much faster route than wider ones, so a thick front is several of them.
    painter.setRenderHint(QPainter::Antialiasing, view.vector);
    painter.fillPath(path.translated(drop, 1.2 * drop), faded(Qt::black, 0.24));
    painter.fillPath(path, colour);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(colour.darker(165), 0));
    painter.setPen(QPen(mixed(colour, Qt::white, 0.88), 0));
    for (const QPolygonF &front : outline.fronts) {
        QPolygonF line = toPixels.map(front);
        for (int pass = 0; line.size() > 1 && pass < std::clamp(pixels / 9, 1.0, 4.0) * view.pixelRatio; ++pass) {
            const QPolygonF outer = line;
            for (qsizetype i = 0; i < line.size(); ++i)
                line[i] += 0.7 / view.pixelRatio
                    * normalOf(unitOf(outer[std::min(i + 1, line.size() - 1)] - outer[std::max<qsizetype>(i - 1, 0)]));
            painter.drawPolyline(line);
        }
    }
}

void stampDot(const PaintContext &context, SpriteCache &sprites, Side colour, SpriteSize size, QPointF pixel)
{
    sprites.stamp(context, {SpriteKind::Dot, colour, {-1.2, -1.2, 2.4, 2.4}}, size, pixel, [&](QPainter &painter) {
        painter.setBrush(context.colours.sides[colour].lighter(context.colours.dark ? 125 : 95));
        if (colour == 0)
            painter.drawRect(QRectF(-0.9, -0.9, 1.8, 1.8));
        else
            painter.drawEllipse(QPointF(), 1.05, 1.05);
    });
}

/// A swarm is all dots. A band that is losing its order sheds a few from its rear.
void paintDotsOf(const PaintContext &context, SpriteCache &sprites, BlockId id, QPointF pixel)
{
    const BlockFrame &block = context.snapshot.blocks[id];
    const BlockLook &look = context.snapshot.visuals->looks[id];
    const bool swarms = isSwarm(block, look);
    const double pixels = context.viewTransform.blockPixels();
    const double share = swarms ? 1.0 * block.soldiers / look.fullStrength : 0.55 - block.cohesion;
    const int dots = static_cast<int>(std::ceil(std::clamp(pixels * 0.7, 2.0, 30.0) * share));
    if (dots <= 0)
        return;
    const SpriteSize size(std::clamp(pixels * 0.075, 1.0, 2.4));
    const QPointF ahead = directionOf(block.headingDegrees) * pixels;
    const double scattered = context.snapshot.scatterOf(id);
    for (int i = 0; i < dots; ++i) {
        // The golden ratio spreads any number of dots evenly across the block.
        const double across = std::fmod(scatter(id) + i * 0.618, 1) - 0.5;
        const double along = swarms ? jitter(id, i, 2) * (0.3 + 0.8 * scattered) : -0.45 - 0.5 * scatter(id, i, 2);
        stampDot(context, sprites, look.colour, size,
                 pixel + normalOf(ahead) * across * (1 + scattered) + ahead * along);
    }
}

} // namespace

void paintBandMark(QPainter &painter, Side colour, bool isMounted)
{
    painter.setBrush(colour == 0 ? faded(Qt::white, isMounted ? 0.5 : 0.22) : faded(Qt::black, isMounted ? 0.35 : 0.2));
    if (isMounted)
        return painter.drawConvexPolygon(QPolygonF({{-17, 11}, {0, -11}, {17, 11}}));
    // As the ranks come into sight, the stripes break up into soldiers.
    if (painter.transform().determinant() > 0.4) {
        painter.setBrush(colour == 0 ? faded(Qt::white, 0.32) : faded(Qt::black, 0.27));
        for (int rank = 0; rank < 5; ++rank)
            for (int file = 0; file < 10; ++file)
                painter.drawEllipse(QPointF(5 * file - 22.5, 5 * rank - 10), 1.4, 1.4);
        return;
    }
    for (int i = 0; i < (colour == 0 ? 2 : 4); ++i)
        painter.drawRect(colour == 0 ? QRectF(-21, -6 + 10 * i, 42, 3.5) : QRectF(-20.5 + 12.5 * i, -10, 3.5, 21));
}

void paintLivingBands(const PaintContext &context, SpriteCache &sprites)
{
    const FieldSnapshot &snapshot = context.snapshot;
    const BattleVisuals &visuals = *snapshot.visuals;
    QPainter &painter = context.painter;
    const double opacity = painter.opacity();
    std::vector<std::vector<Footprint>> footprints(2 * visuals.groups.all.size());
    context.forEachShown(3 * blockMetres, [&](BlockId id, const BlockFrame &block, QPointF) {
        const BlockLook &look = visuals.looks[id];
        if (!isSwarm(block, look))
            footprints[2 * visuals.groups.indexOf[id] + (block.hidden ? 1 : 0)].push_back(
                {toScene(block.position), directionOf(block.headingDegrees),
                 15 + 6.0 * std::min(block.soldiers, look.blockSize) / look.blockSize,
                 std::clamp(1.4 - 2.0 * block.cohesion, 0.0, 1.0)});
    });
    for (std::size_t i = 0; i < footprints.size(); ++i) {
        painter.setOpacity(opacity * (i % 2 == 0 ? 1 : 0.55));
        paintBand(context, footprints[i],
                  context.colours.sides[visuals.looks[visuals.groups.all[i / 2].blocks[0]].colour]);
    }
    painter.setOpacity(opacity);

    const SpriteSize size(context.viewTransform.scale);
    context.forEachShown(2 * blockMetres, [&](BlockId id, const BlockFrame &block, QPointF pixel) {
        const BlockLook &look = visuals.looks[id];
        if (!isSwarm(block, look) && context.viewTransform.blockPixels() >= 6)
            sprites.stamp(context,
                          {SpriteKind::BandMark,
                           2 * look.colour + (look.mounted ? 1 : 0),
                           {-24, -12, 48, 24},
                           static_cast<double>(block.headingDegrees)},
                          size, pixel, [&](QPainter &onto) { paintBandMark(onto, look.colour, look.mounted); });
        paintDotsOf(context, sprites, id, pixel);
    });
}

} // namespace acies::viewer
