#include "planner/plan/map/map_labels.h"

#include "viewer/render/bands.h"
#include "viewer/text/rule_text.h"

#include <QApplication>
#include <QPainter>

namespace acies::planner {

using namespace viewer;

namespace {

constexpr double labelPixels = 20;
constexpr double padPixels = 7;
constexpr int widestPixels = 330;

QFont labelFont(bool isBold)
{
    QFont font = QApplication::font();
    font.setPixelSize(11);
    font.setWeight(isBold ? QFont::Bold : QFont::Medium);
    return font;
}

double widthOf(const QString &text, bool isBold) { return QFontMetricsF(labelFont(isBold)).horizontalAdvance(text); }

double leadWidthOf(const MapLabel &label)
{
    return label.rule ? std::max(labelPixels, widthOf(label.lead, true) + 10) : padPixels + widthOf(label.lead, true);
}

QSizeF sizeOf(const MapLabel &label)
{
    const double rest =
        label.text.isEmpty() ? (label.rule ? 0 : padPixels) : 4 + widthOf(label.text, false) + padPixels;
    return {std::ceil(leadWidthOf(label) + rest), labelPixels};
}

/// Names the heart of the rule in a few words.
QString chipText(const GameConfig &config, const Rule &rule)
{
    QString text = uncapitalised(nameOf(rule.order));
    if (rule.order == Order::Defend && !rule.to.empty())
        text = (rule.to.back().friendName.empty() ? Words::tr("hold %1") : Words::tr("guard %1"))
                   .arg(rule.to.back().friendName.empty() ? placeText(config, rule.to.back())
                                                          : translatedText(rule.to.back().friendName));
    else if (rule.order == Order::Defend && (rule.face || rule.formation != Formation::Line))
        text = rule.face ? Words::tr("face %1").arg(phraseOf(*rule.face))
                         : Words::tr("form %1").arg(phraseOf(rule.formation));
    if (rule.when != Trigger::BattleStart || rule.after > 0) {
        const QString event = rule.when == Trigger::Signal ? conditionText(config, rule) : phraseOf(rule.when);
        text = Words::tr("%1: %2").arg(
            rule.after > 0 ? Words::tr("%1 after %2").arg(delayText(rule.after), event) : event, text);
    }
    return capitalised(text);
}

class LabelPlacer {
public:
    LabelPlacer(const PlanSketch &sketch, const ViewTransform &view, QList<QRectF> taken,
                std::optional<LinePlace> selected)
        : m_sketch(sketch), m_view(view), m_taken(std::move(taken))
    {
        for (const std::vector<Band> &bands : sketch.bands)
            for (const Band &band : bands)
                m_bands << pixelsOf(band);
        for (const Landmark &landmark : sketch.scenario->battle.field.landmarks)
            m_taken << landmarkBox(landmark, view);
        for (const OrderArrow &arrow : sketch.arrows)
            if (arrow.points.size() > 1 && arrow.isShown(selected))
                m_taken << QRectF(view(arrow.points.back()) - QPointF(7, 7), QSizeF(14, 14));
    }

