// The duel in play, as a document that can be saved and taken up again.
#pragma once

#include "planner/documents/document.h"
#include "sim/tabletop/duel/sitting.h"

namespace acies {

class DuelTable : public Document {
    Q_OBJECT

public:
    /// With the horse archers. The computer's choices follow from `seed`, which is random if left out.
    explicit DuelTable(std::optional<Seed> seed = {});

    const DuelSitting &sitting() const { return *m_sitting; }
    /// A new bout, without a file. `rulesFile` is where the duel's rules came from.
    void start(const Path &rulesFile, DuelBooks books, std::optional<Side> computer);
    /// A saved bout, read from this version of this file.
    void resume(const Path &file, const FileVersion &version, DuelSitting sitting);
    void choose(int manoeuvre);
    /// The file of the duel's rules, or of the saved bout that was opened.
    const Path &origin() const { return m_origin; }

    std::optional<Path> path() const override { return m_path; }
    /// A bout that is over and was never saved is not asked about.
    bool isModified() const override { return (m_isEdited && (m_path || !m_sitting->result())) || isGone(m_path); }
    QString saveQuestion() const override { return tr("Save this duel?"); }
    std::optional<Path> askForPath(QWidget &window) override;
    bool write(const SaveTargets &targets, FileBatch &batch, Diagnostics &diagnostics) override;
    void noteSaved(const SaveTargets &targets) override;
    void followFile(Diagnostics &diagnostics) override;
    bool hasConflict() const override { return m_path && FileVersion::of(*m_path) != m_seen; }
    void revert(Diagnostics &diagnostics) override;
    QJsonObject unsavedWork(const Path &attachment, Diagnostics &diagnostics) override;
    bool recover(const QJsonObject &work, const Path &attachment) override;

Q_SIGNALS:
    /// Another bout. `changed` follows.
    void began();

private:
    void begin(const Path &origin, DuelSitting sitting);

    Seed m_seed;
    std::optional<DuelSitting> m_sitting;
    Path m_origin;
    std::optional<Path> m_path;
    FileVersion m_seen;
    bool m_isEdited = false;
};

} // namespace acies
