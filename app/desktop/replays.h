// The window's recorded battles: fighting, keeping, comparing and exporting them.
#pragma once

#include "app/desktop/replay_file.h"
#include "planner/documents/document_saver.h"
#include "viewer/export/exports.h"
#include "viewer/watch/watch_page.h"

namespace acies {

class Replays : public QObject {
    Q_OBJECT

public:
    /// Long work runs in `task`, one job at a time.
    Replays(Task &task, DocumentSaver &saver);
    ReplayFile &file() { return m_file; }
    /// A new page takes over the battle that was on show, whose story is told afresh.
    void showIn(WatchPage &page);

    /// Records the battle in a temporary file, and plays it.
    void fight(const ConfigPtr &config, const Battle &battle, const PerSide<Place> &places, Seed seed);
    /// `recording` plays a private copy, of `file` if it has one. False if the user would rather keep the battle that
    /// is on show.
    bool watch(const RecordingPtr &recording, const std::optional<Path> &file = {});

    bool hasPrevious() const { return m_previous != nullptr; }
    void compareWithPrevious() { m_page->compareWith(m_previous); }
    void compareWithFile();
    void exportAs(ExportKind kind);

Q_SIGNALS:
    void watching();
    void troubled(const acies::Diagnostics &diagnostics);

private:
    void show(const RecordingPtr &recording, const std::optional<Path> &file);

    WatchPage *m_page = nullptr;
    Task &m_task;
    DocumentSaver &m_saver;
    ReplayFile m_file;
    RecordingPtr m_previous;
};

} // namespace acies
