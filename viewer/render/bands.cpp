#include "viewer/render/bands.h"

#include "viewer/render/scatter.h"

#include <QPainter>
#include <QPainterPath>

namespace acies::viewer {
namespace {

/// The share of its cell that the last block of a file fills, so that stacked lines can be told apart.
constexpr double rearShare = 0.74;

/// The painter's units are blocks, and the front is up.
void paintDots(QPainter &painter, BlockId id, double pixels, const QColor &colour)
{
    const int across = pixels < 14 ? 2 : pixels < 30 ? 3 : 4;
    const double radius = std::max(0.17 / across + 0.02, 1.3 / pixels);
    painter.setBrush(colour);
    for (int row = 0; row < across; ++row)
        for (int file = 0; file < across; ++file)
            painter.drawEllipse(QPointF((file + 0.5 + 0.4 * jitter(id, row, file)) / across - 0.5,
                                        (row + 0.5 + 0.4 * jitter(id, file, row + 7)) / across * rearShare - 0.5),
                                radius, radius);
}

void paintCell(QPainter &painter, const QRectF &cell, const BlockLook &look, bool isFront, double pixels,
               const QColor &colour)
{
    painter.fillRect(cell, colour);
    if (pixels < 7)
        return;
    if (look.mounted) {
        painter.setBrush(mixed(colour, Qt::white, 0.5));
        painter.drawConvexPolygon(QPolygonF({cell.topLeft(), cell.topRight(), cell.bottomLeft()}));
    } else {
        painter.fillRect(QRectF(cell.left(), cell.top(), 1 / pixels, cell.height()), colour.darker(114));
    }
    if (isFront)
        painter.fillRect(QRectF(cell.left(), cell.top(), cell.width(), std::max(0.07, 1.3 / pixels)),
                         mixed(colour, Qt::white, 0.8));
    painter.fillRect(QRectF(cell.left(), cell.bottom() - 1 / pixels, cell.width(), 1 / pixels),
                     colour.darker(cell.height() < 1 ? 150 : 114));
}

/// Returns, for each block, whether it stands at the left and at the right end of its line.
std::vector<std::array<bool, 2>> endsOfLines(const FieldSnapshot &snapshot)
{
    const std::vector<BlockIdentity> &identities = snapshot.visuals->orderOfBattle.blocks;
    std::vector<std::array<bool, 2>> ends(identities.size());
    for (std::size_t first = 0, end = 0; first < identities.size(); first = end) {
        const QPointF right = normalOf(directionOf(snapshot.blocks[first].headingDegrees));
        const auto acrossOf = [&](std::size_t id) {
            return QPointF::dotProduct(toScene(snapshot.blocks[id].position), right);
        };
        double least = acrossOf(first);
        double most = least;
        for (; end < identities.size() && identities[end].side == identities[first].side
             && identities[end].line == identities[first].line;
             ++end) {
            least = std::min(least, acrossOf(end));
            most = std::max(most, acrossOf(end));
        }
        for (std::size_t id = first; id < end; ++id)
            ends[id] = {acrossOf(id) < least + blockMetres / 2, acrossOf(id) > most - blockMetres / 2};
    }
    return ends;
}

} // namespace

void paintBands(const PaintContext &context, double opacity)
{
    QPainter &painter = context.painter;
    const FieldSnapshot &snapshot = context.snapshot;
    const std::vector<BlockIdentity> &identities = snapshot.visuals->orderOfBattle.blocks;
    const double pixels = context.viewTransform.blockPixels();
    // The blocks of a file have consecutive ids.
    const auto follows = [&](BlockId id) {
        if (id <= 0 || id >= std::ssize(identities) || identities[id].side != identities[id - 1].side
            || identities[id].line != identities[id - 1].line)
            return false;
        const QPointF behind = toScene(snapshot.blocks[id - 1].position)
            - directionOf(snapshot.blocks[id - 1].headingDegrees) * blockMetres;
        return (behind - toScene(snapshot.blocks[id].position)).manhattanLength() < blockMetres / 4;
    };
    const std::vector<std::array<bool, 2>> ends = endsOfLines(snapshot);
    const double inset = std::min(0.2, std::max(0.07, 1.2 / pixels));
    painter.save();
    painter.setPen(Qt::NoPen);
    context.forEachShown(blockMetres, [&](BlockId id, const BlockFrame &block, QPointF pixel) {
        const BlockLook &look = snapshot.visuals->looks[id];
        const bool flees = block.state == State::Retreat;
        const bool isDots = flees || look.isLightFoot();
        const bool isFaint = flees || block.hidden || snapshot.dimmed == look.colour;
        const QColor colour = context.colours.sides[look.colour];
        painter.setRenderHint(QPainter::Antialiasing, isDots || block.headingDegrees % 90 != 0);
        painter.setOpacity(opacity * (isFaint ? 0.7 : 1));
        painter.setWorldTransform(
            QTransform().translate(pixel.x(), pixel.y()).rotate(block.headingDegrees).scale(pixels, pixels));
        if (isDots && pixels >= 5)
            paintDots(painter, id, pixels, context.inkOf(id));
        else
            paintCell(painter,
                      QRectF(-0.5, -0.5, 1, follows(id + 1) ? 1 : rearShare)
                          .adjusted(ends[id][0] ? inset : 0, 0, ends[id][1] ? -inset : 0, 0),
                      look, !follows(id), pixels, colour);
    });
    painter.restore();
}

QPolygonF curveOf(const Arrow &arrow, const ViewTransform &viewTransform)
{
    QPolygonF curve;
    for (const QPointF point : arrow.points)
        curve << viewTransform(point);
    // Each pass cuts every corner, which leads to a smooth curve.
    for (int pass = 0; pass < 4; ++pass) {
        QPolygonF cut{curve.first()};
        for (qsizetype i = 1; i < curve.size(); ++i)
            cut << curve[i - 1] * 0.75 + curve[i] * 0.25 << curve[i - 1] * 0.25 + curve[i] * 0.75;
        curve = cut << curve.last();
    }
    return curve;
}

void paintSweepingArrow(QPainter &painter, const ViewTransform &viewTransform, const Arrow &arrow, const Theme &colours)
{
    QPolygonF curve = curveOf(arrow, viewTransform);
    const QPointF tip = curve.last();
    const auto fromTip = [tip](QPointF point) { return QLineF(point, tip).length(); };
    const double head = std::min(std::clamp(viewTransform.blockPixels(), 11.0, 21.0) * arrow.width,
                                 0.6 * std::max(fromTip(curve.first()), fromTip(curve[curve.size() / 2])));
    while (curve.size() > 1 && fromTip(curve.last()) < head)
        curve.removeLast();
    const QPointF along = unitOf(tip - curve.last());
    curve << tip - along * head;
    std::vector<double> reached{0};
    for (qsizetype i = 1; i < curve.size(); ++i)
        reached.push_back(reached.back() + QLineF(curve[i - 1], curve[i]).length());
    QPolygonF outline{curve.last() + normalOf(along) * head * 0.62, tip, curve.last() - normalOf(along) * head * 0.62};
    for (qsizetype i = curve.size() - 1; i >= 0; --i) {
        const QPointF direction =
            i + 1 == curve.size() ? along : unitOf(curve[i + 1] - curve[std::max<qsizetype>(0, i - 1)]);
        const QPointF aside = normalOf(direction) * head * (0.08 + 0.19 * reached[i] / std::max(1.0, reached.back()));
        outline.prepend(curve[i] + aside);
        outline.append(curve[i] - aside);
    }
    const QColor ink = colours.inks[arrow.colour];
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(arrow.dashed ? QPen(faded(ink, arrow.opacity), 1.2, Qt::DashLine)
                                : QPen(faded(colours.card, 0.7 * arrow.opacity), 1));
    painter.setBrush(faded(ink, arrow.opacity * (arrow.dashed ? 0.3 : 0.85)));
    painter.drawPolygon(outline, Qt::WindingFill);
}

} // namespace acies::viewer
