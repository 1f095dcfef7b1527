#include "app/desktop/pages.h"

#include "app/features.h"
#include "planner/design/design_page.h"
#include "planner/odds/odds_page.h"
#include "planner/plan/plan_page.h"
#include "planner/play/play_page.h"
#include "planner/setup/setup_page.h"
#include "planner/start/start_page.h"
#include "planner/watch/watch_page.h"

namespace acies::app {

void addPages(planner::Workspace &workspace)
{
    workspace.addPage(std::make_unique<planner::StartPage>(workspace));
    workspace.addPage(std::make_unique<planner::PlayPage>(workspace));
    workspace.addPage(std::make_unique<planner::PlanPage>(workspace));
    workspace.addPage(std::make_unique<planner::WatchPage>(workspace));
    workspace.addPage(std::make_unique<planner::OddsPage>(workspace));
    workspace.addPage(std::make_unique<planner::SetupPage>(workspace));
    workspace.addPage(std::make_unique<planner::DesignPage>(workspace));
    forEachFeature([&](auto feature) { workspace.addPage(feature.makePage(workspace)); });
}

} // namespace acies::app
