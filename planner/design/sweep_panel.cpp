#include "planner/design/sweep_panel.h"

#include "planner/controls/form.h"
#include "planner/text/balance.h"
#include "sim/formats/game_files.h"
#include "sim/study/runs.h"
#include "viewer/text/problems.h"
#include "viewer/text/terms.h"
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
    m_title->setText(tr("Choose what to plot and a value, to see how the score depends on that value."));
    QVBoxLayout *options = column({start, nullptr}, 10);
    named("plotted", tr("Plot"), m_plotted)
        ->addItems({tr("One matchup"), tr("The type's mean score"), tr("The odds in the open battle")});
    options->insertLayout(0,
                          captioned({m_plotted, m_type, m_against, m_ground, named("key", tr("Vary"), m_key),
                                     named("from", tr("From"), m_from), named("to", tr("To"), m_to)}));
    QFrame *left = panel("card", options, {12, 12, 12, 12});
    left->setFixedWidth(380);
    QVBoxLayout *right =
        column({panel("card", column({m_title, m_chart}), {14, 12, 14, 10}), new ProgressStrip(m_task)});
    right->setStretch(0, 1);
    setLayout(row({left, panel("", right, {})}, 10));
    for (const QComboBox *box : {m_plotted, m_type, m_against, m_ground})
        connect(box, &QComboBox::activated, this, &SweepPanel::listKeys);
    connect(&configDocument, &ConfigDocument::configChanged, this, &SweepPanel::listKeys);
    connect(m_key, &QComboBox::activated, this, &SweepPanel::suggestRange);
    connect(start, &QPushButton::clicked, this, &SweepPanel::run);
    listKeys();
}

Measure SweepPanel::measure() const
{
    if (m_plotted->currentIndex() == BattleOdds)
        return OddsOfBattle{m_configDocument.battle(), m_configDocument.side()};
    return m_plotted->currentIndex() == MeanScore ? Measure(MeanOfType{idIn(m_type), idIn(m_ground)}) : matchupSpec();
}

QString SweepPanel::measureText() const
{
    const QString type = uncapitalised(m_type->currentText());
    if (m_plotted->currentIndex() == BattleOdds)
        return tr("Your chance in “%1” by %2, with its 95% interval")
            .arg(nameOf(m_configDocument.battle()), m_key->currentText());
    if (m_plotted->currentIndex() == MeanScore)
        return tr("The mean score of %1 by %2, with its 95% interval").arg(type, m_key->currentText());
    return tr("The score of %1 against %2 by %3, with its 95% interval")
        .arg(type, uncapitalised(m_against->currentText()), m_key->currentText());
}

/// Lists the numbers that bear on the chosen troops, starting with those of their weapon.
void SweepPanel::listKeys()
{
    const bool isMatchup = m_plotted->currentIndex() == OneMatchup;
    m_against->setEnabled(isMatchup);
    m_ground->setEnabled(m_plotted->currentIndex() != BattleOdds);
    MatchupSpec spec = matchupSpec();
    spec.types[1] = spec.types[isMatchup ? 1 : 0];
    GameConfig relevant = relevantConfig(*m_configDocument.config(), spec);
    if (!m_ground->isEnabled())
        relevant.terrain = m_configDocument.config()->terrain;
    const ContingentType type = relevant.types.empty() ? ContingentType() : entry(relevant.types, idIn(m_type));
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
    const int runs = m_plotted->currentIndex() == MeanScore ? usualMatchupRuns : 200;
    const ConfigValue &varied = m_values[m_key->currentIndex()];
    const GameConfig &config = *m_configDocument.config();
    Diagnostics diagnostics;
    const std::optional<Sweep> sweep = sweepOf(config, varied.path, m_from->value(), m_to->value(), steps, diagnostics);
    m_chart->plot({}, 0);
    if (config.types.empty())
        diagnostics.error({}, Problem::NoTroops);
    if (m_plotted->currentIndex() == BattleOdds)
        fitsConfig(m_configDocument.battle(), config, {}, diagnostics);
    if (diagnostics.hasErrors())
        return m_title->setText(firstErrorSentence(diagnostics));
    m_title->setText(measureText());
    const auto work = [sweep = sweep.value(), wanted = measure(), runs](Task::Control &control) {
        std::vector<SweepChart::Point> points;
        MatchupCache cache({1, runs}, defaultJobs());
        for (int step = 0; step < steps && !control.isCancelled(); ++step) {
            control.report(tr("Fighting…"), 1.0 * step / steps);
            if (const Measured found = measured(cache, sweep.configs[step], wanted, control.stopToken()); found.score)
                points.push_back({toQt(sweep.values[step]).toDouble(), *found.score,
                                  wilsonInterval(qRound(found.runs * *found.score), found.runs)});
        }
        return points;
    };
    m_task.start(work, [this, now = toQt(varied.text).toDouble()](const std::vector<SweepChart::Point> &points) {
        m_chart->plot(points, now);
        if (points.empty())
            m_title->setText(tr("These troops cannot both stand on this ground."));
    });
}

} // namespace acies::planner
