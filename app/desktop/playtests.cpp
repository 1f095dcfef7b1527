// What the rest of the window does while a playtest is under way.
#include "app/desktop/main_window.h"
#include "app/playtest/playtest_page.h"

#include <QMenuBar>

namespace acies {

void MainWindow::connectPlaytests()
{
    for (const Lobby *lobby : {&m_playtest->lobby(), &m_tabletop->goLobby()}) {
        connect(lobby, &Lobby::troubled, m_messages, &MessageStrip::showErrors);
        connect(lobby, &Lobby::occupationChanged, m_top, [this] { confine(); });
    }
    connect(&m_top->tabs(), &QTabBar::currentChanged, m_top, [this](int index) {
        if (index == playersView() && std::exchange(m_inLesson, false))
            confine();
    });
    connect(m_playtest, &PlaytestPage::lessonWanted, m_top, [this](const Path &lesson) {
        m_inLesson = true;
        confine();
        openFiles({lesson});
        activateWindow();
    });
}

/// A playtest's invitation works in either lobby.
std::optional<MainWindow::View> MainWindow::playersView() const
{
    for (const auto &[view, lobby] : {std::pair(Playtest, &m_playtest->lobby()), {Tabletop, &m_tabletop->goLobby()}})
        if (lobby->role() == Role::Player)
            return view;
    return std::nullopt;
}

/// A player has only the aids that the playtest gives them, so the other views close. A lesson opens those it needs.
void MainWindow::confine()
{
    const std::optional<View> own = playersView();
    const bool confined = own.has_value();
    QTabBar &tabs = m_top->tabs();
    for (int index = 0; index < tabs.count(); ++index)
        tabs.setTabEnabled(index,
                           (!confined || index == own || (m_inLesson && (index == Plan || index == Watch)))
                               && (index != Watch || m_watch->recording()));
    for (QAction *menu : menuBar()->actions())
        if (menu->menu()->objectName() != "viewMenu")
            menu->setEnabled((!confined || m_inLesson)
                             && (menu->menu()->objectName() != "replayMenu" || m_watch->recording()));
    // Another language makes the views anew, which would end the playtest.
    menuBar()
        ->findChild<QMenu *>("languages")
        ->setEnabled(!m_playtest->lobby().isOccupied() && !m_tabletop->goLobby().isOccupied());
    setAcceptDrops(!confined);
}

} // namespace acies
