// What the rooms of players and staff share: a tab for each board, the board itself, the clock and the scores.
#pragma once

#include "app/hosted/seat.h"
#include "app/tabletop/go/goban.h"
#include "sim/tabletop/go/views.h"

#include <QGridLayout>
#include <QTabBar>

namespace acies {

class GoTable : public QWidget {
    Q_OBJECT

protected:
    GoTable(Seat &seat, GoSetup setup);

    /// `tools` go in the card at the left, and `talk` in one at the right, at least so wide. From then on it follows
    /// the host.
    void furnish(QLayout *tools, QWidget *talk, int talkWidth);
    void addFooter(QWidget *footer) { m_page->addWidget(footer); }
    /// Brings the room's own widgets up to date, and adds to the picture.
    virtual void refreshRoom(GoPicture &picture) = 0;
    /// Whether a board's tab is to draw the eye.
    virtual bool callsFor(const GoBoardView & /*board*/) const { return false; }
    void refresh();

    const GoSetup &setup() const { return m_setup; }
    Client &client() const { return m_client; }
    GoBan &goban() const { return *m_goban; }
    int board() const { return m_tabs->currentIndex() + 1; }
    void showBoard(int number) { m_tabs->setCurrentIndex(number - 1); }
    const GoBoardView &boardView() const { return m_boards.at(board() - 1); }
    const GoClockView &gameClock() const { return m_clock; }
    /// Of no team, if they are not a player.
    GoPlayer playerOf(PersonId person) const;
    void setStatus(const QString &words, bool urgent);

private:
    void read();
    void showScores();

    Seat &m_seat;
    Client &m_client;
    GoSetup m_setup;
    GoClockView m_clock;
    std::vector<GoBoardView> m_boards;
    QVBoxLayout *m_page = column({});
    QTabBar *m_tabs = new QTabBar;
    GoBan *m_goban = new GoBan;
    QLabel *m_time = label({}, "clock");
    QLabel *m_status = paragraph({}, "strong");
    QLabel *m_rules = paragraph({}, "small");
    QGridLayout *m_scores = new QGridLayout;
    QString m_scoresShown;
    QTimer m_ticking;
};

} // namespace acies
