// The unit cards on which the player buys an army, a block at a time.
#pragma once

#include "planner/play/game_session.h"
#include "viewer/widgets/controls.h"

namespace acies::planner {

class ArmyShop : public QWidget {
    Q_OBJECT

public:
    explicit ArmyShop(GameSession &session);

    /// The caller places this button, which takes the army into the field.
    QPushButton *marchButton() const { return m_march; }

private:
    QWidget *makeCard(std::size_t offer);
    void refresh();

    GameSession &m_session;
    QPushButton *m_march = viewer::button("march", acies::planner::ArmyShop::tr("March with this army"), "primary");
    QLabel *m_points = viewer::label({}, "title");
    QLabel *m_army = viewer::paragraph({}, "muted");
    std::vector<std::function<void()>> m_cardRefreshers;
};

} // namespace acies::planner
