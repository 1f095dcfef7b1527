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

} // namespace

void MainWindow::buildMenus()
{
    const auto add = [this](QMenu *menu, const char *name, const QString &text, const QKeySequence &keys,
                            const auto &call) {
        QAction *action = menu->addAction(text, this, call);
        action->setObjectName(name);
        action->setShortcut(keys);
        return action;
    };
    QMenu *file = menuBar()->addMenu(tr("&File"));
    add(file, "open", tr("&Open…"), QKeySequence::Open, [this] { askToOpen(); });
    listShipped(file->addMenu(tr("Shipped &battles")), this, shippedIn("", ".battle.yaml"));
    listShipped(file->addMenu(tr("Shipped &plans")), this, shippedIn("tactics/", ".tactic.yaml"));
    file->addSeparator();
    QAction *save =
        add(file, "save", tr("&Save the plan"), QKeySequence::Save, [this] { savePlan(m_desk.side(), false); });
    save->setIconText(tr("Save"));
    add(file, "saveAs", tr("Save the plan &as…"), QKeySequence("Ctrl+Shift+S"),
        [this] { savePlan(m_desk.side(), true); });
    QAction *keep = add(file, "saveReplay", tr("Save the &replay…"), {}, [this] { saveReplay(); });
    keep->setIconText(tr("Save replay"));
    file->addSeparator();
    add(file, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { close(); });

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_desk.history().createUndoAction(this, tr("&Undo"));
    QAction *redo = m_desk.history().createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    undo->setIconText(tr("Undo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    edit->addActions({undo, redo});

    QMenu *battle = menuBar()->addMenu(tr("&Battle"));
    QAction *fighting = add(battle, "fight", tr("&Fight"), Qt::Key_F5, [this] { fight(); });
    fighting->setIconText(tr("Fight (F5)"));
    add(battle, "fightAgain", tr("Fight with the &next seed"), QKeySequence("Shift+F5"), [this] {
        ++m_seed;
        fight();
    });
    QAction *change =
        add(battle, "changeThePlan", tr("&Change the plan"), QKeySequence("Ctrl+E"), [this] { changeThePlan(); });

    QMenu *views = menuBar()->addMenu(tr("&View"));
    add(views, "showPlan", tr("&Plan"), QKeySequence("Ctrl+1"), [this] { showView(Plan); });
    QAction *watching = add(views, "showWatch", tr("&Watch"), QKeySequence("Ctrl+2"), [this] { showView(Watch); });
    views->addSeparator();
    QAction *dark =
        add(views, "dark", tr("&Dark colours"), {}, [](bool on) { applyTheme(on ? darkTheme() : lightTheme()); });
    dark->setCheckable(true);
    dark->setChecked(theme().dark);

    m_needRecording = {keep, change, watching};
    for (QAction *action : m_needRecording)
        action->setEnabled(false);
    m_top->addView(tr("Plan"), {undo, save, fighting});
    m_top->addView(tr("Watch"), {keep, change});
}

} // namespace acies
