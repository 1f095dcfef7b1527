// The battle in the Watch view as a document. What the user edits of it is its notes.
//
// The window always plays a private copy, so nothing that happens to the user's file can disturb the battle on show.
// Notes go into the user's file at once, for as long as that holds the same battle. Otherwise they are unsaved work.
#pragma once

#include "planner/documents/document.h"
#include "viewer/watch/recording.h"

namespace acies {

class ReplayFile : public Document {
    Q_OBJECT

public:
    /// A name for another private copy. Nothing, after saying why, if there is nowhere to keep one.
    std::optional<Path> freshCopyPath(Diagnostics &diagnostics);
    const RecordingPtr &recording() const { return m_recording; }
    /// `recording` plays a private copy of `file`, or a battle that has no file.
    void open(RecordingPtr recording, std::optional<Path> file);
    /// The same battle from the same copy, told afresh.
    void renew(RecordingPtr recording) { m_recording = std::move(recording); }

    /// Nothing unless the file holds this battle and its notes.
    std::optional<Path> path() const override { return m_isInStep ? m_file : std::nullopt; }
    bool isModified() const override;
    QString saveQuestion() const override { return tr("This battle has notes, and its replay is not saved. Save it?"); }
    std::optional<Path> askForPath(QWidget &window) override;
    bool write(const SaveTargets &targets, FileBatch &batch, Diagnostics &diagnostics) override;
    void noteSaved(const SaveTargets &targets) override;

    std::vector<Path> watchedPaths() const override { return m_file ? std::vector{*m_file} : std::vector<Path>(); }
    /// Carries new and removed notes both ways. Notes merge one by one, so they are never in conflict.
    void followFile(Diagnostics &diagnostics) override;
    bool hasConflict() const override { return false; }
    void revert(Diagnostics & /*diagnostics*/) override {}

    QJsonObject unsavedWork(const Path &attachment, Diagnostics &diagnostics) override;
    bool recover(const QJsonObject &work, const Path &attachment) override;

Q_SIGNALS:
    /// The file has brought or taken away some notes.
    void notesArrived();
    void recovered(const acies::RecordingPtr &recording);

private:
    const std::vector<Note> &notes() const { return m_recording->replay().notes(); }

    ScratchFolder m_scratch;
    int m_copies = 0;
    RecordingPtr m_recording;
    std::optional<Path> m_file;
    bool m_isInStep = false;
    std::vector<Note> m_shared; ///< The notes that the file had when it was last in step.
    Path m_attached; ///< The private copy that has been kept for recovery.
};

} // namespace acies
