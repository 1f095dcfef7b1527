// The Tabletop view: a tab for each kind of game.
#pragma once

#include "app/games/tabletop_files.h"
#include "app/tabletop/board/board_panel.h"

#include <QTabWidget>

namespace acies {

class DuelPanel;

class TabletopPage : public QTabWidget {
    Q_OBJECT

public:
    explicit TabletopPage(BoardTable &table);

    BoardPanel &boardGames() { return *m_boardGames; }
    /// Only they can be saved and undone.
    bool showsBoardGames() const { return currentWidget() == m_boardGames; }
    void open(TabletopKind kind, const Path &path);
    /// Asks about a duel in play, which is kept nowhere else.
    bool mayDropDuel();

private:
    BoardPanel *m_boardGames;
    DuelPanel *m_duels;
};

} // namespace acies
