// The main window: the menus, the top bar and the messages round the view of the current page.
#pragma once

#include "app/desktop/top_bar.h"
#include "planner/design/mod_errors.h"
#include "planner/window/workspace.h"
#include "viewer/text/language.h"
#include "viewer/widgets/notices.h"

#include <QMainWindow>

namespace acies::app {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The window opens on the start screen, with the default battle loaded.
    explicit MainWindow(planner::UserSettings &userSettings, std::vector<Path> mods = {});
    ~MainWindow() override;

    planner::Workspace &workspace() { return m_workspace; }
    /// Closes without asking, and leaves unsaved work to be recovered by the next run.
    void closeWithoutAsking();
    /// Returns the error messages that the window is showing, or an empty string.
    QString message() const { return (m_messages->text() + '\n' + m_modErrors->text()).trimmed(); }

protected:
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    // The widgets and menus are rebuilt when the language changes.
    void buildWidgets();
    void destroyWidgets();
    void changeLanguage(viewer::Language language);
    void adoptView(QWidget *view);
    void rememberLayout();
    /// Brings the tabs, the view, the title and the menus up to date with the workspace.
    void refresh();

    // In menus.cpp.
    void buildMenus();
    void buildFileMenu();
    void buildBattleMenu();
    void buildReplayMenu();
    void buildViewMenu();
    void refreshMenus();
    void save(bool underNewName);

    planner::Workspace m_workspace;
    TopBar *m_top = nullptr;
    viewer::MessageStrip *m_messages = nullptr;
    QLabel *m_guidance = nullptr;
    planner::ModErrors *m_modErrors = nullptr;
    QStackedWidget *m_views = nullptr;
    bool m_isRefreshing = false;
    bool m_closesWithoutAsking = false;
};

} // namespace acies::app
