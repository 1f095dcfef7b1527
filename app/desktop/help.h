// The Help menu: how to plan, what each word of a rule means, and what this program is.
#pragma once

#include "planner/window/workspace.h"

#include <QMenuBar>

namespace acies::app {

void addHelpMenu(QMenuBar &bar, planner::Workspace &workspace);

} // namespace acies::app
