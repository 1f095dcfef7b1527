// The config's tables, to sort and edit, with the list of all that differs from the shipped one.
#pragma once

#include "planner/design/workshop.h"

#include <QWidget>

namespace acies {

class TablesPanel : public QWidget {
    Q_OBJECT

public:
    explicit TablesPanel(Workshop &workshop);
};

} // namespace acies
