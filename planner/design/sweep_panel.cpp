#include "planner/design/sweep_panel.h"

#include "planner/controls/form.h"
#include "planner/text/balance.h"
#include "sim/study/runs.h"
#include "viewer/text/problems.h"
#include "viewer/widgets/notices.h"
#include "viewer/widgets/theme.h"

#include <QPainter>

namespace acies::planner {

using namespace viewer;

SweepChart::SweepChart()
{
    named("sweepChart", tr("The score at each value"), this)
        ->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SweepChart::plot(std::vector<Point> points, double now)
{
    m_points = std::move(points);
    m_now = now;
    QStringList descriptions;
    for (const Point &point : m_points)
        descriptions << decimalText(point.value) + ": " + percentText(point.score);
    setAccessibleDescription(descriptions.join("; "));
    update();
}

void SweepChart::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF plot = QRectF(rect()).adjusted(52, 22, -34, -28);
    const auto yOf = [&](double score) { return plot.bottom() - score * plot.height(); };
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const double y = yOf(quarter / 4.0);
        painter.setPen(quarter == 2 ? colours.faint : colours.border);
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(colours.muted);
        painter.drawText(QRectF(0, y - 9, plot.left() - 10, 18), Qt::AlignRight | Qt::AlignVCenter,
                         percentText(quarter / 4.0));
    }
    if (m_points.empty() || m_points.front().value == m_points.back().value)
        return;
    const auto xOf = [&](double value) {
        return plot.left()
            + plot.width() * (value - m_points.front().value) / (m_points.back().value - m_points.front().value);
    };
    QPolygonF line;
    QPolygonF band;
    for (const Point &point : m_points) {
        const double x = xOf(point.value);
        line << QPointF(x, yOf(point.score));
        band.prepend({x, yOf(point.interval.high)});
        band.append({x, yOf(point.interval.low)});
        painter.drawText(QRectF(x - 40, plot.bottom() + 6, 80, 18), Qt::AlignCenter,
                         QLocale().toString(point.value, 'g', 4));
    }
    if (const double x = xOf(m_now); x >= plot.left() && x <= plot.right()) {
        painter.setPen(QPen(colours.caution(), 1, Qt::DashLine));
        painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));
        painter.drawText(QRectF(x - 40, 0, 80, 18), Qt::AlignCenter, tr("now"));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours.accent, 0.16));
    painter.drawPolygon(band);
    painter.setPen(QPen(colours.accent, 2));
    painter.setBrush(colours.card);
    painter.drawPolyline(line);
    for (const QPointF point : line)
        painter.drawEllipse(point, 4, 4);
}

SweepPanel::SweepPanel(const ConfigDocument &configDocument)
    : m_configDocument(configDocument),
      m_type(entryBox("type", tr("Troops"), configDocument, &GameConfig::types, "longbowmen")),
      m_against(entryBox("against", tr("Against"), configDocument, &GameConfig::types, "knights")),
      m_ground(entryBox("ground", tr("Ground"), configDocument, &GameConfig::terrain,
                        configDocument.config()->combat.openGround))
{
    QPushButton *start = button("run", tr("Plot the score"), "primary");
    m_key->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_key->setMaxVisibleItems(20);
    m_title->setObjectName("sweepTitle");
    m_title->setText(tr("Choose a matchup and a value, to see how the score depends on that value."));
    QVBoxLayout *options = column({start, nullptr}, 10);
    options->insertLayout(0,
                          captioned({m_type, m_against, m_ground, named("key", tr("Vary"), m_key),
                                     named("from", tr("From"), m_from), named("to", tr("To"), m_to)}));
    QFrame *left = panel("card", options, {12, 12, 12, 12});
    left->setFixedWidth(380);
    QVBoxLayout *right =
        column({panel("card", column({m_title, m_chart}), {14, 12, 14, 10}), new ProgressStrip(m_task)});
    right->setStretch(0, 1);
    setLayout(row({left, panel("", right, {})}, 10));
    for (const QComboBox *box : {m_type, m_against, m_ground})
        connect(box, &QComboBox::activated, this, &SweepPanel::listKeys);
    connect(&configDocument, &ConfigDocument::configChanged, this, &SweepPanel::listKeys);
    connect(m_key, &QComboBox::activated, this, &SweepPanel::suggestRange);
    connect(start, &QPushButton::clicked, this, &SweepPanel::run);
    listKeys();
}

