#include "app/desktop/help.h"
#include "app/desktop/main_window.h"
#include "planner/design/design_page.h"
#include "planner/odds/odds_page.h"
#include "planner/plan/plan_page.h"
#include "planner/play/play_page.h"
#include "planner/watch/watch_page.h"
#include "viewer/text/words.h"

#include <QActionGroup>
#include <QMenuBar>

namespace acies::app {

using namespace viewer;

namespace {

QAction *addCommand(QMenu *menu, const QString &name, const QString &text, const QKeySequence &keys, const auto &call)
{
    QAction *action = menu->addAction(text, menu, call);
    action->setObjectName(name);
    action->setShortcut(keys);
    return action;
}

QAction *checkable(QAction *action, bool checked)
{
    action->setCheckable(true);
    action->setChecked(checked);
    return action;
}

} // namespace

void MainWindow::buildReplayMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Replay"));
    menu->setObjectName("replayMenu");
    QMenu *compare = menu->addMenu(tr("&Compare"));
    compare->menuAction()->setObjectName("compare");
    addCommand(compare, "comparePrevious", tr("With the &previous battle"), {},
               [this] { m_workspace.replays.compareWithPrevious(); });
    addCommand(compare, "compareFile", tr("With a replay &file…"), {},
               [this] { m_workspace.replays.compareWithFile(); });
    QMenu *exports = menu->addMenu(tr("&Export"));
    exports->menuAction()->setObjectName("export");
    addCommand(exports, "saveReplay", tr("The &replay, with its notes…"), {},
               [this] { m_workspace.saver.save(m_workspace.replays.file(), true); });
    const auto addExport = [&](const QString &text, ExportKind kind) {
        return addCommand(exports, "", text, {}, [this, kind] { m_workspace.replays.exportAs(kind); });
    };
    addExport(tr("A report as one &HTML page…"), ExportKind::Report);
    addExport(tr("This moment as &PNG…"), ExportKind::Png);
    addExport(tr("This moment as &SVG…"), ExportKind::Svg);
    QAction *video = addExport({}, ExportKind::Video);
    addExport(tr("The showing as a page that plays by &itself…"), ExportKind::FilmPage);
    addExport(tr("The &events as CSV…"), ExportKind::EventsCsv);
    addExport(tr("Every &tick as CSV…"), ExportKind::FramesCsv);
    auto *watch = &m_workspace.page<planner::WatchPage>();
    addCommand(menu, "changeThePlan", tr("Change the &plan"), QKeySequence("Ctrl+E"),
               [watch] { watch->changeThePlan(); });
    connect(exports, &QMenu::aboutToShow, this, [video] {
        video->setEnabled(!ffmpegPath().isEmpty());
        video->setText(video->isEnabled() ? tr("The showing as a &video, with sound…")
                                          : tr("A &video (install ffmpeg first)"));
    });
}

