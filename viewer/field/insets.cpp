#include "viewer/field/insets.h"

#include "viewer/text/terms.h"

#include <QPainter>

#include <set>

namespace acies {
namespace {

constexpr double rowPixels = 24;

struct LegendEntry {
    QString text;
    std::function<void(QPointF)> paintMark;
};

std::vector<LegendEntry> legendOf(const Canvas &canvas, BlockPainter &blocks)
{
    const Stage &stage = *canvas.picture.stage;
    std::vector<LegendEntry> entries;
    const auto addCounter = [&](const QString &text, const BlockPainter::Counter &counter) {
        entries.push_back(
            {text, [&, counter](QPointF at) { blocks.paintCounter(canvas.painter, at, 18, counter, canvas.colours); }});
    };
    const auto addSwatch = [&](const QString &text, const QColor &colour) {
        entries.push_back({text, [&, colour](QPointF at) {
                               canvas.painter.fillRect(QRectF(at - QPointF(9, 3), QSizeF(18, 6)),
                                                       faded(canvas.colours.barBack, 0.59));
                               canvas.painter.fillRect(QRectF(at - QPointF(8, 2), QSizeF(12, 4)), colour);
                           }});
    };
    std::set<std::pair<Side, int>> listed;
    for (BlockId id = 0; id < std::ssize(stage.looks); ++id)
        if (const BlockLook &look = stage.looks[id];
            !canvas.picture.blocks[id].unseen && listed.emplace(look.colour, look.type).second)
            addCounter(shown(stage.muster.typeOf(id).name), {stage.icons[look.type], look.colour});
    const QString &icon = stage.icons[stage.looks.front().type];
    addCounter(Words::tr("The pale edge is the front"), {icon, 0, 90});
    addCounter(Words::tr("In loose order"), {icon, 0, 0, BlockPainter::Manner::Loose});
    addCounter(Words::tr("In flight"), {icon, 0, 0, BlockPainter::Manner::Fleeing});
    addSwatch(Words::tr("Bar length: soldiers"), Qt::white);
    addSwatch(Words::tr("Bar colour: cohesion"), canvas.colours.poor.lighter(120));
    entries.push_back({Words::tr("Melee"), [&](QPointF at) {
                           canvas.painter.fillRect(QRectF(at - QPointF(9, 2), QSizeF(18, 4)),
                                                   canvas.colours.highlight.lighter(125));
                       }});
    return entries;
}

void paintEntry(const Canvas &canvas, const LegendEntry &entry, QPointF at, double textPixels)
{
    entry.paintMark(at);
    canvas.painter.setPen(canvas.colours.text);
    canvas.painter.drawText(
        QRectF(at + QPointF(17, -rowPixels / 2), QSizeF(textPixels, rowPixels)), Qt::AlignVCenter,
        canvas.painter.fontMetrics().elidedText(entry.text, Qt::ElideRight, static_cast<int>(textPixels)));
}

} // namespace

void paintMinimap(const Canvas &canvas, const QRectF &box, const QImage &overview)
{
    QPainter &painter = canvas.painter;
    const Lens small = Lens::fitting(canvas.picture.stage->landscape->bounds(), box);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(box.adjusted(-2, -2, 2, 2), canvas.colours.card);
    painter.drawImage(box, overview);
    const double dot = std::max(2.0, small.blockPixels());
    for (BlockId id = 0; id < std::ssize(canvas.picture.blocks); ++id)
        if (const BlockFrame &block = canvas.picture.blocks[id]; block.isVisible())
            painter.fillRect(QRectF(small(block.position) - QPointF(dot, dot) / 2, QSizeF(dot, dot)),
                             faded(canvas.inkOf(id), block.state == State::Retreat ? 0.4 : 1));
    const QRectF seen = canvas.lens.scene();
    painter.setPen(QPen(canvas.colours.mapInk, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(small(seen.topLeft()), small(seen.bottomRight())) & box);
}

void paintLegend(const Canvas &canvas, BlockPainter &blocks)
{
    constexpr double columnPixels = 196;
    QPainter &painter = canvas.painter;
    const std::vector<LegendEntry> entries = legendOf(canvas, blocks);
    const int count = static_cast<int>(entries.size());
    const int columns =
        (count - 1) / std::max(1, static_cast<int>((canvas.lens.screen.height() - 110) / rowPixels)) + 1;
    const int rows = (count + columns - 1) / columns;
    const QRectF box(canvas.lens.screen.topLeft() + QPointF(10, 50),
                     QSizeF(columns * columnPixels + 8, rows * rowPixels + 12));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(canvas.colours.card, 0.92));
    painter.drawRoundedRect(box, 7, 7);
    for (int i = 0; i < count; ++i) {
        const int column = i / rows;
        const QPointF at = box.topLeft() + QPointF(19 + column * columnPixels, 6 + (i % rows + 0.5) * rowPixels);
        paintEntry(canvas, entries[i], at, columnPixels - 32);
    }
}

int paintLegendList(const Canvas &canvas, BlockPainter &blocks)
{
    double top = 0;
    for (const LegendEntry &entry : legendOf(canvas, blocks)) {
        paintEntry(canvas, entry, {11, top + rowPixels / 2}, canvas.lens.screen.width() - 30);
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

} // namespace acies
