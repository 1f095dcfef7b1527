// The window's ways of getting files onto the desk.
#include "app/desktop/main_window.h"
#include "app/playtest/playtest_page.h"
#include "sim/files/library.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace acies {
namespace {

std::vector<Path> localFilesIn(const QMimeData &data)
{
    std::vector<Path> paths;
    for (const QUrl &url : data.urls())
        if (url.isLocalFile())
            paths.emplace_back(url.toLocalFile().toStdString());
    return paths;
}

} // namespace

void MainWindow::openNext(std::vector<Path> paths, Side side, std::optional<std::size_t> lastKind)
{
    if (paths.empty())
        return;
    const Path path = paths.front();
    paths.erase(paths.begin());
    using Found = std::pair<std::optional<TabletopKind>, Opened>;
    const auto read = [path, mods = m_workshop.mods(), config = m_desk.config()](Task::Control &) {
        const std::optional<TabletopKind> kind = tabletopKindOf(path);
        return Found(kind, kind ? Opened() : openAnyFile(path, mods, config));
    };
    m_task.start(read, [=, this](const Found &found) {
        const auto &[kind, opened] = found;
        m_messages->showErrors(opened.diagnostics);
        if (kind) {
            showView(Tabletop);
            m_tabletop->open(*kind, path);
        } else if (!adopt(opened, side, lastKind == opened.content.index())) {
            return;
        }
        if (kind != TabletopKind::BoardGame) // The table says when it has one.
            m_profile.noteUsed(path);
        openNext(paths, side, opened.content.index());
    });
}

bool MainWindow::adopt(const Opened &opened, Side side, bool forEnemy)
{
    if (const auto *recording = std::get_if<RecordingPtr>(&opened.content))
        return m_replays.watch(*recording);
    const Side us = forEnemy ? enemyOf(m_desk.side()) : m_desk.side();
    Battle with = m_desk.battle();
    if (const auto *battle = std::get_if<LoadedBattle>(&opened.content)) {
        if (!m_clerk.mayDropAll())
            return false;
        m_seed = 1;
        m_desk.open(*battle, side);
    } else if (const auto *tactic = std::get_if<Tactic>(&opened.content)) {
        with.sides[us].tactic = *tactic;
        if (!m_supplies.take(planOf(us), with, opened.path))
            return false;
    } else if (const auto *army = std::get_if<Army>(&opened.content)) {
        with.sides[us].army = *army;
        if (!m_supplies.take(armyOf(us), with, opened.path))
            return false;
        m_setup->showArmy(us);
    } else if (const auto *mod = std::get_if<Mod>(&opened.content)) {
        m_design->openMod(mod->path);
        showView(Design);
        return true;
    } else if (const auto *hostable = std::get_if<Hostable>(&opened.content)) {
        showView(Playtest);
        hostable->isRecord ? m_playtest->lobby().goOnWith(opened.path) : m_playtest->offer(opened.path);
        return true;
    } else {
        return false;
    }
    if (view() != Setup)
        showView(Plan);
    return true;
}

void MainWindow::askToOpen()
{
    const QString name = QFileDialog::getOpenFileName(
        this, tr("Open"), {}, tr("Acies files (*.yaml *.yml *.replay *.playtest *.rules *.game);;All files (*)"));
    if (!name.isEmpty())
        openFiles({name.toStdString()});
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localFilesIn(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // A file manager must not take this for a move, and delete the files.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFiles(localFilesIn(*event->mimeData()));
}

/// The first battle's armies, on a bare plain.
void MainWindow::startNewBattle()
{
    Diagnostics diagnostics;
    std::optional<LoadedBattle> loaded = loadBattle(firstBattlePath(), m_workshop.mods(), diagnostics);
    m_messages->showErrors(diagnostics);
    if (!loaded || !m_clerk.mayDropAll())
        return;
    Battle fresh;
    fresh.sides = loaded->battle.sides;
    fresh.field.columns = loaded->battle.field.columns;
    fresh.field.rows = loaded->battle.field.rows;
    loaded->battle = fresh;
    loaded->path.reset();
    m_seed = 1;
    m_desk.open(*loaded);
    showView(Setup);
}

/// A replay holds its whole battle, so the planner needs none of the files that it was made from.
void MainWindow::changeThePlan()
{
    const Chronicle &chronicle = m_watch->recording()->chronicle();
    const Battle &fought = chronicle.muster.battle;
    const Side us = m_watch->debrief().side();
    if (m_desk.holds(fought, *chronicle.muster.config)) {
        m_desk.edit(tr("Take the plan from a replay"), [&](Battle &battle) {
            for (const Side side : bothSides)
                battle.sides[side].tactic = fought.sides[side].tactic;
        });
        m_desk.setSide(us);
    } else if (m_clerk.mayDropAll()) {
        const Place place{m_watch->recording()->replay().path().string()};
        m_desk.open({fought, chronicle.muster.config, {place, place}, {}, {}, {}, {}}, us);
    } else {
        return;
    }
    m_seed = chronicle.knowsSeed ? chronicle.result.seed : 1;
    showView(Plan);
}

void MainWindow::save(bool underNewName)
{
    finishTyping();
    if (view() == Design)
        m_design->save();
    else if (view() == Tabletop)
        m_tabletop->boardGames().save(underNewName);
    else
        m_clerk.save(view() == Setup ? Piece::Setting : planOf(m_desk.side()), underNewName);
}

} // namespace acies
