#include "planner/window/workspace.h"

#include "sim/formats/library.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>

namespace acies::planner {
namespace {

BattleDocument &withFirstBattle(BattleDocument &document)
{
    Diagnostics diagnostics;
    document.open(loadBattle(firstBattlePath(), {}, diagnostics).value());
    return document;
}

} // namespace

Workspace::Workspace(QWidget &mainWindow, UserSettings &settings, std::vector<Path> mods)
    : window(mainWindow), userSettings(settings), config(withFirstBattle(battle), std::move(mods))
{
    undoGroup.addStack(&battle.undoStack());
    undoGroup.addStack(&config.undoStack());
    // The config comes first, because reading the battle depends on it.
    track("rules", config);
    track("battle", battleFile);
    track("replay", replays.file());
    for (const Piece piece : plansAndArmies)
        saver.watch(battleFile.fileOf(piece));

    connect(&saver, &DocumentSaver::noticeChanged, this, &Workspace::changed);
    connect(&saver, &DocumentSaver::diagnosticsReported, this, &Workspace::diagnosticsReported);
    connect(&config, &ConfigDocument::diagnosticsReported, this, &Workspace::diagnosticsReported);
    connect(&importMenu, &ImportMenu::diagnosticsReported, this, &Workspace::diagnosticsReported);
    connect(&replays, &ReplayController::diagnosticsReported, this, &Workspace::diagnosticsReported);
    connect(&replays, &ReplayController::replayShown, this,
            [this] { feedback.setLastBattle(*replays.file().loadedReplay()); });
    connect(&task, &viewer::Task::failed, this,
            [this](const QString &reason) { Q_EMIT textReported(tr("That could not be done: %1").arg(reason)); });
}

Page *Workspace::pageThatOpens(const FileKind *kind) const
{
    const auto found =
        std::ranges::find_if(m_pages, [&](const auto &each) { return kind != nullptr && each->opens(*kind); });
    return found != m_pages.end() ? found->get() : nullptr;
}

void Workspace::show(const QString &id)
{
    const auto found = std::ranges::find(m_pages, id, &Page::id);
    if (found != m_pages.end() && mayShow(**found)) {
        m_current = static_cast<int>(found - m_pages.begin());
        m_isInLesson = m_isInLesson && found->get() != playersPage();
    }
    Q_EMIT changed();
}

bool Workspace::mayShow(const Page &page) const
{
    const Page *own = playersPage();
    return page.isAvailable() && (own == nullptr || own == &page || (m_isInLesson && page.traits().isPartOfLessons));
}

const Page *Workspace::playersPage() const
{
    const auto found = std::ranges::find(m_pages, Participation::AsPlayer, &Page::participation);
    return found != m_pages.end() ? found->get() : nullptr;
}

void Workspace::beginLesson(const Path &lesson)
{
    m_isInLesson = true;
    Q_EMIT changed();
    opener.openFiles({lesson});
    window.activateWindow();
}

void Workspace::track(const QString &key, Document &document)
{
    saver.watch(document);
    recovery.add(key, document);
    connect(&document, &Document::changed, this, &Workspace::changed);
}

bool Workspace::confirmDiscard()
{
    return battleFile.mayDropAll() && saver.mayDrop(config) && saver.mayDrop(replays.file())
        && std::ranges::all_of(m_pages, &Page::confirmDiscard);
}

void Workspace::commitPendingEdit()
{
    if (auto *box = qobject_cast<QAbstractSpinBox *>(window.focusWidget()))
        box->interpretText();
    for (QAbstractItemView *table : window.findChildren<QAbstractItemView *>())
        if (table->viewport()->isAncestorOf(window.focusWidget()))
            table->setFocus();
}

void Workspace::fight()
{
    commitPendingEdit();
    if (currentPage().fight())
        return;
    Diagnostics diagnostics;
    for (const Side us : bothSides)
        checkPoints(*battle.config(), battle.battle(), us, battle.places()[us], diagnostics);
    Q_EMIT diagnosticsReported(diagnostics);
    if (!diagnostics.hasErrors())
        replays.fight(battle.config(), battle.battle(), battle.places(), seed);
}

} // namespace acies::planner
