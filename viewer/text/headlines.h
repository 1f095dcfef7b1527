// A few words for each turning point, to mark it on a timeline.
#pragma once

#include "sim/replay/turning_points.h"
#include "viewer/text/terms.h"

namespace acies {

/// "knights", "Sacred Band", or "melee infantry" for a mixture.
QString troopsName(const Muster &muster, const Body &body);
QString headlineOf(const Muster &muster, const Course &course, const TurningPoint &point);

} // namespace acies
