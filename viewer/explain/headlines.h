// Writes the short texts that label a battle's turning points and phases.
#pragma once

#include "sim/replay/turning_points.h"
#include "viewer/text/terms.h"

namespace acies::viewer {

/// Says who did what, such as "Knights strike the rear".
QString headlineOf(const OrderOfBattle &orderOfBattle, const TurningPoints &turningPoints, const TurningPoint &point);

/// Returns a title such as "The trap closes".
QString titleOf(const OrderOfBattle &orderOfBattle, const TurningPoint &point);

struct Phase {
    Seconds start = 0;
    QString title;
};

/// Divides a battle into a few phases at its greatest turning points. The first starts at 0.
std::vector<Phase> phasesOf(const BattleSummary &summary, const TurningPoints &turningPoints);

} // namespace acies::viewer
