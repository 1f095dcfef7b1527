#include "viewer/watch/notes_panel.h"

#include "viewer/text/terms.h"

namespace acies {

NotesPanel::NotesPanel(BattleView &view) : m_view(view)
{
    setObjectName("notes");
    named("noteText", tr("A new note"), m_text)->setPlaceholderText(tr("Write a note on this moment (N)"));
    m_pinned->setObjectName("notePinned");
    m_pinned->setChecked(true);
    m_pinned->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout *sheet = column({m_text, m_pinned, m_add, nullptr});
    sheet->insertLayout(3, m_notes);
    sheet->setContentsMargins(10, 12, 10, 12);
    setLayout(column({scrolling(sheet)}));
    connect(&view, &BattleView::shown, this, &NotesPanel::showPin);
    connect(m_text, &QLineEdit::textEdited, this, &NotesPanel::writing);
    connect(m_text, &QLineEdit::textChanged, this, &NotesPanel::showPin);
    connect(m_text, &QLineEdit::returnPressed, this, &NotesPanel::add);
    connect(m_add, &QPushButton::clicked, this, &NotesPanel::add);
}

void NotesPanel::setReadOnly()
{
    m_readOnly = true;
    for (QWidget *part : std::initializer_list<QWidget *>{m_text, m_pinned, m_add})
        part->hide();
}

void NotesPanel::showPin()
{
    if (m_readOnly || !m_view.shownFrame())
        return;
    m_add->setText(tr("Pin it at %1").arg(clockText(m_view.shownFrame()->time())));
    m_add->setEnabled(!m_text->text().trimmed().isEmpty());
    m_pinned->setVisible(m_view.selected() != noBlock);
    if (m_view.selected() != noBlock)
        m_pinned->setText(asCaption(tr("About %1").arg(blockName(m_view.recording()->muster(), m_view.selected()))));
}

bool NotesPanel::change(const std::function<bool(Replay &, Diagnostics &)> &edit)
{
    Diagnostics diagnostics;
    const bool done = edit(m_view.recording()->replay(), diagnostics);
    Q_EMIT troubled(diagnostics);
    fill();
    Q_EMIT notesChanged();
    return done;
}

void NotesPanel::add()
{
    if (!m_add->isEnabled() || !m_view.shownFrame())
        return;
    const Note note{0,
                    m_view.shownFrame()->tick,
                    m_pinned->isChecked() ? m_view.selected() : noBlock,
                    {},
                    m_text->text().trimmed().toStdString()};
    if (change([&](Replay &replay, Diagnostics &diagnostics) { return replay.addNote(note, diagnostics); })) {
        m_text->clear();
        m_view.setFocus();
    }
}

void NotesPanel::fill()
{
    constexpr std::size_t mostListed = 500;
    emptyOut(*m_notes);
    const Recording &recording = *m_view.recording();
    const std::vector<Note> &notes = recording.replay().notes();
    for (int number = 0; const Note &note : std::span(notes).first(std::min(mostListed, notes.size()))) {
        auto *heading = withRole("strong", new ElidedLabel);
        heading->setText(noteHeading(recording.muster(), note));
        heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QToolButton *go = iconButton("goTo", "play", tr("Go to this note"), "quiet");
        QToolButton *removing =
            iconButton("removeNote", "close", tr("Remove this note; its text returns to the box above"), "quiet");
        QLabel *text = paragraph(toQt(note.text));
        text->setObjectName("text");
        QVBoxLayout *layout = column({text}, 2);
        layout->insertLayout(0, row({heading, go, removing}, 2));
        QFrame *card = panel("inset", layout, {11, 6, 6, 9});
        card->setObjectName(QString("note%1").arg(++number));
        m_notes->addWidget(card);
        removing->setHidden(m_readOnly);
        connect(go, &QToolButton::clicked, this, [this, note] { Q_EMIT momentChosen(note.tick, note.block); });
        connect(removing, &QToolButton::clicked, this, [this, note] {
            if (change(
                    [&](Replay &replay, Diagnostics &diagnostics) { return replay.removeNote(note.id, diagnostics); })
                && m_text->text().isEmpty())
                m_text->setText(toQt(note.text));
        });
    }
    if (notes.empty() && m_readOnly)
        m_notes->addWidget(paragraph(tr("This replay came with no notes."), "muted"));
    if (notes.size() > mostListed)
        m_notes->addWidget(paragraph(tr("The other notes are on the timeline, and in the exported report."), "muted"));
}

} // namespace acies
