// Plots a matchup's score, a type's mean score or a battle's odds against one value of the config.
#pragma once

#include "planner/design/entry_box.h"
#include "sim/study/balance/sweep.h"
#include "viewer/widgets/number_box.h"
#include "viewer/widgets/task.h"

#include <QDoubleSpinBox>

namespace acies::planner {

class SweepChart : public QWidget {
    Q_OBJECT

public:
    struct Point {
        double value = 0;
        double score = 0;
        Interval interval;
    };

    SweepChart();
    /// `now` is the value in the current config.
    void plot(std::vector<Point> points, double now);
    const std::vector<Point> &points() const { return m_points; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<Point> m_points;
    double m_now = 0;
};

class SweepPanel : public QWidget {
    Q_OBJECT

public:
    explicit SweepPanel(const ConfigDocument &configDocument);

private:
    MatchupSpec matchupSpec() const { return {{idIn(m_type), idIn(m_against)}, idIn(m_ground), {}}; }
    enum Plotted : std::uint8_t { OneMatchup, MeanScore, BattleOdds };

    Measure measure() const;
    QString measureText() const;
    void listKeys();
    void suggestRange();
    void run();

    const ConfigDocument &m_configDocument;
    QComboBox *m_type;
    QComboBox *m_against;
    QComboBox *m_ground;
    QComboBox *m_plotted = new QComboBox;
    QComboBox *m_key = new QComboBox;
    QDoubleSpinBox *m_from = new viewer::DecimalBox;
    QDoubleSpinBox *m_to = new viewer::DecimalBox;
    QLabel *m_title = viewer::paragraph({}, "subtitle");
    SweepChart *m_chart = new SweepChart;
    std::vector<ConfigValue> m_values; ///< The values that can be varied, in the order of `m_key`'s items.
    viewer::Task m_task{this};
};

} // namespace acies::planner
