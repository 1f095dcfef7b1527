// Names a battle's lines and places. Every account of a battle takes its names from here, so that they agree.
#pragma once

#include "sim/replay/downfall.h"
#include "viewer/text/terms.h"

#include <set>

namespace acies::viewer {

/// Names a line by its troops, such as "knights" or "Slingers and Javelinmen".
QString troopsName(const OrderOfBattle &orderOfBattle, const TroopGroup &group);

/// Names lines for use inside a sentence: "the Africans on both wings", "Red's knights". It says where they stand only
/// if other lines have the same name. The lines of the side `you` are "your knights".
QString linesPhrase(const OrderOfBattle &orderOfBattle, const TroopGroups &groups, const std::set<int> &chosen,
                    std::optional<Side> you = {});

/// Returns a clause about a broken line, such as "they had charged the points of Red's pikemen".
QString downfallClause(const OrderOfBattle &orderOfBattle, const TroopGroups &groups, const Downfall &downfall);

/// Returns the name of the landmark near a point in the form used inside a sentence, or nothing if there is none.
QString placeNear(const Field &field, Vec2 point);

} // namespace acies::viewer
