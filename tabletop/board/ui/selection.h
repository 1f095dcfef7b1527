// Turns clicks on the board into one of the legal choices, for any game.
#pragma once

#include "tabletop/board/ui/board_game_document.h"

#include <set>

namespace acies::tabletop {

/// A unit or a cell, as its sort and its index.
using BoardItem = std::pair<int, int>;

class BoardSelection : public QObject {
    Q_OBJECT

public:
    explicit BoardSelection(BoardGameDocument &gameDocument);

    /// Handles a click on a cell. If the click completes a choice, that choice is played, unless it rolls dice or other
    /// choices also match the selection. In those cases the choices are listed in `readyChoices`.
    /// With `toCell`, as at the end of a drag, the click means the cell and not a unit on it.
    void click(int cell, bool toCell = false);
    void clear();
    /// Plays the choices. A unit that has moved stays selected if it can act again.
    void play(const std::vector<board::Choice> &choices);

    const std::vector<BoardItem> &selected() const { return m_selected; }
    /// The units and cells that a click would add to the selection.
    const std::set<BoardItem> &selectable() const { return m_selectable; }
    /// Whether to highlight the selectable cells. That tells the user nothing if a stone can go almost anywhere.
    bool marksCells() const
    {
        return m_selectable.size() * 3 < m_document.rules().grid.cells.size() || !m_selected.empty();
    }
    const std::map<int, std::vector<board::Choice>> &routes() const { return m_routes; }
    /// The choices that the selection completes, and the choices that need no click on the board.
    std::vector<board::Choice> readyChoices() const;
    bool touchesBoard(const board::Choice &choice) const { return !itemsOf(choice).empty(); }
    /// The units that a question is about, such as the one that has to retreat: those passed to the routine that asks.
    std::vector<BoardItem> subjects() const;
    /// True if the player's last action ended its phase by itself, so that Done would give up the next one unused.
    bool hasJustEnteredPhase() const;
    /// The reason why the last click did nothing, if the rules give one.
    const QString &refusal() const { return m_refusal; }

Q_SIGNALS:
    void changed();

private:
    /// Returns the units that a choice names, and then its cells in the order of the parameters.
    std::vector<BoardItem> itemsOf(const board::Choice &choice) const;
    /// Returns the items that a choice needs besides the selected ones, or nothing if the selection does not match it.
    std::optional<std::vector<BoardItem>> missingFrom(const board::Choice &choice) const;
    void refresh();
    bool add(const std::vector<BoardItem> &items);
    void completeSet();
    QString refusalOf(const std::vector<BoardItem> &clicked) const;

    BoardGameDocument &m_document;
    std::vector<board::Unit> m_units;
    std::vector<BoardItem> m_selected;
    std::set<BoardItem> m_selectable;
    std::map<int, std::vector<board::Choice>> m_routes;
    QString m_refusal;
};

} // namespace acies::tabletop
