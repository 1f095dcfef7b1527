#include "app/desktop/main_window.h"

#include "planner/plan_page.h"
#include "sim/files/library.h"
#include "sim/replay/recorder.h"
#include "viewer/common/file_dialogs.h"
#include "viewer/text/outcomes.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMessageBox>

namespace acies {

MainWindow::MainWindow(std::vector<Path> mods) : m_mods(std::move(mods))
{
    auto *pages = new QStackedWidget;
    pages->addWidget(new PlanPage(m_desk));
    pages->addWidget(m_watch);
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
    if (const auto *recording = std::get_if<RecordingPtr>(&opened.content))
        return watch(*recording);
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

void MainWindow::watch(const RecordingPtr &recording)
{
    const RecordingPtr before = m_watch->recording();
    m_watch->setRecording(recording);
    if (before && before->replay().path().parent_path() == m_scratch.path().toStdString())
        QFile::remove(toQt(before->replay().path().string()));
    m_top->tabs().setTabEnabled(Watch, true);
    for (QAction *action : m_needRecording)
        action->setEnabled(true);
    showView(Watch);
    refreshTitle();
}

void MainWindow::fight()
{
    if (!m_scratch.isValid())
        return m_messages->showText(
            tr("There is no temporary folder to record the battle in: %1").arg(m_scratch.errorString()));
    const Path path = m_scratch.filePath(QString("%1.replay").arg(++m_battlesFought)).toStdString();
    const auto work = [path, config = m_desk.config(), battle = m_desk.battle(), places = m_desk.places(),
                       seed = m_seed](Task::Control &control) {
        Opened opened{path, {}, {}};
        const KeepFighting keepFighting = [&](Seconds time) {
            if (control.isDue())
                control.report(tr("Fighting… %1 into the battle").arg(clockText(time)));
            return !control.isCancelled();
        };
        const ScenarioPtr scenario = prepare(config, battle, places, opened.diagnostics);
        return scenario && recordBattle(scenario, seed, path, opened.diagnostics, keepFighting)
            ? openAnyFile(path, {}, config)
            : opened;
    };
    m_task.start(work, [this](const Opened &opened) {
        adopt(opened);
        if (!opened.diagnostics.hasErrors())
            m_watch->clock().play(1);
    });
}

/// A replay holds its whole battle, so the planner needs none of the files that it was made from.
void MainWindow::changeThePlan()
{
    const Chronicle &chronicle = m_watch->recording()->chronicle();
    if (m_watch->recording()->replay().path().parent_path() != m_scratch.path().toStdString()
        || m_desk.battle().name != chronicle.muster.battle.name) {
        if (!mayDrop({0, 1}))
            return;
        const Place place{m_watch->recording()->replay().path().string()};
        m_battlePath.reset();
        m_seed = chronicle.knowsSeed ? chronicle.result.seed : 1;
        m_desk.open({chronicle.muster.battle, chronicle.muster.config, {place, place}, {}},
                    chronicle.knowsPlan[0] ? 0 : 1);
    }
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

void MainWindow::saveReplay()
{
    const RecordingPtr recording = m_watch->recording();
    const QString name = askWhereToSave(this, tr("Save the replay"), toQt(recording->muster().battle.name), "replay");
    if (name.isEmpty())
        return;
    Diagnostics diagnostics;
    saveCopy(recording->replay().path(), name.toStdString(), diagnostics);
    m_messages->showErrors(diagnostics);
}

bool MainWindow::mayDrop(std::initializer_list<Side> sides)
{
    return std::all_of(sides.begin(), sides.end(), [this](Side side) {
        if (!m_desk.document(side).isModified())
            return true;
        QMessageBox box(QMessageBox::Question, tr("Unsaved plan"), {},
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        box.setText(tr("Save the changes to the plan for %1?").arg(sideName(m_desk.battle(), side)));
        const int answer = box.exec();
        return answer == QMessageBox::Discard || (answer == QMessageBox::Save && savePlan(side, false));
    });
}

void MainWindow::closeEvent(QCloseEvent *event) { event->setAccepted(mayDrop({0, 1})); }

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
