// Records, shows, compares and exports the main window's replays.
#pragma once

#include "planner/saving/document_saver.h"
#include "planner/watch/replay_file.h"
#include "viewer/export/exports.h"
#include "viewer/watch/watch_view.h"

#include <QPointer>

namespace acies::planner {

class ReplayController : public QObject {
    Q_OBJECT

public:
    /// Long work runs in `task`, one job at a time.
    ReplayController(viewer::Task &task, DocumentSaver &saver);
    ReplayFile &file() { return m_file; }
    /// Shows the current replay in a new page. The replay is reopened, so that its story is in the current language.
    void showIn(viewer::WatchView &view);

    /// Records the battle in a temporary file, and starts its showing.
    void fight(const ConfigPtr &config, const Battle &battle, const PerSide<SourceLocation> &places, Seed seed,
               const QString &origin = {});
    /// The id of the page whose game the replay is from. It is empty for any other replay.
    const QString &origin() const { return m_origin; }
    /// The menu text of the command that leaves the replay for its plan, its game or its lesson.
    QString wayBackText() const;
    /// Shows a replay, which must be a private copy. `file` is the user's file that it was copied from, if any. Returns
    /// false if the user chooses to keep the current replay.
    bool watch(const viewer::LoadedReplayPtr &loadedReplay, const std::optional<Path> &file = {},
               bool isFirstViewing = false);
    bool hidesResult() const { return m_view && m_view->hidesResult(); }

    bool hasPrevious() const { return m_previous != nullptr; }
    void compareWithPrevious() { watchView().compareWith(m_previous); }
    void compareWithFile();
    void exportAs(viewer::ExportKind kind);

Q_SIGNALS:
    /// The receiver must build the view and pass it to `showIn` before it returns.
    void viewNeeded();
    void replayShown();
    void diagnosticsReported(const acies::Diagnostics &diagnostics);

private:
    viewer::WatchView &watchView();
    void show(const viewer::LoadedReplayPtr &loadedReplay, const std::optional<Path> &file,
              bool isFirstViewing = false);

    QPointer<viewer::WatchView> m_view;
    viewer::Task &m_task;
    DocumentSaver &m_saver;
    ReplayFile m_file;
    viewer::LoadedReplayPtr m_previous;
    QString m_origin;
    QString m_nextOrigin;
};

} // namespace acies::planner
