// A tactic being edited: its history, its file, and the line that is selected.
#pragma once

#include "sim/files/storage.h"
#include "sim/model/tactic.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace acies {

class TacticDocument : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~TacticDocument() override;

    /// Starts afresh, with no history. `path` is the file that it came from, if it has one of its own.
    void reset(const Tactic &tactic, const std::optional<Path> &path);
    const Tactic &tactic() const { return m_state.tactic; }
    /// The only way to change it. Edits in a row with one `gesture` are one step of the history.
    void edit(const QString &description, const std::function<void(Tactic &)> &change, const QString &gesture = {});
    /// The same, and the selection moves to a line.
    void editAndSelect(const QString &description, const std::function<void(Tactic &)> &change, LinePlace line);
    QUndoStack &history() { return m_history; }

    /// A line that exists, unless the tactic has none.
    std::optional<LinePlace> selection() const { return m_state.selection; }
    void select(LinePlace line);

    bool isModified() const { return !m_history.isClean(); }
    /// Nothing if it has no file that may be written: shipped files never are.
    std::optional<Path> savePath() const { return m_path && !isShipped(*m_path) ? m_path : std::nullopt; }
    /// The file's comments and layout are kept. After a failure the file and this document are as they were.
    bool save(const Path &path, Diagnostics &diagnostics);

Q_SIGNALS:
    void changed();
    void selectionChanged();

private:
    struct State {
        Tactic tactic;
        std::optional<LinePlace> selection;
    };
    class Change;

    void push(const QString &description, State after, const QString &gesture);
    void restore(State state);

    State m_state;
    QUndoStack m_history;
    std::optional<Path> m_path;
};

} // namespace acies
