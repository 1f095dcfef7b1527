// The armies deployed as the plan now stands, with the player's at the bottom.
#pragma once

#include "planner/desk.h"
#include "viewer/common/task.h"
#include "viewer/field/field_view.h"

namespace acies {

class Preview : public FieldView {
    Q_OBJECT

public:
    explicit Preview(Desk &desk);

    /// What is amiss with the deployment: the player's warnings, and either side's errors.
    const std::vector<Diagnostic> &diagnostics() const { return m_diagnostics; }
    bool isUpToDate() const { return !m_task.isRunning(); }

Q_SIGNALS:
    void deployed();

private:
    void redeploy();
    void present(Picture picture);

    Desk &m_desk;
    std::vector<Diagnostic> m_diagnostics;
    bool m_needsFraming = true;
    Task m_task{this};
};

} // namespace acies
