// What the rest of the window does while a playtest is under way.
#include "app/desktop/main_window.h"
#include "app/playtest/playtest_page.h"

#include <QMenuBar>

namespace acies {

void MainWindow::connectPlaytests()
{
    const Lobby *lobby = &m_playtest->lobby();
    connect(lobby, &Lobby::troubled, m_messages, &MessageStrip::showErrors);
    connect(lobby, &Lobby::occupationChanged, m_top, [this] { confine(); });
    connect(&m_top->tabs(), &QTabBar::currentChanged, m_top, [this](int index) {
        if (index == Playtest && std::exchange(m_inLesson, false))
            confine();
    });
    connect(m_playtest, &PlaytestPage::lessonWanted, m_top, [this](const Path &lesson) {
        m_inLesson = true;
        confine();
        openFiles({lesson});
        activateWindow();
    });
}

bool MainWindow::isConfined() const { return m_playtest->lobby().role() == Role::Player; }

/// A player has only the aids that the playtest gives them, so the other views close. A lesson opens those it needs.
void MainWindow::confine()
{
    const bool confined = isConfined();
    QTabBar &tabs = m_top->tabs();
    for (int index = 0; index < tabs.count(); ++index)
        tabs.setTabEnabled(index,
                           (!confined || index == Playtest || (m_inLesson && (index == Plan || index == Watch)))
                               && (index != Watch || m_watch->recording()));
    for (QAction *menu : menuBar()->actions())
        if (menu->menu()->objectName() != "viewMenu")
            menu->setEnabled((!confined || m_inLesson)
                             && (menu->menu()->objectName() != "replayMenu" || m_watch->recording()));
    // Another language makes the views anew, which would end the playtest.
    menuBar()->findChild<QMenu *>("languages")->setEnabled(!m_playtest->lobby().isOccupied());
    setAcceptDrops(!confined);
}

} // namespace acies
