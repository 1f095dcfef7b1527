// The window: it holds the views, and passes plans and recordings between them.
#pragma once

#include "app/desktop/replays.h"
#include "app/desktop/top_bar.h"
#include "app/tabletop/duel/duel_table.h"
#include "app/tabletop/tabletop_page.h"
#include "planner/design/design_page.h"
#include "planner/design/mod_errors.h"
#include "planner/desk/opening.h"
#include "planner/documents/recovery.h"
#include "planner/library/start_page.h"
#include "planner/odds/odds_page.h"
#include "planner/plan_page.h"
#include "planner/setup/setup_page.h"
#include "viewer/common/notices.h"
#include "viewer/text/language.h"

#include <QMainWindow>
#include <QUndoGroup>

namespace acies {

class PlaytestPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum View : int { Start, Plan, Watch, Studies, Setup, Design, Playtest, Tabletop };

    /// It starts on the start screen, with the first battle on the desk.
    explicit MainWindow(Profile &profile, std::vector<Path> mods = {});
    ~MainWindow() override;

    /// In the background, one after another. What is open stays open if one of them cannot be read. A battle is
    /// commanded from `side`. A tactic or army that follows another of its kind goes to the enemy. One that is opened
    /// alone, before the user has chosen or changed a battle, comes with the battle that it was saved in.
    void openFiles(const std::vector<Path> &paths, Side side = 0);
    /// Closes without asking, and leaves unsaved work to be recovered by the next run.
    void closeAtOnce();
    void fight();
    /// What the window says is wrong, if anything.
    QString message() const { return (m_messages->text() + '\n' + m_modErrors->text()).trimmed(); }
    bool isBusy() const { return m_task.isRunning(); }
    View view() const { return static_cast<View>(m_top->tabs().currentIndex()); }
    /// Unless it is closed for now.
    void showView(View view);
    Desk &desk() { return m_desk; }
    Workshop &workshop() { return m_workshop; }
    BoardTable &boardTable() { return m_boardTable; }
    DuelTable &duelTable() { return m_duelTable; }
    WatchPage &watchPage() { return *m_watch; }

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    // The views and menus are made anew when the language changes.
    void buildViews();
    void connectViews();
    void dropViews();
    void changeLanguage(Language language);
    void rememberLayout();

    // In menus.cpp.
    void buildMenus();
    void buildFileMenu();
    void buildBattleMenu();
    void buildReplayMenu();
    void buildViewMenu();
    /// Points Undo and Save at what the view on show edits.
    void aimCommands();

    // In playtests.cpp.
    void connectPlaytests();
    /// Where the user is taking part as a player, if they are.
    std::optional<View> playersView() const;
    void confine();

    // In documents.cpp.
    void watchDocuments();
    QWidget *makeRecoveryOffer();
    void recover(const Path &orphan);
    /// Asks about all unsaved work. False if the user would rather go on with some.
    bool mayDropDocuments();
    /// What Save, or else Save As, writes in the view on show. Null if there is nothing.
    Document *documentOnShow(bool forNewName);
    void save(bool underNewName);

    // In files.cpp.
    /// A plan or an army comes with the battle and side that it was saved in.
    void reopen(const Path &path, Side side = 0);
    /// `remark` is shown once the first file is open.
    void openNext(std::vector<Path> paths, Side side, std::optional<std::size_t> lastKind, const QString &remark = {});
    bool adopt(const Opened &opened, Side side, bool forEnemy);
    void askToOpen();
    void startNewBattle();
    void changeThePlan();

    /// Takes the number that is being typed, as leaving its box would.
    void finishTyping();
    void noteRecording();
    void refreshTitle();

    Profile &m_profile;
    Seed m_seed = 1;
    Desk m_desk;
    Workshop m_workshop;
    QUndoGroup m_histories;
    Task m_task{this};
    Hindsight m_hindsight{m_desk};
    DocumentSaver m_saver{*this, m_profile};
    BattleFile m_battleFile{m_desk, m_workshop, m_profile, m_saver};
    Supplies m_supplies{m_desk, m_battleFile, m_task, m_profile};
    Replays m_replays{m_task, m_saver};
    BoardTable m_boardTable{this};
    DuelTable m_duelTable;
    Recovery m_recovery{m_profile.recoveryFolder()};
    ConfigPtr m_firstConfig = m_desk.loaded().config; ///< Tells the battle that the window started with.

    TopBar *m_top = nullptr;
    MessageStrip *m_messages = nullptr;
    QLabel *m_lessonStrip = nullptr;
    StartPage *m_start = nullptr;
    PlanPage *m_plan = nullptr;
    WatchPage *m_watch = nullptr;
    OddsPage *m_odds = nullptr;
    SetupPage *m_setup = nullptr;
    DesignPage *m_design = nullptr;
    TabletopPage *m_tabletop = nullptr;
    ModErrors *m_modErrors = nullptr;
    PlaytestPage *m_playtest = nullptr;
    bool m_closesAtOnce = false;
    bool m_inLesson = false; ///< That a playtest allows.
};

} // namespace acies
