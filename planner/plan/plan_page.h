// The Plan view's page.
#pragma once

#include "planner/plan/plan_view.h"
#include "planner/window/page.h"

namespace acies::planner {

class PlanPage : public PageOf<PlanView> {
    Q_OBJECT

public:
    explicit PlanPage(Workspace &workspace);

    PageTraits traits() const override;
    QStringList title() const override { return planTitle(workspace()); }
    Editing editing() override { return planEditing(workspace()); }
    void showRecovered(const Document &document) override;

    bool hasLiveOdds() const;
    void setLiveOdds(bool on);

private:
    PlanView *buildView() override;
    /// True if the replay that is open shows the battle that is being planned, and that battle is a lesson.
    bool hasWatchedLesson() const;
};

} // namespace acies::planner
