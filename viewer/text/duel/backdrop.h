// The sky and the land or sea behind a duel. There is no map, so it turns with the fighter's head alone.
#pragma once

#include "sim/tabletop/duel/duel.h"
#include "viewer/text/duel/pen.h"

namespace acies {

/// Across a picture.
inline constexpr double pointsPerDegree = 4.4;

/// Fills the drawing. `horizon` is in points from its top.
void drawBackdrop(Drawing &drawing, DuelScenery scenery, double bearingDegrees, double horizon);

} // namespace acies
