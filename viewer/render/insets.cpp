#include "viewer/render/insets.h"

#include "viewer/render/battle/battle_layers.h"
#include "viewer/text/terms.h"

#include <QPainter>

#include <set>

namespace acies::viewer {
namespace {

constexpr double rowPixels = 24;

struct LegendEntry {
    QString text;
    std::function<void(QPointF)> paintMark;
};

std::vector<LegendEntry> legendOf(const PaintContext &context, BlockPainter &blocks)
{
    const BattleVisuals &visuals = *context.snapshot.visuals;
    std::vector<LegendEntry> entries;
    const auto addCounter = [&](const QString &text, const BlockPainter::Counter &counter) {
        entries.push_back({text, [&, counter](QPointF at) {
                               blocks.paintCounter(context.painter, at, 18, counter, context.colours);
                           }});
    };
    const auto addBand = [&](const QString &text, Side colour, bool isMounted) {
        entries.push_back({text, [&, colour, isMounted](QPointF at) {
                               context.painter.save();
                               context.painter.setRenderHint(QPainter::Antialiasing);
                               context.painter.setPen(Qt::NoPen);
                               context.painter.setTransform(QTransform(0.4, 0, 0, 0.4, at.x(), at.y()), true);
                               context.painter.fillRect(QRectF(-25, -18, 50, 36), context.colours.sides[colour]);
                               context.painter.fillRect(QRectF(-23, -16, 46, 4), Qt::white);
                               paintBandMark(context.painter, colour, isMounted);
                               context.painter.restore();
                           }});
    };
    const auto addPatch = [&](const QString &text, const QColor &colour, int dots) {
        entries.push_back(
            {text, [&, colour, dots](QPointF at) {
                 for (int i = 0; i < dots; ++i)
                     context.painter.fillRect(
                         QRectF(at + QPointF(3 * i - 9, dots > 1 ? i * 4 % 11 - 6 : -1), QSizeF(dots > 1 ? 3 : 18, 3)),
                         colour);
             }});
    };

    const std::vector<std::pair<BlockId, QString>> troops = legendTroopsOf(context.snapshot);
    for (const auto &[id, text] : troops)
        addCounter(text, {visuals.icons[visuals.looks[id].type], visuals.looks[id].colour});
    addBand(Words::tr("Foot; the pale edge is the front"), 0, false);
    addBand(Words::tr("Horse"), 0, true);
    addBand(Words::tr("The second side has dark marks"), 1, false);
    addPatch(Words::tr("Light troops, and fugitives"), context.colours.inks[0], 6);
    addPatch(Words::tr("The bar on a tag: cohesion"), context.colours.good, 1);
    addPatch(Words::tr("A glow: melee"), context.colours.highlight.lighter(125), 1);
    return entries;
}

void paintEntry(const PaintContext &context, const LegendEntry &entry, QPointF at, double textPixels)
{
    entry.paintMark(at);
    context.painter.setPen(context.colours.text);
    context.painter.drawText(
        QRectF(at + QPointF(17, -rowPixels / 2), QSizeF(textPixels, rowPixels)), Qt::AlignVCenter,
        context.painter.fontMetrics().elidedText(entry.text, Qt::ElideRight, static_cast<int>(textPixels)));
}

} // namespace

std::vector<std::pair<BlockId, QString>> legendTroopsOf(const FieldSnapshot &snapshot)
{
    const OrderOfBattle &orderOfBattle = snapshot.visuals->orderOfBattle;
    std::vector<std::pair<BlockId, QString>> troops;
    std::set<std::pair<Side, int>> contingents;
    std::set<std::pair<Side, QString>> texts;
    for (BlockId id = 0; id < std::ssize(orderOfBattle.blocks); ++id) {
        const BlockIdentity &block = orderOfBattle.blocks[id];
        if (snapshot.blocks[id].unseen || !contingents.emplace(block.side, block.contingent).second)
            continue;
        QString text = capitalised(troopsName(*orderOfBattle.config, orderOfBattle.contingentOf(id)));
        if (hasOwnName(*orderOfBattle.config, orderOfBattle.contingentOf(id)))
            text += " (" + uncapitalised(translatedText(orderOfBattle.typeOf(id).name)) + ')';
        if (texts.emplace(block.side, text).second)
            troops.emplace_back(id, text);
    }
    return troops;
}

void paintMinimap(const PaintContext &context, const QRectF &box, const QImage &overview)
{
    QPainter &painter = context.painter;
    const ViewTransform small = ViewTransform::fitting(context.snapshot.visuals->landscape->bounds(), box);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(box.adjusted(-2, -2, 2, 2), context.colours.card);
    painter.drawImage(box, overview);
    const double dot = std::max(2.0, small.blockPixels());
    for (BlockId id = 0; id < std::ssize(context.snapshot.blocks); ++id)
        if (const BlockFrame &block = context.snapshot.blocks[id]; block.isVisible())
            painter.fillRect(QRectF(small(block.position) - QPointF(dot, dot) / 2, QSizeF(dot, dot)),
                             faded(context.inkOf(id), block.state == State::Retreat ? 0.4 : 1));
    const QRectF seen = context.viewTransform.scene();
    painter.setPen(QPen(context.colours.mapInk, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(small(seen.topLeft()), small(seen.bottomRight())) & box);
}

void paintLegend(const PaintContext &context, BlockPainter &blocks)
{
    constexpr double columnPixels = 250;
    QPainter &painter = context.painter;
    const std::vector<LegendEntry> entries = legendOf(context, blocks);
    const int count = static_cast<int>(entries.size());
    const int columns =
        (count - 1) / std::max(1, static_cast<int>((context.viewTransform.screen.height() - 110) / rowPixels)) + 1;
    const int rows = (count + columns - 1) / columns;
    const QRectF box(context.viewTransform.screen.topLeft() + QPointF(10, 64),
                     QSizeF(columns * columnPixels + 8, rows * rowPixels + 12));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(context.colours.card, 0.92));
    painter.drawRoundedRect(box, 7, 7);
    for (int i = 0; i < count; ++i) {
        const int column = i / rows;
        const QPointF at = box.topLeft() + QPointF(19 + column * columnPixels, 6 + (i % rows + 0.5) * rowPixels);
        paintEntry(context, entries[i], at, columnPixels - 32);
    }
}

int paintLegendList(const PaintContext &context, BlockPainter &blocks)
{
    double top = 0;
    for (const LegendEntry &entry : legendOf(context, blocks)) {
        paintEntry(context, entry, {11, top + rowPixels / 2}, context.viewTransform.screen.width() - 30);
        top += rowPixels;
    }
    return static_cast<int>(top);
}

void paintRoundCorners(QPainter &painter, const QRectF &box, const QColor &outside)
{
    constexpr double radius = 9;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        QPainterPath cover(corner);
        cover.lineTo(corner + QPointF(corner.x() == box.left() ? radius : -radius, 0));
        cover.quadTo(corner, corner + QPointF(0, corner.y() == box.top() ? radius : -radius));
        painter.fillPath(cover, outside);
    }
}

} // namespace acies::viewer
