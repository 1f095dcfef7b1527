#include "app/desktop/main_window.h"
#include "sim/files/library.h"
#include "viewer/text/words.h"

#include <QMenuBar>

namespace acies {
namespace {

/// Reading the files' names waits until the menu is first opened.
void listShipped(QMenu *menu, MainWindow *window, const std::vector<Path> &paths)
{
    QObject::connect(menu, &QMenu::aboutToShow, window, [=] {
        Diagnostics ignored;
        for (const Path &path : menu->isEmpty() ? paths : std::vector<Path>()) {
            const Node root = readYaml(path, ignored).value_or(Node());
            if (const Node *name = root.find("name"))
                menu->addAction(asCaption(toQt(name->text)), window, [window, path] { window->openFiles({path}); });
        }
    });
}

QAction *addCommand(QMenu *menu, const char *name, const QString &text, const QKeySequence &keys, const auto &call)
{
    QAction *action = menu->addAction(text, menu, call);
    action->setObjectName(name);
    action->setShortcut(keys);
    return action;
}

} // namespace

/// Gives the actions for the Watch view's buttons.
QList<QAction *> MainWindow::buildReplayMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Replay"));
    QMenu *compare = menu->addMenu(tr("&Compare"));
    compare->menuAction()->setObjectName("compare");
    QAction *previous = addCommand(compare, "comparePrevious", tr("With the &previous battle"), QKeySequence("Ctrl+D"),
                                   [this] { m_replays.compareWithPrevious(); });
    addCommand(compare, "compareFile", tr("With a replay &file…"), {}, [this] { m_replays.compareWithFile(); });
    QMenu *exports = menu->addMenu(tr("&Export"));
    exports->menuAction()->setObjectName("export");
    QAction *save =
        addCommand(exports, "saveReplay", tr("The &replay, with its notes…"), {}, [this] { m_replays.save(); });
    const auto addExport = [&](const QString &text, ExportKind kind) {
        return addCommand(exports, "", text, {}, [this, kind] { m_replays.exportAs(kind); });
    };
    addExport(tr("A report as one &HTML page…"), ExportKind::Report);
    addExport(tr("This moment as &PNG…"), ExportKind::Png);
    addExport(tr("This moment as &SVG…"), ExportKind::Svg);
    QAction *video = addExport({}, ExportKind::Video);
    addExport(tr("The &events as CSV…"), ExportKind::EventsCsv);
    addExport(tr("Every &tick as CSV…"), ExportKind::FramesCsv);
    QAction *change =
        addCommand(menu, "changeThePlan", tr("Change the &plan"), QKeySequence("Ctrl+E"), [this] { changeThePlan(); });
    connect(exports, &QMenu::aboutToShow, this, [this, video] {
        video->setEnabled(!ffmpegPath().isEmpty());
        video->setText(video->isEnabled() ? tr("A &video at %1×, as framed now…").arg(m_watch->clock().speed())
                                          : tr("A &video (install ffmpeg first)"));
    });

    const QList<QAction *> all{
        menu->menuAction(), compare->menuAction(), exports->menuAction(), previous, save, change};
    const auto enable = [this, all, previous] {
        for (QAction *action : all)
            action->setEnabled(action == previous ? m_replays.hasPrevious() : m_watch->recording() != nullptr);
    };
    enable();
    connect(&m_replays, &Replays::watching, this, enable);
    return {compare->menuAction(), exports->menuAction(), change};
}

void MainWindow::buildMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    addCommand(file, "open", tr("&Open…"), QKeySequence::Open, [this] { askToOpen(); });
    listShipped(file->addMenu(tr("Shipped &battles")), this, shippedIn("", ".battle.yaml"));
    listShipped(file->addMenu(tr("Shipped &plans")), this, shippedPlanPaths());
    file->addSeparator();
    QAction *save =
        addCommand(file, "save", tr("&Save the plan"), QKeySequence::Save, [this] { savePlan(m_desk.side(), false); });
    save->setIconText(tr("Save"));
    addCommand(file, "saveAs", tr("Save the plan &as…"), QKeySequence("Ctrl+Shift+S"),
               [this] { savePlan(m_desk.side(), true); });
    file->addSeparator();
    addCommand(file, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { close(); });

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_desk.history().createUndoAction(this, tr("&Undo"));
    QAction *redo = m_desk.history().createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    undo->setIconText(tr("Undo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    edit->addActions({undo, redo});

    QMenu *battle = menuBar()->addMenu(tr("&Battle"));
    QAction *fighting = addCommand(battle, "fight", tr("&Fight"), Qt::Key_F5, [this] { fight(); });
    fighting->setIconText(tr("Fight (F5)"));
    addCommand(battle, "fightAgain", tr("Fight with the &next seed"), QKeySequence("Shift+F5"), [this] {
        ++m_seed;
        fight();
    });
    QMenu *findings = battle->addMenu(tr("&Export the findings"));
    findings->menuAction()->setObjectName("exportFindings");
    addCommand(findings, "", tr("As &CSV…"), {}, [this] { m_odds->exportAs(StudyPanel::Format::Csv); });
    addCommand(findings, "", tr("As &JSON…"), {}, [this] { m_odds->exportAs(StudyPanel::Format::Json); });
    connect(findings, &QMenu::aboutToShow, this, [this, findings] {
        for (QAction *action : findings->actions())
            action->setEnabled(m_odds->hasFindings());
    });
    QAction *back = addCommand(battle, "backToPlan", tr("Change the &plan"), {}, [this] { showView(Plan); });
    const QList<QAction *> replayButtons = buildReplayMenu();

    QMenu *views = menuBar()->addMenu(tr("&View"));
    addCommand(views, "showPlan", tr("&Plan"), QKeySequence("Ctrl+1"), [this] { showView(Plan); });
    QAction *watching =
        addCommand(views, "showWatch", tr("&Watch"), QKeySequence("Ctrl+2"), [this] { showView(Watch); });
    addCommand(views, "showOdds", tr("&Odds"), QKeySequence("Ctrl+3"), [this] { showView(Studies); });
    views->addSeparator();
    QAction *dark = addCommand(views, "dark", tr("&Dark colours"), {},
                               [](bool on) { applyTheme(on ? darkTheme() : lightTheme()); });
    dark->setCheckable(true);
    dark->setChecked(theme().dark);

    watching->setEnabled(false);
    connect(&m_replays, &Replays::watching, watching, [watching] { watching->setEnabled(true); });
    m_top->addView(tr("Plan"), {undo, save, fighting});
    m_top->addView(tr("Watch"), replayButtons);
    m_top->addView(tr("Odds"), {findings->menuAction(), back});
}

} // namespace acies
