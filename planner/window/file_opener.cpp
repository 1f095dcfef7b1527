#include "planner/window/file_opener.h"

#include "planner/setup/setup_page.h"
#include "planner/window/workspace.h"
#include "sim/formats/library.h"
#include "sim/formats/mod_reading.h"
#include "sim/study/coach/edits.h"

#include <QFileDialog>

namespace acies::planner {

using namespace viewer;

namespace {

/// Creates a battle with the default battle's armies on an empty plain. If the mods lack those armies' troop types,
/// both sides get the config's first type instead.
std::optional<LoadedBattle> newBattle(const std::vector<Path> &mods, const ConfigPtr &config, Diagnostics &diagnostics)
{
    if (!config)
        return std::nullopt;
    Diagnostics loadErrors;
    const SourceLocation location{firstBattlePath().string()};
    LoadedBattle fresh{{}, config, {location, location}, {}, {}};
    if (const std::optional<LoadedBattle> first = loadBattle(firstBattlePath(), mods, loadErrors);
        first && fitsConfig(first->battle, *config, location, loadErrors)) {
        fresh.battle.sides = first->battle.sides;
        fresh.battle.field.columns = first->battle.field.columns;
        fresh.battle.field.rows = first->battle.field.rows;
        fresh.links = first->links;
    } else if (config->types.empty()) {
        diagnostics = loadErrors;
        return std::nullopt;
    } else {
        constexpr int blocks = 8;
        for (General &general : fresh.battle.sides) {
            Contingent &troops = general.army.contingents.emplace_back();
            troops.type = config->types.front().id;
            troops.soldiers = blocks * config->types.front().blockSize;
            general.tactic = plainPlan(*config, general.army);
        }
    }
    return fresh;
}

} // namespace

FileOpener::FileOpener(Workspace &workspace) : m_workspace(workspace), m_startupConfig(workspace.battle.loaded().config)
{
}

void FileOpener::openFiles(const std::vector<Path> &paths, Side side)
{
    const bool hasChosenNothing =
        m_workspace.battle.loaded().config == m_startupConfig && m_workspace.battle.undoStack().count() == 0;
    if (paths.size() == 1 && hasChosenNothing)
        openInSavedContext(paths.front(), side);
    else
        openNext(paths, side, {});
}

void FileOpener::openInSavedContext(const Path &path, Side side)
{
    const std::optional<SavedContext> context = m_workspace.userSettings.contextOf(path);
    if (!context)
        return openNext({path}, side, {});
    using Found = std::pair<std::optional<Reassembled>, Diagnostics>;
    const auto read = [path, context, mods = m_workspace.config.mods()](Task::Control &) {
        Found found;
        found.first = reassemble(path, *context, mods, found.second);
        return found;
    };
    m_workspace.task.start(read, [=, this](const Found &found) {
        const auto &[whole, diagnostics] = found;
        if (!whole) {
            return openNext({path}, side, {},
                            tr("%1 was saved in the battle %2, which cannot be opened now. It was loaded into the "
                               "current battle instead.")
                                .arg(toQt(path.filename().string()), toQt(context->battle.string())));
        }
        if (!m_workspace.battleFile.prepareToOpen(whole->loaded.links))
            return;
        m_workspace.seed = 1;
        m_workspace.config.openMods(context->links.mods);
        m_workspace.battle.open(whole->loaded, context->side);
        m_workspace.battle.importPieces({}, whole->battle, whole->pieces);
        m_workspace.battle.clearUndoStack();
        m_workspace.userSettings.noteUsed(path);
        Q_EMIT m_workspace.diagnosticsReported(diagnostics);
        m_workspace.show("plan");
    });
}

void FileOpener::openNext(std::vector<Path> paths, Side side, const FileKind *lastKind, const QString &remark)
{
    if (paths.empty())
        return;
    const Path path = paths.front();
    paths.erase(paths.begin());
    Diagnostics tempFolderErrors;
    const std::optional<Path> copy = m_workspace.replays.file().freshCopyPath(tempFolderErrors);
    const auto read = [=, mods = m_workspace.config.mods(), config = m_workspace.battle.config()](Task::Control &) {
        Opened opened = openAnyFile(path, mods, config);
        if (const auto *loadedReplay = std::get_if<LoadedReplayPtr>(&opened.content);
            loadedReplay != nullptr && !(copy && (*loadedReplay)->replay().moveToCopy(*copy, opened.diagnostics)))
            opened = {path, nullptr, copy ? opened.diagnostics : tempFolderErrors, {}};
        return opened;
    };
    m_workspace.task.start(read, [=, this](const Opened &opened) {
        Q_EMIT m_workspace.diagnosticsReported(opened.diagnostics);
        if (Page *page = m_workspace.pageThatOpens(opened.kind)) {
            m_workspace.show(page->id());
            page->open(*opened.kind, path);
        } else if (applyOpenedFile(opened, side, lastKind == opened.kind)) {
            m_workspace.userSettings.noteUsed(path);
        } else {
            return;
        }
        if (!remark.isEmpty())
            Q_EMIT m_workspace.textReported(remark);
        openNext(paths, side, opened.kind);
    });
}

bool FileOpener::applyOpenedFile(const Opened &opened, Side side, bool forEnemy)
{
    if (const auto *loadedReplay = std::get_if<LoadedReplayPtr>(&opened.content))
        return m_workspace.replays.watch(*loadedReplay, opened.path);
    const Side us = forEnemy ? enemyOf(m_workspace.battle.side()) : m_workspace.battle.side();
    Battle edited = m_workspace.battle.battle();
    if (const auto *battle = std::get_if<LoadedBattle>(&opened.content)) {
        if (!m_workspace.battleFile.prepareToOpen(battle->links))
            return false;
        m_workspace.seed = 1;
        m_workspace.battle.open(*battle, side);
    } else if (const auto *tactic = std::get_if<Tactic>(&opened.content)) {
        edited.sides[us].tactic = *tactic;
        if (!m_workspace.importMenu.take(planOf(us), edited, opened.path))
            return false;
    } else if (const auto *army = std::get_if<Army>(&opened.content)) {
        edited.sides[us].army = *army;
        if (!m_workspace.importMenu.take(armyOf(us), edited, opened.path))
            return false;
        m_workspace.page<SetupPage>().showArmy(us);
    } else if (const auto *mod = std::get_if<Mod>(&opened.content)) {
        m_workspace.config.openMods({mod->path});
        if (m_workspace.config.battleErrors().hasErrors())
            openBattleOfMod(mod->path);
        m_workspace.show("design");
        return true;
    } else {
        return false;
    }
    if (m_workspace.currentPage().id() != "setup")
        m_workspace.show("plan");
    return true;
}

void FileOpener::openBattleOfMod(const Path &mod)
{
    Diagnostics ignored; // The start screen lists the battle, and reports its errors when it is chosen.
    const std::vector<Path> battles = filesCarriedBy({mod}, battleFile);
    const std::optional<LoadedBattle> own =
        battles.empty() ? std::nullopt : loadBattle(battles.front(), m_workspace.config.mods(), ignored);
    if (own && m_workspace.battleFile.prepareToOpen(own->links))
        m_workspace.battle.open(*own);
}

void FileOpener::askToOpen()
{
    QStringList patterns;
    for (const FileKind *kind : fileKinds())
        patterns << toQt(kind->patterns);
    patterns.removeDuplicates();
    const QString name = QFileDialog::getOpenFileName(&m_workspace.window, tr("Open"), {},
                                                      tr("Acies files (%1);;All files (*)").arg(patterns.join(' ')));
    if (!name.isEmpty())
        openFiles({name.toStdString()});
}

void FileOpener::startNewBattle()
{
    Diagnostics diagnostics;
    const ConfigDocument &edited = m_workspace.config;
    const ConfigPtr config = edited.isModified() && edited.mods() == edited.allMods()
        ? edited.config()
        : loadConfig(edited.mods(), diagnostics);
    const std::optional<LoadedBattle> loaded = newBattle(edited.mods(), config, diagnostics);
    Q_EMIT m_workspace.diagnosticsReported(diagnostics);
    if (!loaded || !m_workspace.battleFile.prepareToOpen(loaded->links))
        return;
    m_workspace.seed = 1;
    m_workspace.battle.open(*loaded);
    m_workspace.show("setup");
}

} // namespace acies::planner
