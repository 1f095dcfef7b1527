// What one player has before them now, live: their plan as they edit it, or the moment of the battle that they watch.
#pragma once

#include "app/playtest/cinema.h"
#include "app/playtest/scene.h"

namespace acies {

/// "Watching battle 3 at 12:40"
QString activityText(const PlaytestScene &scene, const TesterView &view);

class FollowPanel : public QStackedWidget {
    Q_OBJECT

public:
    FollowPanel(Client &client, const PlaytestScene &scene);
    ~FollowPanel() override;

    void follow(PersonId player);
    /// Null unless a battle is on show.
    Cinema *cinemaOnShow() { return currentWidget() == m_cinema ? m_cinema : nullptr; }

protected:
    void showEvent(QShowEvent * /*event*/) override { refresh(); }

private:
    void refresh();
    bool showPlan(const TesterView &view);
    void showCard(const QString &title, const QString &text);

    Client &m_client;
    const PlaytestScene &m_scene;
    PersonId m_player = nobody;
    SeatDesk m_seatDesk;
    PlanBoard *m_board;
    Cinema *m_cinema;
    QLabel *m_title = paragraph({}, "title");
    QLabel *m_text = paragraph();
};

} // namespace acies
