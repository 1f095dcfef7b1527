// Explains one part of a rule with a short animation and a sentence.
#pragma once

#include "planner/plan/rules/demo.h"
#include "viewer/render/scene.h"
#include "viewer/widgets/controls.h"
#include "viewer/widgets/task.h"

#include <QTimer>

namespace acies::planner {

/// Plays a demo in a loop.
class DemoView : public QWidget {
    Q_OBJECT

public:
    DemoView();
    void play(const Topic &topic, Side us);

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    Topic m_topic;
    Side m_side = 0;
    std::map<Topic, Demo> m_demos;
    int m_step = 0;
    viewer::ScenePainter m_scene;
    QTimer m_timer;
    viewer::Task m_task{this};
};

class Explainer : public QFrame {
    Q_OBJECT

public:
    Explainer();
    /// It is visible only while it has a topic. The troops that show it have the colour of side `us`.
    void explain(const std::optional<Topic> &topic, Side us);

private:
    std::optional<Topic> m_topic;
    QLabel *m_name = viewer::paragraph({}, "strong");
    DemoView *m_view = new DemoView;
    QLabel *m_help = viewer::paragraph();
};

} // namespace acies::planner
