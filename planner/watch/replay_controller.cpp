#include "planner/watch/replay_controller.h"

#include "sim/replay/recorder.h"
#include "viewer/widgets/file_dialogs.h"

#include <QFileDialog>

namespace acies::planner {

using namespace viewer;

namespace {

using Loaded = std::pair<LoadedReplayPtr, Diagnostics>;

QString extensionOf(ExportKind kind)
{
    switch (kind) {
    case ExportKind::Png: return "png";
    case ExportKind::Svg: return "svg";
    case ExportKind::Video: return "mp4";
    case ExportKind::EventsCsv: return "events.csv";
    case ExportKind::FramesCsv: return "ticks.csv";
    case ExportKind::FilmPage:
    case ExportKind::Report: break;
    }
    return "html";
}

} // namespace

ReplayController::ReplayController(Task &task, DocumentSaver &saver) : m_task(task), m_saver(saver)
{
    connect(&m_file, &ReplayFile::recovered, this,
            [this](const LoadedReplayPtr &loadedReplay) { show(loadedReplay, {}); });
}

void ReplayController::showIn(WatchView &view)
{
    m_view = &view;
    connect(&m_file, &ReplayFile::notesSynced, &view.notes(), &NotesPanel::fill);
    connect(&view.notes(), &NotesPanel::edited, this, [this] {
        m_saver.syncAll();
        Q_EMIT m_file.changed();
    });
    Diagnostics diagnostics;
    const auto reopened = [&](const LoadedReplayPtr &old) {
        const LoadedReplayPtr fresh = old ? LoadedReplay::open(old->replay().path(), diagnostics) : nullptr;
        return fresh ? fresh : old;
    };
    m_file.replaceReplay(reopened(m_file.loadedReplay()));
    m_previous = reopened(m_previous);
    Q_EMIT diagnosticsReported(diagnostics);
    if (m_file.loadedReplay())
        view.setReplay(m_file.loadedReplay());
}

WatchView &ReplayController::watchView()
{
    if (!m_view)
        Q_EMIT viewNeeded();
    return *m_view;
}

void ReplayController::fight(const ConfigPtr &config, const Battle &battle, const PerSide<SourceLocation> &places,
                             Seed seed, const QString &origin)
{
    m_nextOrigin = origin;
    Diagnostics diagnostics;
    const std::optional<Path> copy = m_file.freshCopyPath(diagnostics);
    if (!copy) {
        Q_EMIT diagnosticsReported(diagnostics);
        return;
    }
    const auto work = [=, path = *copy](Task::Control &control) {
        Loaded loaded;
        const KeepFighting keepFighting = [&](Seconds time) {
            if (control.isDue())
                control.report(tr("Fighting… %1 into the battle").arg(clockText(time)));
            return !control.isCancelled();
        };
        if (const ScenarioPtr scenario = prepareScenario(config, battle, places, loaded.second);
            scenario && recordBattle(scenario, seed, path, loaded.second, keepFighting))
            loaded.first = LoadedReplay::open(path, loaded.second);
        return loaded;
    };
    m_task.start(work, [this](const Loaded &loaded) {
        Q_EMIT diagnosticsReported(loaded.second);
        if (loaded.first)
            watch(loaded.first, {}, true);
    });
}

bool ReplayController::watch(const LoadedReplayPtr &loadedReplay, const std::optional<Path> &file, bool isFirstViewing)
{
    const bool may = m_saver.mayDrop(m_file);
    if (may)
        show(loadedReplay, file, isFirstViewing);
    else
        QFile::remove(toQt(loadedReplay->replay().path().string()));
    return may;
}

void ReplayController::show(const LoadedReplayPtr &loadedReplay, const std::optional<Path> &file, bool isFirstViewing)
{
    WatchView &view = watchView();
    if (m_previous)
        QFile::remove(toQt(m_previous->replay().path().string()));
    m_origin = isFirstViewing ? m_nextOrigin : QString();
    m_previous = m_file.loadedReplay();
    m_file.open(loadedReplay, file);
    if (!m_origin.isEmpty())
        view.setSide(0);
    view.setReplay(loadedReplay, isFirstViewing);
    Q_EMIT replayShown();
}

QString ReplayController::wayBackText() const
{
    if (!m_origin.isEmpty())
        return tr("&Go on with the game");
    const LoadedReplayPtr replay = m_file.loadedReplay();
    const bool isLessonWon =
        replay && replay->orderOfBattle().battle.lesson && !hidesResult() && replay->summary().result.winner == 0;
    return isLessonWon ? tr("&Back to the lesson") : tr("Change the &plan");
}

void ReplayController::compareWithFile()
{
    const QString name =
        QFileDialog::getOpenFileName(&watchView(), tr("Compare with"), {}, tr("Replays (*.replay);;All files (*)"));
    if (name.isEmpty())
        return;
    const auto work = [path = Path(name.toStdString())](Task::Control &) {
        Loaded loaded;
        loaded.first = LoadedReplay::open(path, loaded.second);
        return loaded;
    };
    m_task.start(work, [this](const Loaded &loaded) {
        Q_EMIT diagnosticsReported(loaded.second);
        if (loaded.first)
            watchView().compareWith(loaded.first);
    });
}

void ReplayController::exportAs(ExportKind kind)
{
    watchView().clock().pause();
    const BattleView &view = watchView().view();
    const std::optional<Path> path = askWhereToSave(
        &watchView(), tr("Export"), toQt(view.loadedReplay()->orderOfBattle().battle.name), extensionOf(kind));
    if (!path)
        return;
    const ExportRequest request{kind,
                                view.loadedReplay()->replay().path(),
                                *path,
                                {view.viewTransform(), view.overlays(), &theme(), view.selected()},
                                watchView().clock().seconds(),
                                watchView().showingStyle(),
                                view.loadedReplay()->nearSide()};
    m_task.start([request](Task::Control &control) { return runExport(request, control); },
                 [this](const Diagnostics &diagnostics) { Q_EMIT diagnosticsReported(diagnostics); });
}

} // namespace acies::planner
