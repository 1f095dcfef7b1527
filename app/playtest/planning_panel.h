// A player's planner in a playtest: it sends every edit to the host, and offers only the aids that they may use.
#pragma once

#include "app/playtest/scene.h"
#include "planner/odds/live_odds.h"

namespace acies {

class PlanningPanel : public QWidget {
    Q_OBJECT

public:
    PlanningPanel(Client &client, const PlaytestScene &scene);
    ~PlanningPanel() override;

    void mirror();
    void learnFrom(const Recording &recording) { m_seatDesk.hindsight().learnFrom(recording); }

private:
    QWidget *makeTools();
    void sendPlan();
    void noteAid(Aid aid, const QString &what = {});

    Client &m_client;
    SeatDesk m_seatDesk;
    Desk &m_desk = m_seatDesk.desk();
    PlanBoard *m_board;
    LiveOdds *m_odds;
    QPushButton *m_library = menuButton("library");
    std::optional<Tactic> m_oddsSeenOf;
};

} // namespace acies
