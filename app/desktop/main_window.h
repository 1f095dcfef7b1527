// The window: it holds the views, and passes plans and recordings between them.
#pragma once

#include "app/desktop/opening.h"
#include "app/desktop/replays.h"
#include "app/desktop/top_bar.h"
#include "planner/odds/odds_page.h"
#include "viewer/common/notices.h"

#include <QMainWindow>

namespace acies {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum View : int { Plan, Watch, Studies };

    explicit MainWindow(std::vector<Path> mods = {});
    ~MainWindow() override;

    /// In the background, one after another. What is open stays open if one of them cannot be read.
    void openFiles(std::vector<Path> paths);
    void fight() { m_replays.fight(m_desk.config(), m_desk.battle(), m_desk.places(), m_seed); }
    /// What the window says is wrong, if anything.
    QString message() const { return m_messages->text(); }
    bool isBusy() const { return m_task.isRunning(); }
    View view() const { return static_cast<View>(m_top->tabs().currentIndex()); }
    Desk &desk() { return m_desk; }
    WatchPage &watchPage() { return *m_watch; }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void buildMenus();
    QList<QAction *> buildReplayMenu();
    void adopt(const Opened &opened);
    void changeThePlan();
    void askToOpen();
    bool savePlan(Side side, bool underNewName);
    /// Asks about unsaved plans of these sides. False if the user would rather go on with them.
    bool mayDrop(std::initializer_list<Side> sides);
    void showView(View view) { m_top->tabs().setCurrentIndex(view); }
    void refreshTitle();

    std::vector<Path> m_mods;
    std::optional<Path> m_battlePath;
    Seed m_seed = 1;
    Desk m_desk;
    Task m_task{this};
    TopBar *m_top = new TopBar;
    MessageStrip *m_messages = new MessageStrip;
    WatchPage *m_watch = new WatchPage;
    OddsPage *m_odds = new OddsPage(m_desk);
    Replays m_replays{*m_watch, m_task};
};

} // namespace acies
