#include "app/desktop/main_window.h"

#include "planner/plan_page.h"
#include "sim/files/library.h"
#include "viewer/common/file_dialogs.h"
#include "viewer/text/outcomes.h"

#include <QCloseEvent>
#include <QFileDialog>

namespace acies {

MainWindow::MainWindow(std::vector<Path> mods) : m_mods(std::move(mods))
{
    auto *pages = new QStackedWidget;
    pages->addWidget(new PlanPage(m_desk));
    pages->addWidget(m_watch);
    pages->addWidget(m_odds);
    QVBoxLayout *body = column({m_messages, new ProgressStrip(m_task), pages}, 10);
    body->setStretch(2, 1);
    body->setContentsMargins(14, 12, 14, 12);
    QVBoxLayout *layout = column({m_top}, 0);
    layout->addLayout(body, 1);
    setCentralWidget(panel("", layout, {}));
    buildMenus();
    m_top->tabs().setTabEnabled(Watch, false);

    connect(&m_top->tabs(), &QTabBar::currentChanged, this, [this, pages](int index) {
        pages->setCurrentIndex(index);
        if (!m_top->tabs().hasFocus())
            pages->currentWidget()->setFocus();
        refreshTitle();
    });
    connect(&m_desk, &Desk::changed, this, &MainWindow::refreshTitle);
    connect(&m_desk.history(), &QUndoGroup::cleanChanged, this, &MainWindow::refreshTitle);
    connect(&m_desk, &Desk::opened, this, [this] { m_watch->debrief().setSide(m_desk.side()); });
    connect(&m_replays, &Replays::troubled, m_messages, &MessageStrip::showErrors);
    connect(&m_replays, &Replays::watching, this, [this] {
        m_top->tabs().setTabEnabled(Watch, true);
        showView(Watch);
        refreshTitle();
    });
    connect(m_odds, &OddsPage::troubled, m_messages, &MessageStrip::showErrors);
    connect(m_odds, &OddsPage::planTaken, this, [this] { showView(Plan); });
    connect(m_odds, &OddsPage::watchWanted, this, [this](const ScenarioPtr &scenario, Seed seed) {
        m_replays.fight(scenario->config, scenario->battle, m_desk.places(), seed);
    });
    connect(m_watch, &WatchPage::troubled, m_messages, &MessageStrip::showErrors);
    connect(&m_task, &Task::failed, this,
            [this](const QString &reason) { m_messages->showText(tr("That could not be done: %1").arg(reason)); });

    // There is always a battle on the desk, so that a tactic or an army that is opened has one to join.
    Opened first = openAnyFile(firstBattlePath(), m_mods, nullptr);
    const Diagnostics ofMods = first.diagnostics;
    if (ofMods.hasErrors()) {
        m_mods.clear();
        first = openAnyFile(firstBattlePath(), {}, nullptr);
    }
    adopt(first);
    m_messages->showErrors(ofMods);
    pages->currentWidget()->setFocus();
}

// The views refer to the desk and the task, so they go first.
MainWindow::~MainWindow()
{
    m_task.cancel();
    m_top->tabs().disconnect(this);
    delete takeCentralWidget();
}

void MainWindow::openFiles(std::vector<Path> paths)
{
    if (paths.empty())
        return;
    const Path path = paths.front();
    paths.erase(paths.begin());
    m_task.start(
        [path, mods = m_mods, config = m_desk.config()](Task::Control &) { return openAnyFile(path, mods, config); },
        [this, paths](const Opened &opened) mutable {
            adopt(opened);
            if (std::holds_alternative<Mod>(opened.content) && m_battlePath)
                paths.insert(paths.begin(), *m_battlePath);
            if (!opened.diagnostics.hasErrors())
                openFiles(paths);
        });
}

void MainWindow::adopt(const Opened &opened)
{
    m_messages->showErrors(opened.diagnostics);
    if (const auto *recording = std::get_if<RecordingPtr>(&opened.content)) {
        m_replays.watch(*recording);
        return;
    }
    if (const auto *battle = std::get_if<LoadedBattle>(&opened.content); battle != nullptr && mayDrop({0, 1})) {
        m_battlePath = opened.path;
        m_seed = 1;
        m_desk.open(*battle);
    } else if (const auto *tactic = std::get_if<Tactic>(&opened.content);
               tactic != nullptr && mayDrop({m_desk.side()})) {
        m_desk.document().reset(*tactic, opened.path);
    } else if (const auto *army = std::get_if<Army>(&opened.content)) {
        m_desk.setArmy(*army);
    } else if (const auto *mod = std::get_if<Mod>(&opened.content)) {
        m_mods.push_back(mod->path);
    } else {
        return;
    }
    showView(Plan);
}

/// A replay holds its whole battle, so the planner needs none of the files that it was made from.
void MainWindow::changeThePlan()
{
    const Chronicle &chronicle = m_watch->recording()->chronicle();
    const Battle &fought = chronicle.muster.battle;
    if (m_desk.holds(fought, *chronicle.muster.config)) {
        for (const Side us : bothSides)
            m_desk.document(us).edit(tr("Take the plan from a replay"),
                                     [&](Tactic &tactic) { tactic = fought.sides[us].tactic; });
        m_desk.setSide(m_watch->debrief().side());
    } else if (mayDrop({0, 1})) {
        const Place place{m_watch->recording()->replay().path().string()};
        m_battlePath.reset();
        m_desk.open({fought, chronicle.muster.config, {place, place}, {}, {}, {}, {}}, m_watch->debrief().side());
    } else {
        return;
    }
    m_seed = chronicle.knowsSeed ? chronicle.result.seed : 1;
    showView(Plan);
}

void MainWindow::askToOpen()
{
    const QString name =
        QFileDialog::getOpenFileName(this, tr("Open"), {}, tr("Acies files (*.yaml *.yml *.replay);;All files (*)"));
    if (!name.isEmpty())
        openFiles({name.toStdString()});
}

bool MainWindow::savePlan(Side side, bool underNewName)
{
    TacticDocument &document = m_desk.document(side);
    std::optional<Path> path = document.savePath();
    if (!path || underNewName) {
        const QString name = askWhereToSave(this, tr("Save the plan"),
                                            path ? toQt(path->string()) : toQt(document.tactic().name), "tactic.yaml");
        if (name.isEmpty())
            return false;
        path = name.toStdString();
    }
    Diagnostics diagnostics;
    const bool saved = document.save(*path, diagnostics);
    m_messages->showErrors(diagnostics);
    return saved;
}

bool MainWindow::mayDrop(std::initializer_list<Side> sides)
{
    return std::all_of(sides.begin(), sides.end(), [this](Side side) {
        return !m_desk.document(side).isModified()
            || askToSaveFirst(this, tr("Save the changes to the plan for %1?").arg(sideName(m_desk.battle(), side)),
                              [&] { return savePlan(side, false); });
    });
}

void MainWindow::closeEvent(QCloseEvent *event) { event->setAccepted(mayDrop({0, 1}) && m_replays.mayDrop()); }

void MainWindow::refreshTitle()
{
    QStringList parts;
    if (const RecordingPtr &recording = m_watch->recording(); view() == Watch && recording) {
        const Chronicle &chronicle = recording->chronicle();
        parts = {toQt(chronicle.muster.battle.name),
                 chronicle.knowsSeed ? tr("seed %1").arg(chronicle.result.seed) : QString(),
                 verdictText(chronicle.muster.battle, chronicle.result)};
    } else {
        const QString name = m_desk.tactic().name.empty() ? tr("Unnamed plan") : toQt(m_desk.tactic().name);
        parts = {m_desk.document().isModified() ? tr("%1 (edited)").arg(name) : name, toQt(m_desk.battle().name)};
    }
    parts.removeAll(QString(""));
    m_top->setTitle(parts.join(" • "));
    setWindowTitle(parts.first().simplified());
}

} // namespace acies
