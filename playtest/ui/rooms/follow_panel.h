// Shows the staff what one player sees, live: the plan that they are editing, or the battle that they are watching.
#pragma once

#include "playtest/ui/rooms/playtest_setup.h"
#include "playtest/ui/rooms/remote_replay_viewer.h"

namespace acies::playtest {

/// Describes what the player is doing, such as "Battle 3, playing at 12:40".
QString activityText(const PlaytestSetup &setup, const TesterView &view);

class FollowPanel : public QStackedWidget {
    Q_OBJECT

public:
    FollowPanel(Client &client, const PlaytestSetup &setup);
    ~FollowPanel() override;

    /// With `asTheySee`, whatever is hidden from the player is hidden here too.
    void follow(PersonId player, bool asTheySee);
    /// Returns null unless a battle is being shown.
    RemoteReplayViewer *visibleViewer() { return currentWidget() == m_replayViewer ? m_replayViewer : nullptr; }

protected:
    void showEvent(QShowEvent * /*event*/) override { refresh(); }

private:
    void refresh();
    bool showPlan(const TesterView &view);
    void showCard(const QString &title, const QString &text);

    Client &m_client;
    const PlaytestSetup &m_setup;
    PersonId m_player = nobody;
    bool m_asTheySee = false;
    MatchMirror m_matchMirror;
    planner::PlanEditor *m_editor;
    RemoteReplayViewer *m_replayViewer;
    QLabel *m_title = viewer::paragraph({}, "title");
    QLabel *m_text = viewer::paragraph();
};

} // namespace acies::playtest
