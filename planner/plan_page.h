// The Plan view: the deployment, the formation under it, and the selected line's rules beside them.
#pragma once

#include "planner/desk.h"

#include <QWidget>

namespace acies {

class PlanPage : public QWidget {
    Q_OBJECT

public:
    explicit PlanPage(Desk &desk);
};

} // namespace acies
