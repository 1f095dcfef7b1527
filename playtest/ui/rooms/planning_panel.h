// A player's planner in a playtest: it sends every edit to the host, and offers only the aids that they may use.
#pragma once

#include "planner/odds/live_odds.h"
#include "playtest/ui/rooms/playtest_setup.h"

namespace acies::playtest {

class PlanningPanel : public QWidget {
    Q_OBJECT

public:
    PlanningPanel(Client &client, const PlaytestSetup &setup);
    ~PlanningPanel() override;

    void mirror();
    void learnFrom(const viewer::LoadedReplay &recording) { m_matchMirror.feedback().setLastBattle(recording); }

protected:
    void hideEvent(QHideEvent * /*event*/) override { m_oddsSeenOf.reset(); }

private:
    QWidget *makeTools();
    void sendPlan();
    void noteAid(Aid aid, const QString &what = {});

    Client &m_client;
    MatchMirror m_matchMirror;
    planner::BattleDocument &m_document = m_matchMirror.document();
    planner::PlanEditor *m_editor;
    planner::LiveOdds *m_odds;
    QPushButton *m_library = viewer::menuButton("library");
    std::optional<Tactic> m_oddsSeenOf;
};

} // namespace acies::playtest