/// Lists only the numbers that this matchup can depend on, starting with those of the chosen troops' weapon.
void SweepPanel::listKeys()
{
    const GameConfig relevant = relevantConfig(*m_configDocument.config(), matchupSpec());
    const ContingentType &type = entry(relevant.types, idIn(m_type));
    const QString chosen = m_key->currentText();
    m_values = valuesIn(relevant);
    std::erase_if(m_values, [](const ConfigValue &value) {
        return value.schema->kind != Schema::Kind::Number && value.schema->kind != Schema::Kind::Whole;
    });
    const std::string weapon = type.missileWeapon.empty() ? type.meleeWeapon : type.missileWeapon;
    std::stable_partition(m_values.begin(), m_values.end(), [](const ConfigValue &value) {
        return value.path[0] == "weapons" || value.path[0] == "types";
    });
    std::stable_partition(m_values.begin(), m_values.end(),
                          [&](const ConfigValue &value) { return value.path[1] == weapon; });
    m_key->clear();
    for (const ConfigValue &value : m_values)
        m_key->addItem(toQt(dotted(value.path)));
    m_key->setCurrentIndex(std::max(0, m_key->findText(chosen)));
    suggestRange();
}

void SweepPanel::suggestRange()
{
    const ConfigValue &value = m_values[m_key->currentIndex()];
    const double now = toQt(value.text).toDouble();
    for (QDoubleSpinBox *box : {m_from, m_to}) {
        box->setDecimals(value.schema->kind == Schema::Kind::Whole ? 0 : 4);
        box->setRange(value.schema->least, value.schema->most);
        box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    }
    m_from->setValue(now / 2);
    m_to->setValue(now > 0 ? 1.5 * now : 1);
}

void SweepPanel::run()
{
    constexpr int steps = 11;
    constexpr int runs = 200;
    const ConfigValue &varied = m_values[m_key->currentIndex()];
    const GameConfig &config = *m_configDocument.config();
    Diagnostics diagnostics;
    const std::optional<Sweep> sweep =
        sweepOf(config, matchupSpec(), varied.path, m_from->value(), m_to->value(), steps, diagnostics);
    m_chart->plot({}, 0);
    if (!sweep)
        return m_title->setText(problemSentence(diagnostics.sorted().front()));
    m_title->setText(tr("The score of %1 against %2 by %3, with its 95% interval")
                         .arg(uncapitalised(typeName(config, idIn(m_type))),
                              uncapitalised(typeName(config, idIn(m_against))), m_key->currentText()));
    const auto work = [sweep](Task::Control &control) {
        std::vector<SweepChart::Point> points;
        MatchupCache({1, runs}, defaultJobs())
            .fight(sweep->requests, control.stopToken(), [&](std::size_t step, const MatchupResult &matchup) {
                control.report(tr("Fighting…"), static_cast<double>(step + 1) / steps);
                if (matchup.hasScore())
                    points.push_back({toQt(sweep->values[step]).toDouble(), matchup.score(0),
                                      wilsonInterval(qRound(runs * matchup.score(0)), runs)});
            });
        return points;
    };
    m_task.start(work, [this, now = toQt(varied.text).toDouble()](const std::vector<SweepChart::Point> &points) {
        m_chart->plot(points, now);
        if (points.empty())
            m_title->setText(tr("These troops cannot both stand on this ground."));
    });
}

} // namespace acies::planner
