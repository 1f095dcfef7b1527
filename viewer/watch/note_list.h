// A list of notes as cards. Only those in view are drawn, so thousands cost little more than ten.
#pragma once

#include <QListWidget>

namespace acies {

class NoteList : public QListWidget {
    Q_OBJECT

public:
    NoteList();

    /// Each is a heading and a text. The list stays where it was scrolled to.
    void setNotes(const std::vector<std::pair<QString, QString>> &notes);
    void setRemovable(bool removable) { m_isRemovable = removable; }
    bool isRemovable() const { return m_isRemovable; }
    /// The cross on the card in this rectangle.
    static QRect crossOf(const QRect &card);

Q_SIGNALS:
    void chosen(int row);
    void removalWanted(int row);

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool m_isRemovable = true;
};

} // namespace acies