    void addTag(const Band &band, Side side)
    {
        const QRectF own = pixelsOf(band);
        const QString name =
            QFontMetrics(labelFont(true)).elidedText(band.name.simplified(), Qt::ElideRight, widestPixels / 2);
        for (const QString &text : {countText(band.soldiers), QString()}) {
            MapLabel label{{}, side, band.place, {}, name, text, own};
            const QSizeF size = sizeOf(label);
            const double outward = (own.height() / 2 + labelPixels / 2 + 4) * (side == 0 ? 1 : -1);
            const double aside = (own.width() + size.width()) / 2 + 9;
            const double hand = (band.place.sector == Sector::Right) == (side == 0) ? 1 : -1;
            const double shift = (own.width() - size.width()) / 2 - 8;
            // A tag may lie on its own band if the band still shows all round it.
            const bool fitsOn = shift > 0 && own.height() >= labelPixels + 8;
            if (tryAround(label, own.center(), {{0, outward}}, true)
                || (fitsOn && tryAround(label, own.center(), {{0, 0}, {-shift, 0}, {shift, 0}}, false))
                || tryAround(label, own.center(), {{hand * aside, 0}, {0, -outward}, {-hand * aside, 0}}, true))
                return;
            // Further off, a thread leads from the tag to its band.
            for (const double further : {0.0, 24.0, 48.0, 72.0})
                for (const double across : {-1.0, 1.0, -1.5, 1.5, 0.0}) {
                    const double x = across * std::max(own.width() / 3, size.width() / 2);
                    const double y = outward + std::copysign(further, outward);
                    if (tryAround(label, own.center(), {{x, -y}, {x, y}}, true))
                        return;
                }
        }
    }

    void addChip(const OrderArrow &arrow, bool hasWords)
    {
        const Rule &rule = m_sketch.tactic().line(arrow.line).rules[arrow.rule];
        const bool stands = arrow.points.size() == 1;
        if (stands && isOpening(rule) && rule.order == Order::Defend && !rule.hasMove())
            return;
        const QPolygonF curve = stands ? QPolygonF({m_view(arrow.from)}) : curveOf(drawnArrow(arrow, 0), m_view);
        const QString words = QFontMetrics(labelFont(false))
                                  .elidedText(chipText(*m_sketch.scenario->config, rule), Qt::ElideRight, widestPixels);
        for (const bool isClear : {true, false}) {
            MapLabel label{
                {}, 0, arrow.line, arrow.rule, QString::number(rule.priority), hasWords && isClear ? words : QString()};
            // The number sits on the arrow, and the words lie to its right, or else to its left.
            const double half = sizeOf(label).width() / 2;
            const double rise =
                stands ? pixelsOf(*m_sketch.bandAt(arrow.line)).height() / 2 + labelPixels / 2 + 3 : labelPixels;
            const std::vector<QPointF> offsets{
                {half - labelPixels / 2, 0}, {labelPixels / 2 - half, 0}, {0, -rise}, {0, rise}};
            for (const std::size_t count : {std::size_t{2}, offsets.size()})
                for (const double share : {0.5, 0.58, 0.42, 0.68, 0.32, 0.8, 0.2})
                    if (tryAround(label, curve[static_cast<qsizetype>(share * static_cast<double>(curve.size()))],
                                  std::span(offsets).first(count), isClear))
                        return;
        }
    }

    std::vector<MapLabel> labels() const { return m_labels; }

private:
    QRectF pixelsOf(const Band &band) const
    {
        return {m_view(band.extent.scene().topLeft()), m_view(band.extent.scene().bottomRight())};
    }

    bool tryAround(MapLabel label, QPointF point, const std::vector<QPointF> &offsets, bool avoidsBands)
    {
        return tryAround(std::move(label), point, std::span(offsets), avoidsBands);
    }

    bool tryAround(MapLabel label, QPointF point, std::span<const QPointF> offsets, bool avoidsBands)
    {
        label.box.setSize(sizeOf(label));
        const auto hits = [&](const QRectF &other) { return other.intersects(label.box.adjusted(-1, -1, 1, 1)); };
        for (const QPointF offset : offsets) {
            label.isNumberLast = label.rule && offset.x() < 0;
            label.box.moveCenter(point + offset);
            label.box.moveTopLeft(label.box.topLeft().toPoint());
            if (m_view.screen.contains(label.box) && std::ranges::none_of(m_taken, hits)
                && (!avoidsBands || std::ranges::none_of(m_bands, hits))) {
                m_taken << label.box;
                m_labels.push_back(label);
                return true;
            }
        }
        return false;
    }

