// The window's recorded battles: fighting, keeping, comparing and exporting them.
#pragma once

#include "planner/desk/desk.h"
#include "planner/desk/profile.h"
#include "viewer/export/exports.h"
#include "viewer/watch/watch_page.h"

#include <QTemporaryDir>

namespace acies {

class Replays : public QObject {
    Q_OBJECT

public:
    /// Long work runs in `task`, one job at a time.
    Replays(Task &task, Profile &profile) : m_task(task), m_profile(profile) {}
    /// A new page takes over the battle that was on show, whose story is told afresh.
    void showIn(WatchPage &page);

    /// Records the battle in a temporary file, and plays it.
    void fight(const ConfigPtr &config, const Battle &battle, const PerSide<Place> &places, Seed seed);
    /// False if the user would rather keep the battle that is on show.
    bool watch(const RecordingPtr &recording);
    /// Asks about notes on a battle that has no file of its own. False if the user would rather go on with it.
    bool mayDrop();
    bool save();

    bool hasPrevious() const { return m_previous != nullptr; }
    void compareWithPrevious() { m_page->compareWith(m_previous); }
    void compareWithFile();
    void exportAs(ExportKind kind);

Q_SIGNALS:
    void watching();
    void troubled(const acies::Diagnostics &diagnostics);

private:
    bool isTemporary(const Recording &recording) const
    {
        return recording.replay().path().parent_path() == m_scratch.path().toStdString();
    }

    WatchPage *m_page = nullptr;
    Task &m_task;
    Profile &m_profile;
    QTemporaryDir m_scratch;
    int m_battlesFought = 0;
    RecordingPtr m_current;
    RecordingPtr m_previous;
};

} // namespace acies
