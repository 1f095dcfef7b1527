// Keeps a copy of the desk's unsaved work, which outlives a crash and nothing else.
//
// Each running program holds a lock beside its copy, so a copy whose lock is free was left by one that died.
#pragma once

#include "planner/desk/desk.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace acies {

inline constexpr int recoveryFormat = 1;

class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Desk &desk, const QDir &folder);
    ~Recovery() override;

    /// The latest copy that a crash has left, if there is one.
    std::optional<Path> orphan() const;
    /// Puts it on the desk, as unsaved edits that can be undone. After errors it stays where it is.
    bool recover(const Path &orphan, Diagnostics &diagnostics);
    static void discard(const Path &orphan);

Q_SIGNALS:
    void troubled(const acies::Diagnostics &diagnostics);

private:
    bool keep();

    Desk &m_desk;
    QDir m_folder;
    QString m_file;
    QLockFile m_lock;
    QTimer m_delay;
    bool m_hasComplained = false;
};

} // namespace acies