    const PlanSketch &m_sketch;
    const ViewTransform &m_view;
    QList<QRectF> m_taken;
    QList<QRectF> m_bands;
    std::vector<MapLabel> m_labels;
};

} // namespace

std::vector<MapLabel> placeLabels(const PlanSketch &sketch, const ViewTransform &view,
                                  std::optional<LinePlace> selected, QList<QRectF> taken)
{
    constexpr int mostWordy = 4;
    LabelPlacer placer(sketch, view, std::move(taken), selected);
    for (const bool isSelected : {true, false})
        for (const Band &band : sketch.bands[0])
            if ((band.place == selected) == isSelected)
                placer.addTag(band, 0);
    const bool areFew = std::ranges::count_if(sketch.arrows, &OrderArrow::isProminent) <= mostWordy;
    for (const bool isSelected : {true, false})
        for (const OrderArrow &arrow : sketch.arrows)
            if ((arrow.line == selected) == isSelected && arrow.isShown(selected))
                placer.addChip(arrow, isSelected || areFew);
    for (const Band &band : sketch.bands[1])
        placer.addTag(band, 1);
    return placer.labels();
}

void paintLabel(QPainter &painter, const MapLabel &label, Side colour, bool isLit)
{
    const Theme &colours = theme();
    const double radius = label.rule ? labelPixels / 2 : 5;
    painter.setRenderHint(QPainter::Antialiasing);
    if (const QRectF inner = label.band.adjusted(3, 3, -3, -3);
        !label.rule && !label.band.adjusted(-12, -7, 12, 7).intersects(label.box)) {
        const QPointF from = label.box.center();
        const QPointF to(std::max(inner.left(), std::min(from.x(), inner.right())), label.band.center().y());
        painter.setPen(QPen(colours.mapInk, 1));
        painter.setBrush(colours.card);
        painter.drawLine(from, to);
        painter.drawEllipse(to, 2, 2);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(Qt::black, 0.16));
    painter.drawRoundedRect(label.box.translated(0, 1.2), radius, radius);
    painter.setPen(isLit ? QPen(colours.highlight, 1.8) : QPen(Qt::NoPen));
    painter.setBrush(faded(colours.card, label.side == 0 ? 0.96 : 0.82));
    painter.drawRoundedRect(label.box, radius, radius);
    QRectF lead(label.box.topLeft(), QSizeF(leadWidthOf(label), labelPixels));
    if (label.isNumberLast)
        lead.moveRight(label.box.right());
    if (label.rule) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.sides[colour]);
        painter.drawRoundedRect(lead.adjusted(2, 2, -2, -2), radius - 2, radius - 2);
    }
    painter.setFont(labelFont(true));
    painter.setPen(label.rule ? QColor(Qt::white) : colours.inks[colour]);
    painter.drawText(lead, (label.rule ? Qt::AlignHCenter : Qt::AlignRight) | Qt::AlignVCenter, label.lead);
    painter.setFont(labelFont(false));
    painter.setPen(label.rule ? colours.text : colours.muted);
    painter.drawText(label.box.adjusted(label.isNumberLast ? padPixels : lead.width() + 4, 0, 0, 0), Qt::AlignVCenter,
                     label.text);
}

void paintHint(QPainter &painter, const QRectF &screen, QPointF pointer, const QString &text)
{
    const QString shown =
        QFontMetrics(labelFont(true)).elidedText(text, Qt::ElideRight, static_cast<int>(screen.width()) - 30);
    QRectF box(0, 0, widthOf(shown, true) + 3 * padPixels, labelPixels + 4);
    box.moveCenter(pointer - QPointF(0, 30));
    box.moveTo(std::max(screen.left() + 2, std::min(box.left(), screen.right() - box.width() - 2)),
               std::max(box.top(), screen.top() + 2));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().text, 0.92));
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setFont(labelFont(true));
    painter.setPen(theme().card);
    painter.drawText(box, Qt::AlignCenter, shown);
}

} // namespace acies::planner
