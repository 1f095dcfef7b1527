#include "viewer/render/bands.h"
#include "viewer/render/block_painter.h"
#include "viewer/render/layers.h"
#include "viewer/text/words.h"

#include <QPainter>

namespace acies::viewer {
namespace {

void paintArrow(QPainter &painter, QPointF from, QPointF via, QPointF to, const QPen &pen)
{
    const double head = 4 + 2.6 * pen.widthF();
    const QPointF back = unitOf(via - to) * head;
    const QPointF aside = normalOf(back) * 0.5;
    QPainterPath shaft(from);
    shaft.quadTo(via, to + back * 0.9);
    painter.strokePath(shaft, pen);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawConvexPolygon(QPolygonF({to, to + back + aside, to + back - aside}));
}

/// Returns the direction in which a block is moving, or nothing if its activity needs no arrow.
std::optional<QPointF> movementDirectionOf(const FieldSnapshot &snapshot, const BlockFrame &block)
{
    using enum Activity;
    switch (block.activity) {
    case Closing:
    case Charging:
    case Pursuing:
    case HelpingNeighbour:
        if (block.attackTarget != noBlock)
            return unitOf(toScene(snapshot.blocks[block.attackTarget].position - block.position));
        return std::nullopt;
    case FallingBack: return -directionOf(block.headingDegrees);
    case Marching:
    case SeekingFlank:
    case Outflanking:
    case GoingRound:
    case FindingWay:
    case ClosingToRange:
    case Evading:
    case Advancing:
    case GoingToPlace:
    case Escorting:
    case Withdrawing:
    case Feigning:
    case Recoiling:
    case Fleeing: return directionOf(block.headingDegrees);
    case Holding:
    case Hiding:
    case Forming:
    case StandingFast:
    case FacingThreat:
    case GoingToPost:
    case Reforming:
    case Supporting:
    case Waiting:
    case FilingThrough:
    case NoWay:
    case Searching:
    case Fighting:
    case Outflanked:
    case GivingGround:
    case Shooting:
    case NoClearShot:
    case KeepingAway:
    case Cornered:
    case LettingGo:
    case CutOff: break;
    }
    return std::nullopt;
}

void paintMovementArrows(const PaintContext &context)
{
    const double size = context.viewTransform.blockPixels();
    if (!context.overlays.orders || !context.overlays.counters || size < 16)
        return;
    context.forEachShown(2 * blockMetres, [&](BlockId id, const BlockFrame &block, QPointF pixel) {
        const std::optional<QPointF> direction = movementDirectionOf(context.snapshot, block);
        if (!direction)
            return;
        const bool inLine = block.activity == Activity::Marching || block.activity == Activity::Advancing
            || block.activity == Activity::ClosingToRange;
        const QPointF from = pixel + *direction * size * 0.62;
        const QPointF to = from + *direction * std::min(size * (inLine ? 0.4 : 0.7), 60.0);
        const QColor ink = faded(context.inkOf(id), inLine || block.state == State::Retreat ? 0.4 : 0.8);
        paintArrow(context.painter, from, (from + to) / 2, to,
                   QPen(ink, size < 30 ? 1 : 2, Qt::SolidLine, Qt::FlatCap));
    });
}

void paintTargets(const PaintContext &context, const BlockFrame &block)
{
    const double size = context.viewTransform.blockPixels();
    const QPointF from = context.viewTransform(block.position);
    for (const auto &[target, style] : {std::pair(block.runnerUp.id, Qt::DotLine), {block.target.id, Qt::SolidLine}}) {
        if (target == noBlock || !context.snapshot.blocks[target].isVisible()
            || gapBetween(block.position, context.snapshot.blocks[target].position) < 20)
            continue;
        const QPointF to = context.viewTransform(context.snapshot.blocks[target].position);
        const QPointF margin = unitOf(to - from) * size * 0.55;
        paintArrow(context.painter, from + margin, (from + to) / 2, to - margin,
                   QPen(context.colours.highlight.darker(context.colours.dark ? 100 : 115),
                        style == Qt::SolidLine ? 2 : 1.3, style));
    }
}

void paintSelection(const PaintContext &context)
{
    const double size = context.viewTransform.blockPixels();
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    for (const BlockId id : context.snapshot.selected) {
        const BlockFrame &block = context.snapshot.blocks[id];
        const QPointF pixel = context.viewTransform(block.position);
        if (!block.isVisible())
            continue;
        if (context.isSelected(id) && context.overlays.orders && context.snapshot.underWay)
            paintTargets(context, block);
        if (context.viewTransform.shows(pixel, size))
            outline.addPath(
                QTransform()
                    .translate(pixel.x(), pixel.y())
                    .rotate(block.headingDegrees)
                    .map(counterShape(context.isSelected(id) ? context.snapshot.visuals->looks[id].colour : 0,
                                      size + 5)));
    }
    constexpr int mostMerged = 300;
    context.painter.strokePath(std::ssize(context.snapshot.selected) <= mostMerged ? outline.simplified() : outline,
                               QPen(context.colours.highlight, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintLosses(const PaintContext &context)
{
    const double size = context.viewTransform.blockPixels();
    if (!context.overlays.losses)
        return;
    context.forEachShown(blockMetres, [&](BlockId id, const BlockFrame &block, QPointF pixel) {
        const int full = context.snapshot.visuals->looks[id].fullStrength;
        if (block.soldiers >= full)
            return;
        if (size >= 26) {
            const double below = context.snapshot.visuals->orderOfBattle.blocks[id].side == 0 ? 1 : -1;
            paintCaption(context.painter, pixel + QPointF(0, below * (size * 0.5 + 8)),
                         u'−' + countText(full - block.soldiers), context.inkOf(id), context.colours);
        } else {
            const double radius = std::max(4.0, size) * std::sqrt(1 - 1.0 * block.soldiers / full);
            context.painter.setPen(Qt::NoPen);
            context.painter.setBrush(faded(context.colours.mapInk, 0.6));
            context.painter.drawEllipse(pixel, radius, radius);
        }
    });
}

} // namespace

void paintAnnotations(const PaintContext &context)
{
    context.painter.setRenderHint(QPainter::Antialiasing);
    if (context.snapshot.underWay) {
        paintMovementArrows(context);
        paintLosses(context);
    }
    paintSelection(context);
    for (const Arrow &arrow : context.snapshot.arrows)
        paintSweepingArrow(context.painter, context.viewTransform, arrow, context.colours);
}

void paintCaption(QPainter &painter, QPointF center, const QString &text, const QColor &ink, const Theme &colours)
{
    if (text.isEmpty())
        return;
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, 16);
    box.moveCenter(center);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours.card, 0.8));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

void paintSideMark(QPainter &painter, QPointF center, Side colour, const Theme &colours)
{
    const double radius = colour == 0 ? 0 : 4;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.inks[colour]);
    painter.drawRoundedRect(QRectF(center - QPointF(4, 4), QSizeF(8, 8)), radius, radius);
}

void paintGrid(QPainter &painter, const ViewTransform &viewTransform, const QRectF &field, const Theme &colours)
{
    double metres = blockMetres;
    while (metres * viewTransform.scale < 8)
        metres *= 2;
    const QRectF part = viewTransform.scene() & field;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(faded(colours.mapInk, 0.09), 0));
    for (int i = static_cast<int>(std::ceil((part.left() - field.left()) / metres));
         field.left() + i * metres < part.right(); ++i)
        painter.drawLine(viewTransform(QPointF(field.left() + i * metres, part.top())),
                         viewTransform(QPointF(field.left() + i * metres, part.bottom())));
    for (int i = static_cast<int>(std::ceil((part.top() - field.top()) / metres));
         field.top() + i * metres < part.bottom(); ++i)
        painter.drawLine(viewTransform(QPointF(part.left(), field.top() + i * metres)),
                         viewTransform(QPointF(part.right(), field.top() + i * metres)));
}

void paintScaleBar(QPainter &painter, const ViewTransform &viewTransform, const Theme &colours)
{
    constexpr double longestPixels = 170;
    const double decade = std::pow(10, std::floor(std::log10(longestPixels / viewTransform.scale)));
    double metres = decade;
    for (const double multiple : {2, 5})
        metres = multiple * decade * viewTransform.scale <= longestPixels ? multiple * decade : metres;
    const QPointF left = viewTransform.screen.bottomLeft() + QPointF(18, -14);
    const QPointF right = left + QPointF(metres * viewTransform.scale, 0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours.card, 0.45));
    painter.drawRoundedRect(QRectF(left - QPointF(6, 22), right + QPointF(7, 6)), 4, 4);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(colours.mapInk, 1));
    painter.drawPolyline(QPolygonF({left - QPointF(0, 5), left, right, right - QPointF(0, 5)}));
    painter.drawText(QRectF(left - QPointF(0, 22), right - QPointF(0, 3)), Qt::AlignCenter,
                     Words::tr("%1 m").arg(countText(std::lround(metres))));
}

} // namespace acies::viewer