void MainWindow::buildFileMenu()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    addCommand(file, "newBattle", tr("&New battle"), QKeySequence::New,
               [this] { m_workspace.opener.startNewBattle(); });
    addCommand(file, "open", tr("&Open…"), QKeySequence::Open, [this] {
        m_workspace.opener.askToOpen();
    })->setIconText(tr("Open a file…"));
    QMenu *recent = file->addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(file, &QMenu::aboutToShow, recent, [this, recent] {
        constexpr qsizetype mostListed = 10;
        recent->clear();
        for (const Path &path : m_workspace.userSettings.recentFiles())
            if (recent->actions().size() < mostListed)
                recent->addAction(asCaption(toQt(path.filename().string())), this,
                                  [this, path] { m_workspace.opener.openInSavedContext(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu *plans = file->addMenu(tr("Take another &plan"));
    plans->menuAction()->setObjectName("takePlan");
    m_workspace.importMenu.offerIn(plans, [this] { return planner::planOf(m_workspace.battle.side()); });
    file->addSeparator();
    QAction *saving = addCommand(file, "save", {}, QKeySequence::Save, [this] { save(false); });
    addCommand(file, "saveAs", {}, QKeySequence("Ctrl+Shift+S"), [this] { save(true); });
    saving->setIconText(tr("Save"));
    file->addSeparator();
    addCommand(file, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { close(); });
}

void MainWindow::save(bool underNewName)
{
    m_workspace.commitPendingEdit();
    const planner::Editing editing = m_workspace.currentPage().editing();
    if (planner::Document *document = underNewName ? editing.saveAs : editing.save)
        m_workspace.saver.save(*document, underNewName);
}

void MainWindow::refreshMenus()
{
    const auto action = [this](const QString &name) { return menuBar()->findChild<QAction *>(name); };
    planner::Page &page = m_workspace.currentPage();
    const planner::Editing editing = page.editing();
    m_workspace.undoGroup.setActiveStack(editing.undoStack);
    action("save")->setText(editing.saveText);
    action("save")->setVisible(editing.save != nullptr);
    action("saveAs")->setText(editing.saveAsText);
    action("saveAs")->setVisible(editing.saveAs != nullptr);

    // A game has a battle of its own. These commands would act on the workspace's, which is out of sight.
    const bool showsOtherBattle = page.traits().editsPlans && editing.undoStack != &m_workspace.battle.undoStack();
    for (const char *name : {"takePlan", "takeEnemyPlan", "exportChallenge", "exportBattle"})
        action(name)->setEnabled(!showsOtherBattle);

    const bool hasReplay = m_workspace.replays.file().loadedReplay() != nullptr;
    for (const char *name : {"compare", "export", "saveReplay", "changeThePlan"})
        action(name)->setEnabled(hasReplay);
    action("changeThePlan")->setText(m_workspace.replays.wayBackText());
    action("comparePrevious")->setEnabled(m_workspace.replays.hasPrevious());
    action("comparePrevious")->setShortcut(page.traits().editsPlans ? QKeySequence() : QKeySequence("Ctrl+D"));
    for (const auto &each : m_workspace.pages())
        action(each->id() + "View")->setEnabled(m_workspace.mayShow(*each));

    const bool isFree = m_workspace.playersPage() == nullptr || m_workspace.isInLesson();
    for (QAction *menu : menuBar()->actions())
        if (const QString name = menu->menu()->objectName(); name != "viewMenu" && name != "helpMenu")
            menu->setEnabled(isFree && (name != "replayMenu" || hasReplay));
    // Changing the language rebuilds the views, which would end a hosted game.
    const auto isIdle = [](const auto &each) { return each->participation() == planner::Participation::None; };
    menuBar()->findChild<QMenu *>("languages")->setEnabled(std::ranges::all_of(m_workspace.pages(), isIdle));
}

void MainWindow::buildBattleMenu()
{
    QMenu *battle = menuBar()->addMenu(tr("&Battle"));
    addCommand(battle, "fight", tr("&Fight"), Qt::Key_F5, [this] {
        m_workspace.fight();
    })->setIconText(tr("Fight (F5)"));
    addCommand(battle, "fightAgain", tr("Fight again, with &new luck"), QKeySequence("Shift+F5"), [this] {
        ++m_workspace.seed;
        m_workspace.fight();
    });
    QMenu *plans = battle->addMenu(tr("The enemy's p&lan"));
    plans->menuAction()->setObjectName("takeEnemyPlan");
    m_workspace.importMenu.offerIn(plans, [this] { return planner::planOf(enemyOf(m_workspace.battle.side())); });
    addCommand(battle, "exportChallenge", tr("Export as a &challenge…"), {}, [this] {
        const planner::BattleDocument &open = m_workspace.battle;
        m_workspace.page<planner::PlayPage>().exportChallenge(open.config(), open.battle(), open.side());
    });
    addCommand(battle, "exportBattle", tr("Export with its &mod…"), {},
               [this] { m_workspace.page<planner::DesignPage>().exportPackage(Package::Kind::Battle); });
    QMenu *findings = battle->addMenu(tr("&Export the findings"));
    findings->menuAction()->setObjectName("exportFindings");
    auto *odds = &m_workspace.page<planner::OddsPage>();
    using enum planner::StudyPanel::Format;
    addCommand(findings, "", tr("As &CSV…"), {}, [odds] { odds->view().exportAs(Csv); });
    addCommand(findings, "", tr("As &JSON…"), {}, [odds] { odds->view().exportAs(JsonLines); });
    connect(findings, &QMenu::aboutToShow, this, [odds, findings] {
        for (QAction *action : findings->actions())
            action->setEnabled(odds->isBuilt() && odds->view().hasFindings());
    });
    addCommand(battle, "backToPlan", tr("Change the &plan"), {}, [this] { m_workspace.show("plan"); });
}

void MainWindow::buildViewMenu()
{
    QMenu *views = menuBar()->addMenu(tr("&View"));
    views->setObjectName("viewMenu");
    for (int number = 0; const auto &page : m_workspace.pages())
        addCommand(views, page->id() + "View", page->traits().menuItem,
                   QKeySequence(page->traits().keys.isEmpty() ? QString("Ctrl+%1").arg(number++) : page->traits().keys),
                   [this, id = page->id()] { m_workspace.show(id); });
    views->addSeparator();
    auto *plan = &m_workspace.page<planner::PlanPage>();
    checkable(addCommand(views, "live", tr("L&ive odds"), {}, [plan](bool on) { plan->setLiveOdds(on); }),
              plan->hasLiveOdds());
    QSettings &settings = m_workspace.userSettings.settings();
    const auto setDark = [&settings](bool on) {
        settings.setValue("theme", on ? "dark" : "light");
        applyTheme(on ? darkTheme() : lightTheme());
    };
    checkable(addCommand(views, "dark", tr("&Dark colours"), {}, setDark), theme().dark);
    QMenu *languages = views->addMenu(tr("&Language"));
    languages->setObjectName("languages");
    auto *group = new QActionGroup(languages);
    for (const Language language : valuesOf<Language>()) {
        QAction *action = checkable(languages->addAction('&' + nameOf(language)), language == currentLanguage());
        group->addAction(action);
        // The connection is queued because changing the language destroys this menu.
        connect(
            action, &QAction::triggered, this, [this, language] { changeLanguage(language); }, Qt::QueuedConnection);
    }
}

void MainWindow::buildMenus()
{
    buildFileMenu();
    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    edit->setObjectName("editMenu");
    QAction *undo = m_workspace.undoGroup.createUndoAction(edit, tr("&Undo"));
    QAction *redo = m_workspace.undoGroup.createRedoAction(edit, tr("&Redo"));
    undo->setObjectName("undo");
    undo->setIconText(tr("Undo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts(redoKeys());
    edit->addActions({undo, redo});
    edit->addSeparator();
    // Several views have a plan editor, so the menu takes the commands of the one in sight.
    connect(edit, &QMenu::aboutToShow, this, [this, edit, own = edit->actions().size()] {
        for (QAction *action : edit->actions().mid(own))
            edit->removeAction(action);
        for (const auto *editor : findChildren<planner::PlanEditor *>())
            if (editor->isVisible())
                edit->addActions(editor->actions());
    });
    buildBattleMenu();
    buildReplayMenu();
    buildViewMenu();
    addHelpMenu(*menuBar(), m_workspace);

    for (const auto &page : m_workspace.pages()) {
        const planner::PageTraits traits = page->traits();
        QList<QAction *> actions;
        for (const QString &name : traits.buttons)
            actions << menuBar()->findChild<QAction *>(name);
        m_top->addView(traits.tab, actions);
    }
}

} // namespace acies::app
