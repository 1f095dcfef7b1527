// Where a unit can get to by taking one action over and over, so that a long move needs only one click.
#pragma once

#include "sim/tabletop/board/position.h"

namespace acies::board {

/// By cell, the fewest choices that bring the unit there. Each names just the unit and a cell, and rolls no die.
std::map<int, std::vector<Choice>> routesOf(const Rules &rules, const Position &position, const Unit &unit);

} // namespace acies::board
