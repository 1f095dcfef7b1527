// Saves documents, keeps them in step with their files, and asks before anybody's work is lost.
#pragma once

#include "planner/desk/profile.h"
#include "planner/documents/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace acies {

class DocumentSaver : public QObject {
    Q_OBJECT

public:
    DocumentSaver(QWidget &window, Profile &profile);

    QWidget &window() { return m_window; }
    /// From now on the document follows its file. Documents that depend on others come after those.
    void watch(Document &document);
    /// Brings every document into step with its file now, as a change on the disk does after a moment.
    void followFiles();
    /// Tells of the files that their documents could not follow. Empty if there are none.
    const QString &notice() const { return m_notice; }

    /// Asks for a name if it has to, and about any file that has changed outside the window. After a failure the files
    /// and the documents are as they were.
    bool save(Document &document, bool underNewName = false);
    /// Asks whether to save it, if it is modified. False if the user would rather go on with it.
    bool mayDrop(Document &document);

Q_SIGNALS:
    void troubled(const acies::Diagnostics &diagnostics);
    void noticeChanged(const QString &notice);

private:
    /// Adds the document's file to `targets`, unless the user takes the file's version. False if they cancel.
    bool chooseTarget(Document &document, bool underNewName, SaveTargets &targets);
    void followSoon();
    void followWhenIdle();
    void watchPaths();

    QWidget &m_window;
    Profile &m_profile;
    std::vector<Document *> m_documents;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    QString m_notice;
};

} // namespace acies
