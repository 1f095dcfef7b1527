// Every step of a tag's placing is a continuous function of the blocks' positions, so that tags glide during playback
// although no frame remembers the one before.
#include "viewer/explain/line_status.h"
#include "viewer/render/battle/battle_layers.h"
#include "viewer/text/words.h"

namespace acies::viewer {

namespace {

constexpr double tagHeight = 21;

/// A coarse map of how much of the screen the troops cover.
class TroopCover {
public:
    explicit TroopCover(const PaintContext &context)
        : m_screen(context.viewTransform.screen), m_cell(std::max(14.0, context.viewTransform.blockPixels() * 0.4)),
          m_columns(static_cast<int>(m_screen.width() / m_cell) + 2),
          m_cells(static_cast<std::size_t>(m_columns) * (static_cast<int>(m_screen.height() / m_cell) + 2))
    {
        const double pixels = context.viewTransform.blockPixels();
        const int parts = pixels > 20 ? 2 : 1;
        const double area = std::pow(pixels / m_cell / parts, 2);
        context.forEachShown(0, [&](BlockId, const BlockFrame &block, QPointF pixel) {
            for (int part = 0; part < parts * parts; ++part) {
                const QPointF offset = directionOf(block.headingDegrees + 45 + 90 * part) * pixels * 0.3 * (parts - 1);
                for (const auto &[cell, weight] : cellsRound(pixel + offset))
                    m_cells[cell] += weight * area * (block.engaged ? 1.6 : block.state == State::Retreat ? 0.3 : 1);
            }
        });
    }

    double under(const QRectF &box) const
    {
        constexpr int samples = 7;
        double sum = 0;
        for (int i = 0; i < samples; ++i)
            for (const auto &[cell, weight] :
                 cellsRound({box.left() + box.width() * (i + 0.5) / samples, box.center().y()}))
                sum += weight * m_cells[cell] / samples;
        return sum;
    }

private:
    std::array<std::pair<int, double>, 4> cellsRound(QPointF pixel) const
    {
        const double x = std::clamp(pixel.x() - m_screen.left(), 0.0, m_screen.width()) / m_cell;
        const double y = std::clamp(pixel.y() - m_screen.top(), 0.0, m_screen.height()) / m_cell;
        const int cell = static_cast<int>(y) * m_columns + static_cast<int>(x);
        const double east = x - std::floor(x);
        const double south = y - std::floor(y);
        return {{{cell, (1 - east) * (1 - south)},
                 {cell + 1, east * (1 - south)},
                 {cell + m_columns, (1 - east) * south},
                 {cell + m_columns + 1, east * south}}};
    }

