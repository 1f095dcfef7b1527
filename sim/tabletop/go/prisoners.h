// Whose prisoners the stones of a capture become.
#pragma once

#include "sim/tabletop/go/board.h"

namespace acies {

/// A count for each team, by its number.
using GoTally = std::array<int, mostGoTeams + 1>;

GoTally goPrisonersOf(const GoCapture &capture, GoPrisonerRule rule, const GoSides &sides);

} // namespace acies
