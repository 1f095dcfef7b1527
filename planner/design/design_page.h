// The Design view: which mod is open, and a tab for each of the designer's tools.
#pragma once

#include "planner/design/workshop.h"
#include "viewer/common/controls.h"

namespace acies {

class DesignPage : public QWidget {
    Q_OBJECT

public:
    explicit DesignPage(Workshop &workshop);

    /// On top of those that are open.
    void openMod(const Path &folder);
    /// With no mod open, it starts one first.
    bool save();
    /// Asks about unsaved edits. False if the user would rather go on with them.
    bool mayDrop();

Q_SIGNALS:
    void watchWanted(const acies::ConfigPtr &config, const acies::Battle &battle, acies::Seed seed);
    void troubled(const acies::Diagnostics &diagnostics);

private:
    bool startNewMod();
    void showStatus();

    Workshop &m_workshop;
    QPushButton *m_mod = menuButton("mod");
};

} // namespace acies
