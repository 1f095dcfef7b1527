// The tab of the Tabletop view in which any game written in the rules language is played.
#pragma once

#include "app/tabletop/board/selection.h"
#include "planner/documents/document_saver.h"
#include "viewer/common/controls.h"

namespace acies {

class BoardPanel : public QWidget {
    Q_OBJECT

public:
    BoardPanel(BoardTable &table, DocumentSaver &saver);

    /// A rules file or a saved game.
    void open(const Path &path);
    /// Asks about a game that is not saved.
    bool mayDrop();
    QString title() const;

private:
    QPushButton *makeGameMenu();
    QWidget *makeTransport();

    BoardTable &m_table;
    DocumentSaver &m_saver;
    BoardSelection m_selection{m_table};
};

} // namespace acies
