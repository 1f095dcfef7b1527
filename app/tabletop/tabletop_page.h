// The Tabletop view: a tab for each kind of game.
#pragma once

#include "app/tabletop/board/board_panel.h"

#include <QTabWidget>

namespace acies {

class TabletopPage : public QTabWidget {
    Q_OBJECT

public:
    explicit TabletopPage(BoardTable &table);

    BoardPanel &boardGames() { return *m_boardGames; }

private:
    BoardPanel *m_boardGames;
};

} // namespace acies
