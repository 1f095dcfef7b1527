// Keeps a copy of the window's unsaved work, which outlives a crash and nothing else.
//
// Each running program holds a lock beside its copy, so a copy whose lock is free was left by one that died.
#pragma once

#include "planner/documents/document.h"

#include <QDir>
#include <QTimer>

namespace acies {

inline constexpr int recoveryFormat = 2;

class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(const QDir &folder);
    ~Recovery() override;

    /// `key` names the document's part of the copy. Documents are recovered in the order in which they were added.
    void add(const QString &key, Document &document);
    /// Brings the copy up to date now, as any change does within a second. False if it cannot be written.
    bool keep();
    /// Leaves the copy for the next run, when the program has to end without asking the user.
    void abandon();

    /// The latest copy that a crash has left, if there is one.
    std::optional<Path> orphan() const;
    /// Gives the documents their unsaved work back, and returns those that had some. After errors the copy stays.
    std::vector<const Document *> recover(const Path &orphan, Diagnostics &diagnostics);
    /// With its lock and attachments.
    static void discard(const Path &copy);

Q_SIGNALS:
    /// Why the copy cannot be written; empty once it can be again.
    void troubleChanged(const QString &trouble);

private:
    bool write(Diagnostics &diagnostics);

    QDir m_folder;
    Path m_file;
    FileHandle m_lock;
    std::vector<std::pair<QString, Document *>> m_documents;
    QTimer m_delay;
    bool m_isFailing = false;
    bool m_isAbandoned = false;
};

} // namespace acies
