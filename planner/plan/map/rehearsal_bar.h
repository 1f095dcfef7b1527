// A slider that runs the ghosts of a real battle over the map.
#pragma once

#include "planner/plan/map/plan_map.h"
#include "sim/study/rehearsal.h"
#include "viewer/widgets/controls.h"

#include <QSlider>
#include <QTimer>

namespace acies::planner {

class RehearsalBar : public QFrame {
    Q_OBJECT

public:
    RehearsalBar(BattleDocument &document, PlanMap &map);

    /// Returns null until the current plan has been rehearsed.
    const Rehearsal *rehearsal() const { return m_rehearsal.get(); }

Q_SIGNALS:
    void rehearsed();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void start();
    void showMoment();

    PlanMap &m_map;
    std::shared_ptr<const Rehearsal> m_rehearsal;
    QPushButton *m_play;
    QSlider *m_slider = new QSlider(Qt::Horizontal);
    QLabel *m_time = viewer::label({}, "strong");
    QTimer m_timer;
    viewer::Task m_task{this};
};

} // namespace acies::planner
