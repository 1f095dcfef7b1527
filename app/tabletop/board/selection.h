// Turns clicks on the board into one of the legal choices, for any game.
#pragma once

#include "app/tabletop/board/board_table.h"

#include <set>

namespace acies {

/// A unit or a cell, as its sort and its index.
using BoardThing = std::pair<int, int>;

class BoardSelection : public QObject {
    Q_OBJECT

public:
    explicit BoardSelection(BoardTable &table);

    /// Plays the choice that the click completes, unless it rolls dice or has rivals: those wait in `ready`.
    /// With `toCell`, as at the end of a drag, the cell is meant and not a unit on it.
    void click(int cell, bool toCell = false);
    void clear();
    /// The unit that took it stays selected, if it can go on.
    void play(const std::vector<board::Choice> &choices);

    const std::vector<BoardThing> &selected() const { return m_selected; }
    /// What a click would add.
    const std::set<BoardThing> &open() const { return m_open; }
    /// Where a stone can go almost anywhere, marking it all would tell nothing.
    bool marksCells() const { return m_open.size() * 3 < m_table.rules().grid.cells.size() || !m_selected.empty(); }
    const std::map<int, std::vector<board::Choice>> &routes() const { return m_routes; }
    /// The choices that need no more clicks on the board, and those that never needed any.
    std::vector<board::Choice> ready() const;
    bool touchesBoard(const board::Choice &choice) const { return !thingsOf(choice).empty(); }
    /// Why the last click did nothing, if the rules say.
    const QString &refusal() const { return m_refusal; }

Q_SIGNALS:
    void changed();

private:
    /// Its units, then its cells in the order of the parameters.
    std::vector<BoardThing> thingsOf(const board::Choice &choice) const;
    /// What a choice needs besides the selection, or nothing if it does not fit it.
    std::optional<std::vector<BoardThing>> missingFrom(const board::Choice &choice) const;
    void refresh();
    bool add(const std::vector<BoardThing> &things);
    void completeSet();
    QString refusalOf(const std::vector<BoardThing> &clicked) const;

    BoardTable &m_table;
    std::vector<board::Unit> m_units;
    std::vector<BoardThing> m_selected;
    std::set<BoardThing> m_open;
    std::map<int, std::vector<board::Choice>> m_routes;
    QString m_refusal;
};

} // namespace acies
