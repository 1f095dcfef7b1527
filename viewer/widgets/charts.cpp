#include "viewer/widgets/charts.h"

#include "viewer/text/words.h"
#include "viewer/widgets/controls.h"
#include "viewer/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace acies::viewer {

OutcomeBar::OutcomeBar(const Odds &odds, Side us)
{
    setFixedHeight(40);
    setOdds(odds, us);
}

void OutcomeBar::setOdds(const Odds &odds, Side us)
{
    m_odds = odds;
    m_us = us;
    named("outcomes",
          tr("%1 won, %2 drawn, %3 lost")
              .arg(countText(odds.wins[us]), countText(odds.draws()), countText(odds.wins[enemyOf(us)])),
          this);
    setToolTip(accessibleName());
    update();
}

void OutcomeBar::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF bar(0, 0, width(), std::min(26, height()));
    const Interval interval = m_odds.interval(m_us);
    const double low = interval.low * (width() - 2) + 1;
    const double high = interval.high * (width() - 2) + 1;
    painter.setPen(QPen(colours.muted, 1.5));
    painter.drawPolyline(QPolygonF({{low, 30}, {low, 36}, {high, 36}, {high, 30}}));
    QPainterPath outline;
    outline.addRoundedRect(bar, 5, 5);
    painter.setClipPath(outline);
    painter.fillRect(bar, colours.inset);
    double left = 0;
    QStringList percents = percentTexts({m_odds.wins[m_us], m_odds.draws(), m_odds.wins[enemyOf(m_us)]});
    for (const auto &[count, colour, text] : {std::tuple(m_odds.wins[m_us], colours.sides[m_us], tr("won %1")),
                                              {m_odds.draws(), colours.muted, tr("drawn %1")},
                                              {m_odds.wins[enemyOf(m_us)], colours.border, tr("lost %1")}}) {
        const double share = 1.0 * count / std::max(1, m_odds.runs);
        const QRectF part(left, 0, share * width(), bar.height());
        painter.fillRect(part, colour);
        painter.setPen(colour.lightness() > 160 ? Qt::black : Qt::white);
        if (const QString caption = text.arg(percents.takeFirst());
            fontMetrics().horizontalAdvance(caption) + 8 < part.width())
            painter.drawText(part, Qt::AlignCenter, caption);
        left = part.right();
    }
}

LossChart::LossChart(const BattleTally &tally, Side us) : m_us(us), m_median(spreadOf(tally, us).median)
{
    named("losses", tr("The spread of losses"), this);
    setFixedHeight(130);
    for (const std::map<int, int> &losses : tally.losses)
        m_thousandths = std::max(m_thousandths, losses.empty() ? 0 : (losses.rbegin()->first + 99) / 100 * 100);
    for (const auto &[lost, runs] : tally.losses[us])
        m_runs[std::min(bins - 1, lost * bins / m_thousandths)] += runs;
}

void LossChart::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &colours = theme();
    QPainter painter(this);
    const QRectF plot = QRectF(rect()).adjusted(16, 4, -20, -22);
    const double most = std::max(1, *std::max_element(m_runs.begin(), m_runs.end()));
    for (int bin = 0; bin < bins; ++bin) {
        const double height = m_runs[bin] == 0 ? 0 : std::max(1.0, plot.height() * m_runs[bin] / most);
        painter.fillRect(
            QRectF(plot.left() + plot.width() * bin / bins, plot.bottom() - height, plot.width() / bins - 1, height),
            faded(colours.sides[m_us], 0.75));
    }
    painter.setPen(colours.muted);
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    for (int step = 0; step <= 5; ++step)
        painter.drawText(QRectF(plot.left() + plot.width() * step / 5 - 25, plot.bottom() + 3, 50, 18), Qt::AlignCenter,
                         percentText(m_thousandths / 5000.0 * step));
    const double x = plot.left() + plot.width() * m_median * 1000 / m_thousandths;
    painter.setPen(QPen(colours.text, 1, Qt::DashLine));
    painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));
}

} // namespace acies::viewer
