// The Watch view's page.
#pragma once

#include "planner/window/page.h"
#include "viewer/watch/watch_view.h"

namespace acies::planner {

class WatchPage : public PageOf<viewer::WatchView> {
    Q_OBJECT

public:
    explicit WatchPage(Workspace &workspace);

    PageTraits traits() const override;
    bool isAvailable() const override;
    QStringList title() const override;
    QString guidance() const override;
    Editing editing() override { return planEditing(workspace()); }
    /// Opens the battle and plan of the replay in the Plan view.
    void changeThePlan();

private:
    viewer::WatchView *buildView() override;
    /// Returns false if the user chooses to keep the battle that is open.
    bool openPlanOf(Side us);
    void applyChange(const std::vector<Variation> &variations);
};

} // namespace acies::planner
