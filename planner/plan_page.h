// The Plan view: the deployment, the formation under it, the selected line's rules beside them, and the odds below.
#pragma once

#include "planner/desk/hindsight.h"
#include "planner/desk/supplies.h"
#include "planner/lessons/briefing_card.h"
#include "planner/odds/live_odds.h"
#include "planner/tactic/line_actions.h"

namespace acies {

class PlanPage : public QWidget {
    Q_OBJECT

public:
    PlanPage(Desk &desk, Supplies &supplies, const Hindsight &hindsight, Profile &profile);

    const QList<QAction *> &editActions() const { return m_actions->all(); }
    LiveOdds &odds() { return *m_odds; }
    BriefingCard &briefing() { return *m_briefing; }

protected:
    void showEvent(QShowEvent * /*event*/) override { m_actions->setAvailable(true); }
    void hideEvent(QHideEvent * /*event*/) override { m_actions->setAvailable(false); }

private:
    QWidget *makeChoices(Desk &desk, Supplies &supplies);

    LineActions *m_actions;
    LiveOdds *m_odds;
    BriefingCard *m_briefing;
};

} // namespace acies