    QRectF m_screen;
    double m_cell;
    int m_columns;
    std::vector<double> m_cells;
};

/// The point of a line that its tag belongs to.
struct TagAnchor {
    QPointF pixel;
    QPointF behind;
    double opacity = 0;
};

/// Returns the middle of the line's thickest part that is in view.
TagAnchor anchorOf(const PaintContext &context, const TroopGroup &group, bool isBroken)
{
    const ViewTransform &view = context.viewTransform;
    std::vector<std::pair<QPointF, double>> points;
    TagAnchor anchor;
    for (const BlockId id : group.blocks) {
        const BlockFrame &block = context.snapshot.blocks[id];
        const QPointF pixel = view(block.position);
        const double inside = std::min({pixel.x() - view.screen.left(), view.screen.right() - pixel.x(),
                                        pixel.y() - view.screen.top(), view.screen.bottom() - pixel.y()});
        if (!block.isVisible() || inside <= 0)
            continue;
        const double weight = std::min(1.0, inside / 40) * ((block.state == State::Retreat) == isBroken ? 1 : 0.05);
        points.emplace_back(pixel, weight);
        anchor.behind -= directionOf(block.headingDegrees) * weight;
        anchor.opacity += weight;
    }
    anchor.behind /= std::max(1e-6, anchor.opacity);
    anchor.opacity = std::min(1.0, 2 * anchor.opacity);
    for (const double blocksAway : {1e6, 5.0, 4.0, 3.0, 3.0}) {
        QPointF sum;
        double total = 1e-30;
        for (const auto &[pixel, weight] : points) {
            const QPointF away = (pixel - anchor.pixel) / (blocksAway * view.blockPixels());
            const double pull = weight / std::pow(1 + QPointF::dotProduct(away, away), 2);
            sum += pixel * pull;
            total += pull;
        }
        anchor.pixel = sum / total;
    }
    return anchor;
}

QRectF keptWithin(QRectF box, const QRectF &screen)
{
    box.moveLeft(std::max(screen.left() + 4, std::min(box.left(), screen.right() - box.width() - 4)));
    box.moveTop(std::max(screen.top() + 4, std::min(box.top(), screen.bottom() - box.height() - 4)));
    return box;
}

/// Blends the places round the anchor, with nearly all of the weight on the best.
QRectF placeOfTag(const PaintContext &context, const TroopCover &cover, const TagAnchor &anchor, double width,
                  const QList<QRectF> &taken)
{
    const double clear = context.viewTransform.blockPixels() * 0.5 + 3;
    const auto boxAt = [&](QPointF center) {
        return keptWithin({center - QPointF(width, tagHeight) / 2, QSizeF(width, tagHeight)},
                          context.viewTransform.screen);
    };
    QPointF sum;
    double total = 1e-300;
    for (int ring = 0; ring < 5; ++ring)
        for (int degrees = 0; degrees < 360; degrees += 45) {
            const QPointF way = directionOf(degrees);
            const double gap = clear + ring * (1 + ring / 4.0) * (tagHeight + clear * 0.2);
            const QRectF box = boxAt(anchor.pixel + way * gap + QPointF(way.x() * width, way.y() * tagHeight) / 2);
            double cost = 4.5 * cover.under(box) + (gap - clear) / 35 - 0.6 * QPointF::dotProduct(way, anchor.behind)
                + 0.5 * std::abs(way.x()) + 0.11 * way.x() + 0.07 * way.y();
            for (const QRectF &other : taken) {
                const QSizeF overlap = (box.adjusted(-4, -3, 4, 3) & other).size();
                cost += std::min(overlap.width(), 30.0) * std::min(overlap.height(), 10.0) / 20;
            }
            const double weight = std::exp(-std::min(cost, 40.0) * 16);
            sum += box.center() * weight;
            total += weight;
        }
    // A blend of two free places may not be free. The tag then slides on, away from its line, until it is.
    QRectF box = boxAt(sum / total);
    const bool slidesUp = box.center().y() < anchor.pixel.y();
    for (int pass = 0; pass < 3; ++pass)
        for (const QRectF &other : taken)
            if (const QRectF overlap = box & other; !overlap.isEmpty() && other.height() < 2 * tagHeight)
                box.translate(0,
                              std::min(1.0, overlap.width() / 8)
                                  * (slidesUp ? other.top() - box.bottom() - 1 : other.bottom() - box.top() + 1));
    return boxAt(box.center());
}

} // namespace

void paintLineTags(const PaintContext &context, QList<QRectF> taken)
{
    QPainter &painter = context.painter;
    const Theme &colours = context.colours;
    const BattleVisuals &visuals = *context.snapshot.visuals;
    const TroopCover cover(context);
    QFont plain = painter.font();
    plain.setPixelSize(11);
    QFont bold = plain;
    bold.setWeight(QFont::Bold);
    const QFontMetricsF plainMetrics(plain);
    const QFontMetricsF boldMetrics(bold);
    painter.setRenderHint(QPainter::Antialiasing);

    std::vector<std::function<void()>> tags; // They are drawn over all of the lines that point from them.
    for (std::size_t index = 0; index < visuals.groups.all.size(); ++index) {
        const TroopGroup &group = visuals.groups.all[index];
        const LineStatus status = statusOf(group, context.snapshot.blocks);
        const TagAnchor anchor = anchorOf(context, group, status.isBroken);
        if (anchor.opacity < 0.15)
            continue;
        const Side colour = visuals.looks[group.blocks.front()].colour;
        const QString name = boldMetrics.elidedText(visuals.groupNames[index], Qt::ElideRight, 190);
        const QString facts =
            ((status.isBroken ? QString() : countText(status.soldiers)) + ' ' + status.doing).trimmed();
        const double nameWidth = boldMetrics.horizontalAdvance(name);
        const double width = 29 + nameWidth + plainMetrics.horizontalAdvance(facts);
        const QRectF box = placeOfTag(context, cover, anchor, width, taken);
        taken << box;
        painter.setOpacity(anchor.opacity);
        painter.setPen(QPen(faded(Qt::white, colours.dark ? 0.55 : 0.85), 1));
        painter.drawLine(anchor.pixel,
                         QPointF(std::clamp(anchor.pixel.x(), box.left() + 4, box.right() - 4), box.center().y()));
        tags.emplace_back([=, &painter, &colours] {
            painter.setOpacity(anchor.opacity);
            painter.setPen(QPen(faded(Qt::black, 0.18), 1));
            painter.setBrush(faded(colours.card, 0.93));
            painter.drawRoundedRect(box, 4, 4);
            paintSideMark(painter, box.topLeft() + QPointF(10, 9.5), colour, colours);
            painter.setFont(bold);
            painter.setPen(colours.inks[colour]);
            painter.drawText(box.topLeft() + QPointF(18, 13.5), name);
            painter.setFont(plain);
            painter.setPen(colours.muted);
            painter.drawText(box.topLeft() + QPointF(23 + nameWidth, 13.5), facts);
            if (!status.isBroken)
                painter.fillRect(QRectF(box.left() + 5, box.bottom() - 4, (width - 10) * status.cohesion, 2),
                                 colours.ofCohesion(status.cohesion));
        });
    }
    for (const auto &paintTag : tags)
        paintTag();
}

} // namespace acies::viewer
