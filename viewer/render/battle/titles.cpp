#include "viewer/render/battle/titles.h"

#include "viewer/text/terms.h"

#include <QPainter>

namespace acies::viewer {

namespace {

constexpr int captionFlags = Qt::AlignHCenter | Qt::TextWordWrap;
constexpr int captionTitlePixels = 25;

QFont sizedFont(const QPainter &painter, int pixels)
{
    QFont font = painter.font();
    font.setPixelSize(pixels);
    return font;
}

} // namespace

PerSide<ArmyCount> armyCountsOf(const FieldSnapshot &snapshot)
{
    PerSide<ArmyCount> counts;
    for (std::size_t id = 0; const BlockIdentity &identity : snapshot.visuals->orderOfBattle.blocks) {
        ArmyCount &count = counts[identity.side];
        count.atStart += identity.soldiers;
        if (const BlockFrame &block = snapshot.blocks[id++]; block.isVisible())
            (block.state == State::Retreat        ? count.fleeing
                 : block.morale == Morale::Steady ? count.steady
                                                  : count.wavering) += block.soldiers;
    }
    return counts;
}

QRectF scoreboardBox(const QRectF &screen)
{
    const double width = std::min(520.0, screen.width() - 116);
    return {screen.center().x() - width / 2, screen.top() + 10, width, 46};
}

void paintScoreboard(const PaintContext &context)
{
    QPainter &painter = context.painter;
    const Theme &colours = context.colours;
    const QRectF box = scoreboardBox(context.viewTransform.screen);
    const QFont small = sizedFont(painter, 12);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(faded(Qt::black, 0.16), 1));
    painter.setBrush(faded(colours.card, 0.94));
    painter.drawRoundedRect(box, 9, 9);
    const PerSide<ArmyCount> counts = armyCountsOf(context.snapshot);
    const double width = box.width() / 2 - 24;
    for (const Side us : bothSides) {
        const ArmyCount &count = counts[us];
        const QRectF half(us == 0 ? box.left() + 13 : box.right() - 13 - width, box.top() + 4, width, 24);
        const Qt::Alignment outer = us == 0 ? Qt::AlignLeft : Qt::AlignRight;
        const QString number = countText(count.steady + count.wavering);
        const QString fighting = width < 190 ? number : Words::tr("%1 in the fight").arg(number);
        painter.setFont(small);
        painter.setPen(colours.muted);
        painter.drawText(half.translated(0, 1), Qt::AlignVCenter | (us == 0 ? Qt::AlignRight : Qt::AlignLeft),
                         fighting);
        const int room = static_cast<int>(width) - painter.fontMetrics().horizontalAdvance(fighting) - 20;
        painter.setFont(displayFont(20));
        painter.setPen(colours.inks[us]);
        painter.drawText(
            half.adjusted(13, 0, -13, 0), Qt::AlignVCenter | outer,
            painter.fontMetrics().elidedText(sideName(context.snapshot.visuals->orderOfBattle.battle, us).simplified(),
                                             Qt::ElideRight, room));
        paintSideMark(painter, {us == 0 ? half.left() + 4 : half.right() - 4, half.center().y() + 1}, us, colours);

        // Each bar is drawn over the last, and is shorter and darker.
        std::int64_t soldiers = count.atStart;
        for (const auto &[less, strength] :
             {std::pair(count.atStart - count.steady - count.wavering - count.fleeing, 0.0),
              {count.fleeing, 0.28},
              {count.wavering, 0.6},
              {0, 1.0}}) {
            const double length =
                width * static_cast<double>(soldiers) / static_cast<double>(std::max<std::int64_t>(1, count.atStart));
            painter.setBrush(mixed(colours.border, colours.sides[us], strength));
            painter.drawRoundedRect(QRectF(us == 0 ? half.left() : half.right() - length, box.top() + 30, length, 8), 2,
                                    2);
            soldiers -= less;
        }
    }
}

QRectF captionBox(const PaintContext &context)
{
    const Caption &caption = context.snapshot.caption;
    if (caption.opacity <= 0)
        return {};
    const QRectF &screen = context.viewTransform.screen;
    const double widest = std::min(620.0, screen.width() - 60);
    const QRectF text =
        QFontMetricsF(sizedFont(context.painter, 15)).boundingRect({0, 0, widest, 0}, captionFlags, caption.text);
    const double title = QFontMetricsF(displayFont(captionTitlePixels)).horizontalAdvance(caption.title);
    QRectF box(0, 0, std::min(widest, std::max(text.width() + 1, title + 2)) + 44, std::min(text.height(), 76.0) + 49);
    box.moveCenter({screen.center().x(), screen.bottom() - 16 - box.height() / 2});
    return box;
}

void paintFilmCaption(const PaintContext &context)
{
    const Caption &caption = context.snapshot.caption;
    const QRectF box = captionBox(context);
    if (box.isEmpty())
        return;
    QPainter &painter = context.painter;
    const QFont body = sizedFont(painter, 15);
    painter.setOpacity(caption.opacity);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(context.colours.barBack, 0.85));
    painter.drawRoundedRect(box, 10, 10);
    painter.setFont(displayFont(captionTitlePixels));
    painter.setPen(context.colours.captionTitle);
    painter.drawText(
        box.adjusted(22, 5, -22, 0), Qt::AlignHCenter,
        painter.fontMetrics().elidedText(caption.title, Qt::ElideRight, static_cast<int>(box.width()) - 40));
    painter.setFont(body);
    painter.setPen(Qt::white);
    painter.drawText(box.adjusted(22, 38, -22, -10), captionFlags, caption.text);
}

} // namespace acies::viewer
