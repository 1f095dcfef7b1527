#include "planner/plan_board.h"

#include "planner/rules/line_panel.h"
#include "planner/tactic/formation_board.h"

#include <QSplitter>

namespace acies {

PlanBoard::PlanBoard(Desk &desk, const Hindsight &hindsight, QWidget *beside)
    : m_actions(new LineActions(desk, this)), m_preview(new Preview(desk))
{
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(10);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(beside != nullptr ? panel("", row({m_preview, beside}, 10), {}) : m_preview);
    splitter->addWidget(new FormationBoard(desk, *m_preview, hindsight, *m_actions));
    splitter->setSizes({4900, 5100});
    auto *rules = new LinePanel(desk, *m_preview, hindsight);
    rules->setFixedWidth(340);
    setLayout(row({splitter, rules}, 10));
    setFocusProxy(m_preview);
}

} // namespace acies
