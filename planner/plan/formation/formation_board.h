// The strip under the map: the palette of troops, and the three sectors side by side with a card for each line.
#pragma once

#include "planner/plan/formation/formation_drag.h"
#include "planner/plan/formation/line_actions.h"
#include "planner/plan/formation/line_card.h"
#include "planner/plan/map/plan_map.h"

namespace acies::planner {

class FormationBoard : public QWidget {
    Q_OBJECT

public:
    /// What is dragged is drawn over `editor`, which holds the board and the map.
    FormationBoard(BattleDocument &document, PlanMap &map, const LineActions &actions, QWidget &editor);

    /// Shows the slots when there comes to be room for them, and folds them away when there is not.
    void setRoomy(bool isRoomy);
    QSize sizeHint() const override;

Q_SIGNALS:
    void slotsToggled();

private:
    struct Column {
        QLabel *heading = nullptr;
        QVBoxLayout *lines = nullptr;
        QAbstractButton *add = nullptr;
        QWidget *whole = nullptr;
        std::vector<LineCard *> cards;
    };

    QHBoxLayout *makeColumns();
    void addCard(Sector sector);
    void refresh();
    void showDeployment();
    void showSelection();
    /// Moves the focus from a slot to its neighbour. If `carriesSlot` is true, it also swaps the two slots.
    void stepFrom(SlotPlace from, int across, int back, bool carriesSlot);
    std::optional<DropTarget> dropTargetAt(const DragItem &item, QPoint screen);

    BattleDocument &m_document;
    PlanMap &m_map;
    const LineActions &m_actions;
    FormationDrag *m_drag;
    QWidget *m_tools = nullptr;
    QPushButton *m_slots = nullptr;
    bool m_isRoomy = true;
    QScrollArea *m_area = nullptr;
    ByEnum<Sector, Column> m_columns;
};

} // namespace acies::planner
