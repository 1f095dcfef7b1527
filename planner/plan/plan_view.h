// The Plan view: the plan editor, with the briefing over the map and the live odds below the rules.
#pragma once

#include "planner/document/import_menu.h"
#include "planner/odds/live_odds.h"
#include "planner/plan/plan_editor.h"
#include "planner/start/briefing_card.h"

namespace acies::planner {

class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView(BattleDocument &document, ImportMenu &importMenu, const LastBattleFeedback &feedback,
             UserSettings &userSettings);

    LiveOdds &odds() { return *m_odds; }
    BriefingCard &briefing() { return *m_briefing; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeBriefing();
    QWidget *makeChoices(BattleDocument &document, ImportMenu &importMenu);

    LiveOdds *m_odds;
    BriefingCard *m_briefing;
    PlanEditor *m_editor;
};

} // namespace acies::planner
