// The replay's notes, and a box to pin a new one to the moment on show.
#pragma once

#include "viewer/watch/battle_view.h"
#include "viewer/watch/note_list.h"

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
    /// The notes on show have changed, for whatever reason.
    void notesChanged();
    /// The user has added or removed one.
    void edited();
    void troubled(const acies::Diagnostics &diagnostics);

private:
    void showPin();
    void add();
    void remove(int row);
    /// True if the replay took the change.
    bool change(const NoteChanges &changes);
    const std::vector<Note> &notes() const { return m_view.recording()->replay().notes(); }

    BattleView &m_view;
    bool m_readOnly = false;
    QLineEdit *m_text = new QLineEdit;
    QCheckBox *m_pinned = new QCheckBox;
    QPushButton *m_add = button("addNote", {});
    NoteList *m_list = named("noteList", tr("Notes. Enter goes to one, and Delete removes it"), new NoteList);
    QLabel *m_none = paragraph(tr("This replay came with no notes."), "muted");
};

} // namespace acies
