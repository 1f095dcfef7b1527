// The game's basic events, numbered. Choosing one shows the position that its move left.
#pragma once

#include "app/tabletop/board/board_table.h"

#include <QTreeWidget>

namespace acies {

class EventList : public QTreeWidget {
    Q_OBJECT

public:
    explicit EventList(BoardTable &table);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Listed {
        std::string notation;
        std::vector<int> rolls;
        int firstRow = 0;
        int firstNumber = 1;
    };

    void refresh();
    void addRows(int index, int number);

    BoardTable &m_table;
    std::vector<Listed> m_listed; ///< By move.
};

/// A move on one line: its events if they are few, and otherwise its choice and their number.
QString moveSummary(const board::Game &game, int index);

} // namespace acies
