// A chip for each contingent of the army, to drag onto the map or onto slots. A click gives it a line of its own.
#pragma once

#include "planner/controls/unit_cards.h"
#include "planner/plan/formation/formation_drag.h"
#include "viewer/widgets/controls.h"

namespace acies::planner {

/// Counts the army's soldiers of one category.
std::int64_t soldiersOf(const GameConfig &config, const Army &army, const std::string &category);

/// An army of many contingents has a chip for each type instead. The chips scroll sideways if they must.
class TroopPalette : public QScrollArea {
    Q_OBJECT

public:
    TroopPalette(BattleDocument &document, FormationDrag &drag, UnitCards &cards);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    struct Chip {
        QPushButton *button = nullptr;
        Contingent troops; ///< Stands for all the chip's contingents.
    };

    void rebuild();
    void refresh();
    void giveLineTo(const Troops &troops);

    BattleDocument &m_document;
    FormationDrag &m_drag;
    UnitCards &m_cards;
    QHBoxLayout *m_row = viewer::row({}, 4);
    Army m_army; ///< The army that the chips were made for.
    std::vector<Chip> m_chips;
};

} // namespace acies::planner
