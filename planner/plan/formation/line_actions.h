// The Edit menu's commands for the selected line and the whole formation.
#pragma once

#include "planner/document/battle_document.h"

#include <QAction>

namespace acies::planner {

/// Moves a line of a copy of the document's tactic. Every line keeps its men.
void moveWithItsMen(const BattleDocument &document, Tactic &tactic, LinePlace from, LinePlace to);

class LineActions : public QObject {
    Q_OBJECT

public:
    LineActions(BattleDocument &document, QObject *parent);

    /// All the actions, including separators.
    const QList<QAction *> &all() const { return m_all; }
    void popUpMenu(QWidget *parent, QPoint screen) const;
    QAction *mirroring() const { return m_mirror; }
    /// The actions are disabled while their editor is hidden.
    void setAvailable(bool available);

Q_SIGNALS:
    void rulesWanted();

private:
    QAction *add(const char *name, const QString &text, const QKeySequence &keys, const std::function<bool()> &can,
                 const std::function<void()> &act);
    void addSelecting();
    void addMove(const char *name, const QString &text, Qt::Key arrow, int across, int back);
    void addShapeChange(const char *name, const QString &text, const QKeySequence &keys,
                        const std::function<void(Line &)> &change);
    void addShapeChanges();
    void copy();
    void paste();
    void remove();

    BattleDocument &m_document;
    QList<QAction *> m_all;
    qsizetype m_firstEdit = 0; ///< The actions before this one only select, so the mouse's menu leaves them out.
    QAction *m_mirror = nullptr;
    std::vector<std::function<void()>> m_enablers;
    bool m_available = false;
};

} // namespace acies::planner
