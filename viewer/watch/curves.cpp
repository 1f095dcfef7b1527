#include "viewer/watch/curves.h"

#include <QPainter>

namespace acies::viewer {
namespace {

/// Returns a curve with at most one point per pixel, which is above the middle while the side `top` is ahead. The
/// scale is the same for every battle, and magnifies a small lead.
QPolygonF leadCurveOf(const CurveChart &chart, const BattleSummary &summary, Side top)
{
    QPolygonF curve;
    for (const Sample &sample : summary.samples) {
        const double x = chart.xOf(sample.tick * tickSeconds);
        const double lead = std::tanh(3.5 * leadAt(summary, sample)) * (top == 0 ? 1 : -1);
        if (curve.isEmpty() || (sample.tick * tickSeconds <= chart.knownUntil && x - curve.last().x() >= 1))
            curve << QPointF(x, chart.plot().center().y() - lead * chart.plot().height() / 2);
    }
    return curve;
}

void setSmallBoldFont(QPainter &painter)
{
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
}

void paintMarks(QPainter &painter, const CurveChart &chart, std::vector<TimelineMark> marks, const Theme &colours)
{
    std::erase_if(marks, [&](const TimelineMark &mark) { return mark.time > chart.knownUntil; });
    std::stable_sort(marks.begin(), marks.end(),
                     [](const TimelineMark &a, const TimelineMark &b) { return a.weight > b.weight; });
    QList<QRectF> taken;
    for (const TimelineMark &mark : marks) {
        const QColor ink = mark.kind == TimelineMark::Kind::Note ? colours.caution()
            : mark.kind == TimelineMark::Kind::OfSide            ? colours.inks[mark.side]
                                                                 : colours.muted;
        const QPointF at(chart.xOf(mark.time), chart.plot().bottom());
        const QString text = painter.fontMetrics().elidedText(mark.text.simplified(), Qt::ElideRight, 210);
        QRectF caption(0, at.y() + 6, painter.fontMetrics().horizontalAdvance(text) + 2, 16);
        caption.moveLeft(
            std::max(chart.box.left(), std::min(at.x() - caption.width() / 2, chart.box.right() - caption.width())));
        const bool fits =
            std::none_of(taken.begin(), taken.end(), [&](const QRectF &other) { return other.intersects(caption); });
        const double size = fits ? 5.5 : 3.5;
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(
            QPolygonF({at - QPointF(size, 0), at - QPointF(0, size), at + QPointF(size, 0), at + QPointF(0, size)}));
        if (fits) {
            painter.setPen(ink);
            painter.drawText(caption, Qt::AlignCenter, text);
            taken << caption.adjusted(-10, 0, 10, 0);
        }
    }
}

} // namespace

std::vector<TimelineMark> marksOf(const LoadedReplay &loadedReplay)
{
    std::vector<TimelineMark> marks;
    for (const TurningPoint &point : loadedReplay.turningPoints().points) {
        const bool neutral =
            point.kind == TurningPoint::Kind::FirstVolley || point.kind == TurningPoint::Kind::MeleeStarts;
        marks.push_back({point.event.tick * tickSeconds,
                         headlineOf(loadedReplay.orderOfBattle(), loadedReplay.turningPoints(), point),
                         neutral ? TimelineMark::Kind::Neutral : TimelineMark::Kind::OfSide, point.event.side,
                         point.weight});
    }
    for (const Note &note : loadedReplay.replay().notes())
        marks.push_back(
            {note.tick * tickSeconds, Words::tr("Note: %1").arg(toQt(note.text)), TimelineMark::Kind::Note, 0, 3});
    std::stable_sort(marks.begin(), marks.end(),
                     [](const TimelineMark &a, const TimelineMark &b) { return a.time < b.time; });
    return marks;
}

void CurveChart::paint(QPainter &painter, const LoadedReplay &replay, const BattleSummary *other,
                       const std::vector<TimelineMark> &marks, const Theme &colours) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    setSmallBoldFont(painter);
    const Side top = replay.nearSide();
    const double level = plot().center().y();
    const QPolygonF curve = leadCurveOf(*this, replay.summary(), top);
    for (const Side us : bothSides) {
        QPolygonF area{{plot().left(), level}};
        for (const QPointF point : curve)
            area << QPointF(point.x(), us == top ? std::min(level, point.y()) : std::max(level, point.y()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(colours.sides[us], 0.55));
        painter.drawPolygon(area << QPointF(curve.last().x(), level));
        painter.setPen(colours.inks[us]);
        painter.drawText(plot().adjusted(6, 0, 0, -5),
                         Qt::TextSingleLine | (us == top ? Qt::AlignTop : Qt::AlignBottom),
                         Words::tr("%1 ahead").arg(sideName(replay.orderOfBattle().battle, us).simplified()));
    }
    painter.fillRect(QRectF(plot().left(), level - 0.5, plot().width(), 1), colours.faint);
    if (other != nullptr) {
        painter.setPen(QPen(colours.text, 1.4, Qt::DashLine));
        painter.drawPolyline(leadCurveOf(*this, *other, top));
        painter.drawText(plot().adjusted(0, 0, 0, -5), Qt::AlignRight | Qt::AlignBottom,
                         Words::tr("Dashed: the battle on the right"));
    }
    paintMarks(painter, *this, marks, colours);
    painter.restore();
}

void CurveChart::paintPhases(QPainter &painter, const std::vector<Phase> &phases, double now,
                             const Theme &colours) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    setSmallBoldFont(painter);
    for (std::size_t i = 0; i < phases.size() && phases[i].start <= knownUntil; ++i) {
        const bool isLast = i + 1 == phases.size() || phases[i + 1].start > knownUntil;
        const double end = isLast ? duration : phases[i + 1].start;
        const bool isNow = now >= phases[i].start && (isLast || now < end);
        const QRectF chip(QPointF(xOf(phases[i].start), box.top()), QPointF(xOf(end) - 2, box.top() + 21));
        painter.setPen(Qt::NoPen);
        painter.setBrush(isNow ? colours.sides[0] : colours.inset);
        painter.drawRoundedRect(chip, 5, 5);
        painter.setPen(isNow ? Qt::white : colours.text);
        painter.drawText(
            chip, Qt::AlignCenter,
            painter.fontMetrics().elidedText(phases[i].title, Qt::ElideRight, static_cast<int>(chip.width()) - 4));
    }
    painter.restore();
}

} // namespace acies::viewer
