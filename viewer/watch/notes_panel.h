// The replay's notes, and a box to pin a new one to the moment on show.
#pragma once

#include "viewer/watch/battle_view.h"

#include <QCheckBox>
#include <QLineEdit>

namespace acies {

class NotesPanel : public QWidget {
    Q_OBJECT

public:
    explicit NotesPanel(BattleView &view);

    /// Lists the notes of the view's recording.
    void fill();
    /// For a replay whose file is not the place to keep them.
    void setReadOnly();
    void startWriting() { m_text->setFocus(); }

Q_SIGNALS:
    void momentChosen(acies::Tick tick, acies::BlockId block);
    /// The user has begun a note, so the time should stand still.
    void writing();
    void notesChanged();
    void troubled(const acies::Diagnostics &diagnostics);

private:
    void showPin();
    void add();
    /// True if the replay took the change.
    bool change(const std::function<bool(Replay &, Diagnostics &)> &edit);

    BattleView &m_view;
    bool m_readOnly = false;
    QLineEdit *m_text = new QLineEdit;
    QCheckBox *m_pinned = new QCheckBox;
    QPushButton *m_add = button("addNote", {});
    QVBoxLayout *m_notes = column({});
};

} // namespace acies
