// The plan editor: the map, the strip of troops and slots under it, and the selected line beside them.
#pragma once

#include "planner/plan/formation/formation_board.h"
#include "planner/plan/rules/line_panel.h"

namespace acies::planner {

/// Its `actions` are the commands for the selected line, whose shortcuts work while it is in sight.
class PlanEditor : public QWidget {
    Q_OBJECT
public:
    PlanEditor(BattleDocument &document, const LastBattleFeedback &feedback);

    PlanMap &map() { return *m_map; }
    /// Puts a widget at the foot of the panel beside the map.
    void addBelowRules(QWidget *widget) { m_side->layout()->addWidget(widget); }
    /// Rehearsals fight battles, which a playtest may forbid. They are off at first.
    void setRehearsing(bool isOffered) { m_rehearsals->setVisible(isOffered); }

protected:
    void showEvent(QShowEvent * /*event*/) override { m_actions->setAvailable(true); }
    void hideEvent(QHideEvent * /*event*/) override { m_actions->setAvailable(false); }
    void resizeEvent(QResizeEvent *event) override;

private:
    LineActions *m_actions;
    PlanMap *m_map;
    RehearsalBar *m_rehearsals;
    FormationBoard *m_board;
    QFrame *m_side = nullptr;
};

} // namespace acies::planner
